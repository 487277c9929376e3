#include "models/filter/attributes.h"
#include "storage/tables/setupstore.h"
#include "tests/driver/windowdriver.h"
#include "tests/support/labelling.h"
#include "tests/support/samples.h"
#include "tests/support/testing.h"
#include "ui/widgets/plaintable.h"
#include "ui/window/keymap.h"
#include "ui/window/preferences.h"

#include <QApplication>
#include <QKeyEvent>
#include <QSettings>
#include <QSplitter>
#include <QTextBrowser>
#include <QWindow>

#include <QTextBlock>
#include <cmath>

namespace secondturn {

/** Languages, zoom, keys, colours and what the window remembers. */
class PreferencesTest : public QObject
{
    Q_OBJECT

    static double contrast(const QColor& one, const QColor& other)
    {
        const auto luminance = [](const QColor& color) {
            const auto linear = [](double value) {
                return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
            };
            return 0.2126 * linear(color.redF()) + 0.7152 * linear(color.greenF()) +
                   0.0722 * linear(color.blueF()) + 0.05;
        };
        return std::max(luminance(one), luminance(other)) / std::min(luminance(one), luminance(other));
    }

    /** `place` is X11's code of the physical key. */
    static void pressOnLayout(WindowDriver& driver, const QString& letter, quint32 place,
                              Qt::KeyboardModifiers held = {})
    {
        QKeyEvent event(QEvent::KeyPress, letter.toUpper().front().unicode(), held, place, 0, 0, letter);
        QApplication::sendEvent(driver.window.windowHandle(), &event);
    }

    static bool isChecked(const WindowDriver& driver, const QString& chip)
    {
        return driver.find(chip)->property("checked").toBool();
    }

private slots:
    void cleanup()
    {
        QSettings().clear();
        KeyMap().save();
        useLanguage(Language::System);
        applyZoom(100);
        applyTheme(ThemeChoice::Light);
    }

    void textHasContrastInBothThemes()
    {
        for (const ThemeChoice theme : {ThemeChoice::Light, ThemeChoice::Dark}) {
            applyTheme(theme);
            const Colors& c = colors();
            std::vector<std::pair<QColor, QColor>> pairs{
                {c.onAccent, c.accent}, {c.text, c.mark}, {c.muted, c.border}, {c.secondSeries, c.surface}};
            for (const QColor& ground :
                 {c.window, c.surface, c.bubble, c.accentSoft, c.goodSoft, c.warningSoft, c.badSoft}) {
                for (const QColor& ink : {c.text, c.muted, c.faint, c.accent, c.good, c.warning, c.bad})
                    pairs.emplace_back(ink, ground);
            }
            for (int step = 0; step < 4096; ++step) {
                const QColor cell(step % 16 * 17, step / 16 % 16 * 17, step / 256 * 17);
                pairs.emplace_back(inkOn(cell), cell);
            }
            for (const auto& [ink, ground] : pairs)
                QVERIFY2(contrast(ink, ground) >= 4.5, qPrintable(ink.name() + " on " + ground.name()));
        }
    }

    void aSwitchOfLanguageOrZoomKeepsTheTaskInHand()
    {
        const TestStudy test(
            R"({"query": "one", "intents": ["x"], "candidates": [{"kind": "clarify", "text": "Which?"}]})");
        WindowDriver driver(test.study->path());
        driver.press("3 W Return");
        driver.type("half a reply");
        const int height = driver.find("advance")->fontMetrics().height();
        driver.trigger("language:de");
        QCOMPARE(driver.visibleText("studyPageButton"), "Studie");
        VERIFY_CONTAINS(driver.visibleText("queryPanel"), "› wer");
        driver.press("Ctrl++ Ctrl++ Ctrl++ Ctrl++ Ctrl++");
        QCOMPARE(savedZoom(), 200);
        QVERIFY(driver.find("advance")->fontMetrics().height() >= 2 * height - 2);
        driver.type(", and the rest");
        VERIFY_CONTAINS(driver.visibleText("cardA"), "half a reply, and the rest");
        driver.waitForWork();
        for (const char* part : {"queryText", "intentGoal", "replyBox", "advance"})
            QVERIFY2(!driver.find(part)->visibleRegion().isEmpty(), part);
        driver.press("Return");
        driver.waitForWork();
        QCOMPARE(driver.find("solved")->visibleRegion().boundingRect(), driver.find("solved")->rect());

        driver.press("Ctrl+F");
        driver.type("one");
        driver.press("Ctrl+0");
        QVERIFY(driver.find("queries"));
        QCOMPARE(driver.visibleText("filter"), "one");
    }

    void aLanguageForAnnotatorsGivesWayToEnglishForTheLead()
    {
        const TestStudy test(numberedQueries(1));
        WindowDriver driver(test.study->path(), "ann", Role::Annotator);
        driver.trigger("language:ar");
        QTRY_VERIFY(driver.window.isRightToLeft());
        QVERIFY(driver.visibleText("annotatePageButton").isRightToLeft());
        driver.onDialog([&] { driver.click("accept"); });
        driver.press("Ctrl+2");
        QTRY_COMPARE(driver.visibleText("annotatePageButton"), "Annotate");
        QVERIFY(driver.find("queries") && driver.window.isLeftToRight());
        driver.click("changeRole");
        QTRY_VERIFY(driver.window.isRightToLeft());
    }

    void aZoomSignsNobodyIn()
    {
        const TestStudy test(numberedQueries(1));
        WindowDriver driver(test.study->path());
        driver.trigger("annotatorAction");
        driver.press("Ctrl++");
        driver.waitForWork();
        QVERIFY(driver.find("annotatorName"));
    }

