#include "storage/analysis/analysis.h"

#include "models/common/containers.h"
#include "storage/analysis/blocktally.h"
#include "storage/analysis/selectedqueries.h"
#include "storage/search/knownnames.h"
#include "storage/search/shortlist.h"
#include "storage/sqlite/connection.h"
#include "storage/tables/annotatorstore.h"
#include "storage/tables/setupstore.h"

namespace secondturn {

namespace {

using Flagged = std::vector<FlaggedAnnotator>;

std::vector<Enrolled> readEnrolled(Connection& db)
{
    std::vector<Enrolled> annotators;
    for (
        Rows rows = db.select(
            "SELECT id, name, kind, excluded, EXISTS (SELECT 1 FROM judgments WHERE annotator = a.id) FROM annotators a ORDER BY id");
        rows.next();)
        annotators.push_back({static_cast<size_t>(rows.integer()),
                              {rows.text(), rows.term<AnnotatorKind>(), rows.boolean()},
                              rows.boolean()});
    return annotators;
}

QStringList namesOf(const std::vector<Enrolled>& annotators)
{
    QStringList names;
    for (const Enrolled& each : annotators)
        names << QString::number(each.number) + ' ' + each.annotator.name;
    return names;
}

/** A flag rests on all of someone's work, whatever an analysis is limited to. */
Flagged flaggedInWholeStudy(const Study& study, Connection& db, const JobControl& control)
{
    BlockReader reader(study, db, QStringList{"flags"});
    return remembered(reader, Flagged(), [&](Flagged& flagged) {
        const FlagTally blank;
        FlagTally sum;
        reader.read(blocksOf(blank, sum, {},
                             [](FlagTally& tally, const QueryLoader&, const LabelledQuery& labelled) {
                                 tally.add(labelled);
                             }),
                    control);
        flagged = sum.result();
    });
}

/** The statistics of one choice of queries and labels. */
class Analysis
{
public:
    struct Result {
        Statistics statistics;
        Flagged flagged; // if it read every query
    };

    Analysis(const Study& study, Connection& db, const StatisticsOptions& options,
             const Pseudonyms& pseudonyms, const Flagged& leftOut)
        : m_db(db)
        , m_filter(options.filter)
        , m_pseudonyms(pseudonyms)
        , m_leftOut(leftOut)
        , m_enrolled(readEnrolled(db))
        , m_filterSetup(StatisticsTally(readSetup(db), options).setup())
        , m_shown(shownOptions(options))
        , m_blank{StatisticsTally(m_filterSetup, m_shown, shownAnnotators()), {}}
        , m_reader(study, db, scope())
    {
    }

    bool readsEverything() const
    {
        return m_filter.expression().isEmpty() && !m_filter.scope() && m_leftOut.empty();
    }

    Result run(const JobControl& control, const OnSample& onSample)
    {
        constexpr Key mostAlwaysListed = 20'000;
        const bool isSmall = m_reader.lastKey() <= mostAlwaysListed;
        const auto compute = [&](Result& result) {
            if (const std::optional<double> share = onSample ? m_reader.sampleShare() : std::nullopt) {
                Statistics sample = tallied(false, BlockReader::Part::Sample, control.part(0, 0)).statistics;
                sample.sampledShare = share;
                onSample(std::move(sample));
            }
            result = tallied(isSmall || m_shown.listsQueries, BlockReader::Part::Whole, control);
        };
        Result result;
        if (m_shown.listsQueries && !isSmall)
            compute(result);
        else
            result = remembered(m_reader, Result(), compute);
        result.statistics.setup = m_blank.statistics.setup();
        result.statistics.options = m_shown;
        return result;
    }

private:
    struct Tally {
        StatisticsTally statistics;
        FlagTally flags;

        auto fields() { return std::tie(statistics, flags); }
    };

    StatisticsOptions shownOptions(StatisticsOptions options) const
    {
        options.filter = m_pseudonyms.appliedTo(options.filter);
        options.counted = m_pseudonyms.appliedTo(m_filterSetup.counted);
        leaveOut(m_leftOut, *options.counted);
        const std::vector<Enrolled> shown = shownAnnotators();
        for (QString& name : options.paired) {
            if (std::ranges::none_of(shown,
                                     [&](const Enrolled& each) { return each.annotator.name == name; }))
                name = m_pseudonyms.of(annotatorNamed(m_db, name).name);
        }
        return options;
    }

