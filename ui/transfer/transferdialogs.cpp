#include "ui/transfer/transferdialogs.h"

#include "models/common/tr.h"
#include "ui/transfer/exportdialog.h"
#include "ui/transfer/importdialog.h"
#include "ui/transfer/transferbar.h"
#include "ui/widgets/dialogs.h"

#include <QFileInfo>

namespace secondturn {

namespace {

/** Empty if there are no files, or the user thinks better of it. */
std::optional<ImportOptions> askHowToImport(QWidget* parent, const QStringList& files)
{
    if (files.isEmpty())
        return std::nullopt;
    ImportDialog dialog(parent, files);
    return dialog.exec() == QDialog::Accepted ? std::optional(dialog.options()) : std::nullopt;
}

} // namespace

QStringList askDataFiles(QWidget* parent)
{
    return askFilesToOpen(
        parent, Tr::tr("Choose Files to Import"),
        Tr::tr(
            "Data (*.jsonl *.json *.csv *.tsv *.txt *.xlsx *.parquet *.eval *.gz *.zst *.xz *.bz2 *.zip);;All files (*)"));
}

void askAndMakeStudy(TransferBar& bar, const QStringList& files)
{
    const std::optional<ImportOptions> options = askHowToImport(bar.window(), files);
    if (!options)
        return;
    const QString path = askFileToSave(bar.window(), Tr::tr("Save the New Study As"),
                                       QFileInfo(files.front()).baseName() + studySuffix, Existing::Allow);
    if (QFile::exists(path))
        showError(bar.window(),
                  Tr::tr("%1 already exists. To add to a study, open it and import there.").arg(path));
    else if (!path.isEmpty())
        bar.startImport(path, files, *options);
}

void askAndImport(TransferBar& bar, const std::shared_ptr<Study>& study, const QStringList& files)
{
    if (const std::optional<ImportOptions> options = askHowToImport(bar.window(), files))
        bar.startImport(study, files, *options);
}

void askAndExport(TransferBar& bar, const std::shared_ptr<Study>& study, const Filter& filter)
{
    ExportDialog dialog(bar.window(), study, filter);
    if (dialog.exec() != QDialog::Accepted)
        return;
    const ExportOptions options = dialog.options();
    const QString name = QFileInfo(study->path()).completeBaseName() + '-' + idOf(options.format) +
                         fileSuffixOf(options.format);
    const QString path =
        options.format == ExportFormat::Hub
            ? askFolder(bar.window(), Tr::tr("Choose an Empty Folder for the Dataset"))
            : askFileToSave(bar.window(), Tr::tr("Export As (a name that ends in .parquet gives Parquet)"),
                            name);
    if (!path.isEmpty())
        bar.startExport(study, path, options);
}

} // namespace secondturn
