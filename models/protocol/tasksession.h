#pragma once

#include "models/assistant/chat.h"
#include "models/protocol/draft.h"
#include "models/protocol/ranking.h"
#include "models/study/setup.h"

#include <functional>

namespace secondturn {

/**
 * One annotator's way through one task. It hands out only what the current step may show, and ignores
 * any edit that the step doesn't allow, so no widget can break the protocol.
 */
class TaskSession
{
public:
    /** Stores durably or throws. The session moves on only after it returns. */
    using Commit = std::function<void(const Submission&)>;
    enum class Advance { Blocked, Moved, Finished };

    /** Starts `task`, or reopens it with the annotator's current judgment. */
    TaskSession(LabelledQuery labelled, StudySetup setup, Annotator annotator, const Task& task);
    /** Carries on from a saved draft. */
    TaskSession(LabelledQuery labelled, StudySetup setup, Annotator annotator, Draft draft);

    /** For an annotator who has only these of the query's tasks. */
    void setAssigned(std::vector<Task> tasks) { m_assigned = std::move(tasks); }

    const Draft& draft() const { return m_draft; }
    bool isPractice() const { return m_labelled.isPractice(); }
    const StudySetup& setup() const { return m_setup; }
    Step step() const { return m_draft.step; }
    bool isRevision() const;
    bool wasSkipped() const;
    /** For a revision, whether it differs from the stored judgment. */
    bool hasChanges() const;

    // What the step may show (tasksession.cpp).
    /** The query without its intents, candidates, gold labels and meta. */
    Query visibleQuery() const;
    const Intent* visibleIntent() const;
    /** Which of the query's planned intents this is, from 1, and how many there are. */
    std::pair<int, int> intentPosition() const;
    /** In step 4, whether no candidate is best both at first sight and now. */
    bool winnerChanged() const;
    /** Whether the step shows who the annotator is to be. */
    bool showsUser() const;
    bool isTagging() const { return step() == Step::Read && m_setup.protocol.tagging; }
    bool needsWrittenIntent() const;
    size_t visibleCardCount() const;
    Message response(size_t card) const;
    /** The first impression in step 2, the final ranking in step 4, and nothing otherwise. */
    Ranks visibleRanks() const;
    Kind kindOf(size_t card) const;
    /** Whether there is a dialogue to play: the response asks, or its calls have had results. */
    bool converses(size_t card) const;
    bool awaitsReply(size_t card) const;
    bool acceptsOutcome(size_t card) const;
    /** A missing final answer or, if there is a call to answer, a tool's result. */
    bool canWriteAnswer(size_t card) const;
    bool canTakeBackReply(size_t card) const;
    bool leaksGold(const QString& reply) const;

    // Moving between steps (tasksession.cpp).
    std::vector<Step> steps() const;
    bool canVisit(Step target) const;
    /** The step that advance() leads to; empty if it finishes the task. */
    std::optional<Step> nextStep() const;
    /** What is still missing before advance() works; empty if nothing. */
    QString blocker() const;
    /** A question about what advance() would submit, which doesn't stop it; empty if there is none. */
    QString doubt() const;
    /** The step that goBack() leads to. From a question, it only returns to the rest of the step. */
    std::optional<Step> previousStep() const;
    void goBack();
    void visit(Step target);
    Advance advance(const Commit& commit);
    /** Before the intent is shown, this skips all of the query's open tasks. */
    void skip(const QString& reason, const Commit& commit);

