#include "storage/import/importer.h"

#include "models/common/containers.h"
#include "models/study/limits.h"
#include "storage/import/datasets/building.h"
#include "storage/import/firstimpressions.h"
#include "storage/import/partcounter.h"
#include "storage/import/spellings.h"
#include "storage/import/unnamedlabels.h"
#include "storage/search/search.h"
#include "storage/sqlite/connection.h"
#include "storage/tables/queryloader.h"
#include "storage/tables/setupstore.h"

#include <QDir>
#include <QFileInfo>
#include <QTemporaryDir>
#include <future>

namespace secondturn {

namespace {

// A transaction this small keeps an annotator's commit waiting for a few frames at most.
constexpr qint64 recordsPerTransaction = 200;
constexpr qint64 bytesPerTransaction = 1 << 20;
constexpr double readingShare = 0.6; // of the time; the rest is indexing

/** Puts the file's name to what its reader says of it. */
template <typename Read>
auto naming(const QString& path, Read read)
{
    try {
        return read();
    } catch (const WinnerCodesInDoubt& doubt) {
        throw WinnerCodesInDoubt(doubt.codes(), path);
    } catch (const Error& error) {
        throw Error(Tr::tr("%1: %2").arg(path, messageOf(error)));
    }
}

std::vector<FileRecord> readSome(QueryFile& file, qint64 bulkFactor)
{
    // Enough that reading seldom stops for a checkpoint, and no more, since two lots are held in memory.
    constexpr qint64 greatestImportFactor = 6;
    const qint64 factor = std::min(bulkFactor, greatestImportFactor);
    std::vector<FileRecord> records;
    const qint64 start = file.bytesRead();
    while (std::ssize(records) < factor * recordsPerTransaction &&
           file.bytesRead() - start < factor * bytesPerTransaction) {
        std::optional<FileRecord> record = file.next();
        if (!record)
            break;
        records.push_back(std::move(*record));
    }
    file.requireClearWinners();
    return records;
}

/** The rows of a query differ in a column, so the files must be surveyed before any row is placed. */
class NeedsSurvey : public std::exception
{
};

/** One import of some files. */
class Import
{
public:
    Import(Study& study, QStringList paths, ImportOptions options, const JobControl& control)
        : m_study(study)
        , m_paths(std::move(paths))
        , m_options(std::move(options))
        , m_inputs(m_paths, m_options)
        , m_control(control)
        , m_batch(study, fileNames(), control)
    {
        study.read([this](Connection& db) { m_spellings.emplace(db); });
        m_options.questions = m_batch.questions();
        m_options.findStored = [this](const QString& dataset, const QString& id) {
            return findStored(dataset, id);
        };
        m_options.paddedIdsOf = [this](const QString& number) { return paddedIdsOf(number); };
        for (const InputFile& input : m_inputs.files)
            m_totalBytes += QFileInfo(input.path).size();
    }

    ImportReport run(bool surveysMeta)
    {
        // A pipe can't be read twice.
        m_maySurvey = !surveysMeta && std::ranges::all_of(m_inputs.files, [](const InputFile& input) {
            return QFileInfo(input.path).isFile();
        });
        ImportBatch::Policy policy{
            m_options.onRewording, m_options.keepsLabels,
            [this](const Query& query, const QString& text) { return isInFiles(query, text); }};
        if (surveysMeta)
            eachRecord([&](const LabelledQuery& record) { policy.metaPlaces.survey(record); });
        m_batch.setPolicy(std::move(policy));
        for (const InputFile& input : m_inputs.files)
            importFile(input.path);
        for (const QString& path : std::as_const(m_inputs.lookups))
            notice(path, Tr::tr("It was used only to look up what the other files refer to."));
        m_control.throwIfCancelled();
        m_report.changedStudy = m_batch.hasRows();
        m_report.added = m_batch.finish(m_control.part(readingShare, 1));
        addClosingNotices();
        return m_report;
    }

private:
    QStringList fileNames() const
    {
        QStringList names;
        for (const QString& path : m_paths)
            names << QFileInfo(QDir::cleanPath(path)).fileName();
        return names;
    }

