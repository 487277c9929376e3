#include "storage/tables/questionstore.h"

#include "models/common/containers.h"
#include "storage/json/document.h"
#include "storage/json/questionjson.h"
#include "storage/sqlite/connection.h"
#include <nlohmann/json.hpp>

namespace secondturn {

namespace {

/** The values that an answer could have before and can't have after; an empty text stands for every answer.
 */
QStringList valuesLost(const StudyQuestion& before, const StudyQuestion& after)
{
    if (before.type != after.type || before.about != after.about)
        return {QString()};
    QStringList lost = before.values();
    for (const QString& value : after.values())
        lost.removeAll(value);
    return lost;
}

void requireAnswersFit(Connection& db, const StudyQuestion& before, const StudyQuestion& after)
{
    const QStringList lost = valuesLost(before, after);
    for (const QString& value : lost) {
        const char* holding =
            before.type == QuestionType::Choices
                ? "SELECT 1 FROM answers WHERE question = ?1 AND (?2 = '' OR EXISTS (SELECT 1 FROM json_each(answers.value) chosen WHERE chosen.value = ?2)) LIMIT 1"
                : "SELECT 1 FROM answers WHERE question = ?1 AND ?2 IN ('', CAST(value AS TEXT)) LIMIT 1";
        if (!db.integer(holding, {before.id, value}))
            continue;
        throw Error(
            value.isEmpty()
                ? Tr::tr(
                      "The question “%1” has answers, so its type and what it is about can't change. Retire it, and add another.")
                      .arg(before.id)
                : Tr::tr(
                      "Someone has answered the question “%1” with “%2”, so that answer must stay possible. Retire the question, and add another.")
                      .arg(before.id, value));
    }
    if (!lost.isEmpty() && db.integer("SELECT packed FROM questions WHERE id = ?", {before.id}) == 1)
        throw Error(
            Tr::tr(
                "A pack holds the question “%1”, and may come back with answers that would not fit this change. Retire the question, and add another.")
                .arg(before.id));
}

} // namespace

StudyQuestions readQuestions(Connection& db)
{
    StudyQuestions questions;
    for (Rows rows = db.select("SELECT definition FROM questions ORDER BY position"); rows.next();)
        questions.push_back(readQuestion(Document::parse(rows.bytes()).root()));
    return questions;
}

void writeQuestions(Connection& db, StudyQuestions questions)
{
    for (StudyQuestion stored : readQuestions(db)) {
        if (const StudyQuestion* changed = findBy(questions, &StudyQuestion::id, stored.id)) {
            requireSound(*changed);
            requireAnswersFit(db, stored, *changed);
        } else {
            stored.retired = true;
            questions.push_back(std::move(stored));
        }
    }
    if (questions.size() > mostStudyQuestions)
        throw Error(Tr::tr("A study can have up to %1 questions.").arg(mostStudyQuestions));
    int position = 0;
    for (const StudyQuestion& question : questions) {
        requireSound(question);
        db.run("INSERT INTO questions (id, position, definition) VALUES (?, ?, ?) "
               "ON CONFLICT DO UPDATE SET position = excluded.position, definition = excluded.definition",
               {question.id, ++position, dumpText(toJson(question))});
    }
}

} // namespace secondturn
