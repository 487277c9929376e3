#include "storage/study/orphanedpages.h"

#include <QFile>
#include <QtEndian>

namespace secondturn {

std::map<qint64, std::vector<qint64>> orphanedPages(const QString& path, qint64 pageSize)
{
    // From SQLite's description of its file format.
    constexpr qint64 entrySize = 5;
    constexpr uchar childOfATreePage = 5;
    constexpr uchar interiorIndexPage = 2;
    constexpr uchar interiorTablePage = 5;
    constexpr int deepestTree = 20;

    QFile file(path);
    const uchar* bytes = file.open(QIODevice::ReadOnly) ? file.map(0, file.size()) : nullptr;
    const qint64 pages = bytes ? file.size() / pageSize : 0;
    const auto parentOf = [&](qint64 page) -> qint64 {
        const qint64 place = (page - 2) % (pageSize / entrySize + 1); // 0 for a page of the map itself
        if (page < 3 || page > pages || place == 0)
            return 0;
        const uchar* entry = bytes + (page - place - 1) * pageSize + (place - 1) * entrySize;
        const qint64 parent = qFromBigEndian<quint32>(entry + 1);
        return *entry == childOfATreePage && parent > 1 && parent <= pages ? parent : 0;
    };
    std::map<qint64, std::vector<qint64>> orphans;
    for (qint64 page = 3; page <= pages; ++page) {
        qint64 root = parentOf(page);
        const uchar kind = root == 0 ? interiorTablePage : bytes[(root - 1) * pageSize];
        if (kind == interiorTablePage || kind == interiorIndexPage)
            continue;
        for (int depth = 0; depth < deepestTree && parentOf(root) != 0; ++depth)
            root = parentOf(root);
        orphans[root].push_back(page);
    }
    return orphans;
}

} // namespace secondturn
