#include "storage/import/importpreview.h"

#include "models/common/containers.h"
#include "models/study/join.h"
#include "storage/formats/building.h"
#include "storage/import/importer.h"

#include <QFileInfo>

namespace secondturn {

namespace {

void joinInto(std::vector<LabelledQuery>& queries, LabelledQuery incoming)
{
    completeIdentity(incoming.query);
    const auto known = std::ranges::find_if(
        queries, [&](const LabelledQuery& other) { return other.query.id == incoming.query.id; });
    if (known == queries.end()) {
        queries.push_back(std::move(incoming));
        return;
    }
    requireSameQuery(known->query, incoming.query);
    const Additions added = join(*known, std::move(incoming));
    std::ranges::copy(added.intents, std::back_inserter(known->query.intents));
    std::ranges::copy(added.candidates, std::back_inserter(known->query.candidates));
    std::ranges::copy(added.judgments, std::back_inserter(known->judgments));
    for (const auto& [candidate, followUp] : added.followUps)
        findBy(known->query.candidates, &Candidate::key, candidate)->followUps.push_back(followUp);
}

} // namespace

ImportPreview previewImport(const QStringList& paths, const ImportOptions& options)
{
    const QString& path = paths.front();
    constexpr int recordsRead = 40;
    ImportPreview preview;
    try {
        QueryFile file(path, options, paths.mid(1));
        preview = {file.format().id, file.columns(), file.mapping()};
        for (int count = 0; count < recordsRead; ++count) {
            std::optional<FileRecord> record = file.next();
            if (!record)
                break;
            try {
                if (std::optional<LabelledQuery> labelled = record->take())
                    joinInto(preview.queries, std::move(*labelled));
            } catch (const RecordError& error) {
                if (preview.problem.isEmpty())
                    preview.problem =
                        BadRecord{QFileInfo(path).fileName(), record->place, error.field(), messageOf(error)}
                            .text();
            }
        }
        preview.notices = file.notices();
        preview.isReadable = true;
    } catch (const std::exception& error) {
        preview.problem = Tr::tr("%1: %2").arg(QFileInfo(path).fileName(), messageOf(error));
    }
    return preview;
}

} // namespace secondturn
