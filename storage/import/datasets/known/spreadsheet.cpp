// SecondTurn's own spreadsheet, with a row for each judgment and candidate. It is read by way of a native
// record.

#include "models/assistant/conversation.h"
#include "models/common/containers.h"
#include "models/common/tr.h"
#include "models/common/unicode.h"
#include "models/study/revisions.h"
#include "models/study/sides.h"
#include "storage/export/nativewriter.h"
#include "storage/export/sheetrows.h"
#include "storage/files/csvcells.h"
#include "storage/import/datasets/building.h"
#include "storage/import/datasets/nativereader.h"
#include "storage/import/datasets/rowgroups.h"
#include "storage/json/chatjson.h"
#include "storage/json/questionjson.h"

#include <nlohmann/json.hpp>

namespace secondturn {

namespace {

class SheetQuery
{
public:
    SheetQuery(const std::vector<Document>& rows, FileContext& file)
        : m_file(file)
        , m_isGuarded(!file.path.contains(
              QRegularExpression(R"(\.(xlsx|parquet)$)", QRegularExpression::CaseInsensitiveOption)))
    {
        std::ranges::transform(rows, std::back_inserter(m_rows), &Document::root);
        const QString dataset =
            file.options->dataset.isEmpty() ? text(m_rows.front(), "dataset") : file.options->dataset;
        if (file.options->findStored)
            m_stored = file.options->findStored(dataset.isEmpty() ? defaultDataset : dataset,
                                                text(m_rows.front(), "query_id"));
    }

    LabelledQuery read()
    {
        m_record = m_stored ? storedTexts() : textsOfCells();
        m_record["judgments"] = Json::array();
        std::vector<std::vector<Field>> judgments;
        for (const Field& row : m_rows) {
            const auto isSame = [&](const std::vector<Field>& rows) {
                return std::ranges::all_of(
                    std::array{"uuid", "annotator", "intent_id"},
                    [&](const char* name) { return text(rows.front(), name) == text(row, name); });
            };
            const auto known = std::ranges::find_if(judgments, isSame);
            (known == judgments.end() ? judgments.emplace_back() : *known).push_back(row);
        }
        for (const std::vector<Field>& rows : judgments)
            addJudgmentOf(rows);
        return nativeFormat().read(Document(std::move(m_record)).root(), m_file).value();
    }

private:
    QString text(const Field& row, std::string_view name) const
    {
        return m_isGuarded ? withoutGuard(row[name].text()) : row[name].text();
    }
    Json cell(const Field& row, std::string_view name) const
    {
        return text(row, name).isEmpty() ? Json() : toJson(text(row, name));
    }
    Json list(const Field& row, std::string_view name) const
    {
        return toJson(text(row, name).split(QRegularExpression(R"(\s*;\s*)"), Qt::SkipEmptyParts));
    }
    Json parsed(const Field& row, std::string_view name) const
    {
        return text(row, name).isEmpty() ? Json() : Document::parse(text(row, name)).value();
    }

    /** A spreadsheet trims and rewraps texts, so the study's own stand. */
    Json storedTexts() const
    {
        LabelledQuery bare{m_stored->query};
        return Document::parse(nativeRecord(bare, {})).value();
    }

    Json textsOfCells() const
    {
        const Field& first = m_rows.front();
        Json record{{"dataset", cell(first, "dataset")},
                    {"id", cell(first, "query_id")},
                    {"query", cell(first, "query")},
                    {"context", cell(first, "context")},
                    {"history", parsed(first, "history")},
                    {"tools", parsed(first, "tools")},
                    {"gold", {{"ambiguous", cell(first, "gold_ambiguous")}}},
                    {"intents", Json::array()},
                    {"candidates", Json::array()}};
        const auto addOnce = [](Json& parts, Json part) {
            if (!part["id"].is_null() &&
                std::ranges::none_of(parts, [&](const Json& other) { return other["id"] == part["id"]; }))
                parts.push_back(std::move(part));
        };
        for (const Field& row : m_rows) {
            addOnce(record["intents"], {{"id", cell(row, "intent_id")},
                                        {"goal", cell(row, "intent")},
                                        {"weight", cell(row, "intent_weight")},
                                        {"answers", parsed(row, "gold_answers")}});
            const Document calls(parsed(row, "tool_calls"));
            const QString shown = text(row, "candidate");
            const QString spelt = withCalls({}, readToolCalls(calls.root())).trimmed();
            addOnce(record["candidates"], {{"id", cell(row, "candidate_id")},
                                           {"system", cell(row, "system")},
                                           {"kind", cell(row, "kind")},
                                           {"derived", cell(row, "derived")},
                                           {"tool_calls", calls.value()},
                                           {"text", toJson(!spelt.isEmpty() && shown.endsWith(spelt)
                                                               ? shown.chopped(spelt.size()).trimmed()
                                                               : shown)}});
        }
        return record;
    }

