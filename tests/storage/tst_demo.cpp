#include "models/protocol/finalanswer.h"
#include "storage/analysis/statisticsjson.h"
#include "storage/analysis/studystatistics.h"
#include "storage/study/demostudy.h"
#include "storage/tables/setupstore.h"
#include "tests/support/samples.h"

namespace secondturn {

class DemoTest : public QObject
{
    Q_OBJECT

    Scratch m_folder;
    std::shared_ptr<Study> m_demo;

private slots:
    void initTestCase()
    {
        QVERIFY(writeDemoStudy(m_folder.path("demo")).tags.isEmpty());
        m_demo = Study::open(m_folder.path("demo"));
    }

    void itCoversEveryTagAndKind()
    {
        const std::vector<LabelledQuery> queries = queriesOf(*m_demo);
        QVERIFY(queries.size() >= 40);
        QStringList tags;
        std::set<Kind> kinds;
        for (const LabelledQuery& labelled : queries) {
            const Query& query = labelled.query;
            tags << query.gold.tags;
            QVERIFY2(!query.intents.empty() && query.candidates.size() >= 3 && query.candidates.size() <= 4,
                     qPrintable(query.id));
            for (const Candidate& candidate : query.candidates) {
                kinds.insert(candidate.kind);
                for (const Intent& intent : query.intents)
                    QVERIFY2(!asks(candidate.kind) || followUpFor(query, candidate, intent.key),
                             qPrintable(query.id));
            }
        }
        QCOMPARE(kinds.size(), allOf<Kind>().size());
        for (const Taxonomy::Group& group : readSetup(*m_demo).taxonomy.offeredGroups()) {
            for (const Tag& tag : group.tags)
                QVERIFY2(tags.contains(tag.id), qPrintable(tag.id));
        }
    }

    void itsChartsAreAliveSeededAndHonest()
    {
        const Statistics statistics = computeStatistics(*m_demo);
        for (const QuestionAgreement& question : statistics.agreement.questions)
            QVERIFY2(question.coefficients.alpha.value > 0.3 && question.coefficients.alpha.value < 1,
                     qPrintable(question.title));
        VERIFY_CONTAINS(statistics.notes().join(' '), "model-written");
        VERIFY_CONTAINS(statistics.notes().join(' '), "4 simulated annotators");

        writeDemoStudy(m_folder.path("second"));
        QCOMPARE(statisticsJson(computeStatistics(*Study::open(m_folder.path("second")))),
                 statisticsJson(statistics));
    }
};

SECONDTURN_TEST(DemoTest)

} // namespace secondturn

#include "tst_demo.moc"
