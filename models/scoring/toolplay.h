#pragma once

#include "models/scoring/scoring.h"

namespace secondturn {

/** What an intent's meta expects of an assistant with tools. */
struct ToolExpectation {
    QString question; // or the refusal, where no call is expected
    QString reply;
    std::vector<ToolCall> calls;

    static std::optional<ToolExpectation> of(const Intent& intent);
};

/** A dialogue under ToolEvaluator's rule: only the expected question gets the user's real reply. */
class ToolPlay
{
public:
    /** The rounds of calls that may follow one message of the user's, and the calls of a round that get a
     * result. */
    static constexpr int mostRounds = 3;
    static constexpr size_t mostCalls = 4;

    ToolPlay(const RolePrompts& prompts, const MeasureOptions& options, const Query& query,
             const Candidate& candidate, const ToolExpectation& expected, const Ask& ask);

    /** At most, for a play of so many replies. */
    static int requestsFor(int mostReplies);

    /** Has the system's endpoint go on until it stops asking and calling. */
    void play(int mostReplies);
    /** Takes a dialogue that came with the data, in place of playing one. */
    void replay(std::vector<Turn> turns);

    const std::vector<Turn>& turns() const { return m_turns; }
    std::vector<Message> messages() const;
    bool hasMatched() const { return m_hasMatched; }
    int redundantQuestions() const { return m_redundant; }
    /** The assistant's last reply from its endpoint; empty if it was never asked. */
    const std::optional<ChatReply>& lastAnswer() const { return m_lastAnswer; }

private:
    bool isQuestion(const Message& message, bool isFirst) const;
    bool isExpected(const QString& text) const;
    /** Counts it, and returns whether it is the expected question. */
    bool noteQuestion(const QString& text);
    void noteRefusal();
    void runCalls();
    void append(const Message& message);
    void continueDialogue();

    const RolePrompts& m_prompts;
    const MeasureOptions& m_options;
    const Query& m_query;
    const Candidate& m_candidate;
    const ToolExpectation& m_expected;
    const Ask& m_ask;
    std::vector<Turn> m_turns;
    std::optional<ChatReply> m_lastAnswer;
    bool m_hasMatched = false;
    int m_redundant = 0;
};

} // namespace secondturn
