#pragma once

#include <QByteArray>
#include <QList>

namespace secondturn {

/** `filter` is one of libarchive's: "gzip", "zstd", "xz" or "bzip2". */
QByteArray packedWith(const char* filter, const QByteArray& content);
/** Names and contents. */
QByteArray zipOf(const QList<std::pair<QByteArray, QByteArray>>& files);
/** A workbook of one sheet, from the XML inside its <worksheet>. */
QByteArray workbookOf(const QByteArray& sheet, const QByteArray& styles = {});

} // namespace secondturn
