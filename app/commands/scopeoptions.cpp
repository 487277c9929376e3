#include "app/commands/scopeoptions.h"

#include "models/charts/catalogue.h"
#include "models/common/containers.h"
#include "models/common/unicode.h"
#include "storage/assistant/apikey.h"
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
            "Whose judgments count: names, or person, model, simulated or all, separated by commas. By default the study's setting is used."),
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

QString keyFor(const Invocation& invocation, const Endpoint& endpoint)
{
    const QString key = environmentKeyFor(endpoint.address, AddressSource::CommandLine);
    if (key.isEmpty() && !qEnvironmentVariableIsEmpty(keyVariable))
        invocation.console.warn({Tr::tr("The key in %1 is not sent, since %2 names another address.")
                                     .arg(keyVariable, keyAddressVariable)});
    return key;
}

QCommandLineOption epsilonOption()
{
    return {
        "epsilon",
        Tr::tr(
            "How far people may outperform the judge before it fails the test: 0.2 for experts, 0.15 (the default), or 0.1 for a crowd."),
        "E"};
}

QCommandLineOption pseudonymsOption()
{
    return {"pseudonyms", Tr::tr("Write annotator-1, annotator-2 and so on in place of names.")};
}

std::optional<std::pair<QString, QString>> readSystemPair(const Invocation& invocation, const QString& option)
{
    if (!invocation.isSet(option))
        return std::nullopt;
    const QStringList names =
        invocation.values(option).size() == 2 ? invocation.values(option) : invocation.list(option);
    if (names.size() != 2)
        throw UsageError(Tr::tr("--%1 takes two systems, as in base,tuned.").arg(option));
    return std::pair(names[0], names[1]);
}

QList<QCommandLineOption> scopeOptions()
{
    return {filterOption(),
            countedOption(),
            {"ambiguity",
             Tr::tr("What makes a query ambiguous: gold, annotators, or auto (gold where there is one)."),
             "SOURCE"}};
}

QList<QCommandLineOption> statisticsOptions()
{
    return scopeOptions()
           << QCommandLineOption(
                  "by",
                  Tr::tr(
                      "Group the systems' measures by dataset, or by a field of the queries' meta (meta.KEY), as well as by tag."),
                  "FIELD")
           << QCommandLineOption(
                  "pairs",
                  Tr::tr("In a team of more than %1, compare these annotators in pairs: their names, or all.")
                      .arg(mostPaired),
                  "LIST")
           << pseudonymsOption();
}

StatisticsOptions readScope(const Invocation& invocation)
{
    StatisticsOptions options;
    options.ambiguity = invocation.term("ambiguity", options.ambiguity);
    options.filter = readFilter(invocation);
    return options;
}

StatisticsOptions readStatisticsOptions(const Invocation& invocation)
{
    StatisticsOptions options = readScope(invocation);
    options.pseudonyms = invocation.isSet("pseudonyms");
    options.pairsEveryone = invocation.list("pairs") == QStringList{"all"};
    options.paired = options.pairsEveryone ? QStringList() : invocation.list("pairs");
    options.byDataset = invocation.value("by") == "dataset";
    if (const QString by = invocation.value("by"); by != "tag" && !options.byDataset)
        options.metaKey = by.startsWith(metaPrefix) ? by.mid(metaPrefix.size()) : by;
    return options;
}

} // namespace secondturn
