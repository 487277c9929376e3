#include "storage/search/knownnames.h"

#include "models/common/tr.h"
#include "models/common/unicode.h"
#include "models/filter/attributes.h"
#include "storage/sqlite/connection.h"

namespace secondturn {

namespace {

/** Empty for a field whose values aren't a list of names. */
std::optional<QStringList> namesOf(Filter::Named::Field field, Connection& db, const Taxonomy& taxonomy)
{
    using Field = Filter::Named::Field;
    static const std::map<Field, const char*> statements{
        {Field::Dataset, "SELECT DISTINCT dataset FROM queries"},
        {Field::System, "SELECT DISTINCT system FROM candidates"},
        {Field::Annotator, "SELECT name FROM annotators"}};
    QStringList names;
    if (field == Field::Tag || field == Field::AnyTag) {
        std::ranges::transform(taxonomy.tags(), std::back_inserter(names), &Tag::id);
        return names;
    }
    if (!statements.contains(field))
        return std::nullopt;
    for (Rows rows = db.select(statements.at(field)); rows.next();)
        names << rows.text();
    return names;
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
            throw Error(
                Tr::tr(
                    "The filter leaves out “%1”, but the study has nothing of that name. The nearest is “%2”.")
                    .arg(named->value, nearestName(named->value, *names)));
    }
}

} // namespace secondturn