    /** A question that the study lacks is taken as text, since the sheet doesn't define it. */
    void addAnswers(const Field& row, Json& judgment, Json& play)
    {
        for (const QString& column : row.namesOtherThan({})) {
            const std::string name = column.toStdString();
            const QString id = column.section('_', 1);
            if (text(row, name).isEmpty())
                continue;
            if (column.startsWith("rating_"))
                play["ratings"][id.toStdString()] = cell(row, name);
            if (!column.startsWith("answer_"))
                continue;
            if (!findBy(m_file.questions, &StudyQuestion::id, id)) {
                const StudyQuestion question{
                    .id = id,
                    .text = id,
                    .about = text(row, "candidate_id").isEmpty() ? Subject::Query : Subject::Candidate,
                    .type = QuestionType::Text};
                requireSound(question);
                m_file.questions.push_back(question);
                m_file.notice(
                    Tr::tr(
                        "The study lacks the question “%1”, so its answers were read as text. To keep their type, apply the set-up first.")
                        .arg(id));
            }
            const StudyQuestion& question = *findBy(m_file.questions, &StudyQuestion::id, id);
            (question.about == Subject::Candidate ? play : judgment)["answers"][id.toStdString()] =
                question.type == QuestionType::Choices ? list(row, name) : cell(row, name);
        }
    }

    Json playOf(const Field& row) const
    {
        Json play{{"outcome", cell(row, "outcome")},
                  {"unanswerable", cell(row, "unanswerable")},
                  {"faults", list(row, "faults")},
                  {"turns", parsed(row, "turns")}};
        if (play["turns"].is_null() &&
            !(text(row, "source") + text(row, "reply") + text(row, "final_answer")).isEmpty())
            play["turns"].push_back({{"reply", cell(row, "reply")},
                                     {"answer", cell(row, "final_answer")},
                                     {"source", cell(row, "source")},
                                     {"recorded_reply", cell(row, "recorded_reply")}});
        for (const Json& candidate : m_record["candidates"]) {
            if (candidate["id"] == cell(row, "candidate_id") && candidate["kind"] != cell(row, "kind"))
                play["kind"] = cell(row, "kind");
        }
        return play;
    }

    /** From all of the annotator's rows, since a first impression may be of another round's candidates. */
    void addFirstLook(const Field& first, Json& judgment) const
    {
        Json ranks = Json::object();
        for (const Field& row : m_rows) {
            if (text(row, "annotator") == text(first, "annotator") && !text(row, "first_rank").isEmpty())
                ranks[text(row, "candidate_id").toStdString()] = cell(row, "first_rank");
        }
        judgment.update({{"first_ranks", ranks}, {"ambiguity", cell(first, "ambiguity")}});
        if (!text(first, "ambiguity").isEmpty() || !text(first, "annotator_tags").isEmpty())
            judgment["tags"] = list(first, "annotator_tags");
        for (const Json& span : parsed(first, "span_offsets"))
            judgment["spans"].push_back(
                span.is_array() && span.size() == 2 ? Json{{"start", span[0]}, {"end", span[1]}} : span);
    }

    /** The columns whose cells differ from what the study would write for this judgment. */
    QStringList editedColumns(const std::vector<Field>& rows, const Judgment& known) const
    {
        static const QStringList texts{"dataset",    "query",         "context",      "intent",
                                       "system",     "candidate",     "history",      "tools",
                                       "tool_calls", "intent_weight", "gold_answers", "gold_ambiguous",
                                       "derived",    "time"};
        StudySetup setup{.questions = m_file.questions};
        for (const QString& column : rows.front().namesOtherThan({}).filter(QRegularExpression("^rating_")))
            setup.rubric.push_back({.id = column.section('_', 1)});
        const Document written(sheetRowsOf(*m_stored, known, setup));
        if (written.root().size() != rows.size())
            rows.front()["uuid"].fail(
                Tr::tr("this judgment has %1 rows here, and %2 in the study. Keep all of its rows, or none")
                    .arg(rows.size())
                    .arg(written.root().size()));
        QStringList edited;
        for (const Field& row : rows) {
            for (const Field& own : written.root().items()) {
                for (const auto& [name, value] : own["candidate_id"].text() == text(row, "candidate_id")
                                                     ? own.members()
                                                     : std::vector<std::pair<QString, Field>>()) {
                    const auto plain = [](const QString& spelling) {
                        return plainCode(spelling.simplified());
                    };
                    const QString now = text(row, name.toStdString());
                    const bool isRounded =
                        name == "seconds" && std::abs(now.toDouble() - value.number().value_or(0)) < 1;
                    const bool isSame = name == "note" || name.contains("reply")
                                            ? now.simplified() == value.text().simplified()
                                            : plain(now) == plain(value.text());
                    if (row.has(name.toStdString()) && !texts.contains(name) && !isSame && !isRounded)
                        edited << name;
                }
            }
        }
        return edited;
    }