    // Edits (taskedits.cpp).
    void setAmbiguity(int level);
    void toggleTag(const QString& id);
    /** Marks the words, or unmarks the span that holds them. */
    void toggleSpan(Span span);
    void rankNext(size_t card);
    void rankTied(size_t card);
    void setRank(size_t card, int place);
    void tieAll();
    void clearRanks();
    void toggleAllBad();
    void typeIntent(const QString& text);
    void setIntentDone(bool done);
    void activate(size_t card);
    void activateNeighbour(int direction);
    void type(size_t card, const QString& text);
    /** Sends what is typed, as a reply or as the final answer being written. */
    void send(size_t card);
    void reuseLastReply(size_t card);
    void toggleUnanswerable(size_t card);
    void toggleWritingAnswer(size_t card);
    /** Takes the last reply back into the box, along with the outcome that rested on it. */
    void takeBackReply(size_t card);
    void setOutcome(size_t card, Outcome outcome);
    void setDetails(size_t card, Kind kind, const QStringList& faults, const std::map<QString, int>& ratings);
    void setNote(const QString& note);
    void setFlag(const std::optional<QString>& reason);
    void addSeconds(double seconds) { m_draft.seconds += seconds; }

    // The study's own questions (taskquestions.cpp). They go by their place in askedNow().
    struct Asked {
        StudyQuestion question;
        std::optional<size_t> card; // for a question about a candidate
        std::optional<Answer> answer;
    };
    std::vector<Asked> askedNow() const { return askedIn(step()); }
    /** The question that the digits, or the typing, go to. */
    std::optional<size_t> activeQuestion() const;
    /** The question that advance() leads to, before it leaves the step. */
    std::optional<size_t> nextQuestion() const;
    void activateQuestion(std::optional<size_t> question);
    /** Chooses one of the question's values, or takes it back. A single choice moves on to the next question.
     */
    void chooseAnswer(size_t question, size_t level);
    void typeAnswer(size_t question, const QString& text);

    // Live answers (liveturns.cpp).
    struct LiveRequest {
        Endpoint endpoint;
        ChatRequest chat;
        bool operator==(const LiveRequest&) const = default;
    };
    /** What the card is waiting for a model to answer. */
    std::optional<LiveRequest> liveRequest(size_t card) const;
    /** A call in it gets its recorded result, if there is one, and the model is asked again. */
    void receiveAnswer(size_t card, const ChatReply& reply);
    /** The call whose result the annotator may supply, for the model to go on. */
    std::optional<ToolCall> callToAnswer(size_t card) const;
    /** The source that giveUpWaiting() would take the answer from. */
    AnswerSource fallbackSource(size_t card) const;
    void giveUpWaiting(size_t card);

    bool canUndo() const { return !m_undo.empty(); }
    bool canRedo() const { return !m_redo.empty(); }
    void undo();
    void redo();

private:
    void edit(bool allowed, const std::function<void(Draft&)>& change);
    void editRanks(const std::function<void(Ranks&)>& change);
    void restore(std::vector<Draft>& from, std::vector<Draft>& to);
    const Endpoint* endpointOf(size_t card) const;
    bool answersLive(size_t card) const;
    void addToLiveTurn(Card& card, const Message& message) const;
    Card newCard(Key candidate) const;

    Turn fallbackTurn(size_t card) const;
    bool isPlaying(size_t card) const;
    const Candidate& candidateOf(size_t card) const;
    const FirstLook* storedFirstLook() const;
    const Judgment* storedJudgment() const;
    std::vector<Asked> askedIn(Step which) const;
    bool hasAskableQuestion(Subject about) const;
    static Answers& answersOf(Draft& draft, const Asked& asked);
    void moveToQuestion(Draft& draft, std::optional<size_t> question) const;
    void dropMisfitAnswers();
    /** What the protocol itself still needs of the step. */
    QString blockerOf(Step which) const;
    /** With the required questions. */
    bool isComplete(Step which) const;
    Step firstOpenStep() const;
    bool hasMetTheUser() const;
    std::optional<FirstLook> firstLookToStore() const;
    std::vector<Task> ownTasks() const;
    Submission ending() const;
    Judgment judgment() const;

    LabelledQuery m_labelled;
    StudySetup m_setup;
    Annotator m_annotator;
    std::vector<Task> m_assigned;
    Draft m_draft;
    std::vector<Draft> m_undo;
    std::vector<Draft> m_redo;
};

} // namespace secondturn
