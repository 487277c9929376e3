// UserBench (Qian et al. 2025), whose hidden preferences are in its travelgym_data_*.json files.

#include "models/common/tr.h"
#include "storage/files/inputfile.h"
#include "storage/import/datasets/building.h"
#include "storage/import/datasets/dialogue.h"
#include "storage/import/datasets/format.h"

#include <nlohmann/json.hpp>

namespace secondturn {

namespace {

bool isTravelGym(const QString& path)
{
    return QFileInfo(path).fileName().startsWith("travelgym_data", Qt::CaseInsensitive);
}

/** The statements of each task's preferences, by its id. */
QHash<QString, QStringList> travelPreferences(const FileContext& file)
{
    constexpr qint64 mostMebibytes = 256;
    QHash<QString, QStringList> byTask;
    for (const QString& path : file.companions) {
        try {
            const Document tasks = isTravelGym(path) ? Document::parse(readTextFile(path, mostMebibytes))
                                                     : Document(Json::object());
            for (const auto& [id, task] : tasks.root().members()) {
                QStringList& statements = byTask[id] = {};
                for (const QString& aspect : task["dimensions"].texts()) {
                    const Field own =
                        (task.has("preferences") ? task["preferences"] : task)[aspect.toStdString()];
                    for (const Field& preference : own["preferences"].items())
                        statements << preference.texts().mid(2, 1);
                }
            }
        } catch (const RecordError& error) {
            throw Error(Tr::tr("%1: %2").arg(path, messageOf(error)));
        }
    }
    return byTask;
}

std::optional<LabelledQuery> readUserBench(const Field& record, FileContext& file)
{
    static constexpr std::string_view known[] = {"prompt", "reward_model", "extra_info"};
    const QHash<QString, QStringList>& preferences = file.remembered([&] { return travelPreferences(file); });
    const Messages prompt = messagesIn(record["prompt"], "user");
    LabelledQuery labelled{{.dataset = "userbench",
                            .id = record["reward_model"]["id"].requiredText(),
                            .meta = record.without(known),
                            .gold = {true}}};
    setQueryFrom(labelled.query, prompt, queryBeforeParting({prompt}));
    if (const QStringList parts = preferences.value(labelled.query.id); !parts.isEmpty())
        addIntent(labelled.query, {.goal = parts.join('\n'), .meta = opaqueOf({{"parts", toJson(parts)}})});
    else
        file.count(Tr::tr(
            "Queries with no intent, since no travelgym_data file of this import has their preferences: %L1."));
    return labelled;
}

} // namespace

Format userbenchFormat()
{
    return {.id = "userbench",
            .fit = [](const Field& record) -> size_t {
                return record.hasAll({"data_source", "prompt"}) &&
                               record["reward_model"].hasAll({"env_name", "id"})
                           ? 5
                           : 0;
            },
            .read = readUserBench,
            .looksUp = isTravelGym};
}

} // namespace secondturn
