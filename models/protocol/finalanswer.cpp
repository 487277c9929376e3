#include "models/protocol/finalanswer.h"

#include "models/filter/words.h"
#include "models/study/sides.h"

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

bool holdsForEveryQuestion(const Query& query, const Task& task,
                           const std::function<bool(const Candidate&)>& condition)
{
    return std::ranges::all_of(task.candidates, [&](Key key) {
        const Candidate& each = *query.candidate(key);
        return !asks(each.kind) || condition(each);
    });
}

/** What a dataset records under no intent was meant for its only one, and never for one made up later. */
bool isDatasetsOnlyIntent(const Query& query, const Intent& intent)
{
    return intent.author.isEmpty() && std::ranges::count(query.intents, QString(), &Intent::author) == 1;
}

/** With no intent in the task, its annotator makes one up, for which nothing can have been recorded. */
const FollowUp* ownFollowUp(const Query& query, const Task& task, const Candidate& candidate)
{
    return task.intent ? followUpFor(query, candidate, task.intent) : nullptr;
}

QStringList goldAnswersOf(const Query& query, const Task& task)
{
    const Intent* intent = query.intent(task.intent);
    return intent ? intent->answers : QStringList();
}

const FollowUp* shownFollowUp(const Query& query, const Task& task, const Candidate& candidate,
                              const Protocol& protocol)
{
    const FollowUp* own = ownFollowUp(query, task, candidate);
    if (!own || (own->source == AnswerSource::Gold && !protocol.goldAnswers))
        return nullptr;
    const auto hasGold = [&](const Candidate& each) {
        const FollowUp* followUp = ownFollowUp(query, task, each);
        return !goldAnswersOf(query, task).isEmpty() || (followUp && followUp->source == AnswerSource::Gold);
    };
    // That a simulated user couldn't answer tells of the question, and not of its system.
    const auto wasPlayed = [&](const Candidate& each) {
        const FollowUp* followUp = ownFollowUp(query, task, each);
        return (followUp && followUp->source != AnswerSource::Gold) ||
               std::ranges::any_of(each.followUps, [&](const FollowUp& other) {
                   return other.intent == task.intent && other.isAbstention();
               });
    };
    const bool servesAll = own->source == AnswerSource::Gold ? holdsForEveryQuestion(query, task, hasGold)
                                                             : holdsForEveryQuestion(query, task, wasPlayed);
    return servesAll ? own : nullptr;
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
                followUp.turns.front().hasAnswer())
                found = &followUp;
        }
        return found;
    };
    if (const FollowUp* followUp = recordedUnder(intent))
        return followUp;
    const Intent* played = query.intent(intent);
    return played && isDatasetsOnlyIntent(query, *played) ? recordedUnder(std::nullopt) : nullptr;
}

const Endpoint* liveEndpointFor(const Query& query, const Task& task, const Candidate& candidate,
                                const StudySetup& setup)
{
    const auto canBeLive = [&](const Candidate& each) { return setup.endpointFor(each.system) != nullptr; };
    return holdsForEveryQuestion(query, task, canBeLive) ? setup.endpointFor(candidate.system) : nullptr;
}

std::optional<Turn> recordedOpening(const Query& query, const Task& task, const Candidate& candidate)
{
    // No user had spoken yet, so it holds under any intent.
    const FollowUp* own = ownFollowUp(query, task, candidate);
    const FollowUp* followUp = own || candidate.followUps.empty() ? own : &candidate.followUps.front();
    if (!followUp || followUp->turns.empty() || !continuesFirstResponse(followUp->turns.front()))
        return std::nullopt;
    return turnOf(followUp->turns.front(), AnswerSource::Recorded, followUp->model);
}

size_t repliesTaken(const Query& query, const Task& task, const Candidate& candidate,
                    const Protocol& protocol)
{
    const FollowUp* followUp = shownFollowUp(query, task, candidate, protocol);
    if (!followUp)
        return 1;
    // A dialogue may end on the user's goodbye, to which there is no answer to show.
    return followUp->turns.size() - (followUp->turns.back().hasAnswer() ? 0 : 1);
}

Turn answerReply(const Query& query, const Task& task, const Candidate& candidate, const Protocol& protocol,
                 size_t earlierTurns, const QString& reply)
{
    const FollowUp* followUp = shownFollowUp(query, task, candidate, protocol);
    if (followUp && earlierTurns < followUp->turns.size()) {
        const Exchange& recorded = followUp->turns[earlierTurns];
        const bool isGold = followUp->source == AnswerSource::Gold;
        // Whoever made it, this answer never saw the annotator's reply, so it is not live.
        if (recorded.hasAnswer())
            return {reply,          recorded.answer, isGold ? AnswerSource::Gold : AnswerSource::Recorded,
                    recorded.reply, followUp->model, recorded.messages};
    }
    if (const QStringList gold = goldAnswersOf(query, task); protocol.goldAnswers && !gold.isEmpty())
        return {.reply = reply, .answer = gold.front(), .source = AnswerSource::Gold};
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
