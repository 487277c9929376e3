#include "storage/export/exporter.h"

#include "models/study/revisions.h"
#include "storage/export/nativewriter.h"
#include "storage/export/trainingrows.h"
#include "storage/files/outputfile.h"
#include "storage/sqlite/connection.h"
#include "storage/study/queryloader.h"
#include "storage/study/setupstore.h"

#include <QFileInfo>

namespace secondturn {

namespace {

void refuseToOverwriteStudy(const Study& study, const QString& path)
{
    const QFileInfo target(path);
    const bool isOpenStudy = target == QFileInfo(study.path()) ||
                             target == QFileInfo(study.path() + "-wal") ||
                             target == QFileInfo(study.path() + "-shm");
    if (target.exists() && (isOpenStudy || path.endsWith(studySuffix)))
        throw Error(Tr::tr("%1 is a study. Export to another file.").arg(path));
}

} // namespace

std::span<const Term> termsOf(ExportFormat)
{
    static constexpr Term terms[] = {
        {"dpo", QT_TRANSLATE_NOOP("SecondTurn", "DPO pairs (TRL)")},
        {"reward", QT_TRANSLATE_NOOP("SecondTurn", "Reward-model pairs with margins (TRL)")},
        {"native", QT_TRANSLATE_NOOP("SecondTurn", "Everything, in the native format")},
    };
    return terms;
}

ExportSummary exportStudy(const Study& study, const QString& path, const ExportOptions& options,
                          const JobControl& control)
{
    std::optional<OutputFile> file;
    if (!path.isEmpty()) {
        refuseToOverwriteStudy(study, path);
        file.emplace(path);
    }
    ExportSummary summary{.format = options.format};
    const auto writeRow = [&](const auto& makeRow) {
        ++summary.rows;
        if (file)
            file->write(makeRow() + '\n');
    };

    study.read([&](Connection& db) {
        const StudySetup setup = readSetup(db);
        summary.notice = setup.notice;
        if (options.format == ExportFormat::Native) {
            QueryLoader(db).forEach(control, [&](const LabelledQuery& labelled) {
                summary.judgments += std::ssize(currentJudgments(labelled));
                writeRow([&] { return nativeRecord(labelled); });
            });
            return;
        }
        const bool withTools =
            db.integer(
                  "SELECT 1 FROM queries WHERE tools IS NOT NULL AND batch <= (SELECT id FROM last_batch)")
                .has_value();
        summary.pairs.emplace();
        QueryLoader(db).forEach(control, [&](const LabelledQuery& labelled) {
            const CountedLabels labels(labelled, options.counted.value_or(setup.counted), summary.labellers);
            const std::vector<Pair> pairs = pairsOf(labels, setup.protocol, options.pairs);
            summary.pairs->add(labels, pairs);
            for (const Pair& pair : pairs) {
                if (pair.fate == PairFate::Preferred)
                    writeRow([&] {
                        return (options.format == ExportFormat::Dpo ? dpoRow : rewardRow)(labelled.query,
                                                                                          pair, withTools);
                    });
            }
        });
    });
    if (file)
        file->commit();
    return summary;
}

} // namespace secondturn
