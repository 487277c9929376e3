#include "models/filter/filter.h"
#include "tests/support/samples.h"

namespace secondturn {

class FilterTest : public QObject
{
    Q_OBJECT

private slots:
    void selects_data()
    {
        QTest::addColumn<QString>("expression");
        QTest::addColumn<bool>("matches");
        for (const char* expression : {"",
                                       "PAINT buy",
                                       "\"which paint\"",
                                       "what's C++ \"AND\"",
                                       "varnish OR paint",
                                       "(varnish)OR(paint)",
                                       "system:base -(kind:clarify outcome:solved)",
                                       "(id:x OR id:paint) AND tag:what",
                                       "-(varnish OR id:x)",
                                       "id:x tag:who OR tag:what",
                                       "(system:base OR system:other) kind:answer",
                                       "meta.size.width>2.5",
                                       "meta.size.width=3",
                                       "judgments>=3 intents=2 length<100",
                                       "hall",
                                       "cafe",
                                       "\"wood stain\"",
                                       "天气",
                                       "-varnish",
                                       "id:paint",
                                       "tag:what",
                                       "meta.room:hall",
                                       "meta.size.width:3",
                                       "meta.v0.2.vague:false",
                                       "system:base kind:answer outcome:failed",
                                       "system:tuned -outcome:failed",
                                       "annotator:bo",
                                       "status:done",
                                       "case:missed-ask case:wrong-guess",
                                       "case:flipped",
                                       "case:disputed",
                                       "-case:flagged",
                                       "\"note:this\""})
            QTest::newRow(expression) << expression << true;
        for (const char* expression : {"\"paint which\"",
                                       "-paint",
                                       "id:pain",
                                       "tag:who",
                                       "meta.room:attic",
                                       "system:base kind:clarify",
                                       "system:tuned case:wrong-guess",
                                       "-system:base",
                                       "annotator:cy",
                                       "status:unlabelled",
                                       "status:partial",
                                       "case:needless-ask",
                                       "case:wasted-ask",
                                       "case:generic-ask",
                                       "varnish or paint",
                                       "-(kind:clarify outcome:solved)",
                                       "system:tuned -(kind:clarify length>0)",
                                       "id:x (tag:who OR tag:what)",
                                       "-(varnish OR paint)",
                                       "(system:base OR system:other) kind:clarify",
                                       "meta.size.width>3",
                                       "meta.room>0",
                                       "score.reward<1"})
            QTest::newRow(expression) << expression << false;
    }

    void selects()
    {
        LabelledQuery labelled = paintQuery();
        labelled.query.context = "What’s C++ and a café? 今天天气好 note:this";
        labelled.query.meta = {R"({"room": "Hall", "size": {"width": 3}, "v0.2": {"vague": false}})"};
        labelled.firstLooks = {{.revision = Revision::now(),
                                .annotator = {"ann"},
                                .ranks = {{guessCandidate, 1}, {askCandidate, 2}}}};
        labelled.judgments = {
            judgmentBy("ann", wallIntent,
                       {{guessCandidate, 1, Outcome::Solved}, {askCandidate, 2, Outcome::Solved}}),
            judgmentBy("bo", wallIntent,
                       {{guessCandidate, 2, Outcome::Solved}, {askCandidate, 1, Outcome::Solved}}),
            judgmentBy("ann", fenceIntent,
                       {{guessCandidate, 2, Outcome::Failed}, {askCandidate, 1, Outcome::Solved}})};
        QFETCH(QString, expression);
        QTEST(Filter(expression).matches(labelled, {}), "matches");
    }

    void brokenSyntaxIsRefused()
    {
        for (const QString& expression :
             QStringList{"(a OR b", "a OR", "OR a", "a)", "length>long", "lenght<30", "length!=30",
                         QString("(a OR b) ").repeated(11), QString(30, '(') + 'a' + QString(30, ')')})
            QVERIFY2(!errorOf([&] { Filter(expression).expression(); }).isEmpty(), qPrintable(expression));
    }

    void anUnknownValueListsTheKnownOnes()
    {
        VERIFY_CONTAINS(errorOf([] { Filter("case:odd").expression(); }), "missed-ask, needless-ask");
    }
};

SECONDTURN_TEST(FilterTest)

} // namespace secondturn

#include "tst_filter.moc"
