#pragma once

#include "storage/json/field.h"

#include <functional>

namespace secondturn {

/** What a format knows of the file that it is reading. */
struct FileContext {
    QString path;
    QStringList notices; // for the user, each once

    void notice(const QString& text)
    {
        constexpr qsizetype most = 20;
        if (notices.size() < most && !notices.contains(text))
            notices << text;
    }
};

/**
 * How one kind of record becomes a query. A record may give only part of one: records with the same
 * dataset and id are joined.
 */
struct Format {
    QString id;
    std::function<bool(const Field& record)> recognises;
    std::function<LabelledQuery(const Field& record, FileContext& file)> read;
};

/** Every format, the most specific first. */
const std::vector<Format>& formats();
QStringList formatIds();

} // namespace secondturn
