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
            {"Der Tisch ist für Freitag gebucht. Kann ich sonst noch helfen?", "answer"},
            {"已为您订好周五晚上七点的位子。还有什么可以帮您的吗？", "answer"},
            {"Mesa reservada. ¿Necesita algo más?", "answer"},
            {"C'est réservé. Puis-je vous aider avec autre chose ?", "answer"},
            {"Столик заказан. Могу ли я ещё чем-нибудь помочь?", "answer"},
            {"予約しました。他に何かお手伝いできることはありますか。", "answer"},
            {"Η κράτηση έγινε. Χρειάζεστε κάτι άλλο;", "answer"},
            {"int count = 0;", "answer"},
            {"静かな席を予約しました。", "answer"},
            {"Για ποια μέρα;", "clarify"},
            {"Ո՞ր օրվա համար։", "clarify"},
            {"何日のご予約でしょうか。", "clarify"},
            {"ご希望の日時を教えてください。", "clarify"},
            {"어느 날짜로 예약할까요", "clarify"},
            {"ต้องการจองวันไหนครับ", "clarify"},
            {"Für welchen Tag?", "clarify"},
            {"Vous voulez dire Paris ou autre chose ?", "clarify"},
            {"好的。还有什么症状？", "clarify"},
            {"Paris. Möchten Sie mehr erfahren?", "answer"},
            {"Bitte nennen Sie den Tag.", "clarify"},
            {"请问您想订哪一天", "clarify"},
            {"Was meinen Sie damit?", "generic"},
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
