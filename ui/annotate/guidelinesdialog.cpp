#include "ui/annotate/taskdialogs.h"
#include "ui/text/pagedtext.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/flowlayout.h"
#include "ui/widgets/formdialog.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/scroller.h"
#include "ui/widgets/tabrow.h"
#include "ui/window/actions.h"

#include <QAction>
#include <QDialog>
#include <QGridLayout>
#include <QKeyEvent>
#include <QStackedWidget>

namespace secondturn {

namespace {

QLayout* twoColumns(const std::vector<std::pair<QString, QString>>& lines)
{
    auto* grid = new QGridLayout;
    grid->setColumnStretch(1, 1);
    grid->setHorizontalSpacing(18);
    int line = 0;
    for (const auto& [term, meaning] : lines) {
        grid->addWidget(makeLabel(term, TextRole::Muted), line, 0, Qt::AlignTop | Qt::AlignLeading);
        grid->addWidget(makeParagraph(meaning), line++, 1);
    }
    return grid;
}

QLayout* tagDefinitions(const Taxonomy& taxonomy)
{
    std::vector<std::pair<QString, QString>> lines;
    for (const Taxonomy::Group& group : taxonomy.offeredGroups()) {
        for (const Tag& tag : group.tags)
            lines.emplace_back(taxonomy.pathOf(tag.id), tagExplanation(tag));
    }
    return twoColumns(lines);
}

QLayout* keyList()
{
    std::vector<std::pair<QString, QString>> lines{
        {Tr::tr("Enter"), Tr::tr("Send the reply, or go on to the next step")},
        {Tr::tr("Esc"), Tr::tr("Leave the reply box, or go back a step")},

        {Tr::tr("Letters"), Tr::tr("Choose tags, or rank the cards, best first (Shift for a tie)")},
        {Tr::tr("← →"), Tr::tr("Choose words to mark with Space; later, choose a card")},
        {Tr::tr("↑ ↓, Page Up, Page Down"),
         Tr::tr("Scroll the card; with Shift, scroll the query and the intent")},
        {Tr::tr("Tab, Space"), Tr::tr("Reach any button, and press it")},
    };
    for (const Action action : allActions()) {
        const KeyScope scope = scopeOf(action);
        if (scope != KeyScope::Window && scope != KeyScope::Browsing && !keyText(action).isEmpty())
            lines.emplace_back(keyText(action), scope == KeyScope::Task
                                                    ? nameOf(action)
                                                    : Tr::tr("%1: %2").arg(nameOf(scope), nameOf(action)));
    }
    return column({twoColumns(lines),
                   makeParagraph(Tr::tr("Change them under Edit ▸ Keyboard Shortcuts."), TextRole::Caption)},
                  14);
}

class GuidelinesDialog : public FormDialog
{
public:
    GuidelinesDialog(QWidget* parent, const StudySetup& setup)
        : FormDialog(parent, Tr::tr("Guidelines and Keys"), Tr::tr("Close"), Buttons::One)
        , m_tabs(new TabRow)
    {
        auto* guidelines = new PagedText;
        guidelines->setText(setup.guidelines, TextStyle::Rendered);
        addPage(Tr::tr("Guidelines"), "guidelinesTab", column({guidelines}));
        addPage(Tr::tr("Tags"), "tagsTab", tagDefinitions(setup.taxonomy));
        addPage(Tr::tr("Keys"), "keysTab", keyList());
        setContent(
            column({new FlowLayout({m_tabs, Stretch(),
                                    makeLabel(Tr::tr("← → turn the page, Esc closes"), TextRole::Caption)}),
                    m_tabs->pages()},
                   12));
        setFocusPolicy(Qt::ClickFocus);
        setFocus();
        setSizeInLines(48, 38);
    }

protected:
    void keyPressEvent(QKeyEvent* event) override
    {
        QStackedWidget* pages = m_tabs->pages();
        const int rightwards = isRightToLeft() ? -1 : 1;
        switch (event->key()) {
        case Qt::Key_F1: return accept();
        case Qt::Key_Left: return pages->setCurrentIndex(pages->currentIndex() - rightwards);
        case Qt::Key_Right: return pages->setCurrentIndex(pages->currentIndex() + rightwards);
        default:
            if (!m_scrollers[pages->currentIndex()]->scrollByKey(event->key()))
                FormDialog::keyPressEvent(event);
        }
    }

private:
    void addPage(const QString& title, const char* name, QLayout* content)
    {
        m_tabs->addTab(
            title, name,
            new Panel(column({m_scrollers.emplace_back(new Scroller(column({content, Stretch()})))})));
    }

    TabRow* m_tabs;
    std::vector<Scroller*> m_scrollers;
};

} // namespace

void showGuidelines(QWidget* parent, const StudySetup& setup)
{
    GuidelinesDialog(parent, setup).exec();
}

} // namespace secondturn