    QueryFile open(const QString& path) const
    {
        const InputFile& input = *findBy(m_inputs.files, &InputFile::path, path);
        return naming(path, [&] { return QueryFile(input, m_options, m_inputs.companionsOf(input)); });
    }

    QStringList paddedIdsOf(const QString& number)
    {
        if (!m_paddedIds) {
            m_paddedIds.emplace();
            m_study.read([this](Connection& db) {
                for (const QString& id : db.texts("SELECT id FROM queries WHERE id GLOB '0[0-9]*'"))
                    m_paddedIds->insert(QString::number(id.toLongLong()), id);
            });
        }
        return m_paddedIds->values(number);
    }

    std::optional<LabelledQuery> findStored(const QString& dataset, const QString& id) const
    {
        std::optional<LabelledQuery> found;
        m_study.read([&](Connection& db) {
            if (const std::optional<Key> key = findQueryNamed(db, dataset, id))
                found = QueryLoader(db, QueryLoader::Detail::Everything, View::Kept).load(*key);
        });
        return found;
    }

    void notice(const QString& path, const QString& text)
    {
        m_report.notices << Tr::tr("%1: %2").arg(QFileInfo(path).fileName(), text);
    }

    /** Reads the file a second time, storing nothing, for as long as `visit` says. Bad records are passed
     * over. */
    void lookAhead(const QString& path, const std::function<bool(LabelledQuery&, const RecordPlace&)>& visit)
    {
        QueryFile file = open(path);
        while (std::optional<FileRecord> record = naming(path, [&] { return file.next(); })) {
            m_control.throwIfCancelled();
            auto* labelled = std::get_if<std::optional<LabelledQuery>>(&record->content);
            if (!labelled || !*labelled)
                continue;
            completeIdentity((*labelled)->query);
            if (!visit(**labelled, record->place))
                return;
        }
    }

    void eachRecord(const std::function<void(const LabelledQuery&)>& visit)
    {
        for (const InputFile& input : m_inputs.files) {
            if (QFileInfo(input.path).isFile())
                lookAhead(input.path, [&](const LabelledQuery& record, const RecordPlace&) {
                    visit(record);
                    return true;
                });
        }
    }

    bool isInFiles(const Query& query, const QString& text)
    {
        if (!m_texts) {
            m_texts.emplace();
            eachRecord([this](const LabelledQuery& record) {
                for (const QString& each : textsIn(record.query))
                    m_texts->insert(qHashMulti(0, record.query.dataset, record.query.id, each));
            });
        }
        return m_texts->contains(qHashMulti(0, query.dataset, query.id, text));
    }

    /** Joining a query's thousandth row is slow, so one that will pass a limit is found before that. */
    void requireQueriesFit(const QString& path)
    {
        constexpr qint64 recordsCounted = 200'000;
        PartCounter counter;
        lookAhead(path, [&](const LabelledQuery& labelled, const RecordPlace& place) {
            try {
                counter.add(labelled);
            } catch (const OverLimit& error) {
                throw Error(BadRecord{path, place, {}, messageOf(error)}.text());
            }
            return place.number < recordsCounted;
        });
    }

    void settleUnnamedLabels(const QString& path, const QString& base)
    {
        m_unnamed.beginFile(base);
        if (!m_options.annotator.isEmpty())
            return;
        m_study.read([&](Connection& db) {
            if (!db.integer("SELECT 1 FROM judgments WHERE NOT undone"))
                return;
            if (!QFileInfo(path).isFile()) // a pipe can't be read twice
                throw Error(Tr::tr("%1: its labels name no annotator. Say whose they are (--annotator NAME)")
                                .arg(path));
            StoredQueries queries(m_batch.id());
            lookAhead(path, [&](LabelledQuery& incoming, const RecordPlace&) {
                const std::shared_ptr<LabelledQuery> stored = queries.find(db, incoming.query);
                m_spellings->unifySystems(incoming.query);
                if (stored)
                    recogniseCandidates(*stored, incoming.query);
                m_unnamed.survey(incoming, stored.get());
                return true;
            });
            const auto labelsOf = [&](const QString& name) {
                return *db.integer(
                    "SELECT count(*) FROM judgments WHERE replaces IS NULL AND NOT undone AND annotator = (SELECT id FROM annotators WHERE name = ?)",
                    {name});
            };
            const bool nameIsKnown =
                db.integer(
                      "SELECT 1 FROM history, json_each(sources) WHERE kind = 'import' AND undone IS NULL AND value = ?",
                      {QFileInfo(path).fileName()})
                    .has_value();
            report(path, m_unnamed.decide(labelsOf), base, nameIsKnown);
        });
    }

