#pragma once

#include "storage/import/containers/bytesource.h"

#include <QStringDecoder>

#include <string_view>

namespace secondturn {

/** A file as a stream of UTF-8, whatever its encoding. */
class TextSource
{
public:
    /** With no `encoding` it is told from the content. */
    TextSource(const QString& path, const QString& encoding);

    /** What has been read ahead and not yet taken; empty only at the end. */
    std::string_view peek();
    void take(size_t length) { m_offset += static_cast<qsizetype>(length); }

    /** The first bytes as they are, for telling what kind of file this is. */
    const QByteArray& signature() const { return m_signature; }
    bool isWorkbook() const { return m_bytes.isWorkbook(); }
    bool isEvalLog() const { return m_bytes.isEvalLog(); }
    /** Says which legacy encoding was guessed, if one had to be. */
    QStringList notices() const;
    qint64 bytesRead() const { return m_bytes.bytesRead(); }

private:
    void decodeAs(const QString& encoding);
    QByteArray toUtf8(QByteArray bytes);

    ByteSource m_bytes;
    QByteArray m_signature;
    QByteArray m_unread;
    QByteArray m_chunk;
    qsizetype m_offset = 0;
    bool m_encodingKnown = false;
    bool m_atStart = true;
    QString m_encoding;
    QString m_guessedEncoding;
    std::optional<QStringDecoder> m_decoder; // none for UTF-8
    QStringEncoder m_encoder{QStringEncoder::Utf8};
};

} // namespace secondturn
