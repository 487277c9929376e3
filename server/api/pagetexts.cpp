#include "server/api/pagetexts.h"

#include "models/common/language.h"
#include "models/common/tr.h"
#include "models/protocol/taskwords.h"
#include "models/study/vocabulary.h"

#include <nlohmann/json.hpp>

namespace secondturn {

namespace {

constexpr Term pageWords[] = {
    {"asked", QT_TRANSLATE_NOOP("Tr", "The user asked")},
    {"context", QT_TRANSLATE_NOOP("Tr", "Context")},
    {"tools", QT_TRANSLATE_NOOP("Tr", "The assistant's tools")},
    {"earlierMessages", QT_TRANSLATE_NOOP("Tr", "Earlier in the conversation")},
    {"callsTool", QT_TRANSLATE_NOOP("Tr", "Calls a tool")},
    {"wholeResult", QT_TRANSLATE_NOOP("Tr", "Show all of it")},
    {"correctTags", QT_TRANSLATE_NOOP("Tr", "Correct your tags")},
    {"howAmbiguous", QT_TRANSLATE_NOOP("Tr", "How ambiguous is the query?")},
    {"whySo", QT_TRANSLATE_NOOP("Tr", "What makes it ambiguous?")},
    {"anyThatApply", QT_TRANSLATE_NOOP("Tr", "any that apply")},
    {"whichWords", QT_TRANSLATE_NOOP("Tr", "Which words cause it?")},
    {"optional", QT_TRANSLATE_NOOP("Tr", "optional")},
    {"markingHelp",
     QT_TRANSLATE_NOOP(
         "Tr",
         "Click or drag in the query, or choose words with ← and → (Shift extends) and press Space. Do it again to unmark them.")},
    {"markingByTouch", QT_TRANSLATE_NOOP("Tr", "Tap the words in the query. Tap again to unmark them.")},
    {"wants", QT_TRANSLATE_NOOP("Tr", "What this user wants")},
    {"intentInvitation", QT_TRANSLATE_NOOP("Tr", "You have… and you want…")},
    {"intentDone", QT_TRANSLATE_NOOP("Tr", "that's who I am")},
    {"change", QT_TRANSLATE_NOOP("Tr", "change")},
    {"candidate", QT_TRANSLATE_NOOP("Tr", "Candidate %1")},
    {"yourReply", QT_TRANSLATE_NOOP("Tr", "Your reply to %1")},
    {"send", QT_TRANSLATE_NOOP("Tr", "send")},
    {"endHere", QT_TRANSLATE_NOOP("Tr", "end here")},
    {"details", QT_TRANSLATE_NOOP("Tr", "details")},
    {"solved", QT_TRANSLATE_NOOP("Tr", "Yes")},
    {"partly", QT_TRANSLATE_NOOP("Tr", "Partly")},
    {"failed", QT_TRANSLATE_NOOP("Tr", "No")},
    {"place", QT_TRANSLATE_NOOP("Tr", "Place")},
    {"givePlace", QT_TRANSLATE_NOOP("Tr", "Give %1 place %2")},
    {"sendJust", QT_TRANSLATE_NOOP("Tr", "Press Enter again to send just “%1”.")},
    {"typeHere", QT_TRANSLATE_NOOP("Tr", "Press Enter to type here")},
    {"questions", QT_TRANSLATE_NOOP("Tr", "Questions")},
    {"rankingHelp",
     QT_TRANSLATE_NOOP(
         "Tr", "Press the cards' letters, best first. Hold Shift to tie a card with the one before.")},
    {"tieAll", QT_TRANSLATE_NOOP("Tr", "All equal")},
    {"allBad", QT_TRANSLATE_NOOP("Tr", "All are bad")},
    {"clearRanks", QT_TRANSLATE_NOOP("Tr", "Start over")},
    {"back", QT_TRANSLATE_NOOP("Tr", "back")},
    {"undo", QT_TRANSLATE_NOOP("Tr", "undo")},
    {"guidelines", QT_TRANSLATE_NOOP("Tr", "guidelines")},
    {"note", QT_TRANSLATE_NOOP("Tr", "note")},
    {"noted", QT_TRANSLATE_NOOP("Tr", "note ✓")},
    {"skipOrFlag", QT_TRANSLATE_NOOP("Tr", "skip or flag")},
    {"flagged", QT_TRANSLATE_NOOP("Tr", "flagged ✓")},
    {"raw", QT_TRANSLATE_NOOP("Tr", "raw")},
    {"rawOn", QT_TRANSLATE_NOOP("Tr", "raw ✓")},
    {"earlierTasks", QT_TRANSLATE_NOOP("Tr", "earlier tasks")},
    {"earlier", QT_TRANSLATE_NOOP("Tr", "earlier")},
    {"later", QT_TRANSLATE_NOOP("Tr", "later")},
    {"toQueue", QT_TRANSLATE_NOOP("Tr", "Back to the queue")},
    {"progress", QT_TRANSLATE_NOOP("Tr", "Progress")},
    {"steps", QT_TRANSLATE_NOOP("Tr", "Steps")},
    {"task", QT_TRANSLATE_NOOP("Tr", "The task")},
    {"enter", QT_TRANSLATE_NOOP("Tr", "Enter")},
    {"esc", QT_TRANSLATE_NOOP("Tr", "Esc")},
    {"save", QT_TRANSLATE_NOOP("Tr", "Save")},
    {"cancel", QT_TRANSLATE_NOOP("Tr", "Cancel")},
    {"close", QT_TRANSLATE_NOOP("Tr", "Close")},
    {"ok", QT_TRANSLATE_NOOP("Tr", "OK")},
    {"noteTitle", QT_TRANSLATE_NOOP("Tr", "Note")},
    {"noteHelp",
     QT_TRANSLATE_NOOP("Tr",
                       "A note for the researchers, kept with this task. Shift+Enter starts a new line.")},
    {"skipTitle", QT_TRANSLATE_NOOP("Tr", "Skip or Flag")},
    {"skip", QT_TRANSLATE_NOOP("Tr", "Skip  ↵")},
    {"flag", QT_TRANSLATE_NOOP("Tr", "Flag and carry on  (Ctrl+↵)")},
    {"unflag", QT_TRANSLATE_NOOP("Tr", "Remove the flag")},
    {"reason", QT_TRANSLATE_NOOP("Tr", "Reason")},
    {"reasonInvitation", QT_TRANSLATE_NOOP("Tr", "Choose a reason, or type your own")},
    {"earlierTitle", QT_TRANSLATE_NOOP("Tr", "Earlier Tasks")},
    {"noneEarlier", QT_TRANSLATE_NOOP("Tr", "You haven't finished a task yet.")},
    {"newestFirst", QT_TRANSLATE_NOOP("Tr", "The newest come first.")},
    {"practice", QT_TRANSLATE_NOOP("Tr", "Practice")},
    {"goOn", QT_TRANSLATE_NOOP("Tr", "Go On  ↵")},
    {"guidelinesTitle", QT_TRANSLATE_NOOP("Tr", "Guidelines and Keys")},
    {"tags", QT_TRANSLATE_NOOP("Tr", "Tags")},
    {"keys", QT_TRANSLATE_NOOP("Tr", "Keys")},
    {"detailsOf", QT_TRANSLATE_NOOP("Tr", "Details of %1")},
    {"whatWentWrong", QT_TRANSLATE_NOOP("Tr", "What went wrong?")},
    {"whatKind", QT_TRANSLATE_NOOP("Tr", "What kind of response is it?")},
    {"replayWarning",
     QT_TRANSLATE_NOOP("Tr", "This changes whether the response asks, so you will role-play it again.")},
    {"rate", QT_TRANSLATE_NOOP("Tr", "Rate the question")},
    {"rateHelp", QT_TRANSLATE_NOOP("Tr", "type 1 (poor) to 5 (excellent) for each in turn")},
    {"leaveChanged",
     QT_TRANSLATE_NOOP(
         "Tr", "You changed this task but didn't submit it. If you leave, your earlier labels are kept.")},
    {"dropChanges", QT_TRANSLATE_NOOP("Tr", "Drop the Changes")},
    {"keyEnter", QT_TRANSLATE_NOOP("Tr", "Send the reply, or go on to the next step")},
    {"keyEsc", QT_TRANSLATE_NOOP("Tr", "Leave the reply box, or go back a step")},
    {"letters", QT_TRANSLATE_NOOP("Tr", "Letters")},
    {"keyLetters", QT_TRANSLATE_NOOP("Tr", "Choose tags, or rank the cards, best first (Shift for a tie)")},
    {"keyArrows", QT_TRANSLATE_NOOP("Tr", "Choose words to mark with Space; later, choose a card")},
    {"keyDigits", QT_TRANSLATE_NOOP("Tr", "Say how ambiguous the query is; later, how a conversation ended")},
    {"keyUndo", QT_TRANSLATE_NOOP("Tr", "Undo")},
    {"keyRedo", QT_TRANSLATE_NOOP("Tr", "Redo")},
    {"keyReuse", QT_TRANSLATE_NOOP("Tr", "Reuse My Last Reply")},
    {"keyCouldNot", QT_TRANSLATE_NOOP("Tr", "I Couldn't Answer That")},
    {"keyChange", QT_TRANSLATE_NOOP("Tr", "Change My Reply")},
    {"keyWrite", QT_TRANSLATE_NOOP("Tr", "Write the Final Answer")},
    {"keyStop", QT_TRANSLATE_NOOP("Tr", "Stop or Retry the Live Answer")},
    {"keyWithout", QT_TRANSLATE_NOOP("Tr", "Go On Without the Live Answer")},
    {"keyDetails", QT_TRANSLATE_NOOP("Tr", "Details of the card")},
    {"keyIntent", QT_TRANSLATE_NOOP("Tr", "Change the Intent I Wrote")},
    {"keyEarlier", QT_TRANSLATE_NOOP("Tr", "Earlier Task")},
    {"keyLater", QT_TRANSLATE_NOOP("Tr", "Later Task")},
    {"keyRaw", QT_TRANSLATE_NOOP("Tr", "Raw Text")},
    {"offline",
     QT_TRANSLATE_NOOP(
         "Tr",
         "There is no connection to the study. What you type is kept, and the page carries on by itself once the connection is back.")},
    {"language", QT_TRANSLATE_NOOP("Tr", "Language")},
    {"modelTranslated", QT_TRANSLATE_NOOP("Tr", "Translated by a model")},
    {"allSaved", QT_TRANSLATE_NOOP("Tr", "All saved")},
    {"saving", QT_TRANSLATE_NOOP("Tr", "Saving…")},
    {"badLinkTitle", QT_TRANSLATE_NOOP("Tr", "This link doesn't work")},
    {"badLink",
     QT_TRANSLATE_NOOP(
         "Tr", "The link may be incomplete, or it was withdrawn. Ask the study's lead for a new one.")},
    {"noId", QT_TRANSLATE_NOOP(
                 "Tr", "This link lacks your participant id. Open it from the platform that invited you.")},
    {"welcome", QT_TRANSLATE_NOOP("Tr", "Welcome")},
    {"agree", QT_TRANSLATE_NOOP("Tr", "I agree, and want to take part")},
    {"start", QT_TRANSLATE_NOOP("Tr", "Start")},
    {"finish", QT_TRANSLATE_NOOP("Tr", "Return to the platform")},
};

Json choicesOf(std::span<const Term> terms)
{
    Json list = Json::array();
    for (const Term& term : terms)
        list.push_back({{"id", term.id}, {"text", toJson(translatedLabel(term))}});
    return list;
}

} // namespace

Json pageTexts()
{
    Json words;
    for (const Term& term : pageWords)
        words[term.id] = toJson(translatedLabel(term));
    Json kinds = choicesOf(termsOf(Kind()));
    for (const Kind kind : allOf<Kind>())
        kinds[static_cast<size_t>(kind)]["asks"] = asks(kind);
    QStringList reasons;
    std::ranges::transform(presetReasons(), std::back_inserter(reasons), translatedPreset);
    return {{"language", toJson(idOf(currentLanguage()))},
            {"direction", currentDirection() == Qt::RightToLeft ? "rtl" : "ltr"},
            {"languages", choicesOf(termsOf(Language()).subspan(1))},
            {"words", words},
            {"kinds", kinds},
            {"faults", choicesOf(standardFaults())},
            {"outcomes", choicesOf(termsOf(Outcome()))},
            {"reasons", toJson(reasons)}};
}

} // namespace secondturn
