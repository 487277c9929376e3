#include "models/filter/words.h"

namespace secondturn {

namespace {

/** In a script without spaces, each character is a word of its own. */
bool joinsIntoWords(QChar character)
{
    return (character.isLetterOrNumber() || character.isMark() || character.isSurrogate()) &&
           !isWrittenWithoutSpaces(character);
}

QString withWordsParted(const QString& folded)
{
    QString parted;
    parted.reserve(folded.size());
    for (const QChar character : folded) {
        if (isWrittenWithoutSpaces(character))
            parted.append(' ').append(character).append(' ');
        else
            parted += joinsIntoWords(character) ? character : QChar(' ');
    }
    return parted;
}

} // namespace

bool isAscii(QStringView text)
{
    char16_t bits = 0;
    for (const QChar unit : text)
        bits |= unit.unicode();
    return bits < 0x80;
}

bool isWrittenWithoutSpaces(QChar character)
{
    if (character.unicode() < 0xe00)
        return false;
    const QChar::Script script = character.script();
    return script == QChar::Script_Han || script == QChar::Script_Hiragana ||
           script == QChar::Script_Katakana || script == QChar::Script_Thai || script == QChar::Script_Lao ||
           script == QChar::Script_Khmer || script == QChar::Script_Myanmar;
}

QString foldedForSearch(const QString& text)
{
    if (isAscii(text))
        return text.toLower().simplified();
    QString plain = text.normalized(QString::NormalizationForm_KD);
    plain.removeIf([](QChar unit) { return unit.unicode() >= 0x300 && unit.unicode() <= 0x36f; });
    return plain.normalized(QString::NormalizationForm_C).toCaseFolded().replace(u'’', u'\'').simplified();
}

bool containsFromWordStart(const QString& text, const QString& wanted)
{
    for (qsizetype at = text.indexOf(wanted); at >= 0; at = text.indexOf(wanted, at + 1)) {
        if (at == 0 || !joinsIntoWords(wanted.front()) || !joinsIntoWords(text[at - 1]))
            return true;
    }
    return false;
}

QString indexableText(const QString& text)
{
    return isAscii(text) ? text : withWordsParted(foldedForSearch(text));
}

QStringList indexedWordsOf(const QString& wanted)
{
    return withWordsParted(wanted).split(' ', Qt::SkipEmptyParts);
}

} // namespace secondturn
