#include "storage/study/demostudy.h"

#include "models/common/tr.h"
#include "models/common/utc.h"
#include "models/protocol/simulatedannotator.h"
#include "storage/import/queryfile.h"
#include "storage/tables/setupstore.h"

namespace secondturn {

ImportCounts writeDemoStudy(const QString& path)
{
    const SimulatedAnnotator annotators[] = {
        {"simulated-1", 0.04}, {"simulated-2", 0.07}, {"simulated-3", 0.1}, {"simulated-4", 0.16}};
    ImportCounts counts;
    Study::createFilled(path, [&](Study& study) {
        const StudySetup setup = changeSetup(study, [](StudySetup& demo) {
            demo.notice = QT_TRANSLATE_NOOP(
                "Presets",
                "Demo: the text is model-written, the systems are imaginary and the labels that came with it are simulated.");
            demo.protocol.tips = true;
            demo.protocol.randomOrder = false; // its first tasks are chosen to teach the protocol
            demo.counted.kinds.insert(AnnotatorKind::Simulated);
        });
        ImportBatch batch(study, {"demo"});
        QueryFile file({":/demo/queries.jsonl"});
        constexpr qint64 secondsPerQuery = 600;
        QDateTime time({2026, 1, 5}, {9, 0}, utc);
        study.write([&](Connection& db) {
            while (std::optional<FileRecord> record = file.next()) {
                LabelledQuery labelled = record->take().value();
                for (const SimulatedAnnotator& annotator : annotators)
                    simulateLabels(labelled, setup, annotator, time);
                time = time.addSecs(secondsPerQuery);
                batch.add(db, std::move(labelled));
            }
        });
        counts = batch.finish();
    });
    return counts;
}

} // namespace secondturn
