#include "storage/tables/setupstore.h"
#include "tests/driver/windowdriver.h"
#include "tests/support/samples.h"

#include <QAbstractButton>
#include <QTableView>
#include <QTreeWidget>

namespace secondturn {

class StudyPageTest : public QObject
{
    Q_OBJECT

    std::optional<TestStudy> m_test;
    std::optional<WindowDriver> m_driver;

    StudySetup setup() const { return readSetup(*m_test->study); }
    void chooseTag(const QString& name)
    {
        auto* tree = m_driver->find<QTreeWidget>("tagTree");
        tree->setCurrentItem(tree->findItems(name, Qt::MatchExactly | Qt::MatchRecursive).at(0));
    }
    void replaceText(const QString& field, const QString& text)
    {
        m_driver->click(field);
        m_driver->press("Ctrl+A");
        m_driver->type(text);
        m_driver->press("Tab");
    }

private slots:
    void init()
    {
        m_test.emplace(R"({"query": "one"})"
                       "\n"
                       R"({"query": "two", "intents": ["x"], "candidates": ["A.", "B."]})");
        m_driver.emplace(m_test->study->path());
        m_driver->press("3 T W Return Ctrl+4");
    }

    void cleanup() { m_driver.reset(); }

    void renamingAndRetiringTagsLosesNoLabel()
    {
        const QByteArray before = m_test->nativeExport();
        m_driver->click("taxonomyTab");
        chooseTag("what");
        replaceText("tagName", "which thing");
        chooseTag("who");
        m_driver->click("tagRetired");
        QCOMPARE(m_test->nativeExport(), before);

        m_driver->press("Ctrl+1");
        QCOMPARE(m_driver->visibleText("tag:what"), "which thing");
        QVERIFY(!m_driver->find("tag:who"));
        m_driver->press("Alt+Left");
        QVERIFY(m_driver->find<QAbstractButton>("tag:who")->isChecked());
    }

    void aNewTagGetsAKeyUnlessItIsTaken()
    {
        m_driver->click("taxonomyTab");
        m_driver->onDialog([this] {
            m_driver->type("Too vague");
            m_driver->press("Return");
        });
        m_driver->click("addTag");
        replaceText("tagKey", "t");
        VERIFY_CONTAINS(m_driver->visibleText("setupProblem"), "already belongs to “what”");
        replaceText("tagKey", "v");
        m_driver->press("Ctrl+1 V");
        QVERIFY(m_driver->find<QAbstractButton>("tag:too-vague")->isChecked());
    }

    void aTagCannotGoUnderItself()
    {
        Taxonomy taxonomy = setup().taxonomy;
        Tag heading = *taxonomy.find("missing-detail");
        heading.parent = "who";
        VERIFY_CONTAINS(errorOf([&] { taxonomy.update(heading); }), "under itself");
    }

    void guidelinesAreSavedEvenIfTheWindowClosesAtOnce()
    {
        replaceText("guidelinesSource", "Be kind.");
        m_driver.reset();
        QCOMPARE(setup().guidelines, "Be kind.");
    }

    void switchesReachTheTaskInHand()
    {
        m_driver->click("protocolTab");
        m_driver->click("firstImpression");
        m_driver->press("Ctrl+1 3 Return");
        QCOMPARE(m_driver->step(), "role-play");
    }

    void theRubricCanBeEdited()
    {
        m_driver->click("rubricTab");
        m_driver->find<QTreeWidget>("rubric")->topLevelItem(0)->setCheckState(0, Qt::Unchecked);
        m_driver->onDialog([this] { m_driver->press("T A C T Return"); });
        m_driver->click("addCriterion");
        QVERIFY(setup().rubric.front().retired);
        QCOMPARE(setup().rubric.back().id, "tact");
    }

    void aRenamedAnnotatorKeepsLabelling()
    {
        m_driver->click("annotatorsTab");
        m_driver->click("counts:model");
        QVERIFY(setup().counted.kinds.contains(AnnotatorKind::Model));
        const QAbstractItemModel* list = m_driver->find<QTableView>("annotators")->model();
        QTRY_COMPARE(list->rowCount(), 1);
        QCOMPARE(list->index(0, 2).data(), "1");
        m_driver->onDialog([this] { m_driver->press("E V A Return"); });
        m_driver->click("renameAnnotator");
        m_driver->press("Ctrl+1");
        QCOMPARE(m_driver->visibleText("whoIsLabelling") + ' ' + m_driver->visibleText("queryText"),
                 "eva two");
    }
};

SECONDTURN_TEST(StudyPageTest)

} // namespace secondturn

#include "tst_studypage.moc"
