#include "storage/export/exporter.h"

#include "models/common/language.h"
#include "models/common/unicode.h"
#include "models/measures/agreement.h"
#include "models/study/revisions.h"
#include "storage/analysis/selectedqueries.h"
#include "storage/export/datasetcard.h"
#include "storage/export/exportsummary.h"
#include "storage/export/hubfolder.h"
#include "storage/export/nativewriter.h"
#include "storage/export/rowfile.h"
#include "storage/export/sheetrows.h"
#include "storage/export/trainingrows.h"
#include "storage/files/parquet.h"
#include "storage/search/knownnames.h"
#include "storage/search/likeness.h"
#include "storage/sqlite/connection.h"
#include "storage/tables/presets.h"
#include "storage/tables/queryloader.h"
#include "storage/tables/scorestore.h"
#include "storage/tables/setupstore.h"

#include <QDir>
#include <nlohmann/json.hpp>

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

ToolUse toolUseIn(Connection& db)
{
    return {
        db.integer(
              "SELECT 1 FROM queries WHERE tools IS NOT NULL AND NOT undone AND NOT withdrawn AND batch <= (SELECT id FROM last_batch)")
            .has_value(),
        db.integer(R"(
                SELECT 1 FROM candidates WHERE tool_calls IS NOT NULL AND NOT undone UNION ALL
                SELECT 1 FROM turns WHERE messages IS NOT NULL OR follow_up IS NOT NULL UNION ALL
                SELECT 1 FROM queries WHERE instr(history, '"tool_call') OR instr(history, '"name":') LIMIT 1)")
            .has_value()};
}

Container containerOf(ExportFormat format, const QString& path)
{
    return isNamedParquet(path)           ? Container::Parquet
           : format == ExportFormat::Xlsx ? Container::Workbook
           : format == ExportFormat::Csv  ? Container::Csv
                                          : Container::JsonLines;
}

/** One export, within one snapshot of the study. */
class Export
{
public:
    Export(Connection& db, QString path, const ExportOptions& options, const HubFolder* hub)
        : m_db(db)
        , m_path(std::move(path))
        , m_options(options)
        , m_hub(hub)
        , m_setup(withCounted(readStoredSetup(db), options))
        , m_queries(db, options.filter, withPresetsTranslated(m_setup),
                    options.pseudonyms) // a filter may name a tag as the user sees it
        , m_summary{options}
        , m_toolUse(toolUseIn(db))
        , m_container(hub ? Container::Parquet : containerOf(options.format, m_path))
    {
        m_summary.notice = m_setup.notice;
        m_summary.options.filter = m_queries.pseudonyms().appliedTo(options.filter);
        m_setup.counted = m_queries.pseudonyms().appliedTo(m_setup.counted);
        if (options.format == ExportFormat::Native) // which holds everyone's labels
            m_setup.counted.kinds = {AnnotatorKind::Person, AnnotatorKind::Model, AnnotatorKind::Simulated};
        if (isForTraining(options.format))
            m_summary.examples.emplace();
        if (options.card && !m_path.isEmpty() && !isToScore(options.format))
            m_agreement.emplace(m_setup, AgreementTally::Depth::Headline);
        m_roster = Roster(m_setup.counted);
        openFiles();
    }

    /** Writes the rows, but puts no file in place. */
    const ExportSummary& gather(const JobControl& control)
    {
        if (m_options.split)
            m_originals = textsOfOriginals(m_db, control.part(0, 0));
        m_queries.forEachChunk(control, [this](const QueryLoader::Chunk& chunk) {
            for (const LabelledQuery& labelled : chunk)
                add(labelled);
        });
        if (m_options.selection.rule == PairRule::Score || isToScore(m_options.format))
            m_summary.labellers = {}; // nobody's labels are in it
        m_summary.flagged = m_queries.flagged(m_summary.labellers);
        for (FlaggedAnnotator& each : m_summary.flagged) {
            each.isAccepted =
                each.isAccepted || std::ranges::any_of(m_options.accepted, [&](const QString& name) {
                    return foldedName(name) == foldedName(each.realName);
                });
        }
        if (const NeutralLanguage forTheCard; holdsPairs(m_options.format))
            m_summary.audit = m_audit.result();
        return m_summary;
    }

    const ExportSummary& summary() const { return m_summary; }

