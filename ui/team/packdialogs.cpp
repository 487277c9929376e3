#include "ui/team/packdialogs.h"

#include "models/team/teamtables.h"
#include "storage/team/merge.h"
#include "storage/team/pack.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/plaintable.h"
#include "ui/widgets/scroller.h"
#include "ui/widgets/waitdialog.h"

#include <QDir>
#include <QListWidget>

namespace secondturn {

namespace {

QStringList askWhoGetsAPack(QWidget* parent, const TeamReport& report)
{
    FormDialog dialog(parent, Tr::tr("Make Packs"), Tr::tr("Choose a Folder…"));
    auto* list = new QListWidget;
    list->setAccessibleName(Tr::tr("Annotators"));
    for (const auto& [name, member] : report.members) {
        if (member.assigned == 0)
            continue;
        auto* item = new QListWidgetItem(
            Tr::tr("%1: %Ln task(s) not packed yet", nullptr, static_cast<int>(member.unpacked)).arg(name),
            list);
        item->setData(Qt::UserRole, name);
        item->setCheckState(member.unpacked > 0 ? Qt::Checked : Qt::Unchecked);
    }
    const auto chosen = [list] {
        QStringList names;
        for (int line = 0; line < list->count(); ++line) {
            if (list->item(line)->checkState() == Qt::Checked)
                names << list->item(line)->data(Qt::UserRole).toString();
        }
        return names;
    };
    const auto enable = [&] { dialog.acceptButton()->setEnabled(!chosen().isEmpty()); };
    QObject::connect(list, &QListWidget::itemChanged, &dialog, enable);
    enable();
    dialog.setContent(column(
        {makeParagraph(Tr::tr(
             "A pack is a file with one annotator's tasks, and nothing that would unblind them. Send each person only their own.")),
         list}));
    dialog.setSizeInLines(34, 24);
    return dialog.exec() == QDialog::Accepted ? chosen() : QStringList();
}

QString unusedPackPath(const QDir& folder, const QString& stem, const QString& annotator)
{
    QString name = fileNameFor(stem, annotator);
    for (int number = 2; folder.exists(name); ++number)
        name = fileNameFor(stem, annotator + '-' + QString::number(number));
    return folder.filePath(name);
}

} // namespace

void askAndPack(QWidget* parent, Study& study, const TeamReport& report)
{
    const QStringList names = askWhoGetsAPack(parent, report);
    const QString folder = names.isEmpty() ? QString() : askFolder(parent, Tr::tr("Make Packs"));
    if (folder.isEmpty())
        return;
    QStringList lines;
    for (const QString& name : names) {
        const QString path = unusedPackPath(folder, QFileInfo(study.path()).completeBaseName(), name);
        const auto summary =
            WaitDialog(parent, Tr::tr("Writing %1…").arg(QFileInfo(path).fileName()))
                .await([&](const JobControl& control) { return writePack(study, name, path, control); });
        if (!summary)
            break;
        lines << summary->text() << summary->remarks();
    }
    lines.removeDuplicates();
    if (!lines.isEmpty())
        showLines(parent, Tr::tr("Packs"), lines);
}

QString askAndMerge(QWidget* parent, Study& study, const QStringList& packs)
{
    if (packs.isEmpty())
        return {};
    const auto preview =
        WaitDialog(parent, Tr::tr("Checking the packs…")).await([&](const JobControl& control) {
            return previewMerge(study, packs, control);
        });
    if (!preview)
        return {};
    FormDialog dialog(parent, Tr::tr("Merge Packs"), Tr::tr("Merge"));
    auto* arrivals = new PlainTable("arrivals", dialog.windowTitle(), 0);
    const TextTable table = arrivalsTable(*preview);
    arrivals->display(table.header, table.rows);
    const QString headline =
        preview->labels() == 0
            ? Tr::tr("The study has all of these labels already.")
            : Tr::tr("This is what will arrive. Nothing in the study is replaced or deleted.");
    dialog.setContent(column({makeParagraph(headline),
                              {arrivals, 3},
                              makeParagraph(preview->remarks().join('\n'), TextRole::Warning)}));
    dialog.acceptButton()->setEnabled(preview->labels() > 0);
    dialog.setSizeInLines(68, 26);
    if (dialog.exec() != QDialog::Accepted)
        return {};
    const auto merged = WaitDialog(parent, Tr::tr("Merging…")).await([&](const JobControl& control) {
        return mergePacks(study, packs, control);
    });
    return merged ? Tr::tr("Merged %Ln label(s): judgments and first looks.", nullptr,
                           static_cast<int>(merged->labels()))
                  : QString();
}

void askAndHandIn(QWidget* parent, const Study& pack)
{
    const QString name =
        fileNameFor(QFileInfo(pack.path()).completeBaseName(),
                    "handed-in-" + QDateTime::currentDateTime().toString("yyyy-MM-dd-HHmmss"));
    const QString path = askFileToSave(parent, Tr::tr("Hand In"), name, Existing::Allow);
    if (path.isEmpty())
        return;
    if (const auto summary =
            WaitDialog(parent, Tr::tr("Writing %1…").arg(QFileInfo(path).fileName()))
                .await([&](const JobControl& control) { return handIn(pack, path, control); }))
        showLines(parent, Tr::tr("Hand In"),
                  {summary->text(), QString(),
                   Tr::tr("A task, or a change to one, counts only once you have submitted it."),
                   Tr::tr("You can go on labelling here, and hand in again as often as you like.")});
}

} // namespace secondturn
