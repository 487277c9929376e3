#pragma once

#include <QKeySequence>
#include <QList>

#include <vector>

class QAction;
class QKeyEvent;

namespace secondturn {

/** Everything that has a key, or can be given one. Menus, hints and the list of keys all come from here. */
enum class Action {
    NewStudy,
    Open,
    OpenDemo,
    HandIn,
    Import,
    Export,
    ChangeAnnotator,
    BackUp,
    Restore,
    CloseStudy,
    Quit,
    Find,
    Shortcuts,
    ShowAnnotate,
    ShowBrowse,
    ShowAnalyze,
    ShowStudy,
    ShowTeam,
    ShowCompare,
    ShowAudit,
    ZoomIn,
    ZoomOut,
    ZoomReset,
    FullScreen,
    Manual,
    About,
    Undo,
    Redo,
    ReuseReply,
    CouldNotAnswer,
    ChangeReply,
    WriteAnswer,
    StopOrRetry,
    GoOnWithout,
    Details,
    EditIntent,
    NextCard,
    PreviousCard,
    Note,
    SkipOrFlag,
    Earlier,
    Later,
    History,
    RawView,
    Guidelines,
    Ambiguity1,
    Ambiguity2,
    Ambiguity3,
    Ambiguity4,
    Solved,
    Partly,
    Failed,
    TieAll,
    AllBad,
    ClearRanks,
    Star,
};

/** Where an action's key works. From Reading on these are plain keys, which work while nobody is typing. */
enum class KeyScope { Window, Task, Reading, Playing, Ranking, Browsing };

std::vector<Action> allActions();
/** Its object name, and its name in the settings. */
QString idOf(Action action);
/** Without a menu's mnemonic or dots. */
QString nameOf(Action action);
KeyScope scopeOf(Action action);
QString nameOf(KeyScope scope);
QList<QKeySequence> defaultKeysOf(Action action);

/** The action `steps` after `first`, among those that are numbered. */
constexpr Action nthAction(Action first, int steps)
{
    return static_cast<Action>(static_cast<int>(first) + steps);
}

// These follow what the user has chosen.

QAction* makeAction(Action action, QObject* parent);
/** As a hint shows it; empty if there is none. */
QString keyText(Action action);
/** For a plain key. Shift is ignored, since some layouts need it for a digit or a sign. */
bool isKeyOf(Action action, const QKeyEvent& event);

} // namespace secondturn