    /** Throws Error unless the files can be put in place. */
    void requireFit() const
    {
        if (const QStringList obstacles = obstaclesTo(m_summary); !obstacles.isEmpty())
            throw Error((obstacles + QStringList{Tr::tr("No file was made or changed.")}).join('\n'));
        if (m_summary.rows() == 0)
            throw Error((QStringList{Tr::tr("There is nothing to write, so no file was made or changed.")} +
                         describe(m_summary) + warningsOf(m_summary))
                            .join('\n'));
    }

    /** Empty if none is wanted. */
    QString card(const JobControl& control)
    {
        const NeutralLanguage english;
        return m_agreement ? datasetCard(m_summary, m_setup, m_agreement->result(control),
                                         agreementWithoutFlagged(control))
                           : QString();
    }

    /** The paths and contents of what goes beside the rows. */
    std::map<QString, std::string> sideFiles(const JobControl& control)
    {
        std::map<QString, std::string> files;
        if (m_options.format == ExportFormat::ShareGpt) {
            QStringList names;
            for (const ExportedFile& file : m_summary.files)
                names << QFileInfo(file.path).fileName();
            QFile info(QFileInfo(m_path).dir().filePath("dataset_info.json"));
            if (info.exists() && !info.open(QIODevice::ReadOnly))
                throw Error(Tr::tr("%1 could not be written (%2). Nothing was changed.")
                                .arg(info.fileName(), info.errorString()));
            files[QDir::cleanPath(info.fileName())] =
                withDatasetInfo(info.isOpen() ? info.readAll() : QByteArray(), names, m_toolUse.hasTools);
        }
        // A spreadsheet often shares its name with a training set, whose card must stay.
        if (m_agreement)
            files[isSheet(m_options.format) ? m_path + ".card.md" : sibling(m_path, "card", "md")] =
                card(control).toStdString();
        return files;
    }

    /** Those that have rows. */
    std::vector<RowFile*> rowFiles() const
    {
        std::vector<RowFile*> files;
        for (size_t i = 0; i < m_files.size(); ++i) {
            if (m_summary.files[i].rows > 0)
                files.push_back(m_files[i].get());
        }
        return files;
    }

private:
    void openFiles()
    {
        const auto pathOf = [this](std::optional<SplitPart> part) {
            return m_hub  ? m_hub->pathOf(m_options.format, part)
                   : part ? sibling(m_path, idOf(*part))
                          : m_path;
        };
        if (!m_options.split)
            m_summary.files.push_back({pathOf({})});
        for (const SplitPart part : allOf<SplitPart>()) {
            if (m_options.split && m_options.split->share(part) > 0)
                m_summary.files.push_back({pathOf(part), part});
            else if (m_options.split && !m_hub && QFile::exists(pathOf(part)))
                m_summary.staleFiles << pathOf(part);
        }
        const std::vector<Column> columns =
            isForTraining(m_options.format) ? trainingColumns(m_options.format, m_toolUse)
            : isSheet(m_options.format)     ? sheetColumns(m_setup)
            : isToScore(m_options.format)   ? columnsToScore(m_options.format, m_toolUse)
                                            : nativeColumns();
        for (size_t i = 0; i < m_summary.files.size() && !m_path.isEmpty(); ++i)
            m_files.push_back(openRowFile(m_summary.files[i].path, m_container, columns));
    }

    size_t fileFor(const Query& query) const
    {
        return m_options.split
                   ? std::ranges::find(m_summary.files,
                                       m_options.split->partOf(m_originals.value(query.key, query.text)),
                                       &ExportedFile::part) -
                         m_summary.files.begin()
                   : 0;
    }

    /**
     * `datasets` fixes the keys of a message from the start of the first file, unless they differ there. JSON
     * Lines has no place for a schema, so one null key tells it that tool messages may follow.
     */
    void declareToolMessages(Json& firstRow) const
    {
        if (!m_toolUse.hasToolMessages || m_container != Container::JsonLines ||
            m_options.format > ExportFormat::Sft)
            return;
        for (Json& cell : firstRow) {
            if (cell.is_array() && !cell.empty() && cell.front().contains("role"))
                cell.front().emplace("tool_call_id", nullptr);
        }
    }

