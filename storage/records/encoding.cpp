#include "storage/records/encoding.h"

#include "models/common/error.h"
#include "models/common/tr.h"

#include <QRegularExpression>
#include <QStringDecoder>
#include <uchardet/uchardet.h>

namespace secondturn {

namespace {

bool isHigh(char byte)
{
    return static_cast<unsigned char>(byte) >= 0x80;
}

QString detectedEncoding(QByteArrayView sample)
{
    const std::unique_ptr<std::remove_pointer_t<uchardet_t>, void (*)(uchardet_t)> detector(uchardet_new(),
                                                                                            uchardet_delete);
    uchardet_handle_data(detector.get(), sample.data(), static_cast<size_t>(sample.size()));
    uchardet_data_end(detector.get());
    const QString name = QString::fromLatin1(uchardet_get_charset(detector.get())).toLower();
    return name == "uhc" ? "windows-949" : name == "mac-cyrillic" ? "x-mac-cyrillic" : name;
}

/** Counts what a Western European text wouldn't hold: control codes, symbols inside words, long runs of
 * accents. */
qsizetype oddities(QByteArrayView sample, const QString& encoding)
{
    static const QRegularExpression odd(
        R"([\x{80}-\x{9f}\x{fffd}]|(?<=\p{L})[¡¢£¤¥¦§¨¬¯±³µ¶¸¹¼½¾¿×÷ƒ†‡ˆ‰˜](?=\p{L})|(?<=\p{Ll})[À-ÞŠŽŸŒ]|[À-ÿ]{4}|(?:[^\x{0}-\x{7f}][¡-¿]){2})");
    QStringDecoder decoder(encoding.toLatin1().constData());
    return decoder.isValid() ? QString(decoder(sample)).count(odd) : sample.size();
}

} // namespace

std::optional<QString> wideEncodingOf(QByteArrayView start)
{
    const auto marked = QStringConverter::encodingForData(start);
    if (marked)
        return *marked == QStringConverter::Utf8
                   ? std::nullopt
                   : std::optional(QString::fromLatin1(QStringConverter::nameForEncoding(*marked)));
    qsizetype zeros[2] = {};
    const qsizetype length = std::min<qsizetype>(start.size(), 64);
    for (qsizetype i = 0; i < length; ++i)
        zeros[i % 2] += start[i] == 0;
    // A few letters, such as 一 and 😀, have their zero on the other side.
    const auto [fewer, more] = std::minmax(zeros[0], zeros[1]);
    if (more * 4 <= length || fewer * 2 > more)
        return std::nullopt;
    return zeros[1] > zeros[0] ? "UTF-16LE" : "UTF-16BE";
}

bool looksLikeUtf8(QByteArrayView sample)
{
    QStringDecoder decoder(QStringDecoder::Utf8);
    const QString text = decoder(sample);
    const qsizetype bad = text.count(QChar::ReplacementCharacter);
    const qsizetype good =
        std::ranges::count_if(text, [](QChar character) { return character.unicode() >= 0x80; }) - bad;
    return !decoder.hasError() || good >= bad;
}

QString guessLegacyEncoding(QByteArrayView sample)
{
    const QString western = "windows-1252";
    const QString detected = detectedEncoding(sample);
    // With a few accents to go by, the detector names one Latin encoding as readily as another.
    constexpr qsizetype enoughToTellLatinApart = 200;
    static const QRegularExpression otherLatin("^(windows-125[047]|iso-8859-(2|9|13))$");
    const bool isOtherLatin = detected.contains(otherLatin);
    if (oddities(sample, western) == 0 &&
        (!isOtherLatin || std::ranges::count_if(sample, isHigh) < enoughToTellLatinApart))
        return western;

    QStringDecoder decoder(detected.toLatin1().constData());
    if (decoder.isValid() && !QString(decoder(sample)).contains(QChar::ReplacementCharacter))
        return detected.startsWith("iso-8859-1") && !isOtherLatin ? western : detected;
    throw Error(Tr::tr(
        "it is not UTF-8, and its encoding can't be told from so little text. Save it as UTF-8, or name the encoding (--encoding)"));
}

} // namespace secondturn
