#include "ui/window/latinkeys.h"

#include <QApplication>
#include <QKeyEvent>
#include <QWidget>

#include <optional>
#include <string_view>

namespace secondturn {

namespace {

/** The letter or digit that a US keyboard has in the place of this key; anything else for other keys. */
char usKeyAt(const QKeyEvent& event)
{
#if defined(Q_OS_MACOS)
    constexpr std::string_view layout = "ASDFHGZXCV BQWERYT123465 97 80 OU IP LJ K    NM";
    const size_t place = event.nativeVirtualKey();
#else
    constexpr std::string_view layout = "  1234567890    QWERTYUIOP    ASDFGHJKL     ZXCVBNM";
#if defined(Q_OS_WIN)
    const size_t place = event.nativeScanCode();
#else
    const size_t place = event.nativeScanCode() - 8; // X11 and Wayland count from 8
#endif
#endif
    return place < layout.size() ? layout[place] : ' ';
}

std::optional<int> latinKeyFor(const QKeyEvent& event)
{
    const int key = event.key();
    const char us = usKeyAt(event);
    const bool isLetter = key >= Qt::Key_A && key <= Qt::Key_Z;
    const bool isDigit = key >= Qt::Key_0 && key <= Qt::Key_9;
    const bool isNoCharacter = key >= Qt::Key_Escape && key != Qt::Key_unknown;
    // With Shift, the row of digits holds signs that are keys in their own right, such as "=".
    const bool isSign = us <= '9' && (event.modifiers() & Qt::ShiftModifier);
    // Dvorak has an apostrophe in the place of Q, and Ctrl+' must not quit.
    const bool isOwnShortcut = us >= 'A' && (event.modifiers() & (Qt::ControlModifier | Qt::AltModifier)) &&
                               key <= Qt::Key_ydiaeresis;
    return us == ' ' || isLetter || isDigit || isNoCharacter || isSign || isOwnShortcut
               ? std::nullopt
               : std::optional<int>(us);
}

} // namespace

LatinKeys::LatinKeys(QObject* parent)
    : QObject(parent)
{
    qApp->installEventFilter(this);
}

bool LatinKeys::eventFilter(QObject* watched, QEvent* event)
{
    // A key reaches its window once no shortcut has taken it as it is.
    if (event->type() != QEvent::KeyPress || !watched->isWindowType())
        return false;
    const auto& pressed = *static_cast<QKeyEvent*>(event);
    const std::optional<int> latin = latinKeyFor(pressed);
    QWidget* popup = QApplication::activePopupWidget();
    QWidget* receiver = popup                         ? popup
                        : QApplication::focusWidget() ? QApplication::focusWidget()
                                                      : QApplication::activeWindow();
    if (!latin || !receiver)
        return false;

    // Windows reports AltGr, which types, as Ctrl and Alt together; and on macOS Alt types.
    const Qt::KeyboardModifiers held = pressed.modifiers() & (Qt::ControlModifier | Qt::AltModifier);
#if defined(Q_OS_MACOS)
    const bool isCommand = held & Qt::ControlModifier;
#else
    const bool isCommand = held == Qt::ControlModifier || held == Qt::AltModifier;
#endif
    const bool isTyping =
        receiver->testAttribute(Qt::WA_InputMethodEnabled) && !receiver->inherits("QAbstractItemView");
    if (!isCommand && (isTyping || popup))
        return false;
    QKeyEvent replacement(QEvent::KeyPress, *latin, pressed.modifiers() & ~Qt::GroupSwitchModifier,
                          isCommand ? QString() : pressed.text(), pressed.isAutoRepeat());
    QApplication::sendEvent(receiver, &replacement); // which tries the shortcuts first
    return true;
}

} // namespace secondturn
