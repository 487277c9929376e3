#pragma once

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>

#include "models/study/vocabulary.h"

class QCheckBox;
class QFormLayout;
class QSpinBox;
class QTableView;

namespace secondturn {

enum class TextRole { Body, Muted, Caption, Warning, Error, Heading, Title };

/** A label that never takes its text for HTML. Every label is made here. */
QLabel* makeLabel(const QString& text = {}, TextRole role = TextRole::Body);
/** The same, wrapping its lines. */
QLabel* makeParagraph(const QString& text = {}, TextRole role = TextRole::Body);
/** Sets the text, and hides the label while it is empty. */
void showText(QLabel* label, const QString& text);

/** A box of plain text to read and copy from. */
QPlainTextEdit* makeReadOnlyText(const char* name, const QString& title);

/** A tooltip that shows `text` as it is. */
QString plainToolTip(const QString& text);

/** `name` is the object name that tests find it by. */
QPushButton* makeButton(const QString& text, const char* name);
QPushButton* makePrimaryButton(const QString& text, const char* name);

QSpinBox* makeSpinBox(const QString& accessibleName, int lowest, int highest, int value);

/** Moves the box's text into a paragraph beside it, which can wrap. */
QLayout* wrappingSwitch(QCheckBox* box);
/** A control after its name, which a screen reader gets too. */
QLayout* labelled(const QString& name, QWidget* control);
/** Its fields go below their labels where they don't fit beside them. */
QFormLayout* makeFormLayout();

/** A read-only table without a grid, whose rows are chosen whole. */
void makeRowsSelectable(QTableView* table);

struct Stretch {
};

/** What a box layout can hold. */
struct Cell {
    Cell(QWidget* held, int share = 0)
        : widget(held)
        , stretch(share)
    {
    }
    Cell(QLayout* held, int share = 0)
        : layout(held)
        , stretch(share)
    {
    }
    Cell(Stretch)
        : stretch(1)
    {
    }

    QWidget* widget = nullptr;
    QLayout* layout = nullptr;
    int stretch = 0;
};

/** Box layouts with no margins. */
QBoxLayout* row(std::initializer_list<Cell> cells, int spacing = 8);
QBoxLayout* column(std::initializer_list<Cell> cells, int spacing = 8);
/** Whether text is so large, or the screen so small, that two panes don't fit side by side. */
bool isCramped();
/** A row, or a column if that is cramped. */
QBoxLayout* panes(std::initializer_list<Cell> cells, int spacing = 12);
QLayout* padded(QLayout* layout, int horizontal, int vertical);
QWidget* widgetOf(QLayout* layout);

/** Deletes the layout's widgets, once any signal that they are sending has returned. */
void clearLayout(QLayout* layout);

/** A combo box whose index is the enum's value. */
template <typename Enum>
QComboBox* makeTermBox(const char* name)
{
    auto* box = new QComboBox;
    box->setObjectName(name);
    for (const Enum value : allOf<Enum>())
        box->addItem(labelOf(value));
    return box;
}

} // namespace secondturn
