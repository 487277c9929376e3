#include "ui/annotate/taskdialogs.h"
#include "ui/text/pagedtext.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/scroller.h"
#include "ui/widgets/tabrow.h"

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
        grid->addWidget(makeLabel(term, TextRole::Muted), line, 0, Qt::AlignTop);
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

QLayout* keyList(const QList<QAction*>& actions)
{
    std::vector<std::pair<QString, QString>> lines{
        {Tr::tr("Enter"), Tr::tr("Send the reply, or go on to the next step")},
        {Tr::tr("Esc"), Tr::tr("Leave the reply box, or go back a step")},
        {Tr::tr("1 to 4"), Tr::tr("How ambiguous the query is; in the role-play, 1 to 3 give the outcome")},
        {Tr::tr("Letters"), Tr::tr("Tags; when ranking, the cards, best first (with Shift, a tie)")},
        {Tr::tr("← →"), Tr::tr("Choose words to mark with Space; later, choose a card")},
        {Tr::tr("↑ ↓, Page Up, Page Down"), Tr::tr("Scroll the card, or with Shift the query")},
        {Tr::tr("Tab, Space"), Tr::tr("Reach any button, and press it")},
    };
    for (const QAction* action : actions)
        lines.emplace_back(action->shortcut().toString(QKeySequence::NativeText),
                           action->text().remove(u'…'));
    return twoColumns(lines);
}

class GuidelinesDialog : public QDialog
{
public:
    GuidelinesDialog(QWidget* parent, const StudySetup& setup, const QList<QAction*>& actions)
        : QDialog(parent)
        , m_tabs(new TabRow)
    {
        setWindowTitle(Tr::tr("Guidelines and Keys"));
        auto* guidelines = new PagedText;
        guidelines->setText(setup.guidelines, TextStyle::Rendered);
        addPage(Tr::tr("Guidelines"), "guidelinesTab", column({guidelines}));
        addPage(Tr::tr("Tags"), "tagsTab", tagDefinitions(setup.taxonomy));
        addPage(Tr::tr("Keys"), "keysTab", keyList(actions));
        QPushButton* close = makeButton(Tr::tr("Close"), "close");
        connect(close, &QPushButton::clicked, this, &QDialog::accept);
        setLayout(padded(
            column({row({m_tabs, Stretch(),
                         makeLabel(Tr::tr("← → turn the page, Esc closes"), TextRole::Caption), close}),
                    m_tabs->pages()},
                   12),
            18, 16));
        setFocusPolicy(Qt::ClickFocus);
        setFocus();
        resize(760, 600);
    }

protected:
    void keyPressEvent(QKeyEvent* event) override
    {
        QStackedWidget* pages = m_tabs->pages();
        switch (event->key()) {
        case Qt::Key_F1: return accept();
        case Qt::Key_Left: return pages->setCurrentIndex(pages->currentIndex() - 1);
        case Qt::Key_Right: return pages->setCurrentIndex(pages->currentIndex() + 1);
        default:
            if (!m_scrollers[pages->currentIndex()]->scrollByKey(event->key()))
                QDialog::keyPressEvent(event);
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

void showGuidelines(QWidget* parent, const StudySetup& setup, const QList<QAction*>& actions)
{
    GuidelinesDialog(parent, setup, actions).exec();
}

} // namespace secondturn
