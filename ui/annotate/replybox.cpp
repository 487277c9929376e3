#include "ui/annotate/replybox.h"

#include <QKeyEvent>

namespace secondturn {

ReplyBox::ReplyBox(const char* name)
{
    constexpr int lines = 2;
    setObjectName(name);
    setTabChangesFocus(true);
    setFixedHeight(lines * fontMetrics().lineSpacing() + 22);
    setMinimumWidth(60);
    connect(this, &QPlainTextEdit::textChanged, this, [this] { emit edited(text()); });
}

QString ReplyBox::text() const
{
    return document()
        ->toRawText()
        .replace(QChar::ParagraphSeparator, '\n')
        .replace(QChar::LineSeparator, '\n');
}

void ReplyBox::showText(const QString& text)
{
    if (text == this->text())
        return;
    const QSignalBlocker blocker(this);
    setPlainText(text);
    moveCursor(QTextCursor::End);
}

void ReplyBox::leave()
{
    for (QWidget* above = parentWidget(); above; above = above->parentWidget()) {
        if (above->focusPolicy() != Qt::NoFocus)
            return above->setFocus();
    }
}

bool ReplyBox::event(QEvent* event)
{
    if (event->type() != QEvent::ShortcutOverride)
        return QPlainTextEdit::event(event);
    // The box would claim Ctrl+K and its like for editing. The task's shortcuts come first, except that
    // undo and redo work through the typing before they reach the task.
    const auto* key = static_cast<QKeyEvent*>(event);
    const bool undoesTyping = key->matches(QKeySequence::Undo) && document()->isUndoAvailable();
    const bool redoesTyping = key->matches(QKeySequence::Redo) && document()->isRedoAvailable();
    event->setAccepted(undoesTyping || redoesTyping);
    return true;
}

void ReplyBox::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    const bool isEnter = key == Qt::Key_Return || key == Qt::Key_Enter;
    if (m_composing && (isEnter || key == Qt::Key_Escape))
        return;
    if (isEnter && !(event->modifiers() & Qt::ShiftModifier)) {
        if (!event->isAutoRepeat())
            emit sent();
        return;
    }
    const bool hasNothingToMoveThrough = document()->isEmpty() && key >= Qt::Key_Left && key <= Qt::Key_Down;
    if (hasNothingToMoveThrough || key == Qt::Key_PageUp || key == Qt::Key_PageDown)
        event->ignore();
    else
        QPlainTextEdit::keyPressEvent(event);
}

void ReplyBox::inputMethodEvent(QInputMethodEvent* event)
{
    m_composing = !event->preeditString().isEmpty();
    QPlainTextEdit::inputMethodEvent(event);
}

void ReplyBox::mousePressEvent(QMouseEvent* event)
{
    QPlainTextEdit::mousePressEvent(event);
    emit focused();
}

} // namespace secondturn
