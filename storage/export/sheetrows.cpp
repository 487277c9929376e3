#include "storage/export/sheetrows.h"

#include "models/assistant/conversation.h"
#include "models/common/containers.h"
#include "models/study/revisions.h"
#include "models/study/sides.h"
#include "storage/json/chatjson.h"
#include "storage/json/playjson.h"

#include <nlohmann/json.hpp>

namespace secondturn {

namespace {

/** Names, types and values together, so that the header can't drift from the rows. */
class SheetRow
{
public:
    SheetRow(const Query& query, const Judgment& judgment, const FirstLook& look, const Play& play,
             const StudySetup& setup)
    {
        const Candidate* candidate = query.candidate(play.candidate);
        const Candidate shown = candidate ? *candidate : Candidate();
        const Intent* played = query.intent(judgment.intent);
        const Intent intent = played ? *played : Intent();
        QStringList marked;
        Json offsets;
        for (const Span& span : look.tagging.spans) {
            marked << spanText(query.text, span);
            offsets.push_back({span.start, span.end});
        }
        const int position =
            static_cast<int>(std::ranges::find(judgment.plays, play.candidate, &Play::candidate) -
                             judgment.plays.begin()) +
            1;

        addTexts({{"dataset", query.dataset},
                  {"query_id", query.id},
                  {"query", query.text},
                  {"context", query.context},
                  {"intent_id", intent.id},
                  {"intent", intent.goal},
                  {"annotator", judgment.annotator.name},
                  {"annotator_kind", idOf(judgment.annotator.kind)}});
        add("ambiguity", look.tagging.ambiguity);
        addTexts({{"annotator_tags", look.tagging.tags.value_or(QStringList()).join("; ")},
                  {"spans", marked.join("; ")},
                  {"candidate_id", shown.id},
                  {"system", shown.system},
                  {"kind", candidate ? idOf(play.correctedKind.value_or(shown.kind)) : QString()},
                  {"candidate", withCalls(shown.text, shown.toolCalls)}});
        add("shown", judgment.playsInShownOrder && candidate ? std::optional(position) : std::nullopt);
        add("first_rank", numberAt(look.ranks, play.candidate));
        add("rank", numberAt(judgment.ranks, play.candidate));
        addPlay(play);
        addJudgment(judgment);
        for (const Criterion& criterion : setup.rubric)
            add("rating_" + criterion.id, numberAt(play.ratings, criterion.id));
        for (const StudyQuestion& question : setup.questions)
            addAnswer(question, question.about == Subject::Query  ? look.tagging.answers
                                : question.about == Subject::Task ? judgment.answers
                                                                  : play.answers);

        // What importing it again needs besides.
        add("gold_ambiguous", query.gold.ambiguous);
        add("intent_weight", played ? std::optional(intent.weight) : std::nullopt);
        add("derived", candidate ? std::optional(shown.derived) : std::nullopt);
        const bool isPlain =
            play.turns.empty() || (play.turns.size() == 1 && play.turns.front().messages.empty());
        addTexts({{"gold_answers", spelt(toJson(intent.answers))},
                  {"span_offsets", spelt(offsets)},
                  {"history", spelt(toJson(query.history))},
                  {"tools", query.tools.text},
                  {"tool_calls", spelt(toJson(shown.toolCalls))},
                  {"turns", isPlain ? QString() : spelt(turnsOf(play))}});
    }

    std::vector<Column> columns;
    Json cells = Json::object();

private:
    template <typename Map, typename Name>
    static std::optional<int> numberAt(const Map& numbers, const Name& name)
    {
        return numbers.contains(name) ? std::optional(numbers.at(name)) : std::nullopt;
    }

    static QString spelt(const Json& list) { return list.empty() ? QString() : dumpText(list); }

    static Json turnsOf(Play play)
    {
        for (Turn& turn : play.turns)
            turn.request = {};
        return toJson(play)["turns"];
    }

    void put(const QString& name, Column::Type type, Json value)
    {
        columns.push_back({name.toStdString(), type});
        cells[columns.back().name] = std::move(value);
    }

    template <typename Value>
    void add(const QString& name, std::optional<Value> value)
    {
        put(name,
            std::is_same_v<Value, bool>  ? Column::Type::Flag
            : std::is_same_v<Value, int> ? Column::Type::Integer
                                         : Column::Type::Real,
            value ? Json(*value) : Json());
    }

    void addTexts(std::initializer_list<std::pair<QString, QString>> texts)
    {
        for (const auto& [name, text] : texts)
            put(name, Column::Type::Text, text.isEmpty() ? Json() : toJson(text));
    }

    void addPlay(const Play& play)
    {
        const auto ofTurns = [&](const auto& part) {
            QStringList parts;
            for (const Turn& turn : play.turns)
                parts << std::invoke(part, turn);
            return parts.join("\n\n").trimmed();
        };
        addTexts({{"outcome", play.outcome ? idOf(*play.outcome) : QString()},
                  {"reply", ofTurns(&Turn::reply)},
                  {"recorded_reply", ofTurns(&Turn::recordedReply)},
                  {"final_answer", ofTurns([](const Turn& turn) { return sideAsText(sideOf(turn)); })},
                  {"source", ofTurns([](const Turn& turn) { return idOf(turn.source); })}});
        add("unanswerable", std::optional(play.unanswerable));
        addTexts({{"faults", play.faults.join("; ")}});
    }

    void addJudgment(const Judgment& judgment)
    {
        const auto reason = [](const std::optional<QString>& given) {
            return given && given->isEmpty() ? QString("true") : given.value_or(QString());
        };
        add("all_bad", std::optional(judgment.allBad));
        add("adjudication", std::optional(judgment.adjudication));
        addTexts({{"skipped", reason(judgment.skipped)},
                  {"flag", reason(judgment.flag)},
                  {"note", judgment.note}});
        add("seconds", judgment.seconds);
        addTexts({{"time", toText(judgment.revision.time)}, {"uuid", toText(judgment.revision.uuid)}});
    }

    void addAnswer(const StudyQuestion& question, const Answers& answers)
    {
        const QString text = answers.contains(question.id) ? textOf(answers.at(question.id)) : QString();
        if (question.type == QuestionType::Scale)
            add("answer_" + question.id, text.isEmpty() ? std::nullopt : std::optional(text.toInt()));
        else
            addTexts({{"answer_" + question.id, text}});
    }
};

} // namespace

std::vector<Column> sheetColumns(const StudySetup& setup)
{
    return SheetRow({}, {}, {}, {}, setup).columns;
}

Json sheetRowsOf(const LabelledQuery& labelled, const Judgment& judgment, const StudySetup& setup)
{
    Json rows = Json::array();
    const FirstLook* look = labelBy(blindFirstLooks(labelled), judgment.annotator.name);
    const auto add = [&](const Play& play) {
        rows.push_back(
            std::move(SheetRow(labelled.query, judgment, look ? *look : FirstLook(), play, setup).cells));
    };
    if (judgment.plays.empty())
        add({});
    for (const Candidate& candidate : labelled.query.candidates) {
        if (const Play* play = judgment.play(candidate.key))
            add(*play);
    }
    return rows;
}

std::vector<Json> sheetRows(const LabelledQuery& labelled, const StudySetup& setup)
{
    std::vector<Json> rows;
    for (const Judgment* judgment : currentJudgments(labelled)) {
        if (!setup.counted.includes(judgment->annotator) || labelled.isPractice())
            continue;
        for (Json& row : sheetRowsOf(labelled, *judgment, setup))
            rows.push_back(std::move(row));
    }
    return rows;
}

} // namespace secondturn
