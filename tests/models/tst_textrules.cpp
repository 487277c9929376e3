#include "models/protocol/finalanswer.h"
#include "models/study/kindguess.h"
#include "tests/support/testing.h"

namespace secondturn {

class TextRulesTest : public QObject
{
    Q_OBJECT

private slots:
    void aReplyLeaksOnlyWholeAnswers()
    {
        QVERIFY(containsAnswer("It was APRIL 19 1987, I think", {"x", "April 19, 1987"}));
        QVERIFY(containsAnswer("我想去北京玩", {"北京"}));
        QVERIFY(!containsAnswer("in 1987", {"19"}));
        QVERIFY(!containsAnswer("anything at all!", {"!"}));
    }

    void kindsAreGuessed_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("kind");
        const std::pair<const char*, const char*> cases[] = {
            {"Which city do you mean?", "clarify"},
            {"Happy to help. Is it for a wall or a fence?", "clarify"},
            {"Please specify the year.", "clarify"},
            {"你是指哪个城市？", "clarify"},
            {"Could you be more specific?", "generic"},
            {"are you looking for a map", "clarify"},
            {"what kind of map would you like", "clarify"},
            {"What you need is a map", "answer"},
            {"Lima.", "answer"},
            {"It is Lima. Is there anything else I can help with?", "answer"},
            {"I'm sorry, but I can't order food.", "refuse"},
        };
        for (const auto& [text, kind] : cases)
            QTest::newRow(text) << text << kind;
    }

    void kindsAreGuessed()
    {
        QFETCH(QString, text);
        QTEST(idOf(guessKind({.text = text})), "kind");
    }
};

SECONDTURN_TEST(TextRulesTest)

} // namespace secondturn

#include "tst_textrules.moc"
