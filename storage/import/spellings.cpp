#include "storage/import/spellings.h"

#include "models/common/unicode.h"
#include "storage/sqlite/connection.h"

namespace secondturn {

Spellings::Spellings(Connection& db)
{
    // A study may hold two spellings already. Each then stays its own.
    const auto read = [&](const char* sql, Names& names) {
        for (Rows rows = db.select(sql); rows.next();) {
            const QString name = rows.text();
            names.bySpelling[name] = name;
            if (!names.byFoldedName.contains(foldedName(name)))
                names.byFoldedName[foldedName(name)] = name;
        }
    };
    read("SELECT DISTINCT system FROM candidates WHERE NOT undone", m_systems);
    read("SELECT name FROM annotators ORDER BY id", m_annotators);
    // A name that was changed still means the same, unless another has taken it.
    for (
        const auto& [sql, names] :
        {std::pair{
             "SELECT DISTINCT former_system, system FROM candidates WHERE former_system <> 'unknown' AND NOT undone",
             &m_systems},
         std::pair{
             "SELECT f.name, a.name FROM former_names f JOIN annotators a ON a.id = annotator WHERE NOT undone",
             &m_annotators}}) {
        for (Rows rows = db.select(sql); rows.next();) {
            if (const QString former = foldedName(rows.text()); !names->byFoldedName.contains(former))
                names->byFoldedName[former] = rows.text();
        }
    }
}

void Spellings::unify(QString& name, Names& names)
{
    constexpr qsizetype mostListed = 20;
    auto known = names.bySpelling.find(name);
    if (known == names.bySpelling.end()) {
        QString& first = names.byFoldedName[foldedName(name)];
        if (first.isEmpty())
            first = name;
        else if (m_replaced.size() < mostListed)
            m_replaced << name + " → " + first;
        known = names.bySpelling.insert(name, first);
    }
    name = *known;
}

void Spellings::unifySystems(Query& query)
{
    for (Candidate& candidate : query.candidates)
        unify(candidate.system, m_systems);
}

void Spellings::unifyAnnotators(LabelledQuery& labelled)
{
    for (FirstLook& look : labelled.firstLooks)
        unify(look.annotator.name, m_annotators);
    for (Judgment& judgment : labelled.judgments)
        unify(judgment.annotator.name, m_annotators);
    for (Intent& intent : labelled.query.intents) {
        if (!intent.author.isEmpty())
            intent.author = m_annotators.bySpelling.value(intent.author, intent.author);
    }
}

} // namespace secondturn