    void add(const LabelledQuery& labelled)
    {
        constexpr qsizetype rowsPreviewed = 3;
        const Query& query = labelled.query;
        const CountedLabels labels(labelled, m_setup.counted, &m_summary.labellers);
        std::vector<Json> rows = isForTraining(m_options.format) ? trainingRows(labels)
                                 : isSheet(m_options.format)     ? sheetRows(labelled, m_setup)
                                 : isToScore(m_options.format)
                                     ? rowsToScore(m_options.format, query, m_toolUse)
                                     : std::vector<Json>(1, nativeRow(labelled, m_setup.questions));
        ++m_summary.queries;
        if (m_options.selection.rule != PairRule::Score) {
            m_summary.judgments += std::ssize(labels.judgments) + std::ssize(labels.skips);
            m_summary.playedJudgments +=
                std::ranges::count_if(labels.judgments, &Judgment::wasPlayed) + std::ssize(labels.skips);
        }
        if (m_agreement && m_options.selection.rule != PairRule::Score)
            m_agreement->add(QueryRatings(labels, m_roster, m_setup.questions), m_roster);
        if (rows.empty())
            return;

        ++m_summary.queriesByDataset[query.dataset];
        for (const Candidate& candidate : query.candidates)
            m_summary.systems.insert(candidate.system);
        const size_t file = fileFor(query);
        for (Json& row : rows) {
            if (m_summary.files[file].rows++ == 0)
                declareToolMessages(row);
            if (!m_files.empty())
                m_files[file]->add(row);
            if (m_summary.firstRows.size() < rowsPreviewed)
                m_summary.firstRows << excerpt(
                    QString::fromStdString(
                        lineOf(row, isSheet(m_options.format) ? Container::Csv : Container::JsonLines)),
                    1200);
        }
    }

