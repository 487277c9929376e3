#include "storage/records/textsource.h"

#include "models/common/error.h"
#include "models/common/tr.h"
#include "storage/records/encoding.h"

namespace secondturn {

TextSource::TextSource(const QString& path, const QString& encoding)
    : m_bytes(path)
    , m_unread(m_bytes.read())
{
    m_signature = m_unread.left(512);
    if (const std::optional<QString> wide = wideEncodingOf(m_unread))
        decodeAs(*wide);
    else if (m_unread.startsWith("\xef\xbb\xbf"))
        decodeAs("UTF-8");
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
        if (!looksLikeUtf8(bytes))
            m_guessedEncoding = guessLegacyEncoding(bytes);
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
