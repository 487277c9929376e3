#include "storage/sqlite/connection.h"
#include "storage/study/check.h"
#include "storage/study/rescue.h"
#include "tests/support/changes.h"
#include "tests/support/labelling.h"

#include <QTest>

namespace secondturn {

class RescueTest : public QObject
{
    Q_OBJECT

    static constexpr qsizetype pageSize = 4096;
    static constexpr qint64 judgments = 300;

    std::optional<TestStudy> m_test;
    QByteArray m_whole;
    int m_files = 0;

    RescueReport rescue(const QByteArray& bytes, QString& output)
    {
        const QString damaged = m_test->folder.write(QString::number(++m_files), bytes);
        output = damaged + "-rescued";
        RescueReport report = rescueStudy(damaged, output);
        if (readFile(damaged) != bytes)
            throw Error("The damaged file was changed.");
        return report;
    }

    QByteArray withoutPage(qsizetype page) const
    {
        return QByteArray(m_whole).replace(page * pageSize, pageSize, QByteArray(pageSize, '\xa5'));
    }

private slots:
    void initTestCase()
    {
        m_test.emplace(numberedQueries(judgments / 2));
        QCOMPARE(labelAll(m_test->study, "ann"), judgments);
        const QString path = m_test->study->path();
        m_test->study.reset();
        m_whole = readFile(path);
        m_test->study = Study::open(path);
    }

    void aSoundStudyAndOneWithoutItsFirstPageComeOutWhole()
    {
        for (const QByteArray& bytes :
             {m_whole, QByteArray(m_whole).replace(0, 16, QByteArray(16, 0)), withoutPage(0)}) {
            QString output;
            QVERIFY(rescue(bytes, output).isWhole());
            QCOMPARE(nativeExportAt(output), m_test->nativeExport());
        }
    }

    void whicheverPageIsLostTheRestIsSavedAndTheLossIsCounted()
    {
        qint64 partLosses = 0;
        for (qsizetype page = 1; page < m_whole.size() / pageSize; page += 3) {
            QString output;
            RescueReport report;
            const QString refusal = errorOf([&] { report = rescue(withoutPage(page), output); });
            QVERIFY2(refusal.isEmpty(), qPrintable(QString("page %1: %2").arg(page).arg(refusal)));
            const CheckReport check = checkStudy(output);
            QVERIFY2(check.problems.isEmpty(),
                     qPrintable(QString("page %1: %2").arg(page).arg(check.problems.join(' '))));
            QCOMPARE(check.judgments, report.judgments);
            QCOMPARE(report.judgments + report.lostJudgments, judgments);
            if (report.isWhole())
                QCOMPARE(nativeExportAt(output), m_test->nativeExport());
            partLosses += report.lostJudgments > 0 && report.judgments > judgments * 2 / 3;
        }
        QVERIFY(partLosses > 2);
    }

    void rowsAreFoundWithoutThePageThatListsThem()
    {
        QString output;
        const qint64 root = m_test->count("SELECT rootpage FROM sqlite_schema WHERE name = 'judgments'");
        QCOMPARE(rescue(withoutPage(root - 1), output).judgments, judgments);
        QCOMPARE(nativeExportAt(output), m_test->nativeExport());
    }

    void aFileThatWasCutShortGivesItsEarlierLabels()
    {
        QString output;
        const RescueReport report = rescue(m_whole.left(m_whole.size() * 9 / 10), output);
        QVERIFY(report.judgments > judgments / 2 && !report.isWhole());
        QCOMPARE(checkStudy(output).problems, QStringList());
    }

    void aLabelThatHoldsNonsenseGoesAlone()
    {
        const QString path = m_test->folder.write("nonsense", m_whole);
        Connection(path, Connection::Mode::Write)
            .runScript("UPDATE plays SET faults = '[oops' WHERE judgment = 7");
        QString output;
        const RescueReport report = rescue(readFile(path), output);
        QVERIFY(report.lostJudgments == 1 && report.lostFirstLooks == 0 && report.incompleteQueries == 0);
        QCOMPARE(checkStudy(output).problems, QStringList());
    }

    void aStudyOfTheFirstVersionIsRescuedAndOtherFilesAreRefused()
    {
        QString output;
        QVERIFY(rescue(readFile(fixture("version-1/hand-in.secondturn")), output).isWhole());
        QCOMPARE(withoutKnownAnswers(nativeExportAt(output)), readFile(fixture("version-1/hand-in.jsonl")));
        QVERIFY(rescue(readFile(fixture("version-1/hand-in.secondturn")).replace(0, 200, QByteArray(200, 0)),
                       output)
                    .isWhole());
        QCOMPARE(withoutKnownAnswers(nativeExportAt(output)), readFile(fixture("version-1/hand-in.jsonl")));
        VERIFY_CONTAINS(errorOf([&] { rescue("query,response\n", output); }), "Nothing can be read");
        QVERIFY(!QFile::exists(output));
    }
};

SECONDTURN_TEST(RescueTest)

} // namespace secondturn

#include "tst_rescue.moc"
