#include "server/api/actionjson.h"

#include "models/common/tr.h"
#include "models/protocol/taskwords.h"
#include "server/limits.h"

namespace secondturn {

namespace {

int numberIn(const Field& field)
{
    field.requiredText();
    return field.integer(0, std::numeric_limits<int>::max()).value_or(0);
}

size_t placeIn(const Field& field)
{
    return static_cast<size_t>(numberIn(field));
}

std::optional<size_t> cardIn(const Field& action)
{
    return action["card"].exists() ? std::optional(placeIn(action["card"])) : std::nullopt;
}

QString typedIn(const Field& field)
{
    QString text = field.text();
    if (text.size() > longestTypedText)
        field.fail(Tr::tr("it is longer than %L1 characters").arg(longestTypedText));
    return text;
}

QString reasonIn(const Field& field)
{
    if (typedIn(field).trimmed().isEmpty())
        field.fail(Tr::tr("a reason is needed"));
    return storedReason(field.text());
}

template <typename Enum>
Enum termIn(const Field& field)
{
    const std::optional<Enum> term = fromId<Enum>(field.text());
    if (!term)
        field.failExpecting(idsOf<Enum>().join(", "));
    return *term;
}

TaskAction detailsIn(const Field& field)
{
    action::SetDetails details{placeIn(field["card"]), termIn<Kind>(field["kind"]), field["faults"].texts()};
    for (const auto& [criterion, rating] : field["ratings"].members())
        details.ratings[criterion] = numberIn(rating);
    return details;
}

} // namespace

TaskAction readAction(const Field& field)
{
    using namespace action;
    using F = const Field&;
    static const std::map<QString, TaskAction (*)(F)> readers{
        {"visit", [](F f) -> TaskAction { return Visit{termIn<Step>(f["step"])}; }},
        {"ambiguity", [](F f) -> TaskAction { return SetAmbiguity{numberIn(f["level"])}; }},
        {"tag", [](F f) -> TaskAction { return ToggleTag{f["id"].text()}; }},
        {"span",
         [](F f) -> TaskAction {
             return ToggleSpan{{numberIn(f["start"]), numberIn(f["end"])}};
         }},
        {"place",
         [](F f) -> TaskAction {
             return SetRank{placeIn(f["card"]), numberIn(f["place"])};
         }},
        {"outcome",
         [](F f) -> TaskAction {
             return SetOutcome{termIn<Outcome>(f["outcome"]), cardIn(f)};
         }},
        {"details", detailsIn},
        {"typeIntent", [](F f) -> TaskAction { return TypeIntent{typedIn(f["text"])}; }},
        {"typeReply",
         [](F f) -> TaskAction {
             return TypeReply{placeIn(f["card"]), typedIn(f["text"])};
         }},
        {"typeAnswer",
         [](F f) -> TaskAction {
             return TypeAnswer{placeIn(f["question"]), typedIn(f["text"])};
         }},
        {"question", [](F f) -> TaskAction { return ActivateQuestion{placeIn(f["question"])}; }},
        {"answer",
         [](F f) -> TaskAction {
             return ChooseAnswer{placeIn(f["question"]), placeIn(f["level"])};
         }},
        {"note", [](F f) -> TaskAction { return SetNote{typedIn(f["text"])}; }},
        {"flag",
         [](F f) -> TaskAction {
             return SetFlag{f["text"].exists() ? std::optional(reasonIn(f["text"])) : std::nullopt};
         }},
        {"skip", [](F f) -> TaskAction { return Skip{reasonIn(f["text"])}; }},
    };
    const QString name = field["do"].requiredText();
    if (const std::optional<TaskCommand> command = fromId<TaskCommand>(name))
        return *command;
    if (const std::optional<CardCommand> command = fromId<CardCommand>(name))
        return OnCard{*command, cardIn(field)};
    if (!readers.contains(name))
        field["do"].fail(Tr::tr("there is no such action"));
    return readers.at(name)(field);
}

} // namespace secondturn
