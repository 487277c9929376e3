#include "models/report/report.h"

#include "models/charts/inquirycharts.h"
#include "models/common/random.h"
#include "models/report/charttable.h"
#include "models/report/querydetail.h"

namespace secondturn {

namespace {

using Draw = std::function<Article::Figure(const Chart&)>;

Article sectionOf(const QString& title, const QStringList& sentences, const std::vector<Chart>& charts,
                  const Draw& draw)
{
    Article article{{Article::Heading{2, title}}};
    if (!sentences.isEmpty())
        article.add(Prose{{sentences.join(' ')}});
    Prose missing;
    for (const Chart& chart : charts) {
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

Article findingsOf(const Findings& findings, const Draw& draw)
{
    Article article;
    if (const std::optional<SystemComparison>& pair = findings.comparison)
        article.append(sectionOf(Tr::tr("%1 compared with %2").arg(pair->b, pair->a),
                                 sentencesOf(*pair, findings.setup), chartsOf(*pair, findings.setup), draw));
    for (const JudgeAudit& audit : findings.judges)
        article.append(sectionOf(Tr::tr("Audit of the judge %1").arg(audit.judge), audit.sentences(),
                                 chartsOf(audit, findings.setup), draw));
    if (findings.standings && !findings.standings->empty())
        article.append(sectionOf(Tr::tr("All scores, side by side"), sentencesOf(*findings.standings),
                                 chartsOf(*findings.standings), draw));
    for (const ScoreAudit& audit : findings.scores)
        article.append(sectionOf(Tr::tr("Audit of the score %1").arg(audit.name), sentencesOf(audit),
                                 chartsOf(audit), draw));
    return article;
}

} // namespace

std::vector<FailureSample> sampleFailures(const Statistics& statistics)
{
    constexpr size_t mostSystems = 4;
    std::vector<FailureSample> samples;
    std::set<Key> taken;
    for (const auto& [which, count] : statistics.cases) {
        std::vector<std::pair<QString, Estimate>> groups;
        for (const auto& [system, cases] : statistics.casesBySystem) {
            if (cases.contains(which) && cases.at(which).n() > 0)
                groups.emplace_back(system, cases.at(which));
        }
        if (!isAboutACandidate(which) && count.n() > 0)
            groups.emplace_back(QString(), count);
        std::ranges::stable_sort(groups, std::greater(), [](const auto& group) { return group.second.n(); });
        groups.resize(std::min(groups.size(), mostSystems));
        for (const auto& [system, found] : groups) {
            QueryKeys queries = found.evidence->queries.keys();
            SeededRandom(statistics.setup.protocol.seed).shuffle(queries);
            std::ranges::stable_partition(queries, [&](Key query) { return !taken.contains(query); });
            queries.resize(std::min<size_t>(queries.size(), groups.size() > 1 ? 1 : 2));
            taken.insert(queries.begin(), queries.end());
            samples.push_back({which, system, found.n(), queries, {}});
        }
    }
    return samples;
}

std::optional<std::pair<QString, QString>>
pairToReport(const Statistics& statistics, const std::optional<std::pair<QString, QString>>& usual)
{
    const QString named = statistics.options.filter.system();
    std::vector<std::tuple<bool, bool, qint64, QString>> ranked; // false and less come first
    for (const auto& [name, system] : statistics.systems)
        ranked.emplace_back(name != named, !usual || (name != usual->first && name != usual->second),
                            -system.measures.at(Measure::Asks).n(), name);
    if (ranked.size() < 2)
        return std::nullopt;
    std::ranges::sort(ranked);
    const QString& first = std::get<QString>(ranked[0]);
    const QString& second = std::get<QString>(ranked[1]);
    return first == named ? std::pair(second, first) : std::pair(first, second);
}

std::vector<Chart> chartsOf(const ReportData& data)
{
    std::vector<Chart> charts;
    reportOf(data, [&](const Chart& chart) {
        charts.push_back(chart);
        return Article::Figure();
    });
    return charts;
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
    article.append({{headlines, Article::Heading{2, Tr::tr("Methods")},
                     Prose{{methodsOf(statistics, data.findings, data.removals)}}}});
    for (const Section section : allOf<Section>()) {
        if (section != Section::Overview)
            article.append(
                sectionOf(labelOf(section), {}, chartsOf(section, statistics, data.choices), draw));
    }
    article.append(findingsOf(data.findings, draw));
    const auto addExample = [&](const LabelledQuery& labelled, DetailOptions::Depth depth,
                                const QString& system) {
        article.append(detailOf(labelled, statistics.setup, {500, depth, system}));
        if (!labelled.bookmark.note.isEmpty())
            article.add(Prose{{Tr::tr("Note: %1").arg(labelled.bookmark.note)}});
    };
    using Depth = DetailOptions::Depth;
    if (!data.starred.empty())
        article.add(Article::Heading{2, labelOf(Trait::Starred)});
    for (const LabelledQuery& labelled : data.starred)
        addExample(labelled, Depth::Outcomes, {});
    if (!data.samples.empty())
        article.add(Article::Heading{2, Tr::tr("Sample failures")});
    for (const auto& [which, system, total, keys, queries] : data.samples) {
        article.add(
            Article::Heading{3, Tr::tr("%1: %2 of %3")
                                    .arg(system.isEmpty() ? labelOf(which) : labelOf(which) + " · " + system,
                                         QString::number(queries.size()), QLocale().toString(total))});
        for (const LabelledQuery& labelled : queries)
            addExample(labelled, isAboutACandidate(which) ? Depth::Outcomes : Depth::Rankings, system);
    }
    article.append({{Article::Heading{2, Tr::tr("References")},
                     Prose{{bibliographyOf(statistics, data.findings).replace("\n  ", "\n"), Ink::Muted}}}});
    return article;
}

} // namespace secondturn
