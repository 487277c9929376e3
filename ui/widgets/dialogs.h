#pragma once

#include "ui/widgets/formdialog.h"

#include <QDialog>

#include <functional>

namespace secondturn {

// The small dialogs that every page needs. They show users' text as text.

void showError(QWidget* parent, const QString& message);
/** Runs `work`, and shows what it throws. Returns whether it succeeded. */
bool showingErrors(QWidget* parent, const std::function<void()>& work);
bool confirm(QWidget* parent, const QString& question, const QString& yes);
std::optional<QString> askText(QWidget* parent, const QString& title, const QString& label,
                               const QString& text = {});
void showLines(QWidget* parent, const QString& title, const QStringList& lines);

/** Runs `work` now or, while a dialog is up, once it has closed: a dialog's subject must not change under it.
 */
void whenNoDialogIsOpen(QObject* context, const std::function<void()>& work);

// File dialogs start in the folder used last, and give nothing if cancelled.
void startFileDialogsIn(const QString& folder);
QStringList askFilesToOpen(QWidget* parent, const QString& title, const QString& filter);
QString askFileToOpen(QWidget* parent, const QString& title, const QString& filter);
QString askFolder(QWidget* parent, const QString& title);
enum class Existing { Confirm, Allow };
QString askFileToSave(QWidget* parent, const QString& title, const QString& suggestedName,
                      Existing existing = Existing::Confirm, const QStringList& types = {});

} // namespace secondturn
