#include "ui/widgets/chip.h"

#include <QAction>
#include <QPainter>
#include <QPixmapCache>
#include <QStyle>

namespace secondturn {

namespace {

constexpr int keyGap = 5;

/** Shaping text is slow, and a task's few dozen chips are measured at every key. */
int widthOf(const QFont& font, const QString& text)
{
    static QHash<std::pair<QFont, QString>, int> known;
    if (known.size() > 2000)
        known.clear();
    const auto found = known.constFind({font, text});
    return found != known.cend() ? *found : known[{font, text}] = QFontMetrics(font).horizontalAdvance(text);
}

QFont keyFont()
{
    return scaledFont(0.8, QFont::Medium);
}

} // namespace

Chip::Chip(const QString& text, const QString& key, Look look)
    : m_look(look)
    , m_key(key)
{
    setText(text);
    setShortcut({}); // an "&" in a tag's name is no mnemonic
    setCheckable(look != Look::Hint);
    setFont(scaledFont(0.95));
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    setAttribute(Qt::WA_Hover);
    setAccessibleDescription(key);
    setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
}

Chip::Chip(const QString& text, QAction* action)
    : Chip(text, action->shortcut().toString(QKeySequence::NativeText), Look::Hint)
{
    setObjectName(action->objectName() + "Hint");
    setEnabled(action->isEnabled());
    connect(action, &QAction::enabledChanged, this, &QWidget::setEnabled);
    connect(this, &QAbstractButton::clicked, action, &QAction::trigger);
}

void Chip::setKey(const QString& key)
{
    if (std::exchange(m_key, key) != key) {
        setKeyWorks(m_keyWorks);
        updateGeometry();
    }
}

void Chip::setKeyWorks(bool works)
{
    m_keyWorks = works;
    setAccessibleDescription(works ? m_key : QString());
    update();
}

void Chip::setTone(Tone tone)
{
    m_tone = tone;
    update();
}

void Chip::setCompact(bool compact)
{
    if (std::exchange(m_compact, compact) != compact)
        updateGeometry();
}

void Chip::setMark(const QString& mark)
{
    m_mark = mark;
    update();
}

int Chip::padding() const
{
    return m_look == Look::Hint ? 4 : text().size() > 1 ? fontMetrics().height() * 3 / 5 : 4;
}

bool Chip::showsMark() const
{
    return m_look == Look::Choice && isChecked() && !m_mark.isEmpty();
}

int Chip::keyWidth() const
{
    const QFontMetrics metrics(keyFont());
    if (m_key.isEmpty() && !showsMark())
        return 0;
    return std::max(widthOf(keyFont(), m_key) + 8, metrics.height() + 2);
}

QSize Chip::sizeHint() const
{
    const int height = fontMetrics().height() + (m_look == Look::Hint || m_compact ? 7 : 11);
    const int key = keyWidth() > 0 ? keyWidth() + keyGap : 0;
    return {std::max(height, 2 * padding() + key + widthOf(font(), text()) + 2), height};
}

QSize Chip::minimumSizeHint() const
{
    return {std::min(sizeHint().width(), keyWidth() + 2 * sizeHint().height()), sizeHint().height()};
}

void Chip::paintEvent(QPaintEvent* /*event*/)
{
    const size_t look =
        qHashMulti(0, m_key, m_mark, font().pointSizeF(), width(), height(), devicePixelRatio(),
                   colors().text.rgb(), static_cast<int>(m_look), static_cast<int>(m_tone), isChecked(),
                   isEnabled(), hasFocus(), underMouse(), m_keyWorks, isRightToLeft());
    const QString name = QString::number(look, 36) + ' ' + text();
    QPixmap picture;
    if (!QPixmapCache::find(name, &picture)) {
        picture = QPixmap(size() * devicePixelRatio());
        picture.setDevicePixelRatio(devicePixelRatio());
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        paintOn(painter);
        painter.end();
        QPixmapCache::insert(name, picture);
    }
    QPainter(this).drawPixmap(0, 0, picture);
}

void Chip::paintOn(QPainter& painter) const
{
    const Colors& c = colors();
    const bool hovered = underMouse() && isEnabled();
    QColor fill = hovered ? c.bubble : m_look == Look::Hint ? QColor(Qt::transparent) : c.surface;
    QColor line = m_look == Look::Hint ? QColor(Qt::transparent) : c.outline;
    QColor ink = !isEnabled()                                  ? c.faint
                 : m_look == Look::Hint                        ? (m_key.isEmpty() ? c.accent : c.muted)
                 : m_tone == Tone::Good && m_look == Look::Tab ? c.good
                                                               : c.text;
    if (isChecked()) {
        line = m_look == Look::Tab ? c.accent : c.strong(m_tone);
        fill = m_look == Look::Tab ? c.accent : c.soft(m_tone);
        ink = m_look == Look::Tab ? c.onAccent : c.strong(m_tone);
    }

    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(fill);
    const Qt::PenStyle stroke = isEnabled() || isChecked() ? Qt::SolidLine : Qt::DashLine;
    painter.setPen(hasFocus() ? QPen(c.text, 2) : QPen(line, 1, stroke));
    const double inset = hasFocus() ? 1 : 0.5;
    const double radius = m_look == Look::Hint ? 5 : height() / 2.0 - inset;
    painter.drawRoundedRect(QRectF(rect()).adjusted(inset, inset, -inset, -inset), radius, radius);

    QRect area = rect().adjusted(padding(), 0, -padding(), 0);
    if (keyWidth() > 0) {
        const int capHeight = QFontMetrics(keyFont()).height() + 2;
        const int capLeft = isRightToLeft() ? area.right() - keyWidth() : area.left();
        const QRectF cap(capLeft + 0.5, (height() - capHeight) / 2.0, keyWidth(), capHeight);
        if (!showsMark()) {
            painter.setOpacity(m_keyWorks ? 1 : 0.25);
            painter.setBrush(c.window);
            painter.setPen(QPen(c.outline, 1, stroke));
            painter.drawRoundedRect(cap, 3, 3);
            painter.setFont(keyFont());
        }
        painter.setPen(showsMark() ? ink : isEnabled() ? c.muted : c.faint);
        painter.drawText(cap, Qt::AlignCenter, showsMark() ? m_mark : m_key);
        painter.setOpacity(1);
        area.setLeft(area.left() + keyWidth() + keyGap);
    }
    painter.setFont(font());
    painter.setPen(ink);
    painter.drawText(QStyle::visualRect(layoutDirection(), rect(), area), Qt::AlignCenter,
                     fontMetrics().elidedText(text(), Qt::ElideRight, area.width()));
}

} // namespace secondturn
