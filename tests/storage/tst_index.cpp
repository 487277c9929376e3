#include "storage/import/importer.h"
#include "storage/search/bookmarks.h"
#include "storage/search/search.h"
#include "storage/search/shortlist.h"
#include "storage/search/studyindex.h"
#include "storage/tables/annotatorstore.h"
#include "storage/tables/setupstore.h"
#include "tests/support/labelling.h"
#include "tests/support/samples.h"

#include <QTest>

namespace secondturn {

class IndexTest : public QObject
{
    Q_OBJECT

    static void verifyAsByReadingAll(const TestStudy& test)
    {
        const StudySetup setup = readSetup(*test.study);
        const std::vector<LabelledQuery> all = test.queries();
        for (const char* expression : {"query",
                                       "\"query 19\"",
                                       "CAFE",
                                       "天气",
                                       "气",
                                       "c++",
                                       "?",
                                       "o'clock",
                                       "fine",
                                       "umbrella",
                                       "noted",
                                       "id:secret-id-150",
                                       "tag:when",
                                       "tag:\"Missing detail\"",
                                       "system:late",
                                       "kind:refuse",
                                       "-kind:answer",
                                       "status:done",
                                       "-status:unlabelled",
                                       "case:wrong-guess system:secret-base",
                                       "outcome:solved",
                                       "annotator:ann",
                                       "is:starred",
                                       "is:clear",
                                       "meta.topic:Rain",
                                       "meta.n:3"}) {
            const Filter filter(expression);
            SearchResult expected;
            for (const LabelledQuery& labelled : all) {
                if (filter.matches(labelled, setup))
                    expected.queries.push_back(labelled.query.key);
                for (const Facet& facet : filter.facetsOf(labelled, setup))
                    ++expected.facets[facet];
            }
            const SearchResult found = searchStudy(*test.study, {filter});
            QVERIFY2(found.queries == expected.queries && found.facets == expected.facets, expression);
            QVERIFY2(findFirst(*test.study, {filter}, 999).queries == expected.queries, expression);
        }
    }

private slots:
    void aSliceThatWasReadBeforeALabelDoesNotHideIt()
    {
        TestStudy test(numberedQueries(3));
        test.study->write([](Connection& db) { markAllStale(db); });
        std::vector<qint64> labelsIndexed;
        const auto beforeEachSlice = [&](double) {
            if (labelsIndexed.empty()) {
                TaskQueue work(test.study, "ann");
                playQueue(work, {}, 1);
            }
            labelsIndexed.push_back(test.count("SELECT count(*) FROM tasks_done"));
        };
        catchUpIndex(*test.study, {beforeEachSlice});
        QCOMPARE(labelsIndexed, (std::vector<qint64>{1, 1}));
    }

    void theIndexChangesNoResultWhetherStaleOrNot()
    {
        const TestStudy test(
            numberedQueries(200) +
            QString(
                R"({"query": "Un café, 今天天气好, C++ at 5 o’clock? ﬁne", "meta": {"topic": "rain", "n": 3.0}, "gold": {"tags": ["when"]}})")
                .toUtf8());
        const auto verifyBoth = [&] {
            verifyAsByReadingAll(test);
            catchUpIndex(*test.study);
            QCOMPARE(test.count("SELECT count(*) FROM stale"), 0);
            verifyAsByReadingAll(test);
        };
        verifyBoth();
        QCOMPARE(findQueries(*test.study, Filter("天气 cafe fin"), 9).size(), 1U);
        test.study->read([&](Connection& db) {
            QCOMPARE(*shortlistFor(db, Filter("天气"), readSetup(db)), std::vector<Key>{201});
        });

        TaskQueue work(test.study, "ann");
        playQueue(work, {.pastedReply = "an umbrella"}, 300);
        setNote(*test.study, 170, "noted");
        setStarred(*test.study, std::vector<Key>{180}, true);
        verifyBoth();
        importFiles(
            *test.study,
            {test.folder.write(
                "more",
                R"({"id": "secret-id-120", "query": "query 120", "candidates": [{"system": "late", "kind": "refuse", "text": "No café."}]})")});
        verifyBoth();
        QCOMPARE(findQueries(*test.study, Filter("cafe"), 9).size(), 2U);
        QCOMPARE(findQueries(*test.study, Filter("umbrella"), 999).size(), 150U);
        setExcluded(*test.study, "ann", true);
        verifyBoth();
    }
};

SECONDTURN_TEST(IndexTest)

} // namespace secondturn

#include "tst_index.moc"
