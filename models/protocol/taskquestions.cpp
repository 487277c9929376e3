// The part of TaskSession that asks the study's own questions.

#include "models/common/containers.h"
#include "models/protocol/tasksession.h"
#include "models/study/writtenresponses.h"

namespace secondturn {

namespace {

bool isMissing(const TaskSession::Asked& asked)
{
    return !asked.answer || !asked.question.allows(*asked.answer);
}

bool isOwed(const TaskSession::Asked& asked)
{
    return asked.question.required && isMissing(asked);
}

} // namespace

bool TaskSession::hasAskableQuestion(Subject about) const
{
    return std::ranges::any_of(m_setup.questions, [&](const StudyQuestion& question) {
        return question.about == about && !question.retired;
    });
}

std::vector<TaskSession::Asked> TaskSession::askedIn(Step which) const
{
    std::vector<Asked> all;
    if (m_setup.questions.empty())
        return all;
    // Or each written response would be asked to be bettered in its turn, without end.
    const bool judgesAWrittenResponse = std::ranges::any_of(m_draft.task.candidates, [this](Key key) {
        return m_labelled.query.candidate(key)->id.startsWith(writtenResponsePrefix);
    });
    const auto ask = [&](Subject about, const Answers& answers, std::optional<size_t> card) {
        for (const StudyQuestion& question : m_setup.questions) {
            if (question.retired || question.about != about ||
                (question.onlyAsking && !asks(kindOf(*card))) ||
                (question.type == QuestionType::Response && about != Subject::Query &&
                 judgesAWrittenResponse))
                continue;
            all.push_back(
                {question, card,
                 answers.contains(question.id) ? std::optional(answers.at(question.id)) : std::nullopt});
        }
    };
    if (which == Step::Read)
        ask(Subject::Query, m_draft.tagging.answers, std::nullopt);
    if (which == (m_setup.protocol.rolePlay ? Step::RolePlay : Step::Rank)) {
        for (size_t card = 0; card < m_draft.cards.size(); ++card)
            ask(Subject::Candidate, m_draft.cards[card].play.answers, card);
    }
    if (which == steps().back())
        ask(Subject::Task, m_draft.answers, std::nullopt);
    return all;
}

bool TaskSession::isComplete(Step which) const
{
    return blockerOf(which).isEmpty() && std::ranges::none_of(askedIn(which), isOwed);
}

std::optional<size_t> TaskSession::activeQuestion() const
{
    return m_draft.activeQuestion && *m_draft.activeQuestion < askedNow().size() ? m_draft.activeQuestion
                                                                                 : std::nullopt;
}

std::optional<size_t> TaskSession::nextQuestion() const
{
    const std::vector<Asked> asked = askedNow();
    const std::optional<size_t> active = m_draft.activeQuestion;
    if (active && *active < asked.size() && isOwed(asked[*active]))
        return active;
    for (size_t question = active ? *active + 1 : 0; question < asked.size(); ++question) {
        if (isMissing(asked[question]))
            return question;
    }
    const auto owed = std::ranges::find_if(asked, isOwed);
    return owed == asked.end() ? std::nullopt : std::optional<size_t>(owed - asked.begin());
}

Answers& TaskSession::answersOf(Draft& draft, const Asked& asked)
{
    if (asked.card)
        return draft.cards[*asked.card].play.answers;
    return asked.question.about == Subject::Query ? draft.tagging.answers : draft.answers;
}

void TaskSession::moveToQuestion(Draft& draft, std::optional<size_t> question) const
{
    const std::vector<Asked> asked = askedNow();
    draft.activeQuestion = question;
    if (question && *question < asked.size())
        draft.activeCard = asked[*question].card.value_or(draft.activeCard);
}

void TaskSession::activateQuestion(std::optional<size_t> question)
{
    moveToQuestion(m_draft, question);
}

void TaskSession::chooseAnswer(size_t question, size_t level)
{
    const std::vector<Asked> asked = askedNow();
    if (question >= asked.size() || level >= static_cast<size_t>(asked[question].question.values().size()))
        return;
    const StudyQuestion& answered = asked[question].question;
    edit(true, [&](Draft& draft) {
        Answers& answers = answersOf(draft, asked[question]);
        answered.toggle(answers, level);
        // A click that comes before the step's own work must not take the digits away from that.
        if (!blockerOf(step()).isEmpty())
            return moveToQuestion(draft, std::nullopt);
        moveToQuestion(draft, question);
        // On a scale that reaches 10, a second digit may follow.
        const bool mayGoOn = answered.type == QuestionType::Choices ||
                             (answered.type == QuestionType::Scale && answered.max > 9);
        if (!mayGoOn && answers.contains(answered.id))
            moveToQuestion(draft, nextQuestion().value_or(asked.size()));
    });
}

void TaskSession::typeAnswer(size_t question, const QString& text)
{
    const std::vector<Asked> asked = askedNow();
    if (question >= asked.size() || asked[question].question.isClosed())
        return;
    Answers& answers = answersOf(m_draft, asked[question]);
    if (text.isEmpty())
        answers.erase(asked[question].question.id);
    else
        answers[asked[question].question.id] = text;
    moveToQuestion(m_draft, question);
}

/** The lead may have changed a question since the draft was saved. */
void TaskSession::dropMisfitAnswers()
{
    const auto dropFrom = [this](Answers& answers, Subject about) {
        std::erase_if(answers, [&](const auto& entry) {
            const StudyQuestion* question = findBy(m_setup.questions, &StudyQuestion::id, entry.first);
            return !question || question->about != about || !question->allows(entry.second);
        });
    };
    dropFrom(m_draft.tagging.answers, Subject::Query);
    dropFrom(m_draft.answers, Subject::Task);
    for (Card& card : m_draft.cards)
        dropFrom(card.play.answers, Subject::Candidate);
}

} // namespace secondturn
