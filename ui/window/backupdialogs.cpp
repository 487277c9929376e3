#include "ui/window/backupdialogs.h"

#include "models/common/language.h"
#include "storage/team/pack.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/plaintable.h"
#include "ui/widgets/waitdialog.h"

#include <QFileInfo>

namespace secondturn {

namespace {

QString askForCopy(QWidget* parent, const QString& title, const QString& stem,
                   const QDateTime& time = QDateTime::currentDateTime())
{
    return askFileToSave(parent, title, fileNameFor(stem, time.toLocalTime().toString("yyyy-MM-dd-HHmm")),
                         Existing::Allow);
}

bool writeCopy(QWidget* parent, const QString& path, const std::function<void(const JobControl&)>& write)
{
    return !path.isEmpty() && WaitDialog(parent, Tr::tr("Writing %1…").arg(QFileInfo(path).fileName()))
                                  .await([&](const JobControl& control) {
                                      write(control);
                                      return true;
                                  });
}

} // namespace

void askAndBackUp(QWidget* parent, const Study& study)
{
    const QString path = askForCopy(parent, Tr::tr("Back Up"), QFileInfo(study.path()).completeBaseName());
    writeCopy(parent, path, [&](const JobControl& control) { backUp(study, path, control); });
}

QString askAndRestore(QWidget* parent, const QString& studyPath)
{
    std::vector<Backup> backups = BackupShelf().list();
    std::ranges::stable_partition(backups, [&](const Backup& each) {
        return each.studyName == QFileInfo(studyPath).completeBaseName();
    });
    QList<QStringList> rows;
    for (const Backup& backup : backups)
        rows << QStringList{backup.studyName, shownTime(backup.time),
                            QLocale().formattedDataSize(backup.bytes)};
    FormDialog dialog(parent, Tr::tr("Restore a Backup"), Tr::tr("Restore As…"));
    auto* list = new PlainTable("backups", dialog.windowTitle(), 0);
    list->display({Tr::tr("Study"), Tr::tr("Made"), Tr::tr("Size")}, rows);
    dialog.setContent(column(
        {makeParagraph(Tr::tr(
             "A study is backed up when it is opened, and every quarter of an hour while it changes. Restoring makes a new file, and replaces nothing.")),
         list}));
    dialog.acceptButton()->setEnabled(!backups.empty());
    dialog.setSizeInLines(40, 26);
    if (dialog.exec() != QDialog::Accepted)
        return {};
    const Backup& chosen = backups[list->current().value_or(0)];
    const QString path = askForCopy(parent, dialog.windowTitle(), chosen.studyName, chosen.time);
    return writeCopy(parent, path,
                     [&](const JobControl& control) {
                         backUp(*Study::open(chosen.path, Study::Access::Read), path, control);
                     })
               ? path
               : QString();
}

QString askAndSaveElsewhere(QWidget* parent, const Study& study, const WorkInHand& work)
{
    const QString path =
        askForCopy(parent, Tr::tr("Save Elsewhere"), QFileInfo(study.path()).completeBaseName());
    QString remarks;
    if (!writeCopy(parent, path, [&](const JobControl& control) {
            remarks = saveElsewhere(study, work, path, BackupShelf(), control);
        }))
        return {};
    if (!remarks.isEmpty())
        showError(parent, remarks);
    return path;
}

} // namespace secondturn
