#include "storage/search/bookmarks.h"
#include "storage/search/search.h"
#include "tests/driver/windowdriver.h"
#include "tests/support/samples.h"
#include "ui/browse/browsepage.h"

#include <QClipboard>
#include <QHeaderView>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QTableView>
#include <QTextBrowser>
#include <QTreeWidget>

namespace secondturn {

class BrowseTest : public QObject
{
    Q_OBJECT

    std::optional<TestStudy> m_test;
    std::optional<WindowDriver> m_driver;

    QStringList ids() const
    {
        QStringList found;
        if (!QTest::qWaitFor([this] { return !m_driver->window.findChild<BrowsePage*>()->isSearching(); },
                             60'000))
            return found;
        const QAbstractItemModel* model = m_driver->find<QTableView>("queries")->model();
        for (int row = 0; row < model->rowCount(); ++row)
            found << model->index(row, static_cast<int>(QueryColumn::Id)).data().toString();
        return found;
    }

    QStringList search(const QString& expression)
    {
        m_driver->find<QLineEdit>("filter")->setText(expression);
        m_driver->press("Ctrl+F Return");
        return ids();
    }

    QString detail() const { return m_driver->find<QTextBrowser>("detail")->toPlainText(); }

private slots:
    void init()
    {
        m_test.emplace(
            readFile(fixture("everything.jsonl")).split('\n').front() + '\n' +
            QByteArray(
                "{'id': 10, 'query': 'What’s <img src=x> in C++ | *AND* Café?', 'gold': {'ambiguous': true}, 'candidates': ['Fine.']}\n"
                "{'id': 9, 'query': '今天天气好吗'}")
                .replace('\'', '"'));
        m_driver.emplace(m_test->study->path());
        m_driver->press("Ctrl+2");
        QCOMPARE(ids().size(), 3);
    }

    void cleanup() { m_driver.reset(); }

    void searchTakesAnyText()
    {
        for (const char* words : {"what's", "C++", "*AND*", "cafe", "<img"})
            QCOMPARE(search(words), QStringList{"10"});
        VERIFY_CONTAINS(detail(), "What’s <img src=x> in C++ | *AND* Café?");
        QCOMPARE(search("天气"), QStringList{"9"});
        QCOMPARE(search("nowhere"), QStringList());
        VERIFY_CONTAINS(detail(), "No query matches");
    }

    void aTermIsCompleted()
    {
        m_driver->press("Ctrl+F");
        m_driver->type("-case:mi");
        QWidget* popup = QApplication::activePopupWidget();
        QVERIFY(popup);
        QTest::keyClick(popup, Qt::Key_Down);
        QTest::keyClick(popup, Qt::Key_Return);
        QCOMPARE(m_driver->find<QLineEdit>("filter")->text(), "-case:missed-ask ");
    }

    void everyFacetCountsTheRowsThatItGives()
    {
        for (const QString expression : {"", "-kind:clarify", "outcome:solved"}) {
            const SearchResult result = searchStudy(*m_test->study, {Filter(expression)});
            QVERIFY(result.facets.size() > 5);
            for (const auto& [facet, count] : result.facets)
                QCOMPARE(std::ssize(findQueries(*m_test->study, Filter(expression + ' ' + facet.term()), 10)),
                         count);
        }
        auto* facets = m_driver->find<QTreeWidget>("facets");
        QTest::mouseClick(facets->viewport(), Qt::LeftButton, {},
                          facets->visualItemRect(facets->topLevelItem(1)).center());
        QCOMPARE(m_driver->find<QLineEdit>("filter")->text(), "case:missed-ask");
        QVERIFY(ids().contains("10") && !ids().contains("9"));
    }

    void rowsSortAndKeepTheirSelection()
    {
        const QString first = detail();
        m_driver->find<QTableView>("queries")->horizontalHeader()->setSortIndicator(
            static_cast<int>(QueryColumn::Id), Qt::AscendingOrder);
        QCOMPARE(ids().first(2), (QStringList{"9", "10"}));
        QCOMPARE(detail(), first);
    }

    void theDetailShowsEveryonesLabels()
    {
        for (const char* part :
             {"At first sight", "corrected after the intent was shown", "Recorded for the reply “Twenty.”",
              "Flagged: odd gold answer", "Skipped: no time", "Earlier revisions"})
            VERIFY_CONTAINS(detail(), part);
    }

    void starsAndNotesAreKeptAndCopied()
    {
        m_driver->press("Down S");
        m_driver->click("note");
        m_driver->type("odd one");
        m_driver->click("copyMarkdown");
        VERIFY_CONTAINS(QApplication::clipboard()->text(), R"(Note: odd one)");
        VERIFY_CONTAINS(QApplication::clipboard()->text(), R"(\<img src=x\> in C++ \| \*AND\*)");
        m_driver->click("note");
        m_driver->type("!");
        QVERIFY(m_driver->window.close());
        QVERIFY(m_test->queries().at(1).bookmark == (Bookmark{true, "odd one!"}));
        QCOMPARE(findQueries(*m_test->study, Filter("is:starred \"odd one\""), 10).size(), 1U);
    }

    void aFilterIsSavedInTheStudy()
    {
        search("天气");
        QMenu* menu = m_driver->find<QPushButton>("savedFilters")->menu();
        emit menu->aboutToShow();
        m_driver->onDialog([this] { m_driver->press("Return"); });
        menu->actions().back()->trigger();
        QCOMPARE(readSavedFilters(*m_test->study).at("天气"), "天气");
        search({});
        emit menu->aboutToShow();
        menu->actions().front()->trigger();
        QCOMPARE(ids(), QStringList{"9"});
    }

    void theSelectionIsExported()
    {
        m_driver->press("Down Shift+Down");
        m_driver->onDialog([this] {
            QTRY_VERIFY(m_driver->visibleText("summary").contains("of 2 queries"));
            m_driver->press("Escape");
        });
        m_driver->click("exportSelection");
    }
};

SECONDTURN_TEST(BrowseTest)

} // namespace secondturn

#include "tst_browse.moc"
