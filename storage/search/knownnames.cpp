#include "storage/search/knownnames.h"

#include "models/common/tr.h"
#include "models/common/unicode.h"
#include "models/filter/attributes.h"
#include "storage/sqlite/connection.h"
#include "storage/study/study.h"

namespace secondturn {

namespace {

[[noreturn]] void refuseName(const QString& name, const QStringList& known)
{
    const QString nothing =
        Tr::tr("The filter leaves out “%1”, but the study has nothing of that name.").arg(name);
    throw Error(known.isEmpty()
                    ? nothing
                    : nothing + ' ' + Tr::tr("The nearest is “%1”.").arg(nearestName(name, known)));
}

/** Empty for a field whose values aren't a list of names. */
std::optional<QStringList> namesOf(Filter::Named::Field field, Connection& db, const Taxonomy& taxonomy)
{
    using Field = Filter::Named::Field;
    static const std::map<Field, const char*> statements{
        {Field::Dataset, "SELECT DISTINCT dataset FROM queries"},
        {Field::System, "SELECT DISTINCT system FROM candidates"},
        {Field::Annotator, "SELECT name FROM annotators"}};
    if (field == Field::Tag || field == Field::AnyTag) {
        QStringList names;
        std::ranges::transform(taxonomy.tags(), std::back_inserter(names), &Tag::id);
        return names;
    }
    if (!statements.contains(field))
        return std::nullopt;
    return db.texts(statements.at(field));
}

void requireKnownMeta(Connection& db, const Filter::Named& named, const char* sql)
{
    constexpr qsizetype mostCompared = 1000;
    QStringList keys;
    QStringList values;
    for (Rows rows = db.select(sql); rows.next();) {
        const Query query{.meta = {rows.text()}};
        const QStringList found = metaValues(query.meta, named.key);
        if (found.contains(named.value, Qt::CaseInsensitive))
            return;
        if (values.size() < mostCompared)
            values << found;
        addMetaKeys(query, keys);
    }
    values.isEmpty() ? refuseName(named.key, keys) : refuseName(named.value, values);
}

} // namespace

void requireKnownNames(Connection& db, const Filter& filter, const StudySetup& setup)
{
    using Field = Filter::Named::Field;
    for (const Filter::Condition& condition : filter.conditions()) {
        const auto* named = condition.negated ? std::get_if<Filter::Named>(&condition.test) : nullptr;
        const std::optional<QStringList> names =
            named ? namesOf(named->field, db, setup.taxonomy) : std::nullopt;
        const auto isMeant = [&](const QString& name) {
            const bool isTag = named->field == Field::Tag || named->field == Field::AnyTag;
            return isTag ? isTagOrUnder(setup.taxonomy, name, named->value) : name == named->value;
        };
        if (names && !names->isEmpty() && std::ranges::none_of(*names, isMeant))
            refuseName(named->value, *names);
        static const std::map<Field, const char*> metaOf{
            {Field::Meta, "SELECT meta FROM queries WHERE meta IS NOT NULL"},
            {Field::CandidateMeta,
             "SELECT meta FROM candidates WHERE meta IS NOT NULL UNION ALL SELECT meta FROM queries WHERE meta IS NOT NULL"},
            {Field::IntentMeta, "SELECT meta FROM intents WHERE meta IS NOT NULL"}};
        if (named && metaOf.contains(named->field))
            requireKnownMeta(db, *named, metaOf.at(named->field));
        if (named && named->field == Field::Id &&
            !db.integer("SELECT 1 FROM queries WHERE id = ?", {named->value}))
            refuseName(named->value, {});
    }
}

void requireKnownSystem(Connection& db, const QString& name)
{
    if (db.integer("SELECT 1 FROM candidates WHERE system = ? AND NOT undone AND NOT withdrawn", {name}))
        return;
    const QStringList known = db.texts(
        "SELECT DISTINCT system FROM candidates WHERE NOT undone AND NOT withdrawn ORDER BY 1 LIMIT 40");
    throw Error(Tr::tr("The study has no system called “%1”.").arg(name) +
                (known.isEmpty() ? QString() : ' ' + Tr::tr("It has: %1").arg(known.join(", "))));
}

void requireKnownSystem(const Study& study, const QString& name)
{
    study.read([&](Connection& db) { requireKnownSystem(db, name); });
}

} // namespace secondturn