    void report(const QString& path, UnnamedLabels::Relation relation, const QString& base, bool nameIsKnown)
    {
        using Relation = UnnamedLabels::Relation;
        if (relation == Relation::Another && nameIsKnown)
            throw Error(
                Tr::tr(
                    "%1: its labels name no annotator, and a file of this name was imported before with other labels. If the new labels correct the earlier ones, give the same annotator's name (--annotator %2). If they are someone else's, give another name")
                    .arg(path, base));
        if (relation == Relation::Another)
            notice(
                path,
                Tr::tr(
                    "Its labels name no annotator, and their tasks already have other unnamed labels. They count as another annotator's, called “%1”.")
                    .arg(m_unnamed.firstName()));
        if (relation == Relation::Repeat)
            notice(
                path,
                Tr::tr(
                    "Its labels repeat those of “%1”, and count as theirs. If they are someone else's, name them (--annotator).")
                    .arg(m_unnamed.firstName()));
    }

    void add(Connection& db, FileRecord& record, const JoinRules& rules)
    {
        ImportedFile& imported = m_report.files.back();
        try {
            if (std::optional<LabelledQuery> labelled = record.take()) {
                m_spellings->unifySystems(labelled->query);
                m_batch.add(db, std::move(*labelled), rules, [&](LabelledQuery& incoming) {
                    m_unnamed.name(incoming);
                    m_spellings->unifyAnnotators(incoming);
                    if (m_options.labelsAs == LabelsAs::First)
                        m_firstImpressions.convert(incoming, m_batch.stored().find(db, incoming.query).get());
                });
            }
            imported.records += !record.isFurther;
        } catch (const RecordError& error) {
            const BadRecord bad{imported.path, record.place, error.field(), messageOf(error),
                                dynamic_cast<const Reworded*>(&error) != nullptr};
            if (!m_options.skipBad)
                throw BadRecordError(bad);
            m_report.skipped.push_back(bad);
        }
    }

    void importFile(const QString& path)
    {
        QueryFile file = open(path);
        const JoinRules rules = file.format().joinRules;
        m_report.files.push_back({path, file.format().id, file.mapping().summary()});
        m_unnamed.beginFile({});
        bool hasUnnamedLabels = false;
        bool isCounted = !QFileInfo(path).isFile();
        const auto readNext = [&] {
            return naming(path, [&] { return readSome(file, m_batch.bulk().factor()); });
        };
        for (std::vector<FileRecord> records = readNext(); !records.empty();) {
            m_control.part(0, readingShare).report(m_doneBytes + file.bytesRead(), m_totalBytes);
            if (m_batch.stored().hasMetLargeOne() && !std::exchange(isCounted, true))
                requireQueriesFit(path);
            if (!file.unnamedLabeller().isEmpty() && !std::exchange(hasUnnamedLabels, true))
                settleUnnamedLabels(path, file.unnamedLabeller());
            m_batch.takeQuestions(file.questions());
            m_options.questions = file.questions();
            auto next = std::async(std::launch::async, readNext); // `file` is that thread's until it is done
            m_batch.bulk().write([&](Connection& db) {
                m_batch.stored().forget();
                for (FileRecord& record : records)
                    add(db, record, rules);
            });
            records = next.get();
            if (m_maySurvey && m_batch.hasMetUnevenMeta())
                throw NeedsSurvey();
        }
        m_doneBytes += QFileInfo(path).size();
        m_report.files.back().winnerCodes = file.winners().readings();
        for (const QString& text : file.notices())
            notice(path, text);
    }

