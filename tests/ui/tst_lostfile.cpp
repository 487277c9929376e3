#include "storage/sqlite/connection.h"
#include "storage/study/backups.h"
#include "storage/study/check.h"
#include "tests/driver/windowdriver.h"
#include "tests/support/samples.h"
#include "ui/window/preferences.h"

#include <QTest>
#include <csignal>
#include <sys/resource.h>

namespace secondturn {

class LostFileTest : public QObject
{
    Q_OBJECT

    static constexpr const char* threeQueries =
        R"({"query": "one"})"
        "\n"
        R"({"query": "two"})"
        "\n"
        R"({"query": "three", "intents": ["x"], "candidates": [{"kind": "clarify", "text": "Which?"}]})";

    static void limitFileSize(rlim_t bytes)
    {
        std::signal(SIGXFSZ, SIG_IGN);
        const rlimit limit{bytes, RLIM_INFINITY};
        setrlimit(RLIMIT_FSIZE, &limit);
    }

private slots:
    void workIsSavedElsewhere_data()
    {
        QTest::addColumn<QString>("mishap");
        QTest::addColumn<QString>("message");
        for (const auto& [mishap, message] : {std::pair{"deleted", "deleted"},
                                              {"folder deleted", "deleted"},
                                              {"moved", "moved"},
                                              {"replaced", "replaced"},
                                              {"overwritten", "replaced"},
                                              {"read-only", "read-only"},
                                              {"full", "full"}})
            QTest::newRow(mishap) << mishap << message;
    }

    void workIsSavedElsewhere()
    {
        QFETCH(QString, mishap);
        QFETCH(QString, message);
        TestStudy test(threeQueries);
        const QString path = std::exchange(test.study, {})->path();
        TestStudy other(R"({"query": "another study"})");
        const QString otherPath = std::exchange(other.study, {})->path();
        const QByteArray otherBytes = readFile(otherPath);
        std::optional<WindowDriver> driver(path);
        QTRY_COMPARE_WITH_TIMEOUT(BackupShelf().list(path).size(), 1U, 60'000);
        driver->press("1 Return 2 Return 3 Return");

        if (mishap == "deleted" || mishap == "replaced")
            QFile::remove(path);
        if (mishap == "replaced" || mishap == "overwritten")
            test.folder.write("test.secondturn", otherBytes);
        if (mishap == "moved")
            QDir().rename(path, other.folder.path("moved"));
        if (mishap == "folder deleted")
            QDir(test.folder.path({})).removeRecursively();
        if (mishap == "read-only")
            QFile::setPermissions(test.folder.path({}), QFile::ReadOwner | QFile::ExeOwner);
        if (mishap == "full")
            limitFileSize(1);
        else
            QTRY_VERIFY(driver->visibleText("safeguard").contains(message)); // with no key pressed
        driver->type("half a reply");
        QTRY_VERIFY(driver->find("problem"));
        limitFileSize(RLIM_INFINITY);
        VERIFY_CONTAINS(driver->visibleText("problem"), message);

        if (mishap != "full") { // a zoom makes the pages anew, and must not drop them now
            driver->onDialog([&] { VERIFY_CONTAINS(driver->visibleText(), "unsaved"); });
            driver->press("Ctrl++");
            driver->waitForWork();
            saveZoom(100);
        }

        const QString rescued = other.folder.path("rescued.secondturn");
        driver->onFileDialog(rescued);
        if (mishap == "overwritten")
            driver->onDialog([&] { VERIFY_CONTAINS(driver->visibleText(), "its backup"); });
        driver->click("saveElsewhere");
        QTRY_VERIFY(driver->window.windowTitle().startsWith("rescued"));
        VERIFY_CONTAINS(driver->visibleText("cardA"), "half a reply");
        driver->press("Return 1 Return");
        driver.reset();
        QFile::setPermissions(test.folder.path({}), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);

        QCOMPARE(checkStudy(rescued).problems, QStringList());
        QCOMPARE(checkStudy(rescued).judgments, 3);
        if (mishap == "moved")
            QCOMPARE(checkStudy(other.folder.path("moved")).judgments, 2);
        if (message == "replaced") {
            QCOMPARE(checkStudy(path).queries, 1);
            QCOMPARE(readFile(path), otherBytes);
        }
    }

    void aBackupIsRestoredAsANewFile()
    {
        const TestStudy test(threeQueries);
        WindowDriver driver(test.study->path());
        QTRY_COMPARE_WITH_TIMEOUT(BackupShelf().list(test.study->path()).size(), 1U, 60'000);
        driver.press("1 Return");
        driver.onDialog([&] { driver.click("accept"); });
        driver.onFileDialog(test.folder.path("restored.secondturn"));
        driver.window.findChild<QAction*>("restoreAction")->trigger();
        QCOMPARE(driver.visibleText("queryText"), "one");
        QCOMPARE(test.count("SELECT count(*) FROM judgments"), 1);
    }
};

SECONDTURN_TEST(LostFileTest)

} // namespace secondturn

#include "tst_lostfile.moc"
