#include "storage/export/exporter.h"

#include "models/common/language.h"
#include "models/common/unicode.h"
#include "models/measures/agreement.h"
#include "models/study/revisions.h"
#include "storage/export/csvrows.h"
#include "storage/export/datasetcard.h"
#include "storage/export/exportsummary.h"
#include "storage/export/nativewriter.h"
#include "storage/export/rowfile.h"
#include "storage/export/trainingrows.h"
#include "storage/search/knownnames.h"
#include "storage/sqlite/connection.h"
#include "storage/tables/presets.h"
#include "storage/tables/queryloader.h"
#include "storage/tables/setupstore.h"

#include <QDir>

#include "storage/analysis/selectedqueries.h"
#include <list>

namespace secondturn {

namespace {

/** "pairs.jsonl" with "test" is "pairs.test.jsonl". */
QString sibling(const QString& path, const QString& infix, const QString& suffix = {})
{
    const QString own = QFileInfo(path).suffix();
    const QString stem = own.isEmpty() ? path : path.chopped(own.size() + 1);
    const QString ending = suffix.isEmpty() ? own : suffix;
    return path.isEmpty() ? QString() : stem + '.' + infix + (ending.isEmpty() ? QString() : '.' + ending);
}

StudySetup withCounted(StudySetup setup, const ExportOptions& options)
{
    setup.counted = options.counted.value_or(setup.counted);
    return setup;
}

/** One export, within one snapshot of the study. */
class Export
{
public:
    Export(Connection& db, QString path, const ExportOptions& options)
        : m_db(db)
        , m_path(std::move(path))
        , m_options(options)
        , m_setup(withCounted(readStoredSetup(db), options))
        , m_queries(db, options.filter, withPresetsTranslated(m_setup),
                    options.pseudonyms) // a filter may name a tag as the user sees it
        , m_summary{options}
    {
        m_summary.notice = m_setup.notice;
        m_summary.options.filter = m_queries.pseudonyms().appliedTo(options.filter);
        m_setup.counted = m_queries.pseudonyms().appliedTo(m_setup.counted);
        if (options.format == ExportFormat::Native) // which holds everyone's labels
            m_setup.counted.kinds = {AnnotatorKind::Person, AnnotatorKind::Model, AnnotatorKind::Simulated};
        if (isForTraining(options.format))
            m_summary.examples.emplace();
        if (options.card && !m_path.isEmpty())
            m_agreement.emplace(m_setup, AgreementTally::Depth::Headline);
        m_roster = Roster(m_setup.counted);
        m_withTools =
            db.integer(
                  "SELECT 1 FROM queries WHERE tools IS NOT NULL AND NOT undone AND NOT withdrawn AND batch <= (SELECT id FROM last_batch)")
                .has_value();
        openFiles();
    }

    /** Writes the rows, but puts no file in place. */
    const ExportSummary& gather(const JobControl& control)
    {
        m_queries.forEachChunk(control, [this](const QueryLoader::Chunk& chunk) {
            for (const LabelledQuery& labelled : chunk)
                add(labelled);
        });
        m_summary.flagged = m_queries.flagged(m_summary.labellers);
        for (FlaggedAnnotator& each : m_summary.flagged) {
            each.isAccepted =
                each.isAccepted || std::ranges::any_of(m_options.accepted, [&](const QString& name) {
                    return foldedName(name) == foldedName(each.realName);
                });
        }
        if (const NeutralLanguage forTheCard; holdsPairs(m_options.format))
            m_summary.audit = m_audit.result();
        auto file = m_files.begin();
        for (ExportedFile& exported : m_summary.files)
            exported.rows = (file++)->rows();
        return m_summary;
    }

    ExportSummary finish(const JobControl& control)
    {
        if (!m_path.isEmpty())
            commit(control);
        return m_summary;
    }

private:
    RowFile::Hint schemaHint() const
    {
        if (m_options.format > ExportFormat::Sft)
            return RowFile::Hint::Never;
        const bool messagesVary = m_db.integer(R"(
            SELECT 1 FROM candidates WHERE tool_calls IS NOT NULL AND NOT undone UNION ALL
            SELECT 1 FROM turns WHERE messages IS NOT NULL OR follow_up IS NOT NULL UNION ALL
            SELECT 1 FROM queries WHERE instr(history, '"tool_call') OR instr(history, '"name":') LIMIT 1)")
                                      .has_value();
        return !messagesVary     ? RowFile::Hint::ForDates
               : m_options.split ? RowFile::Hint::Always
                                 : RowFile::Hint::IfLarge;
    }

