#pragma once

#include <QByteArray>
#include <QString>

#include <optional>

namespace secondturn {

/** UTF-16 or UTF-32, by the byte-order mark or the zero bytes at the start of a file. */
std::optional<QString> wideEncodingOf(QByteArrayView start);

/** Whether more of the sample's non-ASCII bytes are well-formed UTF-8 than not. */
bool looksLikeUtf8(QByteArrayView sample);

/** The likeliest legacy encoding. Throws Error where there is too little to tell by. */
QString guessLegacyEncoding(QByteArrayView sample);

} // namespace secondturn
