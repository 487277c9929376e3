#include "models/report/report.h"

#include "models/common/random.h"
#include "models/report/querydetail.h"

namespace secondturn {

namespace {

Article::Table tableOf(const Chart& chart)
{
    constexpr qsizetype mostColumns = 5;
    const auto cell = [&](const Estimate& estimate) {
        return Prose{{describeEstimate(estimate, chart.scale).replace(" = ", "\u00a0=\u00a0"),
                      estimate.value ? Ink::Plain : Ink::Muted}};
    };
    if (chart.columns.size() > mostColumns) {
        Article::Table table{{QString(), chart.measure}};
        for (const Mark mark : chart.marks())
            table.rows.push_back({{{chart.nameOf(mark)}}, cell(chart.at(mark))});
        return table;
    }
    Article::Table table{QStringList{QString()} + chart.columns};
    for (const Chart::Row& row : chart.rows) {
        table.rows.push_back({{{row.label}}});
        std::ranges::transform(row.cells, std::back_inserter(table.rows.back()), cell);
    }
    return table;
}

Article sectionOf(Section section, const ReportData& data,
                  const std::function<Article::Figure(const Chart&)>& draw)
{
    Article article{{Article::Heading{2, labelOf(section)}}};
    Prose missing;
    for (const Chart& chart : chartsOf(section, data.statistics, data.choices)) {
        if (chart.hasValues())
            article.append({{Article::Heading{3, chart.title},
                             Prose{{chart.subtitle() + ". " + chart.reading, Ink::Muted}}, draw(chart),
                             tableOf(chart)}});
        else
            addLine(missing, {{Tr::tr("Not shown: %1 %2").arg(chart.title, chart.needs), Ink::Muted}});
    }
    if (!missing.empty())
        article.add(missing);
    return article;
}

QString whoLabelled(const Statistics& statistics)
{
    std::map<AnnotatorKind, int> counts;
    for (const auto& [name, kind] : statistics.labellers.counted)
        ++counts[kind];
    QStringList parts;
    for (const auto& [kind, count] : counts) {
        parts << (kind == AnnotatorKind::Person  ? Tr::tr("%n human annotator(s)", nullptr, count)
                  : kind == AnnotatorKind::Model ? Tr::tr("%n model(s)", nullptr, count)
                                                 : Tr::tr("%n simulated annotator(s)", nullptr, count));
    }
    return parts.join(", ");
}

QStringList protocolSentences(const Statistics& statistics)
{
    const StudyCounts& counts = statistics.counts;
    const Protocol& protocol = statistics.setup.protocol;
    if (counts.countedJudgments == 0)
        return {Tr::tr("No judgments are counted.")};
    QStringList sentences{
        Tr::tr("%L1 judgments by %2 are counted.").arg(counts.countedJudgments).arg(whoLabelled(statistics))};
    if (!protocol.rolePlay)
        return sentences
               << (protocol.showsCandidates()
                       ? Tr::tr(
                             "The study's protocol has no role-play: annotators rank the candidates as they stand, blind to the systems and in shuffled order.")
                       : Tr::tr(
                             "The study's protocol has no role-play and no ranking: annotators see only the query."));
    if (counts.playedJudgments < counts.countedJudgments)
        sentences << Tr::tr(
            "%Ln of them record no order of cards or no outcomes, and follow the protocol of their own source.",
            nullptr, static_cast<int>(counts.countedJudgments - counts.playedJudgments));
    if (counts.playedJudgments == 0)
        return sentences;
    sentences
        << (!protocol.tagging
                ? (protocol.firstImpression
                       ? Tr::tr(
                             "Under double-turn preference labelling, annotators first ranked a query's candidates as they stood.")
                       : Tr::tr(
                             "Under double-turn preference labelling, annotators first read a query and its candidates."))
            : protocol.firstImpression
                ? Tr::tr(
                      "Under double-turn preference labelling, annotators first rated and tagged a query's ambiguity and ranked its candidates as they stood.")
                : Tr::tr(
                      "Under double-turn preference labelling, annotators first rated and tagged a query's ambiguity."))
        << (protocol.ranking
                ? Tr::tr(
                      "They then played a user with a given intent, replied to each clarifying question, judged how each conversation ended, and only then ranked, blind to the systems and in shuffled order.")
                : Tr::tr(
                      "They then played a user with a given intent, replied to each clarifying question, and judged how each conversation ended, blind to the systems and in shuffled order."))
        << Tr::tr("Up to %1 intents were played for a query, with up to %2 candidates in a task.")
               .arg(protocol.intentsPerQuery)
               .arg(protocol.candidatesPerTask);
    QStringList sources;
    for (const auto& [source, count] : counts.finalAnswers)
        sources << Tr::tr("%2: %L1").arg(count).arg(labelOf(source));
    if (!sources.isEmpty())
        sentences << Tr::tr("Final answers by source: %1.").arg(sources.join("; "));
    return sentences;
}

} // namespace

std::map<Case, QueryKeys> sampleFailures(const Statistics& statistics)
{
    constexpr size_t samplesPerCase = 2;
    std::map<Case, QueryKeys> samples;
    std::set<Key> taken;
    for (const auto& [which, count] : statistics.cases) {
        QueryKeys queries = count.evidence->queries.keys();
        SeededRandom(statistics.setup.protocol.seed).shuffle(queries);
        std::ranges::stable_partition(queries, [&](Key query) { return !taken.contains(query); });
        queries.resize(std::min(queries.size(), samplesPerCase));
        taken.insert(queries.begin(), queries.end());
        samples[which] = queries;
    }
    return samples;
}

QString methodsOf(const Statistics& statistics)
{
    const StudyCounts& counts = statistics.counts;
    const StatisticsOptions& options = statistics.options;
    QStringList sentences{
        Tr::tr(
            "The analysis covers %L1 queries with %L2 intents and %L3 candidate responses from %L4 systems.")
            .arg(counts.queries)
            .arg(counts.intents)
            .arg(counts.candidates)
            .arg(statistics.systems.size())};
    if (!options.filter.expression().isEmpty())
        sentences << Tr::tr("They were selected by the filter “%1”.").arg(options.filter.expression());
    sentences
        << protocolSentences(statistics)
        << (options.ambiguity == AmbiguitySource::Gold
                ? Tr::tr("A query counts as ambiguous by its gold label.")
            : options.ambiguity == AmbiguitySource::Annotators
                ? Tr::tr("A query counts as ambiguous when the annotators' median rating is 3 or more, of 4.")
                : Tr::tr(
                      "A query counts as ambiguous by its gold label or, without one, when the annotators' median rating is 3 or more, of 4."));
    if (!statistics.pairs.empty())
        sentences << Tr::tr(
            "Agreement is Krippendorff's alpha: ordinal, with the MASI distance for tag sets, and over mirrored pairs for rankings, which are compared only within an intent.");
    if (!statistics.pairs.empty() && !statistics.answers.empty())
        sentences << Tr::tr(
            "For the study's own questions it is ordinal for scales and ordered options, nominal for other options, and uses the MASI distance where several can be chosen.");
    sentences << Tr::tr(
        "Intervals are 95%: Wilson's where a query gives one observation, and otherwise clustered by query with the delta method; n counts queries.");
    return sentences.join(' ');
}

Article reportOf(const ReportData& data, const std::function<Article::Figure(const Chart&)>& draw)
{
    const Statistics& statistics = data.statistics;
    Article article{{Article::Heading{1, data.title}}};
    if (!statistics.notes().isEmpty())
        article.add(Prose{{statistics.notes().join(' '), Ink::Warning}});
    Article::Table headlines{{}, {{}}};
    for (const Headline& headline : headlinesOf(statistics)) {
        headlines.header << headline.caption;
        headlines.rows.front().push_back({{headline.explanation}});
    }
    article.append({{headlines, Article::Heading{2, Tr::tr("Methods")}, Prose{{methodsOf(statistics)}}}});
    for (const Section section : allOf<Section>()) {
        if (section != Section::Overview)
            article.append(sectionOf(section, data, draw));
    }
    const auto addExample = [&](const LabelledQuery& labelled, DetailOptions::Depth depth) {
        article.append(detailOf(labelled, statistics.setup, {500, depth}));
        if (!labelled.bookmark.note.isEmpty())
            article.add(Prose{{Tr::tr("Note: %1").arg(labelled.bookmark.note)}});
    };
    using Depth = DetailOptions::Depth;
    if (!data.starred.empty())
        article.add(Article::Heading{2, labelOf(Trait::Starred)});
    for (const LabelledQuery& labelled : data.starred)
        addExample(labelled, Depth::Outcomes);
    if (!data.samples.empty())
        article.add(Article::Heading{2, Tr::tr("Sample failures")});
    for (const auto& [which, queries] : data.samples) {
        article.add(Article::Heading{3, Tr::tr("%1: %2 of %L3")
                                            .arg(labelOf(which), QString::number(queries.size()))
                                            .arg(statistics.cases.at(which).n())});
        for (const LabelledQuery& labelled : queries)
            addExample(labelled, isAboutACandidate(which) ? Depth::Outcomes : Depth::Rankings);
    }
    return article;
}

} // namespace secondturn