    /** An edited judgment becomes a revision, a moment after all that the study has from its annotator. */
    bool reviseKnown(const std::vector<Field>& rows, const Judgment& known, Json& judgment)
    {
        const QStringList edited = editedColumns(rows, known);
        const bool isReplaced = !contains(currentJudgments(*m_stored), &known);
        if (edited.isEmpty() || isReplaced) {
            if (!edited.isEmpty())
                m_file.count(
                    Tr::tr("Rows whose judgment the study has revised since, and which were left out: %L1."));
            return false;
        }
        if (edited.contains("annotator"))
            rows.front()["annotator"].fail(
                Tr::tr("the study has this judgment under another name. If it is a new one, empty its uuid"));
        const FirstLook* look = labelBy(currentFirstLooks(*m_stored), known.annotator.name);
        judgment.erase("uuid");
        judgment["time"] = toJson(toText(known.revision.time.addMSecs(1)));
        if (!edited.filter(QRegularExpression("^(ambiguity|annotator_tags|spans|span_offsets|first_rank)$"))
                 .isEmpty() &&
            look)
            m_file.count(Tr::tr(
                "Edits of tags and first impressions, which were left out since those are made before the intent is seen: %L1."));
        m_file.count(Tr::tr("Judgments that were edited in the sheet, and are now revised: %L1."));
        return true;
    }

    void addJudgmentOf(std::vector<Field> rows)
    {
        const Field first = rows.front();
        Json judgment{
            {"intent", cell(first, "intent_id")}, {"ranks", Json::object()}, {"plays", Json::object()}};
        for (const char* name : {"annotator", "annotator_kind", "all_bad", "adjudication", "skipped", "flag",
                                 "note", "seconds", "time", "uuid"})
            judgment[name] = cell(first, name);
        for (const char* name : {"skipped", "flag"}) {
            if (text(first, name).toLower() == "true")
                judgment[name] = true;
        }
        std::ranges::stable_sort(rows, {}, [this](const Field& row) { return text(row, "shown").toInt(); });
        for (const Field& row : rows) {
            const std::string id = text(row, "candidate_id").toStdString();
            Json play = playOf(row);
            addAnswers(row, judgment, play);
            if (id.empty())
                continue;
            judgment["ranks"][id] = cell(row, "rank");
            judgment["plays"][id] = std::move(play);
            if (!text(row, "shown").isEmpty())
                judgment["shown"].push_back(id);
        }
        const auto isIt = [uuid = QUuid(text(first, "uuid"))](const Judgment& each) {
            return each.revision.uuid == uuid;
        };
        if (m_stored && std::ranges::any_of(m_stored->judgments, isIt) &&
            !reviseKnown(rows, *std::ranges::find_if(m_stored->judgments, isIt), judgment))
            return;
        if (!m_stored || !labelBy(currentFirstLooks(*m_stored), text(first, "annotator"))) {
            addFirstLook(first, judgment);
        } else if (judgment.contains("answers")) {
            for (const StudyQuestion& question : m_file.questions) {
                if (question.about == Subject::Query)
                    judgment["answers"].erase(question.id.toStdString());
            }
        }
        m_record["judgments"].push_back(std::move(judgment));
    }

    FileContext& m_file;
    bool m_isGuarded; // against formulas, by apostrophes
    std::vector<Field> m_rows;
    std::optional<LabelledQuery> m_stored;
    Json m_record;
};

std::optional<LabelledQuery> readSheetRow(const Field& row, FileContext& file)
{
    const std::vector<Document> rows = completedGroup(row, file, [](const Field& each) {
        return each["dataset"].text() + '\n' + each["query_id"].requiredText();
    });
    return rows.empty() ? std::nullopt : std::optional(SheetQuery(rows, file).read());
}

} // namespace

Format spreadsheetFormat()
{
    return {
        "spreadsheet",
        having({"dataset", "query_id", "query", "annotator", "candidate_id", "first_rank", "rank", "uuid"}),
        readSheetRow};
}

} // namespace secondturn
