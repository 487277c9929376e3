// SecondTurn's own spreadsheet, with a row for each judgment and candidate. It is read by way of a native
// record.

#include "models/assistant/conversation.h"
#include "models/common/containers.h"
#include "models/common/tr.h"
#include "models/common/unicode.h"
#include "models/study/revisions.h"
#include "models/study/sides.h"
#include "models/study/tombstones.h"
#include "storage/export/nativewriter.h"
#include "storage/export/sheetrows.h"
#include "storage/files/csvcells.h"
#include "storage/import/datasets/building.h"
#include "storage/import/datasets/nativereader.h"
#include "storage/import/datasets/rowgroups.h"
#include "storage/import/datasets/sheetedits.h"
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
    {
        std::ranges::transform(rows, std::back_inserter(m_rows), &Document::root);
        if (file.options->findStored)
            findStored(m_rows.front());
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
    static QString text(const Field& row, std::string_view name) { return row[name].text(); }

    void findStored(const Field& row)
    {
        const ImportOptions& options = *m_file.options;
        const QString named = options.dataset.isEmpty() ? text(row, "dataset") : options.dataset;
        const QString dataset = named.isEmpty() ? defaultDataset : named;
        m_stored = options.findStored(dataset, text(row, "query_id"));
        for (const QString& id : m_stored ? QStringList() : options.paddedIdsOf(text(row, "query_id"))) {
            std::optional<LabelledQuery> found = options.findStored(dataset, id);
            if (found && found->query.text.simplified() == text(row, "query").simplified())
                m_stored = std::move(found);
        }
    }

    static Json cell(const Field& row, std::string_view name)
    {
        return text(row, name).isEmpty() ? Json() : toJson(text(row, name));
    }
    static Json list(const Field& row, std::string_view name)
    {
        return toJson(text(row, name).split(QRegularExpression(R"(\s*;\s*)"), Qt::SkipEmptyParts));
    }
    static Json parsed(const Field& row, std::string_view name)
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
        const auto addOnce = [](Json& parts, Json&& part) {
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

    /** Whether they are of the judgment itself. What is asked before the intent is seen stays as it was. */
    bool takesEdits(const QStringList& columns)
    {
        QStringList blind{"ambiguity", "annotator_tags", "spans", "span_offsets", "first_rank"};
        for (const StudyQuestion& question : m_file.questions) {
            if (question.about == Subject::Query)
                blind << "answer_" + question.id;
        }
        const auto isBlind = [&](const QString& column) { return blind.contains(column); };
        if (std::ranges::any_of(columns, isBlind))
            m_file.count(Tr::tr(
                "Edits of tags and first impressions that were left out, since these labels must be made before the intent is seen: %L1."));
        return !std::ranges::all_of(columns, isBlind);
    }

    /** An edited judgment becomes a revision, made a millisecond after the one that it revises. */
    void reviseKnown(const std::vector<Field>& rows, const Judgment& kept)
    {
        LabelledQuery standing = *m_stored;
        applyTombstones(standing, View::Standing);
        const auto known = std::ranges::find(standing.judgments, kept.revision, &Judgment::revision);
        if (known == standing.judgments.end())
            return;
        const Judgment* current = &*known;
        for (const Judgment* other : currentJudgments(standing))
            current = revisesSameTask(*other, *known) ? other : current;
        const SheetEdits edits = editsIn(rows, standing, *known, m_file.questions);
        std::vector<Field> edited;
        std::ranges::transform(edits.rows, std::back_inserter(edited), &Document::root);
        QStringList changes = editsIn(edited, standing, *current, m_file.questions).columns;
        changes.removeAll("uuid");
        if (edits.columns.isEmpty() || changes.isEmpty())
            return;
        constexpr qint64 mostRounds = 100;
        const bool isRevisedElsewhere = known->revision.time.msecsTo(current->revision.time) > mostRounds;
        if (isRevisedElsewhere)
            return m_file.count(Tr::tr(
                "Edited judgments that were left out, because the study has a newer revision: %L1. Export the sheet again to edit them."));
        for (const char* column : {"annotator", "annotator_kind", "intent_id", "adjudication"}) {
            if (edits.columns.contains(column))
                rows.front()[column].fail(Tr::tr(
                    "this can't change in a judgment that is already in the study. If it is a new judgment, empty its uuid"));
        }
        if (!takesEdits(changes))
            return;
        if (kept.plays.size() != known->plays.size())
            rows.front()["uuid"].fail(
                Tr::tr("this judgment has a withdrawn candidate, so it can't be edited in a sheet"));
        Json& judgment = addNew(edited);
        judgment.erase("uuid");
        judgment["time"] = toJson(toText(current->revision.time.addMSecs(1)));
        m_file.count(Tr::tr("Judgments that were edited in the sheet, and are now revised: %L1."));
    }

    void addJudgmentOf(const std::vector<Field>& rows)
    {
        const QUuid uuid(text(rows.front(), "uuid"));
        if (!m_stored) {
            addNew(rows);
            return;
        }
        for (const Judgment& known : m_stored->judgments) {
            if (known.revision.uuid == uuid)
                return reviseKnown(rows, known);
        }
        addNew(rows);
        for (const Judgment* current : currentJudgments(*m_stored)) {
            const Intent* intent = m_stored->query.intent(current->intent);
            const auto isPlayed = [&](const Field& row) {
                const Candidate* candidate =
                    findBy(m_stored->query.candidates, &Candidate::id, text(row, "candidate_id"));
                return candidate && current->play(candidate->key);
            };
            if (text(rows.front(), "time").isEmpty() && current->revision.time.isValid() &&
                current->annotator.name == text(rows.front(), "annotator") &&
                current->plays.size() == rows.size() &&
                (intent ? intent->id : QString()) == text(rows.front(), "intent_id") &&
                std::ranges::all_of(rows, isPlayed))
                rows.front()["uuid"].fail(
                    Tr::tr("%1 has judged this task already. To revise that judgment, keep its uuid")
                        .arg(current->annotator.name));
        }
    }

    Json& addNew(std::vector<Field> rows)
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
        std::ranges::stable_sort(rows, {}, [](const Field& row) { return text(row, "shown").toDouble(); });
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
        if (!m_stored || !labelBy(currentFirstLooks(*m_stored), text(first, "annotator"))) {
            addFirstLook(first, judgment);
        } else if (judgment.contains("answers")) {
            for (const StudyQuestion& question : m_file.questions) {
                if (question.about == Subject::Query)
                    judgment["answers"].erase(question.id.toStdString());
            }
        }
        return m_record["judgments"].emplace_back(std::move(judgment));
    }

    FileContext& m_file;
    std::vector<Field> m_rows;
    std::optional<LabelledQuery> m_stored;
    Json m_record;
};

/** Without the apostrophes that keep a CSV file's texts from becoming formulas. */
Document unguarded(const Document& row)
{
    Json cells = row.value();
    for (Json& cell : cells) {
        if (cell.is_string())
            cell = toJson(withoutGuard(QString::fromStdString(cell.get<std::string>())));
    }
    return Document(std::move(cells));
}

std::optional<LabelledQuery> readSheetRow(const Field& row, FileContext& file)
{
    std::vector<Document> rows = completedGroup(row, file, [](const Field& each) {
        return each["dataset"].text() + '\n' + each["query_id"].requiredText();
    });
    if (!file.path.contains(
            QRegularExpression(R"(\.(xlsx|parquet)$)", QRegularExpression::CaseInsensitiveOption)))
        std::ranges::transform(rows, rows.begin(), unguarded);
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
