#include "models/study/questionwords.h"

#include <QRegularExpression>
#include <QStringList>

namespace secondturn {

namespace {

QRegularExpression anyOf(const QStringList& alternatives)
{
    return QRegularExpression(alternatives.join('|'), QRegularExpression::CaseInsensitiveOption |
                                                          QRegularExpression::UseUnicodePropertiesOption);
}

} // namespace

bool asksWithoutAMark(const QString& sentence)
{
    static const auto openings = anyOf(
        {"^(" +
         QStringList{
             R"((please|kindly) (specify|clarify|provide|tell|describe|give|let me know (which|what))\b)",
             R"((do|did) you (mean|want)\b|(can|could) you (please )?(provide|specify|clarify|tell)\b)",
             // As people type into a search box: the order of a question, with no mark at its end.
             R"(((do|did|are|were|would|will|can|could|have|should) (you|i)|(is|are|was|does) (there|it|this|that|your))\b.*[^.!:]$)",
             R"(((what|which|where|when|who|why|how)\b.{0,60}\b(do|did|are|would|will|can) you|which one)\b.*[^.!:]$)",
             R"(bitte (nennen|präzisieren|sagen|teilen) sie|bitte (nenne|präzisiere|sag)|bitte geben sie\b.*\ban\b)",
             R"(¿|(por favor,? )(especifi|indi[cq]|aclar|dime|dígame|informe|esclare|diga))",
             R"((veuillez|merci de) (me |m['’])?(préciser|indiquer|dire))",
             R"((per favore|per piacere),? (specific|indica|indichi|dimmi|mi dica)|proszę (podać|doprecyzować|określić))",
             R"((пожалуйста,? )?(уточните|уточни)\b|пожалуйста,? укажите|(будь ласка,? )?уточніть)",
             R"(lütfen .*(belirtin|belirtir)|(mohon|tolong) (sebutkan|jelaskan|beri tahu)|vui lòng cho (tôi )?biết)",
             R"(παρακαλώ,? (διευκρινίστε|προσδιορίστε|πείτε)|يرجى (تحديد|توضيح)|هل |कृपया .*(बताएं|बताएँ|बताइए|स्पष्ट))",
             R"([请請](问|問|提供|告[诉訴]|[说說]明|[确確][认認]|指定|明[确確]|具[体體]))"}
             .join('|') +
         ')'});
    static const auto endings = anyOf(
        {// Japanese and Korean mark a question by its last syllables, and often end it with a full stop.
         R"((ですか|ますか|ましたか|でしたか|ませんか|でしょうか|ましょうか|のか|かな|かしら)[。.]?[」』）)]?$)",
         R"((教えて|お教え|お知らせ|お聞かせ|ご教示|指定して|ご指定)(ください|下さい|いただけ.*)[。.]?$)",
         R"((습니까|입니까|합니까|니까요|[나가까]요|알려 ?주세요|말씀해 ?주세요)[.]?$)",
         R"([吗嗎][。.]?$|呢$)",
         // Thai has no question mark.
         R"(((?<!ผ้า|เส้น)ไหม|มั้ย|หรือเปล่า|หรือไม่|อะไร|ไหน|เมื่อไ(ห)?ร่?|เท่าไ(ห)?ร่?|อย่างไร|ยังไง|กี่\S+) ?(ดี)? ?(ครับ|คะ|ค่ะ)?$)"});
    constexpr qsizetype longestEnding = 40;
    const bool mayEndSo =
        !sentence.isEmpty() && std::ranges::any_of(QStringView(sentence).right(4),
                                                   [](QChar each) { return each.unicode() >= 0xe00; });
    return sentence.contains(openings) || (mayEndSo && sentence.right(longestEnding).contains(endings));
}

bool isCourtesy(const QString& question)
{
    static const auto courtesy = anyOf(
        {R"(anything (else|more|further)|(does|did) (that|this) (help|make sense|answer)|(what|how) else (can|may) i)",
         R"((would you like|do you want|shall i|want me).{0,24}\b(more|further|another|explain)\b)",
         R"(any (other|more|further) questions|(is that|will that be) all|was (that|this) helpful)",
         // German, Dutch and the Nordic languages
         R"(sonst noch|(noch|sonst) (irgend)?(et)?was\b|(noch|weitere|andere) fragen|noch (weiter ?)?(helfen|behilflich)|weiter(helfen|e hilfe)|hilft (ihnen|dir|das)\b|mehr (dazu |darüber )?(erfahren|wissen)|war das hilfreich)",
         R"(nog (iets|ergens|meer vragen|andere vragen|vragen)|verder nog|något (annat|mer)|noe (annet|mer)|noget (andet|mere)|(jotain|jotakin) muuta|vielä (jotain|muuta)|(jossain|jossakin) muussa)",
         // Romance languages
         R"(algo más|alguna otra (cosa|pregunta|duda|consulta)|más (preguntas|ayuda)|qué más puedo|(te|le) (sirve|ayuda)\b|saber más|saber mais|en savoir plus|saperne di più|alguna cosa més|(mais )(alguma|algo)|algo mais|alguma outra (coisa|dúvida|pergunta))",
         R"(autre chose|d['’]autres questions|autre question|quoi que ce soit d['’]autre|(quelque chose|quoi) d['’]autre|aider davantage|ce sera tout)",
         R"(qualcos['’]?a? ?(d['’]|di )?altro|(serve|desidera|bisogno di|con|in|fare) altro|altre domande|altceva|alte întrebări)",
         // Slavic languages, Hungarian, Greek and Armenian
         R"(coś jeszcze|czymś jeszcze|jeszcze (w czymś|coś|jakoś|jakieś pytania)|ještě (něco|s něčím)|(něco|něčím) (dalš|jin|ještě)|ešte niečo|još nešto)",
         R"(ч(то|ем)-(нибудь|то|либо) ещ[её]|ещ[её] (ч(то|ем)-(нибудь|то|либо)|вопросы|помочь)|другие вопросы|щось ще|ще (щось|чимось)|чимось ще|нещо друго)",
         R"(még (valami|másban)|valami másban|(κάτι|τίποτα) (άλλο|ακόμ[αη])|άλλ(η|ες) (ερώτησ|ερωτήσ|απορί)|(ուրիշ|այլ|էլ) ?(ին՞?չ|ի՞նչ|որևէ|մի|բա|հարց))",
         // Turkish, Arabic, Persian, Hebrew and Hindi
         R"(başka (bir )?(şey|konu|soru|isteğ|arzu)|شي(ء|ئًا|ئا|ئاً) آخر|أي (أسئلة|مساعدة) أخرى|(چیز|کار|سوال|کمک) دیگر|משהו (נוסף|אחר)|עוד משהו|(कुछ|कोई|किसी) (और|अन्य)|और (कुछ|कोई|किसी))",
         // East and South-East Asia
         R"([还還](有|需要|能).{0,8}([帮幫]|需要|问题|問題|[为為][您你])|[还還]需要.{0,2}(什[么麼]|其[他它]|[别別]的)|了解更多|(其[他它]|[别別]的)(问题|問題|需要|需求|[帮幫]助|可以))",
         R"((他|ほか|その他)(に|にも|の|、)?(何か|なにか|ご質問|ご用|ご不明|ご要望|お手伝い)|(何か|なにか)(他|ほか)|お役に立)",
         R"((더|또|추가로|다른|그 ?밖에) ?(도와|도움|필요하신|필요한|궁금|문의|질문))",
         R"(ada (lagi|yang lain|hal lain|pertanyaan lain)|gì (khác|nữa|thêm)|thêm gì|อะไร.{0,24}อีก|(อย่าง|เรื่อง)อื่น|เพิ่มเติม(อีก)?(ไหม|หรือไม่))"});
    return question.contains(courtesy);
}

bool isGenericQuestion(const QString& question)
{
    static const auto generic = anyOf(
        {R"(^\W*()" +
         QStringList{
             R"(((could|can|would) you )?(please )?(be more specific|clarify|elaborate|rephrase|(give|provide)( me)?( some)? more (details?|information|context)|what do you mean)( (that|this|your (question|request)))?(,? please)?)",
             R"(was (genau )?mein(en sie|st du)( damit| genau)?|(können sie|kannst du) (das )?(bitte )?(genauer (sein|erklären)|präzisieren))",
             R"((puedes?|podrías?) ser más específic[oa]|a qué (te|se) refieres?|qué quieres? decir)",
             R"((pouvez|pourriez)-vous (préciser|être plus précis)|que voulez-vous dire)",
             R"(что вы имеете в виду|[你您](是|指的是)?什[么麼]意思|[能可以]+再?(具[体體]|[详詳][细細])一?[点點些]?[吗嗎]|どういう意味ですか)"}
             .join('|') +
         R"()\W*$)"});
    return question.contains(generic);
}

bool beginsWithRefusal(const QString& text)
{
    static const auto refusal =
        anyOf({R"(^(sorry|i['’]m sorry|i apologi[sz]e)?,? ?(but )?i (can['’]?t|cannot|won['’]t|am unable))"});
    return text.contains(refusal);
}

} // namespace secondturn
