#include "storage/import/datasets/sheetedits.h"

#include "models/common/containers.h"
#include "models/common/tr.h"
#include "storage/export/sheetrows.h"
#include "storage/import/mapping/winnercodes.h"
#include "storage/json/spelling.h"

#include <QRegularExpression>
#include <nlohmann/json.hpp>

namespace secondturn {

namespace {

const StudyQuestion* questionOfColumn(const QString& column, const StudyQuestions& questions)
{
    return column.startsWith("answer_") ? findBy(questions, &StudyQuestion::id, column.section('_', 1))
                                        : nullptr;
}

bool isOnEveryRow(const QString& column, const StudyQuestions& questions)
{
    static const QStringList own{"all_bad", "adjudication", "skipped", "flag", "note", "seconds"};
    const StudyQuestion* question = questionOfColumn(column, questions);
    return own.contains(column) || (question && question->about != Subject::Candidate);
}

/** Allows for what spreadsheets and pandas do to a cell that nobody touched. */
bool isEdited(const QString& column, const QString& now, const QString& before,
              const StudyQuestions& questions)
{
    static const QStringList texts{"dataset",      "query_id",       "query",      "context",
                                   "intent",       "system",         "candidate",  "candidate_id",
                                   "history",      "tools",          "tool_calls", "intent_weight",
                                   "gold_answers", "gold_ambiguous", "derived",    "time"};
    static const QRegularExpression pseudonym(R"(^annotator-\d+$)");
    if (texts.contains(column) || (column == "annotator" && now.contains(pseudonym)))
        return false;
    if (column == "seconds")
        return std::abs(now.toDouble() - before.toDouble()) >= 1;
    bool isNumber = false;
    if (const double number = before.toDouble(&isNumber);
        isNumber && !now.isEmpty() && now.toDouble(&isNumber) == number && isNumber)
        return false;
    const StudyQuestion* question = questionOfColumn(column, questions);
    if (column == "note" || column.contains("reply") || (question && question->type == QuestionType::Text))
        return now.simplified() != before.simplified();
    return plainCode(now.simplified()) != plainCode(before.simplified());
}

size_t placeOfRow(const Field& row, const std::vector<Field>& written)
{
    const QString id = row["candidate_id"].text();
    const auto idOfOwn = [](const Field& own) { return own["candidate_id"].text(); };
    auto own = std::ranges::find(written, id, idOfOwn);
    if (own == written.end()) {
        own = std::ranges::find_if(written, [&](const Field& each) {
            return !id.isEmpty() && id.toDouble() != 0 ? idOfOwn(each).toDouble() == id.toDouble()
                                                       : idOfOwn(each) == withoutZeroFraction(id);
        });
    }
    if (own == written.end())
        row["candidate_id"].fail(
            Tr::tr("the study's judgment has no candidate “%1”. If it is a new judgment, empty its uuid")
                .arg(id));
    return own - written.begin();
}

} // namespace

SheetEdits editsIn(const std::vector<Field>& rows, const LabelledQuery& stored, const Judgment& known,
                   const StudyQuestions& questions)
{
    StudySetup setup{.questions = questions};
    QStringList criteria = rows.front().namesOtherThan({}).filter(QRegularExpression("^rating_"));
    for (const Play& play : known.plays) {
        for (const auto& [criterion, rating] : play.ratings)
            criteria << "rating_" + criterion;
    }
    criteria.removeDuplicates();
    for (const QString& column : std::as_const(criteria))
        setup.rubric.push_back({.id = column.section('_', 1)});
    const Document written(sheetRowsOf(stored, known, setup));
    const std::vector<Field> before = written.root().items();
    Json after = written.value();

    SheetEdits edits;
    std::map<QString, QString> onEveryRow;
    for (const Field& row : rows) {
        const size_t place = placeOfRow(row, before);
        for (const auto& [column, own] : before[place].members()) {
            const std::string name = column.toStdString();
            const QString now = row[name].text();
            if (!row.has(name) || !isEdited(column, now, own.text(), questions))
                continue;
            edits.columns << column;
            after[place][name] = toJson(now);
            if (isOnEveryRow(column, questions) && onEveryRow.try_emplace(column, now).first->second != now)
                row[name].fail(Tr::tr("the rows of this judgment were changed to different values"));
            if ((column == "reply" || column == "final_answer") && !before[place]["turns"].text().isEmpty())
                row[name].fail(Tr::tr("this dialogue is kept in the column “turns”, so edit it there"));
        }
    }
    for (Json& row : after) {
        for (const auto& [column, text] : onEveryRow)
            row[column.toStdString()] = toJson(text);
        edits.rows.emplace_back(std::move(row));
    }
    return edits;
}

} // namespace secondturn
