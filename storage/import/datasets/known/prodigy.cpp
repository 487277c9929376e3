// What Prodigy's db-out writes for its choice interface.

#include "models/common/tr.h"
#include "models/common/utc.h"
#include "storage/import/datasets/toollabels.h"

#include <set>

namespace secondturn {

namespace {

/** Options that are the same for different texts are a question's, and no responses. */
bool offersFixedOptions(const FileContext& file)
{
    std::set<QString> texts;
    std::set<QStringList> offers;
    file.eachRecordOf(file.path, [&](const Field& task) {
        QStringList offer;
        for (const Field& option : task["options"].items())
            offer << (option.has("text") ? option["text"] : option["html"]).text();
        offer.sort();
        if (offers.size() < 2)
            offers.insert(offer);
        if (texts.size() < 2)
            texts.insert(task["text"].text());
    });
    return offers.size() == 1 && texts.size() > 1;
}

ToolItem readProdigyTask(const Field& task, FileContext& file)
{
    const bool isFixed = file.remembered([&] { return offersFixedOptions(file); });
    QStringList own = task.namesOtherThan({}).filter(
        QRegularExpression("^(_.*|accept|answer|config|meta|user_input|tokens|spans)$"));
    if (isFixed)
        own << "options";
    ToolItem item{{}, fieldsFrom({task, task["meta"]}, own)};
    if (task["answer"].text() != "accept") {
        file.count(Tr::tr("Rejected or ignored tasks, whose labels were left out: %L1."));
        return item;
    }
    ToolLabel label{{(task["_annotator_id"].exists() ? task["_annotator_id"] : task["_session_id"]).code(),
                     file.labelsBy}};
    if (const std::optional<double> seconds = task["_timestamp"].number(); seconds > 0.0 && seconds < 1e11)
        label.time = QDateTime::fromSecsSinceEpoch(static_cast<qint64>(*seconds), utc);
    if (const QStringList chosen = task["accept"].texts(); !chosen.isEmpty())
        label.answers.push_back({isFixed ? "choice" : "preference", ToolAnswer::Shape::Choice, chosen});
    if (const QString typed = task["user_input"].text().trimmed(); !typed.isEmpty())
        label.answers.push_back({"note", ToolAnswer::Shape::Text, {typed}});
    item.labels.push_back(std::move(label));
    return item;
}

} // namespace

Format prodigyFormat()
{
    return toolFormat(
        "prodigy",
        [](const Field& task) -> size_t {
            return task["options"].isList() && task["answer"].isText() &&
                           (task.has("accept") || task.has("_task_hash"))
                       ? 4
                       : 0;
        },
        readProdigyTask);
}

} // namespace secondturn
