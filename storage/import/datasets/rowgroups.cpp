#include "storage/import/datasets/rowgroups.h"

namespace secondturn {

namespace {

struct RowGroup {
    size_t size = 0;
    std::vector<Document> rows;
    bool endsInLaterFile = false;
};

QHash<QString, RowGroup> surveyGroups(const FileContext& file, QString (*keyOf)(const Field&),
                                      const QStringList& shards)
{
    QHash<QString, RowGroup> groups;
    file.eachRecordOf(file.path, [&](const Field& row) {
        const QString key = keyOf(row);
        ++groups[key].size;
    });
    for (const QString& shard : shards) {
        file.eachRecordOf(shard, [&](const Field& row) {
            const auto group = groups.find(keyOf(row));
            if (group != groups.end() && shard > file.path) {
                group->endsInLaterFile = true;
            } else if (group != groups.end()) {
                ++group->size;
                group->rows.push_back(Document::parse(row.opaque().text));
            }
        });
    }
    return groups;
}

} // namespace

std::vector<Document> completedGroup(const Field& row, FileContext& file, QString (*keyOf)(const Field&),
                                     const QStringList& shards)
{
    QHash<QString, RowGroup>& groups = file.remembered([&] { return surveyGroups(file, keyOf, shards); });
    const QString key = keyOf(row);
    RowGroup& group = groups[key];
    if (group.endsInLaterFile)
        return {};
    group.rows.push_back(Document::parse(row.opaque().text));
    return group.rows.size() < group.size ? std::vector<Document>() : groups.take(key).rows;
}

} // namespace secondturn
