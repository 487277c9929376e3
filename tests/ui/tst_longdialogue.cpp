#include "tests/driver/windowdriver.h"
#include "tests/support/samples.h"

#include <QApplication>
#include <QJsonDocument>
#include <QScrollArea>
#include <QScrollBar>

namespace secondturn {

/** Role-play in a dialogue of several long turns, under a long system prompt and intent. */
class LongDialogueTest : public QObject
{
    Q_OBJECT

    std::optional<TestStudy> m_test;
    std::optional<WindowDriver> m_driver;

    QString keyOf(const QString& chip) const { return m_driver->find(chip)->accessibleDescription(); }
    QScrollArea* areaIn(const QString& path) const { return m_driver->find(path)->findChild<QScrollArea*>(); }
    Play submitted() const { return m_test->queries().at(0).judgments.at(0).plays.at(0); }

private slots:
    void init()
    {
        const QString lines = QString("A line of it.\\n\\n").repeated(60);
        m_test.emplace(
            QString(
                "{'query': 'Book a flight', 'history': [{'role': 'system', 'content': '%1'}], 'intents': [{'id': 'i', 'goal': '%1'}], "
                "'candidates': [{'kind': 'clarify', 'text': 'Where to?', 'follow_ups': [{'intent': 'i', 'turns': ["
                "{'reply': 'Oslo', 'answer': '%1How many?'}, {'reply': 'Two', 'answer': 'When?'}, {'reply': 'May', 'answer': 'Booked.'}]}]}]}")
                .arg(lines)
                .replace('\'', '"')
                .toUtf8());
        m_driver.emplace(m_test->study->path());
        m_driver->press("3 Return");
        m_driver->type("To Oslo");
        m_driver->press("Return");
        m_driver->waitForWork();
        QCOMPARE(QApplication::focusWidget()->objectName(), "replyBox");
    }

    void cleanup() { m_driver.reset(); }

    void onlyTheKeysThatWorkAreShown()
    {
        QCOMPARE((QStringList{keyOf("failed"), keyOf("back"), keyOf("send"), keyOf("endHere")}),
                 (QStringList{"", "", "Enter", "Esc"}));
        m_driver->press("Esc");
        QCOMPARE((QStringList{keyOf("failed"), keyOf("back"), keyOf("send"), keyOf("endHere")}),
                 (QStringList{"3", "Esc", "", ""}));
        m_driver->press("Return");
        QCOMPARE(keyOf("failed"), "");
        m_driver->click("endHere");
        QCOMPARE(keyOf("failed"), "3");
    }

    void anOutcomeKeyIsNotSentAsAReplyByReflex()
    {
        m_driver->press("3 Return");
        VERIFY_CONTAINS(m_driver->visibleText("strayKey"), "press Esc and then 3");
        m_driver->press("Esc 3 Return");
        QCOMPARE(submitted().turns.size(), 1U);
        QCOMPARE(submitted().outcome, Outcome::Failed);
    }

    void aDigitCanStillBeAReply()
    {
        m_driver->press("2 Return Return");
        m_driver->type("3 May");
        m_driver->press("Return 1 Return");
        QCOMPARE(submitted().turns.at(1).reply, "2");
        QCOMPARE(submitted().turns.at(2).reply, "3 May");
    }

    void pageKeysScrollFromTheReplyBox()
    {
        const QScrollBar* dialogue = areaIn("cardA")->verticalScrollBar();
        const int start = dialogue->value();
        m_driver->type("half");
        m_driver->press("PgDown");
        QVERIFY(dialogue->value() > start);
        m_driver->press("PgUp");
        QCOMPARE(dialogue->value(), start);
        m_driver->press("Shift+PgDown");
        QVERIFY(areaIn("intentPanel")->verticalScrollBar()->value() > 0);
        QCOMPARE(m_driver->visibleText("replyBox"), "half");
    }

    void theDialogueGetsMostOfItsCard()
    {
        const int third = m_driver->window.height() / 3;
        QVERIFY(areaIn("cardA")->height() > third);

        const QJsonObject one = parseObject(readFile(m_test->folder.path("data.jsonl")));
        QJsonArray candidates;
        for (const char* system : {"a", "b", "c", "d"}) {
            QJsonObject candidate = one["candidates"][0].toObject();
            candidate["system"] = system;
            candidates << candidate;
        }
        QJsonObject four = one;
        four["candidates"] = candidates;
        const TestStudy test(QJsonDocument(four).toJson(QJsonDocument::Compact));
        m_driver.emplace(test.study->path());
        m_driver->press("3 Return = Return O K Return");
        m_driver->waitForWork();
        QVERIFY(areaIn("cardA")->height() > third);
        m_driver.reset();
    }

    void theDetailsShowTheResponseThatTheyRate()
    {
        bool wasSeen = false;
        m_driver->onDialog([&] {
            m_driver->waitForWork();
            VERIFY_CONTAINS(m_driver->visibleText("ratedConversation"), "Where to?");
            const QScrollBar* bar = m_driver->find<QScrollArea>("ratedConversation")->verticalScrollBar();
            QCOMPARE(bar->value(), 0);
            m_driver->press("PgDown");
            wasSeen = bar->value() > 0;
        });
        m_driver->press("Ctrl+D");
        QVERIFY(wasSeen);
    }
};

SECONDTURN_TEST(LongDialogueTest)

} // namespace secondturn

#include "tst_longdialogue.moc"
