#pragma once

#include <QFile>

namespace secondturn {

/** The text of a file that is built into the program, by its path below resources/. */
inline QString resourceText(const QString& path)
{
    QFile file(":/" + path);
    if (!file.open(QIODevice::ReadOnly))
        qFatal("missing resource %s", qPrintable(path));
    return QString::fromUtf8(file.readAll());
}

} // namespace secondturn
