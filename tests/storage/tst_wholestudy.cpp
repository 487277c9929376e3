#include "storage/analysis/statisticsjson.h"
#include "storage/analysis/studystatistics.h"
#include "storage/export/exporter.h"
#include "storage/search/studyindex.h"
#include "storage/team/assign.h"
#include "storage/team/merge.h"
#include "storage/team/pack.h"
#include "storage/team/review.h"
#include "tests/support/labelling.h"
#include "tests/support/samples.h"

#include <QTest>

namespace secondturn {

/** 2,000 queries, six annotators with packs, three labels a task, and one who drops out halfway. */
class WholeStudyTest : public QObject
{
    Q_OBJECT

    TestStudy m_lead{numberedQueries(2000, 8)};
    std::shared_ptr<Study> m_oneFile;
    int m_files = 0;

    QString newPath() { return m_lead.folder.path(QString::number(++m_files)); }

    /** Labels in a new pack and hands it in. Every label goes into the one file too. */
    QString work(const QString& name, int most = std::numeric_limits<int>::max())
    {
        const auto pack = Study::open(writePack(*m_lead.study, name, newPath()).path);
        TaskQueue inPack(pack, name);
        TaskQueue inOneFile(m_oneFile, name);
        playQueue(inPack, {qHash(name, 0)}, most, [&](const TaskSession& session, Submission submission) {
            submission.task.query = session.visibleQuery().text.section(' ', 1).toInt() + 1;
            for (Judgment& judgment : submission.judgments) {
                for (Play& play : judgment.plays) {
                    for (Turn& turn : play.turns) // the pack is blind to this name, and the one file isn't
                        turn.model.replace("model", "secret-model");
                }
            }
            inOneFile.submit(submission);
        });
        return handIn(*pack, newPath()).path;
    }

    QByteArray exported(const Study& study, ExportFormat format)
    {
        const ExportSummary summary = exportStudy(study, newPath(), {.format = format, .card = false});
        QByteArray all;
        for (const ExportedFile& file : summary.files)
            all += readFile(file.path);
        return all;
    }

private slots:
    void packsGiveWhatOneFileWould()
    {
        Study& lead = *m_lead.study;
        QStringList team{"ana", "ben", "chen", "dev", "eli", "fay"};
        const AssignmentSummary first = assignTasks(lead, {team, 3});
        QCOMPARE(first.tasks, 2250);
        QCOMPARE(first.secondIntents, 0);
        for (const Workload& load : first.workloads)
            QCOMPARE(load.total(), 1125);
        QVERIFY(first.mostShared - first.fewestShared <= 10);
        lead.copyTo(m_lead.folder.path("one"));
        m_oneFile = Study::open(m_lead.folder.path("one"));

        QStringList packs;
        for (const QString& name : team)
            packs << work(name, name == "fay" ? 562 : 900);
        mergePacks(lead, packs);
        QCOMPARE(readTeamReport(lead).members.at("fay").inPacks, 563);

        team.removeAll("fay");
        const AssignmentSummary second = assignTasks(lead, {team, 3});
        QCOMPARE(second.withdrawn.at("fay"), 563);
        QCOMPARE(second.added(), 563);
        QVERIFY(std::ranges::max(second.workloads, {}, &Workload::total).total() -
                    std::ranges::min(second.workloads, {}, &Workload::total).total() <=
                3);
        for (const QString& name : team)
            packs.prepend(work(name));
        mergePacks(lead, packs); // the older ones again, and last
        QCOMPARE(assignTasks(lead, {team, 3}).added(), 0);

        const TeamReport report = readTeamReport(lead);
        QCOMPARE(report.members.at("fay").quality.judged, 562);
        QCOMPARE(report.conflicts.size(), 0U);
        QCOMPARE(
            m_lead.count(
                "SELECT count(*) FROM (SELECT 1 FROM current_judgments GROUP BY query, intent HAVING count(DISTINCT annotator) = 3)"),
            2250);
        QCOMPARE(m_lead.count("SELECT count(*) FROM judgments"), 6750);
        QCOMPARE(statisticsJson(computeStatistics(lead)), statisticsJson(computeStatistics(*m_oneFile)));
        for (const ExportFormat format : allOf<ExportFormat>()) {
            const QByteArray merged = exported(lead, format);
            QVERIFY2(merged.size() > 100'000 && merged == exported(*m_oneFile, format),
                     qPrintable(idOf(format)));
        }
    }
};

SECONDTURN_TEST(WholeStudyTest)

} // namespace secondturn

#include "tst_wholestudy.moc"
