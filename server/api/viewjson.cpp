#include "server/api/viewjson.h"

#include "models/common/language.h"
#include "models/common/unicode.h"
#include "models/protocol/taskwords.h"
#include "server/api/richjson.h"
#include "storage/json/tooltext.h"

#include <nlohmann/json.hpp>

namespace secondturn {

namespace {

template <typename Range, typename Convert>
Json listOf(const Range& items, Convert convert)
{
    Json list = Json::array();
    for (const auto& item : items)
        list.push_back(convert(item));
    return list;
}

template <typename T, typename Convert>
Json orNull(const std::optional<T>& maybe, Convert convert)
{
    return maybe ? Json(convert(*maybe)) : Json();
}

struct Member {
    const char* key;
    mutable Json value;
};

/** Json's own constructor copies every member each time that the object grows. */
Json objectOf(std::initializer_list<Member> members)
{
    Json::object_t object;
    object.reserve(members.size());
    for (const Member& member : members)
        object.emplace_back(member.key, std::move(member.value));
    return object;
}

Json textJson(const QString& text)
{
    return toJson(text);
}

template <typename Enum>
Json idJson(Enum value)
{
    return toJson(idOf(value));
}

/** The query's text in pieces. One that can be marked has its `start` and `end`, in code points. */
Json piecesJson(const TaskViewState& view)
{
    constexpr qsizetype longestMarkable = 20'000;
    const QString& text = view.query.text;
    Json pieces = Json::array();
    qsizetype copied = 0;
    qsizetype start = 0;
    const auto add = [&](qsizetype until, bool isWord) {
        const QString piece = text.mid(copied, until - copied);
        const qsizetype end = start + codePointCount(piece);
        if (!piece.isEmpty()) {
            Json& json = pieces.emplace_back(Json{{"text", toJson(piece)}});
            if (std::ranges::any_of(view.spans,
                                    [&](Span span) { return span.start < end && start < span.end; }))
                json["marked"] = true;
            if (isWord)
                json.update({{"start", start}, {"end", end}});
        }
        std::tie(copied, start) = std::pair(until, end);
    };
    for (const auto& [first, last] :
         markableWords(text.left(wholeCharacterOffset(text, std::min(text.size(), longestMarkable))))) {
        add(first, false);
        add(last, true);
    }
    add(text.size(), false);
    return pieces;
}

Json queryJson(const TaskViewState& view)
{
    const Query& query = view.query;
    Json json = richJson(query.text);
    if (view.tagging || !view.spans.empty())
        json["pieces"] = piecesJson(view);
    json["context"] = richJson(query.context);
    json["tools"] = toJson(query.tools.text.isEmpty() ? QString() : describeTools(query.tools));
    json["history"] = listOf(query.history, messageJson);
    json["labels"] = toJson(view.labels);
    return json;
}

Json taggingJson(const TaggingView& tagging)
{
    Json levels = Json::array();
    for (int level = 1; level <= ambiguityLevels; ++level)
        levels.push_back({{"text", toJson(ambiguityLabel(level))}, {"chosen", tagging.ambiguity == level}});
    const auto tagJson = [&](const Tag& tag) {
        return Json{{"id", toJson(tag.id)},
                    {"text", toJson(tag.name)},
                    {"key", toJson(tag.key)},
                    {"explanation", toJson(tagExplanation(tag))},
                    {"chosen", tagging.chosen.contains(tag.id)}};
    };
    return {{"levels", levels},
            {"groups", listOf(tagging.groups, [&](const Taxonomy::Group& group) {
                 return Json{{"heading", toJson(group.heading)}, {"tags", listOf(group.tags, tagJson)}};
             })}};
}

Json cardJson(const CardView& card)
{
    const auto turnJson = [](const TurnView& turn) {
        return Json{{"reply", orNull(turn.reply, textJson)},
                    {"side", listOf(turn.side, messageJson)},
                    {"provenance", toJson(turn.provenance)}};
    };
    Json ratings = Json::object();
    for (const auto& [criterion, value] : card.ratings)
        ratings[criterion.toStdString()] = value;
    return objectOf(
        {{"letter", toJson(card.letter)},
         {"position", toJson(card.position)},
         {"summary", toJson(card.summary)},
         {"response", messageJson(card.transcript.response)},
         {"turns", listOf(card.transcript.turns, turnJson)},
         {"ending", toJson(card.transcript.ending)},
         {"active", card.isActive},
         {"highlighted", card.isHighlighted},
         {"box", orNull(card.box,
                        [](const BoxView& box) {
                            return Json{{"text", toJson(box.text)}, {"invitation", toJson(box.invitation)}};
                        })},
         {"offersEnding", card.offersEnding},
         {"hints", listOf(card.hints,
                          [](const auto& hint) {
                              return Json{{"do", idJson(hint.first)}, {"text", toJson(hint.second)}};
                          })},
         {"leakWarning", toJson(card.leakWarning)},
         {"stream", orNull(card.stream, textJson)},
         {"liveProblem", toJson(card.liveProblem)},
         {"outcomeQuestion", toJson(card.outcomeQuestion)},
         {"acceptsOutcome", card.acceptsOutcome},
         {"outcome", orNull(card.outcome, idJson<Outcome>)},
         {"place", card.place},
         {"pick", toJson(card.pick)},
         {"kind", orNull(card.kind, idJson<Kind>)},
         {"faults", toJson(card.faults)},
         {"ratings", ratings}});
}

Json questionJson(const QuestionView& view)
{
    const StudyQuestion& question = view.question;
    Json options = Json::array();
    for (const QString& value : question.values())
        options.push_back({{"text", toJson(value)},
                           {"key", toJson(keyOfLevel(question, options.size()))},
                           {"chosen", view.answer && valuesOf(*view.answer).contains(value)}});
    return {{"place", view.place},
            {"heading", toJson(headingOf(question, view.letter))},
            {"aside", toJson(asideOf(question))},
            {"active", view.isActive},
            {"options", options},
            {"box", question.isClosed()
                        ? Json()
                        : Json{{"text", toJson(view.answer ? textOf(*view.answer) : QString())},
                               {"invitation", toJson(invitationOf(question))}}}};
}

} // namespace

Json taskJson(const TaskViewState& view, const QString& id)
{
    const auto stepJson = [](const StepView& step) {
        return Json{{"id", idJson(step.step)},
                    {"text", toJson(step.text)},
                    {"done", step.isDone},
                    {"canVisit", step.canVisit},
                    {"explanation", toJson(step.explanation)}};
    };
    const auto intentJson = [](const IntentView& intent) {
        return Json{{"caption", toJson(intent.caption)},
                    {"goal", richJson(intent.goal)},
                    {"answers", toJson(intent.answers)},
                    {"writing", intent.isWriting},
                    {"canChange", intent.canChange}};
    };
    const auto criterionJson = [](const Criterion& each) {
        return Json{
            {"id", toJson(each.id)}, {"text", toJson(each.name)}, {"question", toJson(each.question)}};
    };
    return objectOf(
        {{"id", toJson(id)},
         {"step", idJson(view.step)},
         {"steps", listOf(view.steps, stepJson)},
         {"revising", toJson(view.revising)},
         {"tip", toJson(view.tip)},
         {"query", queryJson(view)},
         {"longBrief", view.hasLongBrief()},
         {"intent", orNull(view.intent, intentJson)},
         {"tagging", orNull(view.tagging, taggingJson)},
         {"cards", listOf(view.cards, cardJson)},
         {"activeCard", view.activeCard},
         {"rubric", listOf(view.rubric, criterionJson)},
         {"questions", listOf(view.questions, questionJson)},
         {"answering", view.isAnswering},
         {"playing", view.isPlaying},
         {"ranking", view.isRanking},
         {"allBad", view.allBad},
         {"note", toJson(view.note)},
         {"flag", orNull(view.flag, [](const QString& reason) { return toJson(translatedPreset(reason)); })},
         {"skipping", toJson(view.skipping)},
         {"blocker", toJson(view.blocker)},
         {"doubt", toJson(view.doubt)},
         {"advance", toJson(view.advance)},
         {"canGoBack", view.canGoBack},
         {"unsubmittedChanges", view.hasUnsubmittedChanges}});
}

} // namespace secondturn
