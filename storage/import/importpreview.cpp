#include "storage/import/importpreview.h"

#include "models/common/containers.h"
#include "models/study/join.h"
#include "storage/import/datasets/building.h"
#include "storage/import/importer.h"

#include <QFileInfo>

namespace secondturn {

namespace {

void joinInto(std::vector<LabelledQuery>& queries, LabelledQuery incoming, const JoinRules& rules)
{
    completeIdentity(incoming.query);
    const auto known = std::ranges::find_if(
        queries, [&](const LabelledQuery& other) { return other.query.id == incoming.query.id; });
    if (known == queries.end()) {
        queries.push_back(std::move(incoming));
        return;
    }
    known->query = reconcile(*known, incoming.query, {rules}).query;
    append(*known, join(*known, known->query, std::move(incoming)));
}

} // namespace

ImportPreview previewImport(const QStringList& paths, const ImportOptions& options)
{
    QString path = paths.front();
    constexpr int recordsRead = 40;
    ImportPreview preview;
    try {
        const Inputs inputs(paths, options);
        path = inputs.files.front().path;
        QueryFile file(inputs.files.front(), options, inputs.companionsOf(inputs.files.front()));
        preview = {file.format().id, file.columns(), file.mapping()};
        for (int count = 0; count < recordsRead; ++count) {
            std::optional<FileRecord> record = file.next();
            if (!record)
                break;
            try {
                if (std::optional<LabelledQuery> labelled = record->take())
                    joinInto(preview.queries, std::move(*labelled), file.format().joinRules);
            } catch (const RecordError& error) {
                if (preview.problem.isEmpty())
                    preview.problem =
                        BadRecord{QFileInfo(path).fileName(), record->place, error.field(), messageOf(error)}
                            .text();
            }
        }
        constexpr int recordsSearchedForCodes = 2000;
        for (int count = 0;
             count < recordsSearchedForCodes && !file.mapping().bound(Target::Winner).empty() && file.next();
             ++count) {
        }
        preview.doubts = file.winners().doubts(file.isAtEnd());
        preview.winnerCodes = file.winners().readings();
        std::erase_if(preview.winnerCodes,
                      [&](const WinnerCode& code) { return contains(preview.doubts, code); });
        preview.notices = file.notices();
        preview.isReadable = true;
    } catch (const std::exception& error) {
        if (const auto* doubt = dynamic_cast<const InDoubt*>(&error))
            preview.question = *doubt;
        preview.problem = Tr::tr("%1: %2").arg(QFileInfo(path).fileName(), messageOf(error));
    }
    return preview;
}

} // namespace secondturn
