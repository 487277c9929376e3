#include "storage/history/nameeraser.h"

#include "models/common/unicode.h"
#include "models/study/meta.h"
#include "storage/json/columns.h"
#include "storage/sqlite/connection.h"
#include "storage/tables/questionstore.h"

namespace secondturn {

NameEraser::NameEraser(Connection& copy, const QString& name)
    : m_db(copy)
    , m_name(name)
    // "A is better" speaks of a card, even where someone is called A.
    , m_word(name.size() < 2
                 ? "(?!)"
                 : R"((?<![\p{Latin}\p{Cyrillic}\p{Greek}\p{N}]))" + QRegularExpression::escape(name) +
                       R"((?![\p{Latin}\p{Cyrillic}\p{Greek}\p{N}]))",
             QRegularExpression::CaseInsensitiveOption)
{
    for (const StudyQuestion& question : readQuestions(copy)) {
        if (question.type == QuestionType::Text)
            m_typedQuestions << question.id;
    }
}

void NameEraser::rewrite(const char* select, const char* update,
                         const std::function<QString(const QString&)>& change)
{
    std::vector<std::tuple<QString, QString, QString>> changed;
    for (Rows rows = m_db.select(select); rows.next();) {
        const QString first = rows.text();
        const QString second = rows.text();
        if (const QString text = rows.text();
            text.contains(m_name, Qt::CaseInsensitive) || text.contains(u'\\')) {
            if (const QString after = change(text); after != text)
                changed.emplace_back(after, first, second);
        }
    }
    for (const auto& [text, first, second] : changed)
        m_db.run(update, {text, first, second});
}

QString NameEraser::inText(QString text) const
{
    return text.replace(m_word, standIn);
}

QString NameEraser::inJson(const QString& json) const
{
    return withTextsChanged({json}, [this](const QString& text) { return inText(text); }).text;
}

QString NameEraser::inMeta(const QString& meta) const
{
    return withTextsChanged({meta},
                            [this](const QString& text) {
                                return foldedName(text) == foldedName(m_name) ? standIn : text;
                            })
        .text;
}

QString NameEraser::inAnswers(const QString& column) const
{
    Answers answers = answersFromColumn(column.toStdString());
    for (auto& [question, answer] : answers) {
        if (m_typedQuestions.contains(question))
            answer = inText(textOf(answer));
    }
    return toColumn(answers);
}

void NameEraser::run()
{
    using Statements = std::initializer_list<std::pair<const char*, const char*>>;
    const auto each = [this](auto change, Statements statements) {
        for (const auto& [select, update] : statements)
            rewrite(select, update, std::bind_front(change, this));
    };
    each(&NameEraser::inText,
         {{"SELECT id, '', note FROM judgments", "UPDATE judgments SET note = ? WHERE id = ? AND ? = ''"},
          {"SELECT id, '', flag FROM judgments", "UPDATE judgments SET flag = ? WHERE id = ? AND ? = ''"},
          {"SELECT id, '', skipped FROM judgments",
           "UPDATE judgments SET skipped = ? WHERE id = ? AND ? = ''"},
          {"SELECT query, '', note FROM bookmarks",
           "UPDATE bookmarks SET note = ? WHERE query = ? AND ? = ''"},
          {"SELECT position, '', ruling ->> 'note' FROM known_answers",
           "UPDATE known_answers SET ruling = json_set(ruling, '$.note', ?) WHERE position = ? AND ? = ''"},
          {"SELECT name, '', value FROM settings WHERE name = 'guidelines'",
           "UPDATE settings SET value = ? WHERE name = ? AND ? = ''"},
          {"SELECT name, '', expression FROM saved_filters",
           "UPDATE saved_filters SET expression = ? WHERE name = ? AND ? = ''"},
          {"SELECT name, '', name FROM saved_filters",
           "UPDATE OR REPLACE saved_filters SET name = ? WHERE name = ? AND ? = ''"}});
    each(&NameEraser::inJson,
         {{"SELECT id, '', files FROM batches", "UPDATE batches SET files = ? WHERE id = ? AND ? = ''"},
          {"SELECT number, '', sources FROM history",
           "UPDATE history SET sources = ? WHERE number = ? AND ? = ''"},
          {"SELECT id, '', meta FROM judgments", "UPDATE judgments SET meta = ? WHERE id = ? AND ? = ''"}});
    each(&NameEraser::inMeta,
         {{"SELECT key, '', meta FROM queries", "UPDATE queries SET meta = ? WHERE key = ? AND ? = ''"},
          {"SELECT position, '', meta FROM intents",
           "UPDATE intents SET meta = ? WHERE position = ? AND ? = ''"},
          {"SELECT position, '', meta FROM candidates",
           "UPDATE candidates SET meta = ? WHERE position = ? AND ? = ''"},
          {"SELECT id, '', before FROM corrections WHERE field LIKE '%.meta'",
           "UPDATE corrections SET before = ? WHERE id = ? AND ? = ''"},
          {"SELECT id, '', after FROM corrections WHERE field LIKE '%.meta'",
           "UPDATE corrections SET after = ? WHERE id = ? AND ? = ''"}});
    each(&NameEraser::inAnswers, {{"SELECT id, '', answers FROM first_looks",
                                   "UPDATE first_looks SET answers = ? WHERE id = ? AND ? = ''"},
                                  {"SELECT id, '', answers FROM judgments",
                                   "UPDATE judgments SET answers = ? WHERE id = ? AND ? = ''"},
                                  {"SELECT judgment, candidate, answers FROM plays",
                                   "UPDATE plays SET answers = ? WHERE judgment = ? AND candidate = ?"}});
}

qint64 NameEraser::mentions()
{
    qint64 count = 0;
    for (
        Rows rows = m_db.select(
            "SELECT text || ' ' || context || ' ' || coalesce(meta, '') FROM queries UNION ALL SELECT goal FROM intents UNION ALL SELECT text FROM candidates "
            "UNION ALL SELECT reply || ' ' || answer FROM follow_ups UNION ALL SELECT reply || ' ' || answer FROM turns");
        rows.next();)
        count += rows.text().contains(m_word);
    return count;
}

} // namespace secondturn
