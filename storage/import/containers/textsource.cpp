#include "storage/import/containers/textsource.h"

#include "models/common/error.h"
#include "models/common/tr.h"

#include <uchardet/uchardet.h>

namespace secondturn {

namespace {

/** One stray byte doesn't make a UTF-8 file something else. The record that holds it is named instead. */
bool isMostlyUtf8(QByteArrayView sample)
{
    QStringDecoder decoder(QStringDecoder::Utf8);
    const QString text = decoder(sample);
    const qsizetype bad = text.count(QChar::ReplacementCharacter);
    const qsizetype good =
        std::ranges::count_if(text, [](QChar character) { return character.unicode() >= 0x80; }) - bad;
    return !decoder.hasError() || good >= bad;
}

QString detectedEncoding(QByteArrayView sample)
{
    const std::unique_ptr<std::remove_pointer_t<uchardet_t>, void (*)(uchardet_t)> detector(uchardet_new(),
                                                                                            uchardet_delete);
    uchardet_handle_data(detector.get(), sample.data(), static_cast<size_t>(sample.size()));
    uchardet_data_end(detector.get());
    const QString name = QString::fromLatin1(uchardet_get_charset(detector.get()));
    if (name.isEmpty())
        throw Error(Tr::tr(
            "it is not UTF-8, and its encoding can't be detected from so little text. Save it as UTF-8, or name the encoding (--encoding)"));
    return name == "UHC" ? "windows-949" : name; // as Qt knows it
}

} // namespace

TextSource::TextSource(const QString& path, const QString& encoding)
    : m_bytes(path)
    , m_unread(m_bytes.read())
{
    m_signature = m_unread.left(512);
    if (const auto marked = QStringConverter::encodingForData(m_unread))
        decodeAs(QStringConverter::nameForEncoding(*marked));
    else if (!encoding.isEmpty())
        decodeAs(encoding);
}

QStringList TextSource::notices() const
{
    if (m_guessedEncoding.isEmpty())
        return {};
    return {
        Tr::tr(
            "It is not UTF-8, and was read as %1. If its letters look wrong, name the encoding (--encoding).")
            .arg(m_guessedEncoding)};
}

void TextSource::decodeAs(const QString& encoding)
{
    m_encodingKnown = true;
    m_encoding = encoding;
    if (QStringConverter::encodingForName(encoding.toLatin1().constData()) == QStringConverter::Utf8)
        return;
    if (!m_decoder.emplace(encoding.toLatin1().constData()).isValid())
        throw Error(Tr::tr("there is no encoding called “%1”").arg(encoding));
}

QByteArray TextSource::toUtf8(QByteArray bytes)
{
    // ASCII reads the same in all of them, so the choice waits for the first byte that isn't.
    if (!m_encodingKnown &&
        std::ranges::any_of(std::as_const(bytes), [](char byte) { return byte & 0x80; })) {
        bytes += m_bytes.read();
        if (!isMostlyUtf8(bytes))
            m_guessedEncoding = detectedEncoding(bytes);
        decodeAs(m_guessedEncoding.isEmpty() ? "UTF-8" : m_guessedEncoding);
    }
    if (!m_decoder)
        return bytes;
    const QString text = m_decoder->decode(bytes);
    if (m_decoder->hasError())
        throw Error(
            Tr::tr("it is not all in the encoding %1. Save it as UTF-8, or name the encoding (--encoding)")
                .arg(m_encoding));
    return m_encoder.encode(text);
}

std::string_view TextSource::peek()
{
    while (m_offset >= m_chunk.size()) {
        const QByteArray bytes = m_unread.isEmpty() ? m_bytes.read() : std::exchange(m_unread, {});
        if (bytes.isEmpty())
            return {};
        m_chunk = toUtf8(bytes);
        m_offset = 0;
        while (m_atStart && QByteArrayView(m_chunk).sliced(m_offset).startsWith("\xef\xbb\xbf"))
            m_offset += 3;
        m_atStart = false;
    }
    return {m_chunk.constData() + m_offset, static_cast<size_t>(m_chunk.size() - m_offset)};
}

} // namespace secondturn
