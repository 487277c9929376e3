#include "ui/window/sidebar.h"

#include "models/common/tr.h"
#include "ui/widgets/chip.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/theme.h"

#include <QAction>

namespace secondturn {

Sidebar::Sidebar()
    : m_pages(column({}, 2))
    , m_role(new Chip({}, {}, Chip::Look::Hint))
    , m_annotator(new Chip({}, {}, Chip::Look::Hint))
    , m_saved(makeParagraph(Tr::tr("All saved"), TextRole::Caption))
    , m_notSaved(makeParagraph(Tr::tr("Not saved"), TextRole::Error))
{
    setObjectName("sidebar");
    setAttribute(Qt::WA_StyledBackground);
    setMinimumWidth(isCramped() ? 0 : 8 * fontMetrics().height() + 10);
    setMaximumWidth(9 * fontMetrics().height());
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    QLabel* title = makeLabel(Tr::tr("SecondTurn"), TextRole::Heading);
    title->setContentsMargins(10, 4, 0, 12);
    m_role->setObjectName("changeRole");
    m_annotator->setObjectName("whoIsLabelling");
    m_annotator->setMaximumWidth(6 * fontMetrics().height());
    m_annotator->setToolTip(Tr::tr("Change who is labelling"));
    for (QLabel* label : {m_saved, m_notSaved})
        label->setContentsMargins(5, 0, 0, 0);
    setLayout(padded(column({title, m_pages, Stretch(), row({m_role, Stretch()}, 0),
                             row({m_annotator, Stretch()}, 0), m_saved, m_notSaved},
                            0),
                     8, 16));
    connect(m_role, &Chip::clicked, this, &Sidebar::roleClicked);
    connect(m_annotator, &Chip::clicked, this, &Sidebar::annotatorClicked);
}

void Sidebar::addPage(QAction* action, Role shownTo)
{
    QPushButton* button = makeButton(action->text(), qPrintable(action->objectName() + "Button"));
    button->setProperty("navigation", true);
    button->setCheckable(true);
    button->setMinimumWidth(QFontMetrics(scaledFont(1, QFont::DemiBold)).horizontalAdvance(action->text()) +
                            24); // as when checked

    button->setFocusPolicy(Qt::TabFocus);
    button->setToolTip(action->shortcut().toString(QKeySequence::NativeText));
    connect(button, &QPushButton::clicked, action, [button, action] {
        button->setChecked(true);
        action->trigger();
    });
    connect(action, &QAction::toggled, button, &QPushButton::setChecked);
    m_pages->addWidget(button);
    if (shownTo == Role::Lead)
        m_leadPages << button;
}

void Sidebar::showSeat(const Seat& seat)
{
    const bool leads = seat.role() == Role::Lead;
    for (QWidget* page : m_leadPages)
        page->setVisible(leads);
    m_role->setVisible(seat.canChangeRole());
    m_role->setText(leads ? Tr::tr("Hide results") : Tr::tr("I'm the lead…"));
    m_role->setToolTip(leads ? Tr::tr("Show only the tasks, as an annotator sees them")
                             : Tr::tr("Open Browse, Analyze, Study and Team"));
}

void Sidebar::offerHandIn(QPushButton* button)
{
    button->setFocusPolicy(Qt::TabFocus);
    m_pages->addSpacing(10);
    m_pages->addWidget(button);
    m_annotator->setToolTip({});
    m_annotator->setEnabled(false);
}

void Sidebar::showState(const QString& annotator, bool saved)
{
    m_annotator->setText(annotator);
    m_annotator->setShortcut({});
    m_annotator->setVisible(!annotator.isEmpty());
    m_saved->setVisible(saved);
    m_notSaved->setVisible(!saved);
}

} // namespace secondturn