    void addClosingNotices()
    {
        QStringList& notices = m_report.notices;
        const ImportCounts& added = m_report.added;
        if (m_options.labelsAs == LabelsAs::First)
            notices << m_firstImpressions.notices();
        if (m_unnamed.hasRepeatedVotes())
            notices << Tr::tr(
                "Some tasks are labelled several times, with no annotator named. Each of these labels counts as a separate annotator's.");
        if (added.replacedJudgments > 0)
            notices << Tr::tr(
                "%Ln judgment(s) replaced an earlier one by the same annotator. If they are someone else's, name them (--annotator).",
                nullptr, static_cast<int>(added.replacedJudgments));
        if (added.repeatedSetAside > 0 || !added.setAside.isEmpty())
            notices << Tr::tr(
                "A label that is set aside stays set aside when a file repeats it. To keep labels when you correct a text, import the correction with --update --keep-labels.");
        if (added.onWithdrawn > 0)
            notices << Tr::tr("%Ln addition(s) belong to a withdrawn query or system, and are withdrawn too.",
                              nullptr, static_cast<int>(added.onWithdrawn));
        if (!m_spellings->replaced().isEmpty())
            notices << Tr::tr("These are spellings of one name, and count as one: %1")
                           .arg(m_spellings->replaced().join(", "));
        if (!added.lookalikeSystems.isEmpty())
            notices << Tr::tr("These names look alike, but count as different systems: %1")
                           .arg(added.lookalikeSystems.join(", "));
    }

    Study& m_study;
    QStringList m_paths;
    ImportOptions m_options;
    Inputs m_inputs;
    const JobControl& m_control;
    ImportBatch m_batch;
    std::optional<Spellings> m_spellings;
    UnnamedLabels m_unnamed;
    FirstImpressions m_firstImpressions;
    ImportReport m_report;
    std::optional<QSet<size_t>> m_texts; // hashes, once they are needed
    std::optional<QMultiHash<QString, QString>> m_paddedIds;
    bool m_maySurvey = false;
    qint64 m_totalBytes = 0;
    qint64 m_doneBytes = 0;
};

} // namespace

QString BadRecord::text() const
{
    const QString where = place.sharesLine ? Tr::tr("line %1, record %2").arg(place.line).arg(place.number)
                                           : Tr::tr("line %1").arg(place.line);
    return field.isEmpty() ? Tr::tr("%1, %2: %3").arg(file, where, problem)
                           : Tr::tr("%1, %2, field %3: %4").arg(file, where, field, problem);
}

ImportReport importFiles(Study& study, const QStringList& paths, const ImportOptions& options,
                         const JobControl& control)
{
    try {
        return Import(study, paths, options, control).run(false);
    } catch (const NeedsSurvey&) {
        return Import(study, paths, options, control).run(true);
    }
}

ImportReport tryImport(const QString& studyPath, const QStringList& paths, ImportOptions options,
                       const JobControl& control)
{
    const QTemporaryDir folder;
    const QString copy = folder.filePath(QFileInfo(studyPath).fileName());
    if (!folder.isValid())
        throw Error(Tr::tr("A dry run needs a temporary folder, and none could be made."));
    if (QFileInfo::exists(studyPath))
        Study::open(studyPath, Study::Access::Read)->copyTo(copy, control.part(0, 0.1));
    options.skipBad = true;
    ImportReport report = importFiles(copy, paths, options, control.part(0.1, 1));
    report.isDryRun = true;
    return report;
}

ImportReport importFiles(const QString& studyPath, const QStringList& paths, const ImportOptions& options,
                         const JobControl& control)
{
    ImportReport report;
    const auto import = [&](Study& study) {
        report = importFiles(study, paths, options, control);
        if (!study.folderNotice().isEmpty())
            report.notices << study.folderNotice();
    };
    if (QFileInfo::exists(studyPath))
        import(*Study::open(studyPath, Study::Access::Write, control));
    else
        Study::createFilled(studyPath, [&](Study& study) {
            import(study);
            if (options.labelsAs != LabelsAs::First)
                return;
            changeSetup(study, [](StudySetup& setup) {
                setup.protocol.tagging = setup.protocol.firstImpression = false;
            });
            report.notices << Tr::tr(
                "Annotators of this new study only play the second turn, and rank. The other steps can be switched on under Study ▸ Protocol.");
        });
    return report;
}

} // namespace secondturn
