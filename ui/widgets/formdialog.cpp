#include "ui/widgets/formdialog.h"

#include "models/common/tr.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/viewport.h"
#include "ui/window/taborder.h"

#include <QScreen>

namespace secondturn {

namespace {

constexpr int dialogMargin = 16;

} // namespace

FormDialog::FormDialog(QWidget* parent, const QString& title, const QString& acceptText, Buttons buttons)
    : QDialog(parent)
    , m_accept(makePrimaryButton(acceptText, "accept"))
    , m_cancel(makeButton(Tr::tr("Cancel"), "cancel"))
    , m_buttons(buttons)
{
    setWindowTitle(title);
    connect(m_accept, &QPushButton::clicked, this, &QDialog::accept);
    connect(m_cancel, &QPushButton::clicked, this, &QDialog::reject);
}

void FormDialog::setContent(QLayout* content)
{
    m_viewport = new Viewport(content);
    setLayout(padded(column({{m_viewport, 1}, row({Stretch(), m_cancel, m_accept})}, dialogMargin),
                     dialogMargin, dialogMargin));
    m_cancel->setHidden(m_buttons == Buttons::One);
    m_accept->setDefault(true);
}

void FormDialog::setVisible(bool visible)
{
    const bool opens = visible && !isVisible();
    const bool needsFocus = opens && !focusWidget();
    if (opens) {
        ensurePolished();
        m_viewport->setFewestLines(isCramped() ? m_lines.height() * 2 / 3 : 0);
        fit();
    }
    QDialog::setVisible(visible);
    // Qt would choose the control that was made first, which is a button.
    if (QWidget* first = needsFocus ? tabStops(this).value(0) : nullptr)
        first->setFocus();
}

void FormDialog::fit()
{
    const QSize windowFrame(16, 48);
    const QSize room = screen()->availableSize() - windowFrame;
    const QSize around(2 * dialogMargin, 3 * dialogMargin + m_accept->sizeHint().height());
    const QSize liked = (isVisible() ? size() : m_lines * fontMetrics().height()).boundedTo(room);
    resize(liked.expandedTo(m_viewport->neededSize(liked.width() - around.width()) + around).boundedTo(room));
}

bool FormDialog::focusNextPrevChild(bool next)
{
    return focusNextTabStop(this, next);
}

} // namespace secondturn