    void openFiles()
    {
        if (!m_options.split)
            m_summary.files.push_back({m_path});
        for (const SplitPart part : allOf<SplitPart>()) {
            if (m_options.split && m_options.split->share(part) > 0)
                m_summary.files.push_back({sibling(m_path, idOf(part)), part});
            else if (m_options.split && QFile::exists(sibling(m_path, idOf(part))))
                m_summary.staleFiles << sibling(m_path, idOf(part));
        }
        const RowFile::Hint hint = schemaHint();
        for (const ExportedFile& file : m_summary.files)
            m_files.emplace_back(
                file.path, m_options.format == ExportFormat::Csv ? csvHeader(m_setup) : std::string(), hint);
    }

    RowFile& fileFor(const Query& query)
    {
        auto file = m_files.begin();
        for (size_t i = 0; m_options.split && m_summary.files[i].part != m_options.split->partOf(query); ++i)
            ++file;
        return *file;
    }

    void add(const LabelledQuery& labelled)
    {
        constexpr qsizetype rowsPreviewed = 3;
        const Query& query = labelled.query;
        const CountedLabels labels(labelled, m_setup.counted, &m_summary.labellers);
        const std::vector<std::string> rows =
            isForTraining(m_options.format) ? trainingRows(labels)
            : m_options.format == ExportFormat::Csv
                ? csvRows(labelled, m_setup)
                : std::vector{nativeRecord(labelled, m_setup.questions) + '\n'};
        ++m_summary.queries;
        m_summary.judgments += std::ssize(labels.judgments) + std::ssize(labels.skips);
        m_summary.playedJudgments +=
            std::ranges::count_if(labels.judgments, &Judgment::wasPlayed) + std::ssize(labels.skips);
        if (m_agreement)
            m_agreement->add(QueryRatings(labels, m_roster, m_setup.questions), m_roster);
        if (rows.empty())
            return;

        ++m_summary.queriesByDataset[query.dataset];
        for (const Candidate& candidate : query.candidates)
            m_summary.systems.insert(candidate.system);
        RowFile& file = fileFor(query);
        for (const std::string& row : rows) {
            file.add(row);
            if (m_summary.firstRows.size() < rowsPreviewed)
                m_summary.firstRows << excerpt(QString::fromStdString(row), 1200);
        }
    }

    std::vector<std::string> trainingRows(const CountedLabels& labels)
    {
        Selection selection = m_options.selection;
        selection.perJudgment = selection.perJudgment || m_options.branches;
        std::vector<Pair> pairs;
        std::vector<Example> examples;
        if (holdsPairs(m_options.format))
            pairs = pairsOf(labels, m_setup.protocol, selection);
        else
            examples = (m_options.format == ExportFormat::Kto ? unpairedExamples : solvedDialogues)(
                labels, m_setup.protocol, selection);
        for (const Pair& pair : pairs)
            examples.push_back(m_options.branches ? branchesOf(pair, labels)
                                                  : firstTurnsOf(pair, labels.query));

        std::vector<std::string> rows;
        for (size_t i = 0; i < examples.size(); ++i) {
            if (examples[i].fate == Fate::Written && !examples[i].isAllByModels && !selection.includeDerived)
                examples[i].fate = Fate::Derived;
            const std::string row =
                examples[i].fate == Fate::Written
                    ? trainingRow(m_options.format, labels.query, examples[i], m_withTools)
                    : std::string();
            if (!row.empty())
                rows.push_back(row + '\n');
            else if (examples[i].fate == Fate::Written)
                examples[i].fate = Fate::Unfit;
            if (i < pairs.size())
                pairs[i].fate = examples[i].fate;
        }
        m_summary.examples->add(labels, examples);
        m_audit.add(labels, pairs);
        return rows;
    }

