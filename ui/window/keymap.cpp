#include "ui/window/keymap.h"

#include "models/common/error.h"
#include "models/common/tr.h"
#include "models/study/setup.h"

#include <QSettings>

namespace secondturn {

namespace {

constexpr const char* keysGroup = "keys";

bool isPlain(KeyScope scope)
{
    return scope >= KeyScope::Reading;
}

bool hasCommandModifier(QKeyCombination key)
{
    return key.keyboardModifiers() & (Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
}

bool isFixed(QKeyCombination key, KeyScope scope)
{
    for (const auto editing :
         {QKeySequence::Cut, QKeySequence::Copy, QKeySequence::Paste, QKeySequence::SelectAll}) {
        if (QKeySequence::keyBindings(editing).contains(key))
            return true;
    }
    const Qt::Key code = key.key();
    const bool movesAbout =
        QList{Qt::Key_Return, Qt::Key_Enter, Qt::Key_Escape, Qt::Key_Tab, Qt::Key_Space}.contains(code) ||
        (code >= Qt::Key_Home && code <= Qt::Key_PageDown);
    const bool namesACard =
        scope == KeyScope::Ranking && code >= Qt::Key_A && code < Qt::Key_A + maxCandidatesPerTask;
    return !hasCommandModifier(key) && (movesAbout || namesACard);
}

} // namespace

KeyMap& KeyMap::remembered()
{
    static KeyMap keys = [] {
        KeyMap read;
        QSettings settings;
        settings.beginGroup(keysGroup);
        for (const Action action : allActions()) {
            if (settings.contains(idOf(action)))
                read.m_chosen[action] = QKeySequence::fromString(settings.value(idOf(action)).toString());
        }
        return read;
    }();
    return keys;
}

const KeyMap& KeyMap::saved()
{
    return remembered();
}

void KeyMap::save() const
{
    remembered() = *this;
    QSettings settings;
    settings.remove(keysGroup);
    settings.beginGroup(keysGroup);
    for (const auto& [action, key] : m_chosen)
        settings.setValue(idOf(action), key.toString());
}

QList<QKeySequence> KeyMap::keysOf(Action action) const
{
    const auto chosen = m_chosen.find(action);
    return chosen == m_chosen.end()   ? defaultKeysOf(action)
           : chosen->second.isEmpty() ? QList<QKeySequence>()
                                      : QList{chosen->second};
}

void KeyMap::assign(Action action, QKeyCombination key)
{
    const KeyScope scope = scopeOf(action);
    if (isPlain(scope) && hasCommandModifier(key))
        throw Error(Tr::tr("This action takes a single key, without Ctrl or Alt."));
    if (!isPlain(scope) && !hasCommandModifier(key) && (key.key() < Qt::Key_F1 || key.key() > Qt::Key_F35))
        throw Error(Tr::tr("This action works while you type, so it needs Ctrl, Alt or a function key."));

    const QKeySequence wanted = isPlain(scope) ? QKeySequence(key.key()) : QKeySequence(key);
    const QString text = wanted.toString(QKeySequence::NativeText);
    if (isFixed(wanted[0], scope))
        throw Error(Tr::tr("%1 has a fixed meaning here.").arg(text));
    for (const Action other : allActions()) {
        const bool canMeet = scopeOf(other) == scope || !isPlain(scope) || !isPlain(scopeOf(other));
        if (other != action && canMeet && keysOf(other).contains(wanted))
            throw Error(Tr::tr("The key %1 already belongs to “%2”.").arg(text, nameOf(other)));
    }
    m_chosen[action] = wanted;
}

} // namespace secondturn
