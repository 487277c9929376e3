#include "ui/annotate/taggingpanel.h"

#include "ui/widgets/chip.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/flowlayout.h"
#include "ui/widgets/scroller.h"
#include "ui/window/actions.h"

#include <QGridLayout>

namespace secondturn {

namespace {

/** Nothing if this person has given the key to a level of ambiguity, which comes first. */
QString workingKeyOf(const Tag& tag)
{
    for (int index = 0; index < ambiguityLevels; ++index) {
        if (keyText(nthAction(Action::Ambiguity1, index)) == tag.key)
            return {};
    }
    return tag.key;
}

} // namespace

TaggingPanel::TaggingPanel(TaskController& controller)
    : m_controller(controller)
    , m_groups(new QGridLayout)
{
    auto* levels = new FlowLayout({}, 8);
    for (int level = 1; level <= ambiguityLevels; ++level) {
        Chip* chip = m_levels.emplace_back(
            new Chip(ambiguityLabel(level), keyText(nthAction(Action::Ambiguity1, level - 1))));
        chip->setObjectName(QString("ambiguity%1").arg(level));
        chip->setFont(scaledFont(1.1));
        connect(chip, &Chip::clicked, this,
                [this, level] { m_controller.perform(action::SetAmbiguity{level}); });
        levels->addWidget(chip);
    }
    m_groups->setColumnStretch(1, 1);
    m_groups->setHorizontalSpacing(16);
    m_groups->setVerticalSpacing(8);

    const auto section = [](const QString& heading, const QString& aside, QLayout* content) {
        return column(
            {new FlowLayout({makeLabel(heading, TextRole::Heading), makeLabel(aside, TextRole::Caption)}, 10),
             content},
            10);
    };
    auto* marking = column({makeParagraph(
        Tr::tr(
            "Click or drag in the query, or choose words with ← and → (Shift extends) and press Space. Do it again to unmark them."),
        TextRole::Muted)});
    hold(column({new Scroller(
        column({section(Tr::tr("How ambiguous is the query?"), {}, levels),
                section(Tr::tr("What makes it ambiguous?"), Tr::tr("any that apply"), m_groups),
                section(Tr::tr("Which words cause it?"), Tr::tr("optional"), marking), Stretch()},
               22))}));
}

void TaggingPanel::showTags(const std::vector<Taxonomy::Group>& groups)
{
    clearLayout(m_groups);
    m_tags.clear();
    int line = 0;
    for (const Taxonomy::Group& group : groups) {
        auto* chips = new FlowLayout;
        for (const Tag& tag : group.tags) {
            auto* chip = new Chip(tag.name, workingKeyOf(tag));
            chip->setObjectName("tag:" + tag.id);
            chip->setToolTip(plainToolTip(tagExplanation(tag)));
            connect(chip, &Chip::clicked, this,
                    [this, id = tag.id] { m_controller.perform(action::ToggleTag{id}); });
            chips->addWidget(chip);
            m_tags.emplace_back(tag, chip);
        }
        m_groups->addWidget(makeLabel(group.heading, TextRole::Muted), line, 0);
        m_groups->addLayout(chips, line++, 1);
    }
}

void TaggingPanel::refresh(const TaskViewState& task)
{
    if (!task.tagging)
        return;
    const TaggingView& tagging = *task.tagging;
    if (std::exchange(m_shownGroups, tagging.groups) != tagging.groups)
        showTags(tagging.groups);
    for (int level = 1; level <= ambiguityLevels; ++level) {
        m_levels[level - 1]->setChecked(tagging.ambiguity == level);
        m_levels[level - 1]->setKeyWorks(!task.isAnswering);
    }
    for (const auto& [tag, chip] : m_tags) {
        chip->setChecked(tagging.chosen.contains(tag.id));
        chip->updateGeometry();
    }
}

bool TaggingPanel::pressTagKey(const QString& key)
{
    for (const auto& [tag, chip] : m_tags) {
        if (!key.isEmpty() && tag.key == key) {
            chip->click();
            return true;
        }
    }
    return false;
}

} // namespace secondturn