    /** Empty if nobody is flagged. */
    std::optional<Agreement> agreementWithoutFlagged(const JobControl& control)
    {
        if (m_summary.flagged.empty())
            return std::nullopt;
        Counted counted = m_setup.counted;
        leaveOut(m_summary.flagged, counted);
        Roster roster(counted);
        AgreementTally tally(m_setup, AgreementTally::Depth::Headline);
        const auto addEach = [&](const QueryLoader::Chunk& chunk) {
            for (const LabelledQuery& labelled : chunk)
                tally.add(QueryRatings(CountedLabels(labelled, counted), roster, m_setup.questions), roster);
        };
        m_queries.forEachChunk(control.part(1, 1), addEach, m_summary.flagged);
        return tally.result(control);
    }

    void commit(const JobControl& control)
    {
        if (const QStringList obstacles = obstaclesTo(m_summary); !obstacles.isEmpty())
            throw Error((obstacles + QStringList{Tr::tr("No file was made or changed.")}).join('\n'));
        if (m_summary.rows() == 0)
            throw Error((QStringList{Tr::tr("There is nothing to write, so no file was made or changed.")} +
                         describe(m_summary) + warningsOf(m_summary))
                            .join('\n'));
        const auto addSideFile = [this](const QString& path, const std::string& content) {
            m_files.emplace_back(path, content, RowFile::Hint::Never);
            m_summary.sideFiles << path;
        };
        if (m_options.format == ExportFormat::ShareGpt) {
            QStringList names;
            for (const ExportedFile& file : m_summary.files)
                names << QFileInfo(file.path).fileName();
            QFile info(QFileInfo(m_path).dir().filePath("dataset_info.json"));
            if (info.exists() && !info.open(QIODevice::ReadOnly))
                throw Error(Tr::tr("%1 could not be written (%2). Nothing was changed.")
                                .arg(info.fileName(), info.errorString()));
            addSideFile(QDir::cleanPath(info.fileName()),
                        withDatasetInfo(info.isOpen() ? info.readAll() : QByteArray(), names, m_withTools));
        }
        if (m_agreement) {
            const NeutralLanguage english;
            // A spreadsheet often shares its name with a training set, whose card must stay.
            addSideFile(m_options.format == ExportFormat::Csv ? m_path + ".card.md"
                                                              : sibling(m_path, "card", "md"),
                        datasetCard(m_summary, m_setup, m_agreement->result(control),
                                    agreementWithoutFlagged(control))
                            .toStdString());
        }
        control.throwIfCancelled();
        std::ranges::for_each(m_files, &RowFile::finish);
        std::ranges::for_each(m_files, &RowFile::commit);
    }

    Connection& m_db;
    QString m_path;
    const ExportOptions& m_options;
    StudySetup m_setup;
    SelectedQueries m_queries;
    ExportSummary m_summary;
    std::optional<AgreementTally> m_agreement; // for the card
    Roster m_roster{{}};
    BiasAudit m_audit;
    bool m_withTools = false;
    std::list<RowFile> m_files; // first one for each of the summary's, then the side files
};

} // namespace

qint64 ExportSummary::rows() const
{
    qint64 total = 0;
    for (const ExportedFile& file : files)
        total += file.rows;
    return total;
}

ExportSummary exportStudy(const Study& study, const QString& path, const ExportOptions& options,
                          const JobControl& control)
{
    options.validate();
    study.refuseAsOutput(path);
    ExportSummary summary;
    study.read([&](Connection& db) {
        requireKnownNames(db, options.filter, readSetup(db));
        ExportOptions chosen = options;
        std::optional<Export> attempt(std::in_place, db, path, chosen);
        // Text that no model wrote is taken where there is nothing else, and the summary says so.
        if (const ExportSummary& first = attempt->gather(control);
            first.rows() == 0 && first.examples && first.examples->count(Fate::Derived) > 0) {
            chosen.selection.includeDerived = true;
            attempt.emplace(db, path, chosen).gather(control);
        }
        summary = attempt->finish(control);
    });
    return summary;
}

} // namespace secondturn
