#include "ui/window/actions.h"

#include "models/common/tr.h"
#include "ui/window/keymap.h"

#include <QAction>
#include <QKeyEvent>
#include <QRegularExpression>

namespace secondturn {

namespace {

struct ActionEntry {
    const char* id;
    const char* text;
    const char* keys = "";
};

// In the order of the enum.
constexpr ActionEntry actionEntries[] = {
    {"newStudyAction", QT_TRANSLATE_NOOP("Tr", "&New Study from a File…"), "Ctrl+N"},
    {"openAction", QT_TRANSLATE_NOOP("Tr", "&Open…"), "Ctrl+O"},
    {"demoAction", QT_TRANSLATE_NOOP("Tr", "Open the &Demo")},
    {"handInAction", QT_TRANSLATE_NOOP("Tr", "&Hand In…")},
    {"importAction", QT_TRANSLATE_NOOP("Tr", "&Import…"), "Ctrl+I"},
    {"exportAction", QT_TRANSLATE_NOOP("Tr", "&Export…"), "Ctrl+E"},
    {"annotatorAction", QT_TRANSLATE_NOOP("Tr", "Change &Annotator…")},
    {"backUpAction", QT_TRANSLATE_NOOP("Tr", "&Back Up…")},
    {"restoreAction", QT_TRANSLATE_NOOP("Tr", "Re&store a Backup…")},
    {"closeAction", QT_TRANSLATE_NOOP("Tr", "&Close Study"), "Ctrl+W"},
    {"quitAction", QT_TRANSLATE_NOOP("Tr", "&Quit"), "Ctrl+Q"},
    {"findAction", QT_TRANSLATE_NOOP("Tr", "&Find Queries"), "Ctrl+F"},
    {"shortcutsAction", QT_TRANSLATE_NOOP("Tr", "&Keyboard Shortcuts…")},
    {"annotatePage", QT_TRANSLATE_NOOP("Tr", "Annotate"), "Ctrl+1"},
    {"browsePage", QT_TRANSLATE_NOOP("Tr", "Browse"), "Ctrl+2"},
    {"analyzePage", QT_TRANSLATE_NOOP("Tr", "Analyze"), "Ctrl+3"},
    {"studyPage", QT_TRANSLATE_NOOP("Tr", "Study"), "Ctrl+4"},
    {"teamPage", QT_TRANSLATE_NOOP("Tr", "Team"), "Ctrl+5"},
    {"comparePage", QT_TRANSLATE_NOOP("Tr", "Compare"), "Ctrl+6"},
    {"auditPage", QT_TRANSLATE_NOOP("Tr", "Audit"), "Ctrl+7"},
    {"zoomIn", QT_TRANSLATE_NOOP("Tr", "Zoom &In"), "Ctrl++; Ctrl+="},
    {"zoomOut", QT_TRANSLATE_NOOP("Tr", "Zoom &Out"), "Ctrl+-"},
    {"zoomReset", QT_TRANSLATE_NOOP("Tr", "&Normal Size"), "Ctrl+0"},
    {"fullScreen", QT_TRANSLATE_NOOP("Tr", "&Full Screen"), "F11"},
    {"manualAction", QT_TRANSLATE_NOOP("Tr", "&Manual"), "Shift+F1"},
    {"aboutAction", QT_TRANSLATE_NOOP("Tr", "&About SecondTurn")},
    {"undo", QT_TRANSLATE_NOOP("Tr", "Undo"), "Ctrl+Z"},
    {"redo", QT_TRANSLATE_NOOP("Tr", "Redo"), "Ctrl+Y; Ctrl+Shift+Z"},
    {"reuseReply", QT_TRANSLATE_NOOP("Tr", "Reuse My Last Reply"), "Ctrl+R"},
    {"couldNotAnswer", QT_TRANSLATE_NOOP("Tr", "I Couldn't Answer That"), "Ctrl+K"},
    {"changeReply", QT_TRANSLATE_NOOP("Tr", "Change My Reply"), "Ctrl+B"},
    {"writeAnswer", QT_TRANSLATE_NOOP("Tr", "Write the Final Answer"), "Ctrl+G"},
    {"stopOrRetry", QT_TRANSLATE_NOOP("Tr", "Stop or Retry the Live Answer"), "F5"},
    {"goOnWithout", QT_TRANSLATE_NOOP("Tr", "Go On Without the Live Answer"), "F6"},
    {"details", QT_TRANSLATE_NOOP("Tr", "Faults, Kind and Ratings…"), "Ctrl+D"},
    {"editIntent", QT_TRANSLATE_NOOP("Tr", "Change the Intent I Wrote"), "Ctrl+T"},
    {"nextCard", QT_TRANSLATE_NOOP("Tr", "Next Card"), "Ctrl+Tab"},
    {"previousCard", QT_TRANSLATE_NOOP("Tr", "Previous Card"), "Ctrl+Shift+Tab"},
    {"note", QT_TRANSLATE_NOOP("Tr", "Note…"), "F2"},
    {"skipOrFlag", QT_TRANSLATE_NOOP("Tr", "Skip or Flag…"), "F8"},
    {"earlier", QT_TRANSLATE_NOOP("Tr", "Earlier Task"), "Alt+Left"},
    {"later", QT_TRANSLATE_NOOP("Tr", "Later Task"), "Alt+Right"},
    {"history", QT_TRANSLATE_NOOP("Tr", "All Earlier Tasks…"), "Ctrl+H"},
    {"rawView", QT_TRANSLATE_NOOP("Tr", "Raw Text"), "Ctrl+U"},
    {"guidelines", QT_TRANSLATE_NOOP("Tr", "Guidelines and Keys"), "F1"},
    {"ambiguity1", QT_TRANSLATE_NOOP("Tr", "Clear"), "1"},
    {"ambiguity2", QT_TRANSLATE_NOOP("Tr", "Slightly ambiguous"), "2"},
    {"ambiguity3", QT_TRANSLATE_NOOP("Tr", "Ambiguous"), "3"},
    {"ambiguity4", QT_TRANSLATE_NOOP("Tr", "Can't be answered without asking"), "4"},
    {"solved", QT_TRANSLATE_NOOP("Tr", "Yes"), "1"},
    {"partly", QT_TRANSLATE_NOOP("Tr", "Partly"), "2"},
    {"failed", QT_TRANSLATE_NOOP("Tr", "No"), "3"},
    {"tieAll", QT_TRANSLATE_NOOP("Tr", "All equal"), "="},
    {"allBad", QT_TRANSLATE_NOOP("Tr", "All are bad"), "X"},
    {"clearRanks", QT_TRANSLATE_NOOP("Tr", "Start over"), "Backspace"},
    {"star", QT_TRANSLATE_NOOP("Tr", "☆ Star"), "S"},
};
static_assert(std::size(actionEntries) == static_cast<size_t>(Action::Star) + 1);

const ActionEntry& entryOf(Action action)
{
    return actionEntries[static_cast<size_t>(action)];
}

} // namespace

std::vector<Action> allActions()
{
    std::vector<Action> actions(std::size(actionEntries));
    std::ranges::generate(actions, [next = 0]() mutable { return static_cast<Action>(next++); });
    return actions;
}

QString idOf(Action action)
{
    return entryOf(action).id;
}

QString nameOf(Action action)
{
    static const QRegularExpression menuMarks(R"(\(&.\)|&|…)");
    return Tr::tr(entryOf(action).text).remove(menuMarks);
}

KeyScope scopeOf(Action action)
{
    const Action firsts[] = {Action::Undo, Action::Ambiguity1, Action::Solved, Action::TieAll, Action::Star};
    return static_cast<KeyScope>(
        std::ranges::count_if(firsts, [action](Action first) { return first <= action; }));
}

QString nameOf(KeyScope scope)
{
    return QStringList{Tr::tr("Everywhere"), Tr::tr("Annotate"), Tr::tr("Read and tag"),
                       Tr::tr("Role-play"),  Tr::tr("Rank"),     Tr::tr("Browse")}
        .at(static_cast<qsizetype>(scope));
}

QList<QKeySequence> defaultKeysOf(Action action)
{
    QList<QKeySequence> keys = QKeySequence::listFromString(entryOf(action).keys);
    keys.removeAll(QKeySequence());
    return keys;
}

QAction* makeAction(Action action, QObject* parent)
{
    auto* made = new QAction(Tr::tr(entryOf(action).text), parent);
    made->setObjectName(idOf(action));
    made->setShortcuts(KeyMap::saved().keysOf(action));
    made->setAutoRepeat(false);
    return made;
}

QString keyText(Action action)
{
    return KeyMap::saved().keysOf(action).value(0).toString(QKeySequence::NativeText);
}

bool isKeyOf(Action action, const QKeyEvent& event)
{
    return KeyMap::saved().keysOf(action).contains(QKeySequence(event.key()));
}

} // namespace secondturn