    std::vector<Json> trainingRows(const CountedLabels& labels)
    {
        Selection selection = m_options.selection;
        selection.perJudgment = selection.perJudgment || m_options.branches;
        std::vector<Pair> pairs;
        std::vector<Example> examples;
        if (selection.rule == PairRule::Contrast)
            pairs = contrastPairsOf(labels, m_setup.questions, selection);
        else if (holdsPairs(m_options.format))
            pairs = pairsOf(labels, m_setup.protocol, selection);
        else if (selection.rule == PairRule::Score)
            examples = bestDialogues(labels, selection);
        else
            examples = (m_options.format == ExportFormat::Kto ? unpairedExamples : solvedDialogues)(
                labels, m_setup.protocol, selection);
        for (const Pair& pair : pairs)
            examples.push_back(m_options.branches ? branchesOf(pair, labels)
                                                  : firstTurnsOf(pair, labels.query));

        std::vector<Json> rows;
        for (size_t i = 0; i < examples.size(); ++i) {
            if (selection.rule == PairRule::Contrast) // rewrites are what this set is for
                examples[i].isAllByModels = true;
            if (examples[i].fate == Fate::Written && !examples[i].isAllByModels && !selection.includeDerived)
                examples[i].fate = Fate::Derived;
            Json row = examples[i].fate == Fate::Written
                           ? trainingRow(m_options.format, labels.query, examples[i], m_toolUse)
                           : Json();
            if (!row.is_null())
                rows.push_back(std::move(row));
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

    Connection& m_db;
    QString m_path;
    ExportOptions m_options;
    const HubFolder* m_hub; // null unless this is one shape of a dataset
    StudySetup m_setup;
    SelectedQueries m_queries;
    ExportSummary m_summary;
    ToolUse m_toolUse;
    Container m_container;
    std::optional<AgreementTally> m_agreement; // for the card
    Roster m_roster{{}};
    BiasAudit m_audit;
    QHash<Key, QString> m_originals;               // whose part of a split their near duplicates go into
    std::vector<std::unique_ptr<RowFile>> m_files; // one for each of the summary's, unless it only counts
};

std::unique_ptr<Export> gathered(Connection& db, const QString& path, ExportOptions options,
                                 const JobControl& control, const HubFolder* hub = nullptr)
{
    auto attempt = std::make_unique<Export>(db, path, options, hub);
    // Text that no model wrote is taken where there is nothing else, and the summary says so.
    if (const ExportSummary& first = attempt->gather(control);
        first.rows() == 0 && first.examples && first.examples->count(Fate::Derived) > 0) {
        options.selection.includeDerived = true;
        attempt = std::make_unique<Export>(db, path, options, hub);
        attempt->gather(control);
    }
    return attempt;
}

/** All are written out before any is put in place. */
void putInPlace(const std::vector<RowFile*>& rowFiles, const std::map<QString, std::string>& sideFiles,
                ExportSummary& summary, const JobControl& control)
{
    std::list<OutputFile> sides;
    for (const auto& [path, content] : sideFiles) {
        sides.emplace_back(path).write(content);
        sides.back().flush();
        summary.sideFiles << path;
    }
    std::ranges::for_each(rowFiles, &RowFile::finish);
    control.throwIfCancelled();
    std::ranges::for_each(rowFiles, &RowFile::commit);
    std::ranges::for_each(sides, &OutputFile::commit);
}

/** Its summary and card are those of the pairs or, if there are none, of the first shape that has rows. */
ExportSummary exportForHub(Connection& db, const QString& path, const ExportOptions& options,
                           const JobControl& control)
{
    const HubFolder folder(path);
    std::vector<std::unique_ptr<Export>> shapes;
    const double share = 1.0 / HubFolder::shapes.size();
    for (const ExportFormat shape : HubFolder::shapes) {
        ExportOptions own = options;
        own.format = shape;
        if (!holdsPairs(shape) && options.selection.rule != PairRule::Double)
            break;
        if (!holdsPairs(shape))
            std::tie(own.selection.perJudgment, own.selection.minMargin) = std::pair(false, 0);
        const auto done = static_cast<double>(shapes.size());
        shapes.push_back(gathered(db, path, own, control.part(done * share, (done + 1) * share), &folder));
    }
    const auto filled =
        std::ranges::find_if(shapes, [](const auto& each) { return each->summary().rows() > 0; });
    Export& main = **(filled == shapes.end() ? shapes.begin() : filled);
    main.requireFit();

    ExportSummary summary = main.summary();
    summary.options.format = ExportFormat::Hub;
    summary.files.clear();
    std::vector<RowFile*> files;
    for (const auto& shape : shapes) {
        // The card must hold for every shape, so none may fall back on other text than it describes.
        if (shape->summary().options.selection.includeDerived &&
            !main.summary().options.selection.includeDerived)
            continue;
        std::ranges::copy_if(shape->summary().files, std::back_inserter(summary.files),
                             [](const ExportedFile& file) { return file.rows > 0; });
        std::ranges::copy(shape->rowFiles(), std::back_inserter(files));
    }
    putInPlace(files,
               {{folder.cardPath(),
                 (folder.header(summary.files, main.summary().rows()) + main.card(control)).toStdString()}},
               summary, control);
    folder.removeAllBut(summary.files);
    return summary;
}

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
        if (options.selection.rule == PairRule::Score)
            requireKnownScore(db, options.selection.score);
        if (options.format == ExportFormat::Hub && !path.isEmpty()) {
            summary = exportForHub(db, path, options, control);
            return;
        }
        const std::unique_ptr<Export> made = gathered(db, path, options, control);
        summary = made->summary();
        if (path.isEmpty())
            return;
        made->requireFit();
        putInPlace(made->rowFiles(), made->sideFiles(control), summary, control);
    });
    return summary;
}

std::vector<ExportSummary> exportEachAttribute(const Study& study, const QString& path, ExportOptions options,
                                               const JobControl& control)
{
    std::vector<ExportSummary> summaries;
    for (const Attribute attribute : readRewrittenAttributes(study)) {
        options.selection.attribute = attribute;
        summaries.push_back(exportStudy(study, {}, options, control));
        if (const QStringList obstacles = obstaclesTo(summaries.back());
            summaries.back().rows() > 0 && !obstacles.isEmpty())
            throw Error((QStringList{idOf(attribute)} + obstacles +
                         QStringList{Tr::tr("No file was made or changed.")})
                            .join('\n'));
    }
    if (summaries.empty())
        throw Error(
            Tr::tr("The study has no rewrites. Make some with “secondturn generate --contrast ATTRIBUTE”."));
    for (ExportSummary& summary : summaries) {
        options.selection.attribute = summary.options.selection.attribute;
        if (summary.rows() > 0)
            summary = exportStudy(study, sibling(path, idOf(options.selection.attribute)), options, control);
    }
    return summaries;
}

} // namespace secondturn
