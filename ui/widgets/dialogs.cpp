#include "ui/widgets/dialogs.h"

#include "models/common/error.h"
#include "models/common/tr.h"
#include "ui/widgets/controls.h"

#include <QApplication>
#include <QFileDialog>
#include <QFileIconProvider>
#include <QHeaderView>
#include <QLineEdit>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QScreen>
#include <QSettings>
#include <QTimer>
#include <QTreeView>

namespace secondturn {

namespace {

/** Qt's own provider opens every file whose suffix it doesn't know, which would cancel an open study's locks.
 */
class IconsByName : public QFileIconProvider
{
public:
    using QFileIconProvider::icon;
    QIcon icon(const QFileInfo& file) const override { return icon(file.isDir() ? Folder : File); }
    QString type(const QFileInfo& file) const override
    {
        return file.isDir() ? Tr::tr("Folder") : file.suffix();
    }
};

QStringList chosenFiles(QFileDialog& dialog, const QString& suggestedName = {})
{
    static IconsByName icons;
    dialog.setIconProvider(&icons);
    dialog.setDirectory(QSettings().value("folder", QDir::currentPath()).toString());
    if (!suggestedName.isEmpty())
        dialog.selectFile(suggestedName);
    // These reach only Qt's own dialog, which serves where the desktop has none.
    dialog.resize(
        (QSize(56, 34) * dialog.fontMetrics().height()).boundedTo(dialog.screen()->availableSize() * 0.92));
    if (const auto* list = dialog.findChild<QTreeView*>()) {
        list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
        list->header()->setResizeContentsPrecision(30);
    }
    if (dialog.exec() != QDialog::Accepted)
        return {};
    const QStringList files = dialog.selectedFiles();
    const QFileInfo first(files.value(0));
    startFileDialogsIn(first.isDir() ? first.absoluteFilePath() : first.absolutePath());
    return files;
}

} // namespace

void showError(QWidget* parent, const QString& message)
{
    QMessageBox box(QMessageBox::Warning, Tr::tr("SecondTurn"), message, QMessageBox::Ok, parent);
    box.setTextFormat(Qt::PlainText);
    box.exec();
}

bool showingErrors(QWidget* parent, const std::function<void()>& work)
{
    try {
        work();
        return true;
    } catch (const std::exception& error) {
        showError(parent, messageOf(error));
        return false;
    }
}

bool confirm(QWidget* parent, const QString& question, const QString& yes)
{
    FormDialog dialog(parent, Tr::tr("SecondTurn"), yes);
    dialog.setContent(column({makeParagraph(question)}));
    QPushButton* cancel = dialog.cancelButton();
    cancel->setDefault(true); // a reflex Enter must lose nothing
    cancel->setFocus();
    return dialog.exec() == QDialog::Accepted;
}

std::optional<QString> askText(QWidget* parent, const QString& title, const QString& label,
                               const QString& text)
{
    FormDialog dialog(parent, title, Tr::tr("OK"));
    auto* edit = new QLineEdit(text);
    edit->setAccessibleName(label);
    edit->selectAll();
    dialog.setContent(column({makeParagraph(label), edit}));
    edit->setFocus();
    return dialog.exec() == QDialog::Accepted ? std::optional(edit->text().trimmed()) : std::nullopt;
}

void showLines(QWidget* parent, const QString& title, const QStringList& lines)
{
    FormDialog dialog(parent, title, Tr::tr("Close"), FormDialog::Buttons::One);
    QPlainTextEdit* text = makeReadOnlyText("lines", title);
    text->setPlainText(lines.join('\n'));
    dialog.setContent(column({text}));
    dialog.acceptButton()->setFocus();
    dialog.setSizeInLines(44, lines.size() > 4 ? 25 : 14);
    dialog.exec();
}

void whenNoDialogIsOpen(QObject* context, const std::function<void()>& work)
{
    if (QApplication::activeModalWidget() || QApplication::activePopupWidget())
        QTimer::singleShot(100, context, [context, work] { whenNoDialogIsOpen(context, work); });
    else
        work();
}

void startFileDialogsIn(const QString& folder)
{
    QSettings().setValue("folder", folder);
}

QStringList askFilesToOpen(QWidget* parent, const QString& title, const QString& filter)
{
    QFileDialog dialog(parent, title, {}, filter);
    dialog.setFileMode(QFileDialog::ExistingFiles);
    return chosenFiles(dialog);
}

QString askFileToOpen(QWidget* parent, const QString& title, const QString& filter)
{
    QFileDialog dialog(parent, title, {}, filter);
    dialog.setFileMode(QFileDialog::ExistingFile);
    return chosenFiles(dialog).value(0);
}

QString askFolder(QWidget* parent, const QString& title)
{
    QFileDialog dialog(parent, title);
    dialog.setFileMode(QFileDialog::Directory);
    dialog.setOption(QFileDialog::ShowDirsOnly);
    return chosenFiles(dialog).value(0);
}

QString askFileToSave(QWidget* parent, const QString& title, const QString& suggestedName, Existing existing,
                      const QStringList& types)
{
    QFileDialog dialog(parent, title);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setOption(QFileDialog::DontConfirmOverwrite, existing == Existing::Allow);
    dialog.setDefaultSuffix(QFileInfo(suggestedName).suffix());
    if (!types.isEmpty())
        dialog.setNameFilters(types);
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, [&dialog](const QString& type) {
        dialog.setDefaultSuffix(type.section("*.", 1).chopped(1));
    });
    return chosenFiles(dialog, suggestedName).value(0);
}

} // namespace secondturn
