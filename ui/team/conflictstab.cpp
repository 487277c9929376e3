#include "models/report/sidebyside.h"
#include "storage/team/review.h"
#include "ui/team/casetab.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/flowlayout.h"

namespace secondturn {

namespace {

class ConflictsTab : public CaseTab
{
public:
    explicit ConflictsTab(TeamDocument& document)
        : CaseTab(document, "conflicts", Tr::tr("Conflicts"))
    {
        setControls(row({}),
                    column({m_choices,
                            makeParagraph(Tr::tr("The other versions stay in the file, but no longer count."),
                                          TextRole::Caption)}));
        connect(&document, &TeamDocument::loaded, this, [this] {
            const TeamReport& report = m_document.report;
            m_list->display({Tr::tr("Query"), Tr::tr("Annotator")}, std::ssize(report.conflicts),
                            [&report](qsizetype line) {
                                return QStringList{report.queryTexts.at(report.conflicts[line].query),
                                                   report.conflicts[line].annotator};
                            });
        });
        connect(m_list, &PlainTable::currentMoved, this, &ConflictsTab::showCurrent);
    }

private:
    void showCurrent()
    {
        const Conflict* conflict =
            m_list->current() ? &m_document.report.conflicts[*m_list->current()] : nullptr;
        clearLayout(m_choices);
        displayCase(
            conflict ? std::optional(conflict->query) : std::nullopt,
            Tr::tr(
                "There are no conflicts. A conflict arises when someone labels or revises the same task in two files."),
            [&](const LabelledQuery& labelled) {
                for (const QUuid& revision : conflict->revisions) {
                    const int number = m_choices->count() + 1;
                    QPushButton* button = makeButton(Tr::tr("Keep Version %1").arg(number),
                                                     qPrintable("keep" + QString::number(number)));
                    connect(button, &QPushButton::clicked, this,
                            [this, shown = *conflict, revision] { keep(shown, revision); });
                    m_choices->addWidget(button);
                }
                return conflictArticle(labelled, m_document.report.setup, *conflict);
            });
    }

    void keep(const Conflict& conflict, const QUuid& revision)
    {
        if (showingErrors(this, [&] { settleConflict(*m_document.study, conflict, revision); })) {
            std::erase(m_document.report.conflicts, conflict);
            emit m_document.loaded();
        }
        emit m_document.changed();
    }

    FlowLayout* m_choices = new FlowLayout;
};

} // namespace

QWidget* makeConflictsTab(TeamDocument& document)
{
    return new ConflictsTab(document);
}

} // namespace secondturn
