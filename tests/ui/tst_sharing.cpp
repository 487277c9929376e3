#include "storage/team/links.h"
#include "tests/driver/windowdriver.h"
#include "tests/support/labelling.h"
#include "tests/support/samples.h"
#include "ui/widgets/plaintable.h"

#include <QApplication>
#include <QClipboard>
#include <QLineEdit>
#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QPlainTextEdit>
#include <QSignalSpy>
#include <QSpinBox>
#include <QTcpServer>

namespace secondturn {

class SharingTest : public QObject
{
    Q_OBJECT

    /** 0 if nothing listens. */
    static int statusOfLink(const QUrl& link)
    {
        QNetworkAccessManager network;
        QNetworkRequest request(link.resolved(QUrl("api/task")));
        request.setRawHeader("Authorization", "Bearer " + link.fragment().toUtf8());
        QNetworkReply* reply = network.get(request);
        QSignalSpy(reply, &QNetworkReply::finished).wait(60'000);
        return reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
    }

    static void share(WindowDriver& driver)
    {
        driver.press("Ctrl+5");
        driver.click("shareTab");
        driver.onDialog([&] {
            driver.find<QSpinBox>("port")->setValue(0);
            driver.find<QSpinBox>("overlap")->setValue(2);
            driver.click("accept");
        });
        driver.click("startSharing");
    }

    static QStringList currentRow(const WindowDriver& driver, const char* name)
    {
        const auto* table = driver.find<PlainTable>(name);
        QStringList cells;
        for (int column = 0; column < table->model()->columnCount(); ++column)
            cells << table->currentIndex().siblingAtColumn(column).data().toString();
        return cells;
    }

private slots:
    void theLeadSharesInvitesWatchesAndRevokes()
    {
        const TestStudy test(numberedQueries(4));
        WindowDriver driver(test.study->path(), "");
        share(driver);
        VERIFY_CONTAINS(driver.visibleText("sharingStatus"), "http://127.0.0.1:");
        driver.type("ben");
        driver.onDialog([&] { driver.click("accept"); });
        driver.press("Return");
        const QUrl link(QApplication::clipboard()->text());
        QCOMPARE(statusOfLink(link), 200);
        QTRY_COMPARE(currentRow(driver, "people"), QStringList({"ben", "Yes", "Working now", "0"}));

        // The chosen person stays chosen when another comes before them.
        TaskQueue ana(test.study, "ana");
        playQueue(ana, {}, 1);
        QTRY_COMPARE(driver.find<PlainTable>("people")->model()->rowCount(), 2);
        driver.onDialog([&] {
            VERIFY_CONTAINS(driver.visibleText(), "All links of ben");
            driver.click("accept");
        });
        driver.click("revoke");
        QCOMPARE(statusOfLink(link), 401);

        driver.onDialog([&] { driver.press("Escape"); });
        driver.trigger("closeAction");
        QCOMPARE(statusOfLink(link), 401);
        driver.click("startSharing");
        QCOMPARE(statusOfLink(link), 0);
    }

    void teamAndAnalyzeFollowTheLabels()
    {
        const TestStudy test(numberedQueries(4));
        WindowDriver driver(test.study->path(), "");
        driver.press("Ctrl+5");
        QTRY_VERIFY(driver.visibleText("headline").contains("Labels: 0 of"));
        TaskQueue ana(test.study, "ana");
        playQueue(ana, {}, 2);
        QTRY_VERIFY_WITH_TIMEOUT(driver.visibleText("headline").contains("Labels: 2 of"), 30'000);

        driver.press("Ctrl+3");
        driver.waitForWork();
        const QString before = driver.visibleText();
        playQueue(ana, {}, 3);
        QTRY_VERIFY_WITH_TIMEOUT(driver.visibleText() != before, 30'000);
    }

    void aTakenPortIsSaidInTheDialog()
    {
        const TestStudy test(numberedQueries(1));
        QTcpServer other;
        QVERIFY(other.listen(QHostAddress::LocalHost));
        WindowDriver driver(test.study->path(), "");
        driver.press("Ctrl+5");
        driver.click("shareTab");
        driver.onDialog([&] {
            driver.find<QSpinBox>("port")->setValue(other.serverPort());
            driver.click("accept");
            VERIFY_CONTAINS(driver.visibleText(), "can't be served at 127.0.0.1");
            driver.press("Escape");
        });
        driver.click("startSharing");
        VERIFY_CONTAINS(driver.visibleText(), "Start Sharing…");
    }

    void theLeadOpensAndClosesALinkForACrowd()
    {
        const TestStudy test(numberedQueries(1));
        WindowDriver driver(test.study->path(), "");
        share(driver);
        driver.onDialog([&] {
            driver.find<QSpinBox>("places")->setValue(7);
            driver.find<QLineEdit>("finishUrl")->setText("javascript:done()");
            driver.click("accept");
            VERIFY_CONTAINS(driver.visibleText(), "is not an address");
            driver.find<QLineEdit>("finishUrl")->setText("https://example.org/done");
            driver.click("accept");
        });
        driver.onDialog([&] { driver.click("accept"); });
        driver.click("crowdLink");
        const QString token = QApplication::clipboard()->text().section('#', 1);
        const qint64 crowd = std::get<OpenLink>(bearerOf(*test.study, token)).id;
        QCOMPARE(admit(*test.study, crowd, "P1", QString(32, 'a')), Admission::Admitted);
        QTRY_VERIFY(driver.visibleText("sharingStatus").contains("Places taken: 1 of 7"));

        driver.onFileDialog(test.folder.path("pay.csv"));
        driver.click("payments");
        VERIFY_CONTAINS(readFile(test.folder.path("pay.csv")), "P1,participant-0001,0,false");
        driver.onDialog([&] { driver.click("accept"); });
        driver.click("crowdLink");
        QVERIFY(std::holds_alternative<std::monostate>(bearerOf(*test.study, token)));
    }
};

SECONDTURN_TEST(SharingTest)

} // namespace secondturn

#include "tst_sharing.moc"
