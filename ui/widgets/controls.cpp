#include "ui/widgets/controls.h"

#include "ui/widgets/theme.h"

#include <QApplication>
#include <QCheckBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QMouseEvent>
#include <QScreen>
#include <QSpinBox>
#include <QTableView>
#include <QTextDocument>

namespace secondturn {

namespace {

/** Remembers its sizes. Layouts ask for them again and again, and QLabel shapes the text anew each time. */
class Label : public QLabel
{
public:
    int heightForWidth(int width) const override
    {
        forgetIfChanged();
        const auto known = m_heights.constFind(width);
        return known != m_heights.cend() ? *known : m_heights[width] = QLabel::heightForWidth(width);
    }

    QSize sizeHint() const override { return hints().first; }
    QSize minimumSizeHint() const override { return hints().second; }

private:
    void forgetIfChanged() const
    {
        if (const std::tuple now{text(), font(), contentsMargins()}; std::exchange(m_measured, now) != now)
            m_heights.clear();
    }

    /** The same few captions come back with every task, in new labels. */
    std::pair<QSize, QSize> hints() const
    {
        static QHash<std::pair<QString, size_t>, std::pair<QSize, QSize>> known;
        ensurePolished();
        const QMargins margins = contentsMargins();
        // A font's own hash leaves out its size in points.
        const std::pair key{text(), qHashMulti(0, font(), font().pointSizeF(), wordWrap(), minimumWidth(),
                                               maximumWidth(), margins.left(), margins.top(), margins.right(),
                                               margins.bottom())};
        if (text().isEmpty())
            return {QLabel::sizeHint(), QLabel::minimumSizeHint()};
        if (known.size() > 2000)
            known.clear();
        const auto found = known.constFind(key);
        return found != known.cend() ? *found : known[key] = {QLabel::sizeHint(), QLabel::minimumSizeHint()};
    }

    mutable std::tuple<QString, QFont, QMargins> m_measured;
    mutable QHash<int, int> m_heights;
};

/** A click on it is a click on its buddy. */
class SwitchLabel : public Label
{
protected:
    void mousePressEvent(QMouseEvent* event) override { event->accept(); }
    void mouseReleaseEvent(QMouseEvent* /*event*/) override { static_cast<QCheckBox*>(buddy())->click(); }
};

QBoxLayout* filled(QBoxLayout* layout, std::initializer_list<Cell> cells, int spacing)
{
    layout->setContentsMargins({});
    layout->setSpacing(spacing);
    for (const Cell& cell : cells) {
        if (cell.widget)
            layout->addWidget(cell.widget, cell.stretch);
        else if (cell.layout)
            layout->addLayout(cell.layout, cell.stretch);
        else
            layout->addStretch(cell.stretch);
    }
    return layout;
}

} // namespace

QLabel* makeLabel(const QString& text, TextRole role)
{
    auto* label = new Label;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    switch (role) {
    case TextRole::Body: break;
    case TextRole::Muted: label->setProperty("role", "muted"); break;
    case TextRole::Caption: label->setProperty("role", "caption"); break;
    case TextRole::Warning: label->setProperty("role", "warning"); break;
    case TextRole::Error: label->setProperty("role", "error"); break;
    case TextRole::Heading: label->setFont(scaledFont(1.08, QFont::DemiBold)); break;
    case TextRole::Title: label->setFont(scaledFont(1.9, QFont::DemiBold)); break;
    }
    if (role == TextRole::Caption || role == TextRole::Warning)
        label->setFont(scaledFont(0.9));
    return label;
}

QLabel* makeParagraph(const QString& text, TextRole role)
{
    QLabel* label = makeLabel(text, role);
    label->setWordWrap(true);
    label->setMinimumWidth(1); // or a long word would widen the window
    return label;
}

void showText(QLabel* label, const QString& text)
{
    label->setText(text);
    label->setHidden(text.isEmpty());
}

QPlainTextEdit* makeReadOnlyText(const char* name, const QString& title)
{
    auto* text = new QPlainTextEdit;
    text->setObjectName(name);
    text->setAccessibleName(title);
    text->setReadOnly(true);
    text->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    text->setTabChangesFocus(true);
    return text;
}

QString plainToolTip(const QString& text)
{
    return text.isEmpty() ? QString() : Qt::convertFromPlainText(text, Qt::WhiteSpaceNormal);
}

QPushButton* makeButton(const QString& text, const char* name)
{
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setAutoDefault(false);
    button->setCursor(Qt::PointingHandCursor);
    return button;
}

QPushButton* makePrimaryButton(const QString& text, const char* name)
{
    QPushButton* button = makeButton(text, name);
    button->setProperty("primary", true);
    return button;
}

QSpinBox* makeSpinBox(const QString& accessibleName, int lowest, int highest, int value)
{
    auto* box = new QSpinBox;
    box->setAccessibleName(accessibleName);
    box->setRange(lowest, highest);
    box->setValue(value);
    box->setKeyboardTracking(false);
    box->setMinimumWidth(5 * box->fontMetrics().height());
    box->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    return box;
}

QLayout* wrappingSwitch(QCheckBox* box)
{
    auto* label = new SwitchLabel;
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setText(box->text());
    label->setBuddy(box);
    box->setAccessibleName(box->text());
    box->setText({});
    return row({box, {label, 1}}, 2);
}

QLayout* labelled(const QString& name, QWidget* control)
{
    control->setAccessibleName(name);
    return row({makeLabel(name, TextRole::Muted), control}, 6);
}

QFormLayout* makeFormLayout()
{
    auto* form = new QFormLayout;
    form->setContentsMargins({});
    form->setVerticalSpacing(9);
    form->setRowWrapPolicy(QFormLayout::WrapLongRows);
    return form;
}

void makeRowsSelectable(QTableView* table)
{
    table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table->setSelectionBehavior(QAbstractItemView::SelectRows);
    table->setSelectionMode(QAbstractItemView::SingleSelection);
    table->setShowGrid(false);
    table->setWordWrap(false);
    table->setTabKeyNavigation(false);
    table->verticalHeader()->hide();
    table->verticalHeader()->setDefaultSectionSize(table->fontMetrics().height() * 3 / 2);
    table->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    table->horizontalHeader()->setHighlightSections(false);
}

QBoxLayout* row(std::initializer_list<Cell> cells, int spacing)
{
    return filled(new QHBoxLayout, cells, spacing);
}

QBoxLayout* column(std::initializer_list<Cell> cells, int spacing)
{
    return filled(new QVBoxLayout, cells, spacing);
}

bool isCramped()
{
    constexpr int linesForTwoPanes = 66;
    return QApplication::primaryScreen()->availableSize().width() <
           linesForTwoPanes * QFontMetrics(QApplication::font()).height();
}

QBoxLayout* panes(std::initializer_list<Cell> cells, int spacing)
{
    return isCramped() ? column(cells, spacing) : row(cells, spacing);
}

QLayout* padded(QLayout* layout, int horizontal, int vertical)
{
    layout->setContentsMargins(horizontal, vertical, horizontal, vertical);
    return layout;
}

QWidget* widgetOf(QLayout* layout)
{
    auto* widget = new QWidget;
    widget->setLayout(layout);
    return widget;
}

void clearLayout(QLayout* layout)
{
    while (const std::unique_ptr<QLayoutItem> item{layout->takeAt(0)}) {
        if (item->layout())
            clearLayout(item->layout());
        if (QWidget* widget = item->widget()) {
            widget->hide();
            widget->deleteLater();
        }
    }
}

} // namespace secondturn
