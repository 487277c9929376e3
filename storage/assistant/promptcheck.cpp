#include "storage/assistant/promptcheck.h"

#include <QUuid>

namespace secondturn {

namespace {

constexpr qint64 littlePadding = 8;

/** Tokens that the text has at least: most words have one or more. */
qint64 fewestTokens(const QString& text)
{
    qint64 words = 0;
    qint64 ideographs = 0;
    bool isNewWord = true;
    for (const QChar character : text) {
        if (character.script() == QChar::Script_Han)
            ++ideographs;
        else if (character.isLetterOrNumber())
            words += std::exchange(isNewWord, false);
        else if (character.isSpace())
            isNewWord = true;
    }
    return words * 3 / 4 + ideographs / 4;
}

/** Tokens that the text is unlikely to exceed with any tokenizer. */
qint64 mostTokens(const QString& text)
{
    qint64 thirds = 0;
    for (const QChar character : text) {
        const bool isAscii = character.unicode() < 0x80;
        thirds += !isAscii ? 5 : character.isLetter() || character == ' ' ? 1 : 3;
    }
    return thirds / 3;
}

/** A server keeps the system prompt, and drops the oldest of the other messages. */
bool mayBeDropped(const Message& message)
{
    return message.role != "system";
}

/** From the first of those messages on, which is what padding keeps out of any cache. */
qint64 fewestTokens(const ChatRequest& request)
{
    qint64 tokens = 0;
    const auto end = request.messages.end();
    for (auto message = std::ranges::find_if(request.messages, mayBeDropped); message != end; ++message)
        tokens += fewestTokens(message->content);
    return tokens;
}

qint64 mostTokens(const ChatRequest& request)
{
    constexpr qint64 forTheTemplate = 200;
    constexpr qint64 forEachMessage = 8;
    qint64 tokens = forTheTemplate + mostTokens(request.tools.text);
    for (const Message& message : request.messages) {
        tokens += forEachMessage + mostTokens(message.content);
        for (const ToolCall& call : message.toolCalls)
            tokens += forEachMessage + mostTokens(call.name + call.arguments.text);
    }
    return tokens;
}

bool isBelow(PromptCount count, qint64 tokens)
{
    return count.tokens + count.cached < tokens;
}

/** It begins differently each time, so that no cache holds it. */
QString padding(qint64 words)
{
    return QUuid::createUuid().toString(QUuid::Id128).left(8) + QString(" pad").repeated(words) + '\n';
}

} // namespace

bool PromptCheck::isInDoubt(const ChatRequest& request, PromptCount reported) const
{
    constexpr qint64 shortPrompt = 400;
    if (m_isPointless || std::ranges::count(request.messages, "user", &Message::role) == 0)
        return false;
    const qint64 fewest = fewestTokens(request);
    return mostTokens(request) > m_knownToFit ||
           (fewest > shortPrompt && reported.total() > 0 && isBelow(reported, fewest));
}

std::optional<PromptCount> PromptCheck::countPadded(const ChatRequest& request, qint64 words,
                                                    const Counter& count)
{
    ChatRequest padded = request;
    std::ranges::find_if(padded.messages, mayBeDropped)->content.prepend(padding(words));
    try {
        return count(padded);
    } catch (const ChatError& error) {
        if (error.fault() == ChatFault::Rejected)
            return std::nullopt;
        if (error.endsEverything() || words == littlePadding)
            throw;
    }
    return countPadded(request, littlePadding, count); // the padding itself may have been too much
}

bool PromptCheck::wasCut(const ChatRequest& request, PromptCount reported, const Counter& count)
{
    if (!isInDoubt(request, reported))
        return false;
    if (reported.total() == 0) // a stream may come without counts
        reported = count(request);
    const qint64 fewest = fewestTokens(request);
    // Where all looks well, much padding shows that prompts like this one fit, which spares checking them.
    const qint64 words = isBelow(reported, fewest)
                             ? littlePadding
                             : std::max(littlePadding, mostTokens(request) * 3 / 2 - reported.total());
    std::optional<PromptCount> padded =
        reported.total() == 0 ? std::nullopt : countPadded(request, words, count);
    // Much padding may itself be cut, and by chance to just this prompt's length.
    if (padded && padded->total() == reported.total() && words > littlePadding)
        padded = countPadded(request, littlePadding, count);
    m_isPointless = !padded || padded->total() == 0;
    if (m_isPointless)
        return false;
    m_knownToFit = std::max({m_knownToFit, reported.total(), padded->total()});
    if (padded->total() != reported.total() && !(isBelow(reported, fewest) && isBelow(*padded, fewest)))
        return false;

    // Some proxies report made-up counts, which would look the same.
    if (!m_countsAreReal) {
        constexpr qint64 sampleWords = 200;
        const PromptCount sample =
            count({.messages = {{.role = "user", .content = padding(sampleWords)}}, .model = request.model});
        m_countsAreReal = sample.total() >= sampleWords / 2 && sample.total() != reported.total();
        m_isPointless = !m_countsAreReal;
    }
    return m_countsAreReal;
}

} // namespace secondturn