    void presetsAreStoredInEnglishUntilTheyAreEdited()
    {
        useLanguage(Language::Spanish);
        const TestStudy test;
        changeSetup(*test.study, [](StudySetup& setup) {
            Tag tag = *setup.taxonomy.find("who");
            QCOMPARE(tag.name, "quién");
            tag.example = "mío";
            setup.taxonomy.update(tag);
        });
        QCOMPARE(test.count("SELECT count(*) FROM tags WHERE name = 'who' AND example = 'mío'"), 1);
        useLanguage(Language::Chinese);
        const StudySetup setup = readSetup(*test.study);
        QCOMPARE(setup.taxonomy.find("who")->example, "mío");
        QCOMPARE(setup.taxonomy.find("who")->name, "何人");
        VERIFY_CONTAINS(setup.guidelines, "用户");
        QVERIFY(isTagOrUnder(setup.taxonomy, "who", "missing Detail"));
        QVERIFY(!isTagOrUnder(setup.taxonomy, "lexical", "missing Detail"));
        QCOMPARE(firstTranslatedOf({"nl-NL", "de-AT", "en"}), Language::German);
        QCOMPARE(firstTranslatedOf({"en-GB", "de"}), Language::English);
    }

    void keysWorkOnOtherLayouts()
    {
        const TestStudy test(
            R"({"query": "one", "intents": ["x"], "candidates": [{"kind": "clarify", "text": "Which?"}]})");
        WindowDriver driver(test.study->path());
        pressOnLayout(driver, "é", 11); // French: the key of 2
        pressOnLayout(driver, "ц", 25); // Russian: the key of W
        QVERIFY(isChecked(driver, "ambiguity2") && isChecked(driver, "tag:who"));
        pressOnLayout(driver, ";", 52, Qt::ControlModifier); // Dvorak: the key of Z
        QVERIFY(isChecked(driver, "tag:who"));
        pressOnLayout(driver, "я", 52, Qt::ControlModifier);
        QVERIFY(isChecked(driver, "ambiguity2") && !isChecked(driver, "tag:who"));
        driver.press("Return");
        pressOnLayout(driver, "ц", 25);
        QCOMPARE(driver.visibleText("replyBox"), "ц");
    }

    void shortcutsCanBeChanged()
    {
        const TestStudy test(numberedQueries(1));
        WindowDriver driver(test.study->path());
        const auto change = [&](const QString& action, const QString& keys) {
            auto* table = driver.find<PlainTable>("shortcuts");
            table->setCurrentIndex(
                table->model()
                    ->match(table->model()->index(0, 0), Qt::DisplayRole, action, 1, Qt::MatchExactly)
                    .at(0));
            driver.onDialog([&] { driver.press(keys); });
            driver.click("changeKey");
        };
        driver.onDialog([&] {
            change("Clear", "2 Ctrl+J 7");
            change("Undo", "U Ctrl+K Ctrl+J");
            driver.click("accept");
        });
        driver.trigger("shortcutsAction");
        driver.press("1");
        QVERIFY(!isChecked(driver, "ambiguity1"));
        driver.press("7 Ctrl+Z");
        QVERIFY(isChecked(driver, "ambiguity1"));
        QCOMPARE(driver.find("undoHint")->accessibleDescription(), "Ctrl+J");
        driver.press("Ctrl+J");
        QVERIFY(!isChecked(driver, "ambiguity1"));
        QCOMPARE(QSettings().value("keys/undo"), "Ctrl+J");
        VERIFY_CONTAINS(errorOf([] { KeyMap().assign(Action::AllBad, Qt::Key_B); }), "fixed");
    }

    void theWindowAndItsSplittersAreRemembered()
    {
        const TestStudy test(numberedQueries(1));
        std::optional<WindowDriver> driver(test.study->path());
        driver->window.resize(1100, 600);
        driver->press("Ctrl+F");
        QCOMPARE(QApplication::focusWidget()->objectName(), "filter");
        auto* splitter = driver->find<QSplitter>("lowerSplitter");
        QTest::mousePress(splitter->handle(1), Qt::LeftButton);
        QTest::mouseMove(splitter->handle(1), {120, 5});
        QTest::mouseRelease(splitter->handle(1), Qt::LeftButton);
        const QList<int> sizes = splitter->sizes();
        QVERIFY(sizes.front() > 280);
        driver->window.close();

        QCOMPARE(MainWindow().size(), QSize(1100, 600));
        driver.emplace(test.study->path());
        driver->window.resize(1100, 600);
        driver->press("Ctrl+2");
        QCOMPARE(driver->find<QSplitter>("lowerSplitter")->sizes(), sizes);
        QCOMPARE(recentStudies(), QStringList{test.study->path()});
    }

    void theManualIsBuiltIn()
    {
        WindowDriver driver;
        driver.onDialog([&] {
            auto* manual = driver.find<QTextBrowser>("manual");
            VERIFY_CONTAINS(manual->toPlainText(), "Tutorial");
            emit manual->anchorClicked(QUrl("guides/annotating.md#other-keys"));
            VERIFY_CONTAINS(manual->toPlainText(), "The four steps");
            QTRY_COMPARE(manual->cursorForPosition({10, 10}).block().text(), "Other keys");
        });
        driver.press("Shift+F1");
    }
};

SECONDTURN_TEST(PreferencesTest)

} // namespace secondturn

#include "tst_preferences.moc"
