#include "storage/search/shortlist.h"

#include "models/filter/attributes.h"
#include "models/filter/marks.h"
#include "models/filter/matcher.h"
#include "models/filter/words.h"
#include "storage/json/columns.h"
#include "storage/search/studyindex.h"
#include "storage/sqlite/connection.h"
#include "storage/study/identity.h"
#include "storage/tables/queryloader.h"
#include "storage/tables/scorestore.h"
#include "storage/tables/setupstore.h"

#include <QRegularExpression>
#include <numeric>

namespace secondturn {

namespace {

using Keys = std::vector<Key>;

Keys united(Keys keys, const Keys& more)
{
    keys.insert(keys.end(), more.begin(), more.end());
    if (!std::ranges::is_sorted(keys))
        std::ranges::sort(keys);
    keys.erase(std::unique(keys.begin(), keys.end()), keys.end());
    return keys;
}

class Shortlister
{
public:
    Shortlister(Connection& db, const StudySetup& setup)
        : m_db(db)
        , m_setup(setup)
        , m_fitsIndex(readSetup(db).counted == setup.counted && setup.ambiguity == StudySetup().ambiguity)
    {
        for (Rows rows = db.select(
                 "SELECT first, last, new_text FROM stale WHERE batch <= (SELECT id FROM last_batch)");
             rows.next();) {
            const Key first = rows.integer();
            Keys range(std::max<Key>(rows.integer() + 1 - first, 0));
            std::iota(range.begin(), range.end(), first);
            m_stale.insert(m_stale.end(), range.begin(), range.end());
            if (rows.boolean())
                m_newText.insert(m_newText.end(), range.begin(), range.end());
        }
    }

    std::optional<Keys> keysFor(const Filter::Condition& condition)
    {
        if (const Marks mark = markOf(condition);
            mark != 0 && m_fitsIndex && !(condition.negated && isCandidateCondition(condition)))
            return united(m_db.integers("SELECT query FROM query_states WHERE (marks & ? = 0) = ?",
                                        {mark, condition.negated}),
                          m_stale);
        if (condition.negated)
            return std::nullopt;
        if (const auto* trait = std::get_if<Trait>(&condition.test); trait && markOf(condition) == 0)
            return m_db.integers("SELECT query FROM bookmarks ORDER BY query");
        const auto* named = std::get_if<Filter::Named>(&condition.test);
        return named ? keysFor(*named) : std::nullopt;
    }

private:
    std::optional<Keys> keysFor(const Filter::Named& named)
    {
        switch (named.field) {
        case Filter::Named::Field::Text: return keysWithText(named.value);
        case Filter::Named::Field::Id:
            return united(m_db.integers("SELECT key FROM queries WHERE id = ?", {named.value}), {});
        case Filter::Named::Field::Dataset:
            return m_db.integers("SELECT key FROM queries WHERE dataset = ? ORDER BY key", {named.value});
        case Filter::Named::Field::AnyTag:
        case Filter::Named::Field::CandidateMeta:
        case Filter::Named::Field::IntentMeta:
        case Filter::Named::Field::Answer:
        case Filter::Named::Field::AnyAnswer: return std::nullopt;
        case Filter::Named::Field::Annotator:
            return united(
                m_db.integers(
                    "SELECT query FROM judgments WHERE annotator = (SELECT id FROM annotators WHERE name = ?)",
                    {named.value}),
                {});
        case Filter::Named::Field::System:
            return united(m_db.integers("SELECT query FROM query_states WHERE instr(systems, ?)",
                                        {indexedNames({named.value})}),
                          m_newText);
        case Filter::Named::Field::Tag:
            return m_fitsIndex ? std::optional(keysWithTag(named.value)) : std::nullopt;
        case Filter::Named::Field::Meta: break;
        }
        // Only such a value is sure to be spelt in the JSON as it is in the filter.
        static const QRegularExpression plain("^(?!.*\\de-?\\d)[A-Za-z0-9 .:/-]+$");
        if (!named.value.contains(plain))
            return std::nullopt;
        return m_db.integers("SELECT key FROM queries WHERE meta LIKE '%' || ? || '%' ORDER BY key",
                             {named.value});
    }

    std::optional<Keys> keysWithText(const QString& wanted)
    {
        const QStringList words = indexedWordsOf(wanted);
        if (words.isEmpty() || readIdentity(m_db).pack)
            return std::nullopt;
        const Keys found =
            m_db.integers("SELECT rowid FROM words WHERE words MATCH ?", {'"' + words.join("\" \"") + "\"*"});
        return united(united(found, m_newText),
                      m_db.integers("SELECT query FROM bookmarks WHERE note <> ''"));
    }

    Keys keysWithTag(const QString& wanted)
    {
        Keys keys = m_stale;
        QStringList ids{wanted};
        for (const Tag& tag : m_setup.taxonomy.tags()) {
            if (tag.id != wanted && isTagOrUnder(m_setup.taxonomy, tag.id, wanted))
                ids << tag.id;
        }
        for (const QString& id : ids)
            keys =
                united(std::move(keys), m_db.integers("SELECT query FROM query_states WHERE instr(tags, ?)",
                                                      {indexedNames({id})}));
        return keys;
    }

    Connection& m_db;
    const StudySetup& m_setup;
    bool m_fitsIndex;
    Keys m_stale;
    Keys m_newText;
};

} // namespace

Filter::Scope shortlistFor(Connection& db, const Filter& filter, const StudySetup& setup)
{
    if (filter.clauses().empty())
        return filter.scope();
    filter.requireKnownAnswers(setup.questions);
    for (const Filter::Condition& condition : filter.conditions()) {
        if (const auto* compared = std::get_if<Filter::Compared>(&condition.test);
            compared && compared->quantity == Filter::Compared::Quantity::Score)
            requireKnownScore(db, compared->key);
    }
    Shortlister shortlister(db, setup);
    const qint64 last = QueryLoader(db).lastKey();
    Keys all;
    for (const Filter::Clause& clause : filter.clauses()) {
        Filter::Scope list = filter.scope();
        for (const Filter::Condition& condition : clause) {
            std::optional<Keys> keys =
                list && list->size() < 50 ? std::nullopt : shortlister.keysFor(condition);
            if (!keys)
                continue;
            std::erase_if(*keys, [&](Key key) {
                return key > last || (list && !std::ranges::binary_search(*list, key));
            });
            list = std::make_shared<const Keys>(std::move(*keys));
        }
        if (!list || filter.clauses().size() == 1)
            return list;
        all = united(std::move(all), *list);
    }
    return std::make_shared<const Keys>(std::move(all));
}

} // namespace secondturn
