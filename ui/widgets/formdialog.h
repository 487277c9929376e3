#pragma once

#include <QDialog>

class QPushButton;

namespace secondturn {

class Viewport;

/** Every dialog: its content above a default button that accepts. It fits the screen at any size of text. */
class FormDialog : public QDialog
{
public:
    enum class Buttons { WithCancel, One };

    FormDialog(QWidget* parent, const QString& title, const QString& acceptText,
               Buttons buttons = Buttons::WithCancel);

    void setContent(QLayout* content);
    /** The size that it likes, in heights of a line of text. It grows if its content needs more. */
    void setSizeInLines(int width, int height = 0) { m_lines = {width, height}; }
    QPushButton* acceptButton() const { return m_accept; }
    QPushButton* cancelButton() const { return m_cancel; }

    void setVisible(bool visible) override;

protected:
    /** Call it when the content has grown. */
    void fit();
    bool focusNextPrevChild(bool next) override;

private:
    QPushButton* m_accept;
    QPushButton* m_cancel;
    Buttons m_buttons;
    Viewport* m_viewport = nullptr;
    QSize m_lines{28, 0};
};

} // namespace secondturn
