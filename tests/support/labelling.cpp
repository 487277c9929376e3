#include "tests/support/labelling.h"

#include "models/common/random.h"

#include <numeric>

namespace secondturn {

QByteArray numberedQueries(int count, int twoIntentsEvery, int first)
{
    const QString line =
        R"({"id": "secret-id-%1", "query": "query %1", "meta": {"origin": "secret-meta"}, "gold": {"ambiguous": %2, "tags": ["secret-tag"]}, )"
        R"("intents": [{"id": "secret-x", "goal": "goal x"}%3], "candidates": [)"
        R"({"id": "secret-a", "system": "secret-base", "kind": "answer", "text": "Wrong."}, )"
        R"({"id": "secret-b", "system": "secret-tuned", "kind": "clarify", "text": "Right: which?", )"
        R"("follow_ups": [{"intent": "secret-x", "reply": "That.", "answer": "So.", "model": "secret-model"}]}]})"
        "\n";
    QByteArray lines;
    for (int number = first; number < first + count; ++number)
        lines += line.arg(QString::number(number), number % 3 == 0 ? "false" : "true",
                          number % twoIntentsEvery == 0 ? R"(, {"id": "secret-y", "goal": "goal y"})" : "")
                     .toUtf8();
    return lines;
}

void playTask(TaskSession session, const Habits& habits, const TaskSession::Commit& commit)
{
    const Intent* intent = session.visibleIntent();
    SeededRandom random(stableHash(
        {QString::number(habits.seed), session.visibleQuery().text, intent ? intent->goal : QString()}));
    session.addSeconds(habits.seconds);
    session.visit(session.isRevision() ? Step::RolePlay : session.step());
    for (auto result = TaskSession::Advance::Moved; result != TaskSession::Advance::Finished;) {
        const bool slips = random.chance(habits.slipRate);
        const auto isBest = [&](size_t card) {
            return habits.alwaysFirstCard ? card == 0
                                          : session.response(card).content.startsWith("Right") != slips;
        };
        session.setAmbiguity(slips ? 2 : 3);
        session.typeIntent("written " + QString::number(habits.seed));
        session.setIntentDone(true);
        std::vector<size_t> cards(session.visibleCardCount());
        std::iota(cards.begin(), cards.end(), 0);
        std::ranges::stable_partition(cards, isBest);
        session.clearRanks();
        for (const size_t card : cards) {
            if (session.awaitsReply(card)) {
                session.type(card, habits.pastedReply.isEmpty() ? "about " + session.visibleQuery().text
                                                                : habits.pastedReply);
                session.send(card);
            }
            session.setOutcome(card, isBest(card) ? Outcome::Solved : Outcome::Failed);
            session.rankNext(card);
        }
        const std::vector<TaskSession::Asked> asked = session.askedNow();
        for (size_t place = 0; place < asked.size(); ++place) {
            if (asked[place].answer)
                continue;
            session.chooseAnswer(place, slips ? 1 : 0);
            session.typeAnswer(place, QString("Which one, says number %1?").arg(habits.seed));
        }
        result = session.advance(commit);
        if (result == TaskSession::Advance::Blocked)
            throw Error(session.blocker());
    }
}

int playQueue(TaskQueue& work, const Habits& habits, int most,
              const std::function<void(const TaskSession&, const Submission&)>& watch)
{
    int played = 0;
    for (std::optional<TaskSession> session; played < most && (session = work.next()); ++played) {
        playTask(*session, habits, [&](const Submission& submission) {
            work.submit(submission);
            if (watch)
                watch(*session, submission);
        });
    }
    return played;
}

} // namespace secondturn
