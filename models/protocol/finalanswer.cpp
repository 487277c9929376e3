#include "models/protocol/finalanswer.h"

#include "models/filter/words.h"

namespace secondturn {

namespace {

/** Case-folded words with one space around each. */
std::u16string spacedWords(const QString& text)
{
    const QString folded =
        isAscii(text) ? text.toLower() : text.normalized(QString::NormalizationForm_KC).toCaseFolded();
    std::u16string words = u" ";
    words.reserve(folded.size() + 2);
    const auto endWord = [&] {
        if (words.back() != u' ')
            words += u' ';
    };
    for (const QChar character : folded) {
        const bool standsAlone = isWrittenWithoutSpaces(character);
        if (standsAlone)
            endWord();
        if (standsAlone || character.isLetterOrNumber() || (character.unicode() > 0x7f && character.isMark()))
            words += character.unicode();
        else
            endWord();
        if (standsAlone)
            endWord();
    }
    endWord();
    return words;
}

} // namespace

const FollowUp* followUpFor(const Query& query, const Candidate& candidate, std::optional<Key> intent)
{
    const auto recordedUnder = [&](std::optional<Key> key) -> const FollowUp* {
        const FollowUp* found = nullptr; // a gold answer only where there is no real one
        for (const FollowUp& followUp : candidate.followUps) {
            const bool isBetter =
                !found || (found->source == AnswerSource::Gold && followUp.source != AnswerSource::Gold);
            if (isBetter && followUp.intent == key && !followUp.turns.empty() &&
                !followUp.turns.front().answer.isEmpty())
                found = &followUp;
        }
        return found;
    };
    if (const FollowUp* followUp = recordedUnder(intent))
        return followUp;
    // Where the dataset has several intents, a follow-up under none was recorded for some other reading.
    const Intent* played = query.intent(intent);
    const bool mayFit = !played || !played->author.isEmpty() || query.intents.size() == 1;
    return mayFit ? recordedUnder(std::nullopt) : nullptr;
}

Turn answerReply(const Query& query, const Candidate& candidate, std::optional<Key> intent,
                 const Protocol& protocol, size_t earlierTurns, const QString& reply)
{
    const FollowUp* followUp = followUpFor(query, candidate, intent);
    if (followUp && earlierTurns < followUp->turns.size()) {
        const Exchange& recorded = followUp->turns[earlierTurns];
        const bool isGold = followUp->source == AnswerSource::Gold;
        // Whoever made it, this answer never saw the annotator's reply, so it is not live.
        if (!recorded.answer.isEmpty() && (protocol.goldAnswers || !isGold))
            return {reply, recorded.answer, isGold ? AnswerSource::Gold : AnswerSource::Recorded,
                    recorded.reply, followUp->model};
    }
    const Intent* played = query.intent(intent);
    if (protocol.goldAnswers && played && !played->answers.isEmpty())
        return {.reply = reply, .answer = played->answers.front(), .source = AnswerSource::Gold};
    return {.reply = reply};
}

bool containsAnswer(const QString& text, const QStringList& answers)
{
    const std::u16string words = spacedWords(text);
    return std::ranges::any_of(answers, [&](const QString& answer) {
        const std::u16string wanted = spacedWords(answer);
        return wanted.size() > 1 && words.find(wanted) != std::u16string::npos;
    });
}

} // namespace secondturn