    std::vector<Enrolled> shownAnnotators() const
    {
        std::vector<Enrolled> shown = m_enrolled;
        for (auto& [number, annotator, hasJudged] : shown) {
            annotator.name = m_pseudonyms.of(annotator.name);
            annotator.excluded =
                annotator.excluded || findBy(m_leftOut, &FlaggedAnnotator::name, annotator.name);
        }
        return shown;
    }

    /** The study's set-up is not in it, since a change to that is stamped. */
    std::optional<QStringList> scope() const
    {
        if (m_filter.scope())
            return std::nullopt;
        const auto& [counted, ambiguity, filter, metaKey, byDataset, pseudonyms, paired, pairsEveryone,
                     listsQueries] = m_shown;
        const bool hasAllPairs = m_blank.statistics.hasAllPairs();
        QStringList scope{"statistics",
                          m_filter.expression(),
                          idOf(ambiguity),
                          metaKey,
                          QString::number(byDataset),
                          QString::number(pseudonyms),
                          counted->names.join('\n'),
                          hasAllPairs ? "all" : "only " + paired.join('\n')};
        for (const AnnotatorKind kind : counted->kinds)
            scope << idOf(kind);
        for (const FlaggedAnnotator& each : m_leftOut)
            scope << "without " + each.name;
        if (pseudonyms && !metaKey.isEmpty()) // a value may be the name of someone who joins later
            scope << namesOf(m_enrolled);
        return scope;
    }

    Result tallied(bool listsQueries, BlockReader::Part part, const JobControl& control)
    {
        const auto add = [this, takesFlags = readsEverything()](Tally& tally, const QueryLoader&,
                                                                LabelledQuery& labelled) {
            if (takesFlags)
                tally.flags.add(labelled);
            if (!m_filter.matches(labelled, m_filterSetup))
                return;
            m_pseudonyms.applyTo(labelled);
            if (!m_leftOut.empty())
                leaveOut(m_leftOut, labelled);
            tally.statistics.add(labelled);
        };
        Tally sum = m_blank;
        m_reader.read(blocksOf(m_blank, sum, {listsQueries}, add), control.part(0, 0.95),
                      shortlistFor(m_db, m_filter, m_filterSetup).get(), part);
        // Only a rollback journal lets this happen, and then the tallies have numbered someone at random.
        if (namesOf(readEnrolled(m_db)) != namesOf(m_enrolled))
            throw Error(Tr::tr("The study's annotators changed while it was being read. Try again."));
        return {sum.statistics.result(control), sum.flags.result()};
    }

    Connection& m_db;
    const Filter& m_filter;
    const Pseudonyms& m_pseudonyms;
    const Flagged& m_leftOut;
    std::vector<Enrolled> m_enrolled;
    StudySetup m_filterSetup; // with the real names
    StatisticsOptions m_shown;
    Tally m_blank;
    BlockReader m_reader;
};

} // namespace

Statistics statisticsIn(const Study& study, Connection& db, const StatisticsOptions& options,
                        const JobControl& control, const OnSample& onSample)
{
    requireKnownNames(db, options.filter, readSetup(db));
    const Pseudonyms pseudonyms = options.pseudonyms ? Pseudonyms(db) : Pseudonyms();
    const Flagged nobody;
    Analysis analysis(study, db, options, pseudonyms, nobody);
    Analysis::Result result = analysis.run(control.part(0, 0.85), onSample);
    if (!analysis.readsEverything())
        result.flagged = flaggedInWholeStudy(study, db, control.part(0.85, 0.9));
    Statistics& statistics = result.statistics;
    statistics.flagged = flaggedAsShown(db, result.flagged, pseudonyms, statistics.labellers);
    if (!statistics.flagged.empty())
        statistics.withoutFlagged =
            std::make_shared<const Statistics>(Analysis(study, db, options, pseudonyms, statistics.flagged)
                                                   .run(control.part(0.9, 1), {})
                                                   .statistics);
    return std::move(result.statistics);
}

} // namespace secondturn
