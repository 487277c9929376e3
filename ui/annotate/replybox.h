#pragma once

#include <QPlainTextEdit>

namespace secondturn {

/** Where the annotator types. Enter sends, except while an input method is composing; Shift+Enter breaks the
 * line. */
class ReplyBox : public QPlainTextEdit
{
    Q_OBJECT

public:
    explicit ReplyBox(const char* name);

    /** What was typed, no-break spaces included. */
    QString text() const;
    /** Shows `text` without sending edited(). */
    void showText(const QString& text);
    /** Hands the keyboard to the nearest widget above that takes it. */
    void leave();

signals:
    void edited(const QString& text);
    void sent();
    void focused();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void inputMethodEvent(QInputMethodEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    bool m_composing = false;
};

} // namespace secondturn
