#include "app/commands/scopeoptions.h"

#include "models/charts/catalogue.h"
#include "models/common/containers.h"
#include "models/common/unicode.h"
#include "storage/tables/annotatorstore.h"

namespace secondturn {

QCommandLineOption filterOption()
{
    return {"filter", Tr::tr("Only the queries that match, as in \"tag:when system:base -case:flagged\"."),
            "EXPR"};
}

Filter readFilter(const Invocation& invocation)
{
    return blamingUsage([&] { return Filter(invocation.values("filter").join(' ')); });
}

QCommandLineOption countedOption()
{
    return {
        "annotators",
        Tr::tr(
            "Whose judgments count: names, or person, model, simulated or all, separated by commas. By default the study says."),
        "LIST"};
}

std::optional<Counted> readCounted(const Invocation& invocation, const Study& study)
{
    if (!invocation.isSet("annotators"))
        return std::nullopt;
    const std::vector<Annotator> known = readAnnotators(study);
    Counted counted{{}, {}};
    for (const QString& word : invocation.list("annotators")) {
        const auto alike = std::ranges::find(known, foldedName(word),
                                             [](const Annotator& each) { return foldedName(each.name); });
        if (alike != known.end())
            counted.names << (findBy(known, &Annotator::name, word) ? word : alike->name);
        else if (const auto kind = fromId<AnnotatorKind>(word))
            counted.kinds.insert(*kind);
        else if (word == "all")
            std::ranges::copy(allOf<AnnotatorKind>(), std::inserter(counted.kinds, counted.kinds.end()));
        else
            throw UsageError(Tr::tr("This study has no annotator called “%1”.").arg(word));
    }
    return counted;
}

QCommandLineOption pseudonymsOption()
{
    return {"pseudonyms", Tr::tr("Write annotator-1, annotator-2 and so on in place of names.")};
}

QList<QCommandLineOption> statisticsOptions()
{
    return {
        filterOption(),
        countedOption(),
        {"ambiguity",
         Tr::tr("What makes a query ambiguous: gold, annotators, or auto (gold where there is one)."),
         "SOURCE"},
        {"by",
         Tr::tr(
             "Group the systems' measures by dataset, or by a field of the queries' meta (meta.KEY), as well as by tag."),
         "FIELD"},
        pseudonymsOption()};
}

StatisticsOptions readStatisticsOptions(const Invocation& invocation)
{
    StatisticsOptions options;
    options.ambiguity = invocation.term("ambiguity", options.ambiguity);
    options.filter = readFilter(invocation);
    options.pseudonyms = invocation.isSet("pseudonyms");
    options.byDataset = invocation.value("by") == "dataset";
    if (const QString by = invocation.value("by"); by != "tag" && !options.byDataset)
        options.metaKey = by.startsWith(metaPrefix) ? by.mid(metaPrefix.size()) : by;
    return options;
}

} // namespace secondturn
