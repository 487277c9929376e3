#include "models/protocol/taskaction.h"

#include "models/protocol/tasksession.h"

namespace secondturn {

namespace {

struct Applier {
    TaskSession& session;

    size_t cardOf(std::optional<size_t> card) const { return card.value_or(session.draft().activeCard); }

    void operator()(TaskCommand command) const
    {
        switch (command) {
        case TaskCommand::TieAll: return session.tieAll();
        case TaskCommand::ClearRanks: return session.clearRanks();
        case TaskCommand::AllBad: return session.toggleAllBad();
        case TaskCommand::Back: return session.goBack();
        case TaskCommand::NextCard: return session.activateNeighbour(1);
        case TaskCommand::PreviousCard: return session.activateNeighbour(-1);
        case TaskCommand::FinishIntent: return session.setIntentDone(true);
        case TaskCommand::EditIntent: return session.setIntentDone(false);
        case TaskCommand::Redo: return session.redo();
        case TaskCommand::Undo: return session.undo();
        default: break;
        }
    }

    void operator()(const action::OnCard& given) const
    {
        const size_t card = cardOf(given.card);
        switch (given.command) {
        case CardCommand::Activate: return session.activate(card);
        case CardCommand::RankNext: return session.rankNext(card);
        case CardCommand::RankTied: return session.rankTied(card);
        case CardCommand::Send: return session.send(card);
        case CardCommand::GoOnWithout: return session.giveUpWaiting(card);
        case CardCommand::ReuseReply: return session.reuseLastReply(card);
        case CardCommand::CouldNotAnswer: return session.toggleUnanswerable(card);
        case CardCommand::ChangeReply: return session.takeBackReply(card);
        case CardCommand::WriteAnswer: return session.toggleWritingAnswer(card);
        case CardCommand::StopOrRetry: break;
        }
    }

    void operator()(const action::Visit& given) const { session.visit(given.step); }
    void operator()(const action::SetAmbiguity& given) const { session.setAmbiguity(given.level); }
    void operator()(const action::ToggleTag& given) const { session.toggleTag(given.id); }
    void operator()(const action::ToggleSpan& given) const { session.toggleSpan(given.span); }
    void operator()(const action::SetRank& given) const { session.setRank(given.card, given.place); }
    void operator()(const action::SetOutcome& given) const
    {
        session.setOutcome(cardOf(given.card), given.outcome);
    }
    void operator()(const action::SetDetails& given) const
    {
        session.setDetails(given.card, given.kind, given.faults, given.ratings);
    }
    void operator()(const action::TypeIntent& given) const { session.typeIntent(given.text); }
    void operator()(const action::TypeReply& given) const { session.type(given.card, given.text); }
    void operator()(const action::TypeAnswer& given) const { session.typeAnswer(given.question, given.text); }
    void operator()(const action::ActivateQuestion& given) const
    {
        if (given.question < session.askedNow().size())
            session.activateQuestion(given.question);
    }
    void operator()(const action::ChooseAnswer& given) const
    {
        session.chooseAnswer(given.question, given.level);
    }
    void operator()(const action::SetNote& given) const { session.setNote(given.text.trimmed()); }
    void operator()(const action::SetFlag& given) const { session.setFlag(given.reason); }
    void operator()(const action::Skip& /*given*/) const {}
};

} // namespace

std::span<const Term> termsOf(TaskCommand)
{
    static constexpr Term terms[] = {
        {"tieAll", ""},       {"clearRanks", ""},   {"allBad", ""},     {"back", ""},   {"nextCard", ""},
        {"previousCard", ""}, {"finishIntent", ""}, {"editIntent", ""}, {"redo", ""},   {"undo", ""},
        {"advance", ""},      {"earlier", ""},      {"later", ""},      {"toQueue", ""}};
    return terms;
}

std::span<const Term> termsOf(CardCommand)
{
    static constexpr Term terms[] = {{"activate", ""},   {"rankNext", ""},       {"rankTied", ""},
                                     {"send", ""},       {"stopOrRetry", ""},    {"goOnWithout", ""},
                                     {"reuseReply", ""}, {"couldNotAnswer", ""}, {"changeReply", ""},
                                     {"writeAnswer", ""}};
    return terms;
}

void applyTo(TaskSession& session, const TaskAction& action)
{
    std::visit(Applier{session}, action);
}

} // namespace secondturn
