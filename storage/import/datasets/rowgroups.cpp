#include "storage/import/datasets/rowgroups.h"

namespace secondturn {

std::vector<Document> completedGroup(const Field& row, FileContext& file, QString (*keyOf)(const Field&))
{
    struct Group {
        size_t size = 0;
        std::vector<Document> rows;
    };
    QHash<QString, Group>& groups = file.remembered([&] {
        QHash<QString, Group> counted;
        file.eachRecordOf(file.path, [&](const Field& each) {
            const QString key = keyOf(each);
            ++counted[key].size;
        });
        return counted;
    });
    const QString key = keyOf(row);
    Group& group = groups[key];
    group.rows.push_back(Document::parse(row.opaque().text));
    return group.rows.size() < group.size ? std::vector<Document>() : groups.take(key).rows;
}

} // namespace secondturn
