#include "ui/setup/historyeditor.h"

#include "models/common/language.h"
#include "models/common/tr.h"
#include "models/common/unicode.h"
#include "storage/history/historystore.h"
#include "storage/history/undo.h"
#include "ui/setup/setupdocument.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/flowlayout.h"
#include "ui/widgets/plaintable.h"
#include "ui/widgets/waitdialog.h"

#include <QPushButton>

namespace secondturn {

HistoryEditor::HistoryEditor(SetupDocument& document)
    : m_document(document)
    , m_history(new PlainTable("history", Tr::tr("Imports, edits and model jobs")))
    , m_withdrawnList(new PlainTable("withdrawn", Tr::tr("Withdrawn")))
    , m_undo(makeButton(Tr::tr("Undo…"), "undoChange"))
    , m_restore(makeButton(Tr::tr("Restore"), "restoreWithdrawn"))
    , m_outcome(makeParagraph({}, TextRole::Muted))
{
    m_outcome->setObjectName("historyOutcome");
    m_withdrawnList->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_withdrawnPart = widgetOf(
        column({makeLabel(Tr::tr("Withdrawn"), TextRole::Heading), m_withdrawnList,
                new FlowLayout(
                    {m_restore,
                     {makeParagraph(Tr::tr("Their labels are kept, and count again once they are restored."),
                                    TextRole::Muted),
                      1}})}));
    m_withdrawnPart->hide();
    hold(column({makeLabel(Tr::tr("Imports, edits and model jobs"), TextRole::Heading),
                 {m_history, 3},
                 new FlowLayout({m_undo, {m_outcome, 1}}),
                 {m_withdrawnPart, 2}},
                10));

    connect(&document, &SetupDocument::loaded, this, &HistoryEditor::reload);
    connect(m_history, &PlainTable::currentMoved, this, &HistoryEditor::enableButtons);
    connect(m_withdrawnList, &PlainTable::currentMoved, this, &HistoryEditor::enableButtons);
    connect(m_undo, &QPushButton::clicked, this, &HistoryEditor::undo);
    connect(m_restore, &QPushButton::clicked, this, &HistoryEditor::restore);
    enableButtons();
}

void HistoryEditor::showEvent(QShowEvent* /*event*/)
{
    m_outcome->clear();
    reload();
}

void HistoryEditor::reload()
{
    if (!isVisible())
        return;
    m_job.start([study = m_document.study()](
                    const JobControl&) { return std::pair(readHistory(*study), readWithdrawn(*study)); },
                [this](const auto& read) { display(read.first, read.second); },
                [this](const std::exception_ptr& failure) { emit m_document.failed(messageOf(failure)); });
}

void HistoryEditor::display(const std::vector<HistoryEntry>& history, const Withdrawn& withdrawn)
{
    m_entries = {history.rbegin(), history.rend()};
    QList<QStringList> rows;
    for (const HistoryEntry& entry : m_entries)
        rows << QStringList{QLocale().toString(entry.number), shownTime(entry.time), labelOf(entry.kind),
                            excerpt(entry.sources.join(", "), 60),
                            entry.isUndone ? Tr::tr("Undone: %1").arg(describe(entry.added))
                                           : describe(entry.added)};
    m_history->display(
        {Tr::tr("Number"), Tr::tr("Made"), Tr::tr("Kind"), Tr::tr("Name"), Tr::tr("It brought")}, rows);

    m_withdrawn = withdrawn;
    rows.clear();
    for (const auto& [system, candidates] : withdrawn.candidatesBySystem)
        rows << QStringList{Tr::tr("System"), system,
                            Tr::tr("%Ln candidate(s)", nullptr, static_cast<int>(candidates))};
    for (const WithdrawnQuery& query : withdrawn.queries)
        rows << QStringList{Tr::tr("Query"), excerpt(query.id, 40), query.start};
    m_withdrawnList->display({Tr::tr("Kind"), Tr::tr("Name"), QString()}, rows);
    m_withdrawnPart->setVisible(!rows.isEmpty());
    enableButtons();
}

const HistoryEntry* HistoryEditor::chosen() const
{
    return m_history->current() ? &m_entries[*m_history->current()] : nullptr;
}

void HistoryEditor::enableButtons()
{
    m_undo->setEnabled(chosen() && !chosen()->isUndone);
    m_restore->setEnabled(m_withdrawnList->current().has_value());
}

void HistoryEditor::undo()
{
    const HistoryEntry entry = *chosen();
    const std::shared_ptr<Study> study = m_document.study();
    const std::optional<UndoReport> preview =
        WaitDialog(this, Tr::tr("Working…")).await([&](const JobControl& control) {
            return previewUndo(*study, entry.number, control);
        });
    if (!preview)
        return;
    const QString question =
        Tr::tr("Undo history entry %1 (%2)? It brought in %3.")
            .arg(QString::number(entry.number), entry.sources.join(", "), describe(entry.added));
    if (!confirm(this, (question + "\n\n" + preview->consequences()).trimmed(), Tr::tr("Undo")))
        return;
    const bool force = !preview->consequences().isEmpty();
    if (const std::optional<UndoReport> done =
            WaitDialog(this, Tr::tr("Working…")).await([&](const JobControl& control) {
                return undoChange(*study, entry.number, force, control);
            })) {
        m_outcome->setText(done->text());
        emit dataChanged();
    }
}

void HistoryEditor::restore()
{
    std::set<qsizetype> rows{static_cast<qsizetype>(*m_withdrawnList->current())};
    for (const QModelIndex& index : m_withdrawnList->selectionModel()->selectedRows())
        rows.insert(index.row());
    const auto restoreRows = [study = m_document.study(), withdrawn = m_withdrawn,
                              rows](const JobControl& control) {
        qsizetype line = 0;
        for (const auto& [system, candidates] : withdrawn.candidatesBySystem) {
            if (rows.contains(line++))
                setSystemWithdrawn(*study, system, false, control);
        }
        std::vector<Key> queries;
        for (const WithdrawnQuery& query : withdrawn.queries) {
            if (rows.contains(line++))
                queries.push_back(query.key);
        }
        return setQueriesWithdrawn(*study, queries, false, control);
    };
    WaitDialog(this, Tr::tr("Working…")).await(restoreRows);
    emit dataChanged();
}

} // namespace secondturn
