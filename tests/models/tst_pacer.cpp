#include "storage/assistant/pacer.h"
#include "tests/support/testing.h"

namespace secondturn {

using namespace std::chrono_literals;

/** The clock here is the test's own. */
class PacerTest : public QObject
{
    Q_OBJECT

    static Pacer::Time nextTurn(Pacer& pacer, Pacer::Time now)
    {
        while (!pacer.takeTurn(now))
            now += 10ms;
        return now;
    }

private slots:
    void aLimitByTheMinuteIsOutlastedAndSlowsTheJob()
    {
        Pacer pacer(1s);
        Pacer::Time now;
        std::map<qint64, int> answeredByMinute;
        int refusals = 0;
        for (int item = 0; item < 300; ++item) {
            for (int attempt = 1;; ++attempt) {
                const Pacer::Time sent = nextTurn(pacer, now);
                now = sent + 50ms;
                if (++answeredByMinute[sent.time_since_epoch() / 1min] <= 10) {
                    pacer.noteAnswer(sent);
                    break;
                }
                ++refusals;
                QVERIFY(pacer.waitOutLimit(sent, now, attempt, {}));
            }
        }
        QVERIFY(refusals < 60); // at full speed it would be six in each of the 30 minutes
        QVERIFY(now.time_since_epoch() < 60min);
    }

    void aLimitThatStaysIsGivenTwoMinutes()
    {
        for (const std::optional<Pacer::Duration> asked : {std::optional<Pacer::Duration>(), {1s}}) {
            Pacer pacer(1s);
            Pacer::Time now;
            for (int attempt = 1; pacer.waitOutLimit(now, now, attempt, asked); ++attempt)
                now = nextTurn(pacer, now);
            QVERIFY(now.time_since_epoch() > 110s && now.time_since_epoch() < 130s);
        }
    }

    void requestsThatMetOneLimitWaitOnceAndAsAsked()
    {
        Pacer pacer(1s);
        const Pacer::Time start;
        for (int request = 0; request < 64; ++request)
            QVERIFY(pacer.waitOutLimit(start, start + 1s, 1, 7s));
        QVERIFY(nextTurn(pacer, start) == start + 8s);
        QVERIFY(nextTurn(pacer, start) == start + 8250ms);
    }
};

SECONDTURN_TEST(PacerTest)

} // namespace secondturn

#include "tst_pacer.moc"
