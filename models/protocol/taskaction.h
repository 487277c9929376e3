#pragma once

#include "models/protocol/draft.h"

#include <variant>

namespace secondturn {

class TaskSession;

/** What can be done with no more said. From Undo on, they reach beyond the task in hand. */
enum class TaskCommand {
    TieAll,
    ClearRanks,
    AllBad,
    Back,
    NextCard,
    PreviousCard,
    FinishIntent,
    EditIntent,
    Redo,
    Undo,
    Advance,
    Earlier,
    Later,
    ToQueue
};
std::span<const Term> termsOf(TaskCommand);

/** What can be done to one card. A card offers the last six as hints, in this order. */
enum class CardCommand {
    Activate,
    RankNext,
    RankTied,
    Send,
    StopOrRetry,
    GoOnWithout,
    ReuseReply,
    CouldNotAnswer,
    ChangeReply,
    WriteAnswer
};
std::span<const Term> termsOf(CardCommand);

namespace action {

struct OnCard {
    CardCommand command = CardCommand::Activate;
    std::optional<size_t> card; // by default the active one
};
struct Visit {
    Step step = Step::Read;
};
struct SetAmbiguity {
    int level = 0;
};
struct ToggleTag {
    QString id;
};
struct ToggleSpan {
    Span span;
};
struct SetRank {
    size_t card = 0;
    int place = 0;
};
struct SetOutcome {
    Outcome outcome = Outcome::Solved;
    std::optional<size_t> card;
};
struct SetDetails {
    size_t card = 0;
    Kind kind = Kind::Answer;
    QStringList faults;
    std::map<QString, int> ratings;
};
struct TypeIntent {
    QString text;
};
struct TypeReply {
    size_t card = 0;
    QString text;
};
struct TypeAnswer {
    size_t question = 0;
    QString text;
};
struct ActivateQuestion {
    size_t question = 0;
};
struct ChooseAnswer {
    size_t question = 0;
    size_t level = 0;
};
struct SetNote {
    QString text;
};
struct SetFlag {
    std::optional<QString> reason;
};
struct Skip {
    QString reason;
};

} // namespace action

/** One thing that an annotator does, in the window or in a browser. */
using TaskAction =
    std::variant<TaskCommand, action::OnCard, action::Visit, action::SetAmbiguity, action::ToggleTag,
                 action::ToggleSpan, action::SetRank, action::SetOutcome, action::SetDetails,
                 action::TypeIntent, action::TypeReply, action::TypeAnswer, action::ActivateQuestion,
                 action::ChooseAnswer, action::SetNote, action::SetFlag, action::Skip>;

/** Makes the edit, if the step allows it. Those that store labels, leave the task or ask a model are
 * TaskController's. */
void applyTo(TaskSession& session, const TaskAction& action);

} // namespace secondturn
