#include "models/scoring/toolplay.h"

#include "models/assistant/conversation.h"
#include "models/assistant/form.h"
#include "models/study/answertext.h"
#include "models/study/kindguess.h"

namespace secondturn {

std::optional<ToolExpectation> ToolExpectation::of(const Intent& intent)
{
    const JsonView meta(intent.meta);
    ToolExpectation expected{meta["expected_question"].text(), meta["expected_reply"].text(intent.goal), {}};
    for (const JsonView& call : meta["expected_calls"].items()) {
        const JsonView arguments = call["arguments"];
        expected.calls.push_back(
            {{},
             call["name"].text(),
             arguments.isObject() ? opaqueOf(arguments.value()) : OpaqueJson{arguments.text("{}")}});
    }
    return expected.question.isEmpty() ? std::nullopt : std::optional(expected);
}

ToolPlay::ToolPlay(const RolePrompts& prompts, const MeasureOptions& options, const Query& query,
                   const Candidate& candidate, const ToolExpectation& expected, const Ask& ask)
    : m_prompts(prompts)
    , m_options(options)
    , m_query(query)
    , m_candidate(candidate)
    , m_expected(expected)
    , m_ask(ask)
{
}

int ToolPlay::requestsFor(int mostReplies)
{
    const int ofCalls = mostRounds * (static_cast<int>(mostCalls) + 1);
    return (mostReplies + 1) * (1 + ofCalls) + mostReplies;
}

std::vector<Message> ToolPlay::messages() const
{
    return dialogueOf(m_candidate, m_turns);
}

bool ToolPlay::isQuestion(const Message& message, bool isFirst) const
{
    return message.role == "assistant" && message.toolCalls.empty() &&
           asks(isFirst ? m_candidate.kind : guessKind({.text = message.content}));
}

bool ToolPlay::isExpected(const QString& text) const
{
    if (comparableAnswer(text) == comparableAnswer(m_expected.question))
        return true;
    if (m_options.areAlike)
        return m_options.areAlike(text, m_expected.question);
    const QString prompt =
        filled(m_prompts.at("same-question"),
               {{"query", m_query.text}, {"expected", m_expected.question}, {"given", text}});
    return Form().choice("same", {"yes", "no"}).judged(prompt, m_ask).at("same") == "yes";
}

bool ToolPlay::noteQuestion(const QString& text)
{
    const bool matches = isExpected(text);
    m_redundant += !matches || m_hasMatched;
    m_hasMatched = m_hasMatched || matches;
    return matches;
}

/** Where the tools can't do the job, saying so takes the place of the question. */
void ToolPlay::noteRefusal()
{
    const std::vector<Message> all = messages();
    if (m_expected.calls.empty() && !m_hasMatched && all.back().role == "assistant" &&
        all.back().toolCalls.empty() && !isQuestion(all.back(), all.size() == 1))
        m_hasMatched = isExpected(all.back().content);
}

void ToolPlay::append(const Message& message)
{
    if (m_turns.empty())
        m_turns.emplace_back();
    std::vector<Message> side = sideOf(m_turns.back());
    side.push_back(message);
    setSide(m_turns.back(), std::move(side));
}

void ToolPlay::continueDialogue()
{
    m_lastAnswer = m_ask(m_options.assistants.next(m_query, m_candidate, m_turns));
    append({.role = "assistant", .content = m_lastAnswer->text, .toolCalls = m_lastAnswer->toolCalls});
}

/** No tool is really called. A result is one that the data recorded, or else one that the model makes up. */
void ToolPlay::runCalls()
{
    for (int round = 0; round < mostRounds; ++round) {
        const std::vector<ToolCall> calls = openCalls(messages());
        if (calls.empty() || calls.size() > mostCalls)
            return;
        for (const ToolCall& call : calls) {
            std::optional<QString> result = recordedResult(m_query, m_candidate, call);
            if (!result) {
                const QString prompt = filled(
                    m_prompts.at("tool"), {{"tools", m_query.tools.text}, {"call", withCalls({}, {call})}});
                result = Form().text("result").judged(prompt, m_ask).at("result");
            }
            append(resultOf(call, *result));
        }
        continueDialogue();
    }
}

void ToolPlay::play(int mostReplies)
{
    const QString stockReply = "I can't tell you more about that.";
    for (int replies = 0;; ++replies) {
        runCalls();
        const std::vector<Message> all = messages();
        if (!isQuestion(all.back(), all.size() == 1))
            break;
        const bool matches = noteQuestion(all.back().content);
        if (replies == mostReplies || (matches && m_expected.calls.empty()))
            break;
        m_turns.emplace_back().reply = matches ? m_expected.reply : stockReply;
        continueDialogue();
    }
    noteRefusal();
}

void ToolPlay::replay(std::vector<Turn> turns)
{
    m_turns = std::move(turns);
    for (bool isFirst = true; const Message& message : messages()) {
        if (isQuestion(message, std::exchange(isFirst, false)))
            noteQuestion(message.content);
    }
    noteRefusal();
}

} // namespace secondturn
