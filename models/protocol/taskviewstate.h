#pragma once

#include "models/assistant/chat.h"
#include "models/protocol/taskaction.h"
#include "models/study/setup.h"

namespace secondturn {

// What an annotator may see of a task at one moment, with its words. The window and the browser only draw it.

/** Of a card that waits for a model. Nothing in it names a model or a server. */
struct LiveState {
    QString textSoFar;
    bool isRunning = true;
    std::optional<ChatFault> fault; // none while it runs, or once the annotator has stopped it
    bool isCapped = false;          // the annotator has had as many as an hour allows
    bool isServed = false;          // on the lead's machine, so the annotator can mend no fault
};
using LiveStates = std::map<size_t, LiveState>;

struct TurnView {
    std::optional<QString> reply; // none before the user has spoken
    std::vector<Message> side;
    QString provenance; // where the answer came from; empty while it is awaited

    bool operator==(const TurnView&) const = default;
};

struct TranscriptView {
    Message response;
    std::vector<TurnView> turns;
    QString ending;

    bool operator==(const TranscriptView&) const = default;
};

struct BoxView {
    QString text;
    QString invitation;
};

struct CardView {
    QString letter;
    QString position; // "5 of 6", where there are many
    QString summary;
    TranscriptView transcript;
    bool isActive = false; // it is the one being played
    bool isHighlighted = false;

    std::optional<BoxView> box;
    bool offersEnding = false;
    std::map<CardCommand, QString> hints;
    QString leakWarning;
    std::optional<QString> stream; // the answer that is arriving
    QString liveProblem;

    QString outcomeQuestion; // empty outside the role-play
    bool acceptsOutcome = false;
    std::optional<Outcome> outcome;
    int place = 0; // 0 for none
    QString pick;  // what choosing it does, or where it stands

    // From the role-play on.
    std::optional<Kind> kind;
    QStringList faults;
    std::map<QString, int> ratings;
};

struct StepView {
    Step step = Step::Read;
    QString text;
    bool isDone = false;
    bool canVisit = false;
    QString explanation;
};

struct IntentView {
    QString caption;
    QString goal; // or what is typed so far
    QString answers;
    bool isWriting = false;
    bool canChange = false;
};

struct TaggingView {
    std::optional<int> ambiguity;
    QStringList chosen;
    std::vector<Taxonomy::Group> groups;
};

struct QuestionView {
    size_t place = 0; // among the step's questions
    StudyQuestion question;
    QString letter; // of the card that it is about
    std::optional<Answer> answer;
    bool isActive = false;
};

struct TaskViewState {
    Task task; // tells one task from the next, and is never shown
    Step step = Step::Read;
    std::vector<StepView> steps;
    QString revising; // both are banners
    QString tip;
    double seconds = 0;

    Query query; // only its text, context, history and tools
    std::vector<Span> spans;
    QStringList labels; // what was said of it in step 1
    std::optional<IntentView> intent;
    std::optional<TaggingView> tagging;
    std::vector<CardView> cards;
    size_t activeCard = 0;
    std::vector<Criterion> rubric;       // from the role-play on
    std::vector<QuestionView> questions; // of those about candidates, the active card's
    bool hasQuestions = false;
    bool isAnswering = false; // digits go to the questions, and no longer to the step

    bool isPlaying = false;
    bool isRanking = false;
    bool allBad = false;
    QString note;
    std::optional<QString> flag;
    QString skipping; // what a skip would do now
    QString blocker;
    QString doubt;
    QString advance;
    bool canGoBack = false;
    bool canRedo = false;
    bool hasLastReply = false;
    bool isRevision = false;
    bool hasUnsubmittedChanges = false;

    const QuestionView* activeQuestion() const;
    /** Whether the query and the intent need a column of their own. */
    bool hasLongBrief() const;
};

TaskViewState viewOf(const TaskSession& session, const LiveStates& live = {});

} // namespace secondturn
