#include "storage/annotate/taskqueue.h"
#include "storage/tables/setupstore.h"
#include "tests/driver/windowdriver.h"
#include "tests/support/samples.h"
#include "ui/text/markdown.h"
#include "ui/text/pagedtext.h"

#include <QJsonDocument>
#include <QLabel>

namespace secondturn {

class TextTest : public QObject
{
    Q_OBJECT

    static QByteArray record(const QString& query, const QStringList& candidates)
    {
        return QJsonDocument(QJsonObject{{"query", query},
                                         {"intents", QJsonArray{"<b>goal</b>"}},
                                         {"candidates", QJsonArray::fromStringList(candidates)}})
            .toJson(QJsonDocument::Compact);
    }

private slots:
    void markdownLosesNothing_data()
    {
        QTest::addColumn<QString>("text");
        for (const char* text :
             {"a vector<int> b", "<img src=\"/etc/passwd\">", "<think>hm</think> <br> after",
              "2*3*4 and x**2 + y**2", "call __init__ now", R"(C:\_temp\(x\))", "&amp; &lt;",
              "1989. A good year", "[1]: https://example.org", "![alt](/tmp/a.png)",
              "[here](file:///etc/passwd)", "one\ntwo", "مرحبا 天气 😀"})
            QTest::newRow(text) << text;
    }

    void markdownLosesNothing()
    {
        QFETCH(QString, text);
        TextView view;
        view.setText("**Bold**\n\n" + text, TextStyle::Rendered);
        QCOMPARE(view.shownText(), "Bold\n" + text);
        QVERIFY(!markdownToHtml(text).contains(QRegularExpression("<(img|a) ")));
    }

    void codeIsRenderedAndRawIsRaw()
    {
        const QString text = "```cpp\nif (a<b)\n    f(*p, __x__);\n```";
        TextView view;
        view.setText(text, TextStyle::Rendered);
        QCOMPARE(view.shownText(), "if (a<b)\n    f(*p, __x__);");
        view.setText(text, TextStyle::Raw);
        QCOMPARE(view.shownText(), text);
    }

    void noLabelTakesTextForHtml()
    {
        const TestStudy test(record("<h1>q</h1>", {"<img src=x>", "**b**"}));
        WindowDriver driver(test.study->path(), "<i>ann</i>");
        driver.press("3 Return A Return");
        VERIFY_CONTAINS(driver.visibleText("intentPanel"), "<b>goal</b>");
        QVERIFY(driver.letterOf("**b**").isEmpty());
        driver.press("Ctrl+U");
        QVERIFY(!driver.letterOf("**b**").isEmpty());
        for (const QLabel* label : driver.window.findChildren<QLabel*>())
            QVERIFY2(label->textFormat() == Qt::PlainText || label->buddy(), qPrintable(label->text()));
    }

    void spansCountCodePoints()
    {
        const QString text = "😀😀 a\r\nb the eggs مرحبا";
        const TestStudy test(record(text, {}));
        WindowDriver driver(test.study->path());
        auto* view = driver.find<TextView>("queryText");
        QCoreApplication::processEvents();
        QTest::mousePress(view, Qt::LeftButton, {},
                          view->characterRect(text.indexOf("the")).center().toPoint());
        QTest::mouseMove(view, view->characterRect(text.indexOf(" eggs")).center().toPoint());
        QTest::mouseRelease(view, Qt::LeftButton);
        driver.press("Left Space 3 Return");
        const std::vector<Span> spans = test.queries()[0].firstLooks.at(0).tagging.spans;
        QVERIFY(spans == (std::vector<Span>{{8, 11}, {17, 22}}));
        QCOMPARE(spanText(text, spans[1]), "مرحبا");
    }

    void aHugeResponseIsLaidOutInParts()
    {
        const TestStudy test(record("q", {QString("😀").repeated(1'300'100) + "END", "short"}));
        WindowDriver driver(test.study->path());
        driver.press("3 Return");
        const QString card = "card" + driver.letterOf("😀");
        QVERIFY(driver.visibleText(card).size() < 2 * PagedText::partLength);
        driver.click(card + "/lastPart");
        VERIFY_CONTAINS(driver.visibleText(card), "😀END");
    }

    void everyCardFitsTheWindowsWidth_data()
    {
        QTest::addColumn<int>("count");
        for (const int count : {1, 4, 5, 8})
            QTest::addRow("%d", count) << count;
    }

    void everyCardFitsTheWindowsWidth()
    {
        QFETCH(int, count);
        const TestStudy test(
            record(QString("long ").repeated(900), QStringList(count, QString("unbroken").repeated(400))));
        changeSetup(*test.study, [](StudySetup& setup) {
            setup.protocol = {.firstImpression = false, .candidatesPerTask = 8};
        });
        WindowDriver driver(test.study->path());
        driver.press("3 Return");
        for (int card = 0; card < count; ++card) {
            const QWidget* chip = driver.find("card" + cardLetter(card) + "/failed");
            QTRY_COMPARE(chip->visibleRegion().boundingRect(), chip->rect());
            driver.press("3");
        }
        QCOMPARE(driver.window.size(), QSize(1280, 720));
    }
};

SECONDTURN_TEST(TextTest)

} // namespace secondturn

#include "tst_text.moc"
