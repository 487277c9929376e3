#include "models/common/containers.h"
#include "models/common/unicode.h"
#include "models/protocol/finalanswer.h"
#include "models/protocol/ranking.h"
#include "models/protocol/tasksession.h"
#include "models/study/sides.h"

namespace secondturn {

namespace {

/** A ranking rests on the conversations, so it starts afresh when one of them is played again. */
void reopenPlay(Draft& draft, size_t card)
{
    draft.cards[card].play.outcome.reset();
    draft.activeCard = card;
    draft.activeQuestion.reset();
    draft.ranks.clear();
    draft.allBad = false;
}

/** Goes to the next card with no outcome, passing over those that wait for a model if it can. */
void activateNextOpen(Draft& draft, size_t card)
{
    draft.activeCard = card;
    for (const bool mayWait : {false, true}) {
        for (size_t offset = 1; offset < draft.cards.size(); ++offset) {
            const size_t next = (card + offset) % draft.cards.size();
            if (!draft.cards[next].play.outcome && (mayWait || !draft.cards[next].awaitingAnswer)) {
                draft.activeCard = next;
                return;
            }
        }
    }
}

} // namespace

void TaskSession::edit(bool allowed, const std::function<void(Draft&)>& change)
{
    if (!allowed)
        return;
    Draft before = m_draft;
    change(m_draft);
    if (m_draft == before)
        return;
    constexpr size_t mostUndone = 200;
    if (m_undo.size() == mostUndone)
        m_undo.erase(m_undo.begin());
    m_undo.push_back(std::move(before));
    m_redo.clear();
}

void TaskSession::restore(std::vector<Draft>& from, std::vector<Draft>& to)
{
    if (from.empty())
        return;
    to.push_back(std::exchange(m_draft, from.back()));
    from.pop_back();
    m_draft.seconds = to.back().seconds;
    m_draft.firstLook = to.back().firstLook;
}

void TaskSession::undo()
{
    restore(m_undo, m_redo);
}

void TaskSession::redo()
{
    restore(m_redo, m_undo);
}

void TaskSession::setAmbiguity(int level)
{
    edit(isTagging() && level >= 1 && level <= ambiguityLevels,
         [&](Draft& draft) { draft.tagging.ambiguity = level; });
}

void TaskSession::toggleTag(const QString& id)
{
    const Tag* tag = m_setup.taxonomy.find(id);
    const bool isKnown = (tag && m_setup.taxonomy.isOffered(*tag)) ||
                         m_draft.tagging.tags.value_or(QStringList()).contains(id);
    edit(isTagging() && isKnown, [&](Draft& draft) {
        QStringList tags = draft.tagging.tags.value_or(QStringList());
        toggle(tags, id);
        draft.tagging.tags = tags;
    });
}

void TaskSession::toggleSpan(Span span)
{
    const bool inText =
        span.start >= 0 && span.start < span.end && span.end <= codePointCount(m_labelled.query.text);
    edit(isTagging() && inText, [&](Draft& draft) {
        std::vector<Span>& spans = draft.tagging.spans;
        if (std::erase_if(spans,
                          [&](Span marked) { return marked.start <= span.start && span.end <= marked.end; }))
            return;
        std::erase_if(spans, [&](Span marked) {
            const bool touches = marked.start <= span.end && span.start <= marked.end;
            if (touches)
                span = {std::min(span.start, marked.start), std::max(span.end, marked.end)};
            return touches;
        });
        spans.insert(std::ranges::lower_bound(spans, span), span);
    });
}

void TaskSession::editRanks(const std::function<void(Ranks&)>& change)
{
    edit(step() == Step::FirstImpression || step() == Step::Rank,
         [&](Draft& draft) { change(step() == Step::Rank ? draft.ranks : draft.firstRanks); });
}

void TaskSession::rankNext(size_t card)
{
    if (card >= m_draft.cards.size())
        return;
    editRanks([&](Ranks& ranks) {
        // Picking from a finished ranking starts a new one, which is how an order is changed.
        if (ranks.size() == m_draft.cards.size())
            ranks.clear();
        pickNext(ranks, candidateOf(card).key);
    });
    activate(card);
}

void TaskSession::rankTied(size_t card)
{
    if (card < m_draft.cards.size())
        editRanks([&](Ranks& ranks) { pickTied(ranks, candidateOf(card).key); });
    activate(card);
}

void TaskSession::setRank(size_t card, int place)
{
    if (card >= m_draft.cards.size() || place < 1 || place > std::ssize(m_draft.cards))
        return;
    editRanks([&](Ranks& ranks) {
        const Key key = candidateOf(card).key;
        if (std::exchange(ranks[key], place) == place)
            ranks.erase(key);
    });
    activate(card);
}

void TaskSession::tieAll()
{
    editRanks([this](Ranks& ranks) {
        for (const Key candidate : m_draft.task.candidates)
            ranks[candidate] = 1;
    });
}

void TaskSession::clearRanks()
{
    editRanks([](Ranks& ranks) { ranks.clear(); });
}

void TaskSession::toggleAllBad()
{
    edit(step() == Step::Rank, [](Draft& draft) { draft.allBad = !draft.allBad; });
}

void TaskSession::typeIntent(const QString& text)
{
    if (needsWrittenIntent())
        m_draft.writtenIntent = text;
}

void TaskSession::setIntentDone(bool done)
{
    edit(step() == Step::RolePlay && !m_draft.task.intent && !m_draft.writtenIntent.trimmed().isEmpty(),
         [done](Draft& draft) { draft.writtenIntentDone = done; });
}

void TaskSession::activate(size_t card)
{
    if (card >= m_draft.cards.size() || card == m_draft.activeCard)
        return;
    m_draft.activeCard = card;
    m_draft.activeQuestion.reset();
}

void TaskSession::activateNeighbour(int direction)
{
    if (const size_t count = visibleCardCount())
        activate((m_draft.activeCard + count + direction) % count);
}

void TaskSession::type(size_t card, const QString& text)
{
    if (!isPlaying(card))
        return;
    m_draft.cards[card].typed = text;
    m_draft.activeCard = card;
    m_draft.activeQuestion.reset();
}

void TaskSession::send(size_t card)
{
    if (!isPlaying(card))
        return;
    const QString text = m_draft.cards[card].typed.trimmed();
    const bool isAnswer = m_draft.cards[card].writingAnswer;
    const std::optional<ToolCall> call = isAnswer ? callToAnswer(card) : std::nullopt;
    edit(!text.isEmpty() && (isAnswer ? canWriteAnswer(card) : awaitsReply(card)), [&](Draft& draft) {
        std::vector<Turn>& turns = draft.cards[card].play.turns;
        if (call) {
            addToLiveTurn(draft.cards[card], resultOf(*call, text));
        } else if (isAnswer) {
            turns.back() = {.reply = turns.back().reply, .answer = text, .source = AnswerSource::Written};
        } else if (answersLive(card)) {
            turns.push_back({text});
            draft.cards[card].awaitingAnswer = true;
            draft.lastReply = text;
        } else {
            turns.push_back(answerReply(m_labelled.query, draft.task, candidateOf(card), m_setup.protocol,
                                        turns.size(), text));
            draft.lastReply = text;
        }
        draft.cards[card].typed.clear();
        draft.cards[card].writingAnswer = false;
        reopenPlay(draft, card);
        if (draft.cards[card].awaitingAnswer)
            activateNextOpen(draft, card);
    });
}

void TaskSession::reuseLastReply(size_t card)
{
    edit(awaitsReply(card) && !m_draft.lastReply.isEmpty(),
         [card](Draft& draft) { draft.cards[card].typed = draft.lastReply; });
}

void TaskSession::toggleUnanswerable(size_t card)
{
    edit(awaitsReply(card) || (isPlaying(card) && m_draft.cards[card].play.unanswerable),
         [card](Draft& draft) {
             draft.cards[card].play.unanswerable = !draft.cards[card].play.unanswerable;
             reopenPlay(draft, card);
         });
}

void TaskSession::toggleWritingAnswer(size_t card)
{
    edit(canWriteAnswer(card), [&](Draft& draft) {
        Card& edited = draft.cards[card];
        const Turn last = edited.play.turns.empty() ? Turn() : edited.play.turns.back();
        const std::optional<ToolCall> call = callToAnswer(card);
        draft.activeQuestion.reset();
        edited.writingAnswer = !edited.writingAnswer;
        edited.typed = !edited.writingAnswer ? QString()
                       : call ? recordedResult(m_labelled.query, candidateOf(card), *call).value_or(QString())
                       : last.source == AnswerSource::Written ? last.answer
                                                              : QString();
        draft.activeCard = card;
    });
}

void TaskSession::takeBackReply(size_t card)
{
    edit(canTakeBackReply(card), [card](Draft& draft) {
        Card& edited = draft.cards[card];
        edited.typed = edited.play.turns.back().reply;
        edited.writingAnswer = false;
        edited.awaitingAnswer = false;
        edited.play.unanswerable = false;
        edited.play.turns.pop_back();
        reopenPlay(draft, card);
    });
}

void TaskSession::setOutcome(size_t card, Outcome outcome)
{
    edit(acceptsOutcome(card), [&](Draft& draft) {
        draft.cards[card].play.outcome = outcome;
        draft.activeQuestion.reset();
        activateNextOpen(draft, card);
    });
}

void TaskSession::setDetails(size_t card, Kind kind, const QStringList& faults,
                             const std::map<QString, int>& ratings)
{
    if (step() < Step::RolePlay || needsWrittenIntent() || card >= m_draft.cards.size())
        return;
    const auto isFault = [&](const QString& id) {
        return faults.count(id) == 1 &&
               (m_draft.cards[card].play.faults.contains(id) ||
                std::ranges::any_of(standardFaults(), [&](const Term& fault) { return id == fault.id; }));
    };
    const auto isRating = [this](const auto& rating) {
        return findBy(m_setup.rubric, &Criterion::id, rating.first) && rating.second >= 1 &&
               rating.second <= ratingLevels;
    };
    edit(std::ranges::all_of(faults, isFault) && std::ranges::all_of(ratings, isRating), [&](Draft& draft) {
        Card& edited = draft.cards[card];
        if (asks(kind) != asks(kindOf(card))) {
            const Answers answers = std::exchange(edited, newCard(edited.play.candidate)).play.answers;
            edited.play.answers = answers;
            for (const StudyQuestion& question : m_setup.questions) {
                if (question.onlyAsking)
                    edited.play.answers.erase(question.id);
            }
            reopenPlay(draft, card);
            draft.step = Step::RolePlay;
        }
        edited.play.correctedKind = kind == candidateOf(card).kind ? std::nullopt : std::optional(kind);
        edited.play.faults = faults;
        edited.play.ratings = asks(kind) ? ratings : std::map<QString, int>();
    });
}

void TaskSession::setNote(const QString& note)
{
    edit(true, [&](Draft& draft) { draft.note = note; });
}

void TaskSession::setFlag(const std::optional<QString>& reason)
{
    edit(true, [&](Draft& draft) { draft.flag = reason; });
}

} // namespace secondturn
