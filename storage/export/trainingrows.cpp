#include "storage/export/trainingrows.h"

#include "storage/json/chatjson.h"

#include <nlohmann/json.hpp>

namespace secondturn {

namespace {

/** The context joins the system message, since chat templates take only one, at the start. */
std::vector<Message> promptOf(const Query& query)
{
    std::vector<Message> prompt = query.history;
    if (!query.context.isEmpty() && !prompt.empty() && prompt.front().role == "system")
        prompt.front().content += "\n\n" + query.context;
    else if (!query.context.isEmpty())
        prompt.insert(prompt.begin(), {.role = "system", .content = query.context});
    prompt.push_back({.role = "user", .content = query.text});
    return prompt;
}

Json followedBy(std::vector<Message> messages, const Candidate& candidate)
{
    messages.push_back({.role = "assistant", .content = candidate.text, .toolCalls = candidate.toolCalls});
    return toJson(messages);
}

std::string withToolsColumn(Json row, const Query& query, bool withTools)
{
    if (withTools)
        row["tools"] = query.tools.text.isEmpty() ? Json("[]") : toJson(query.tools.text);
    return dump(row);
}

} // namespace

std::string dpoRow(const Query& query, const Pair& pair, bool withTools)
{
    return withToolsColumn({{"prompt", toJson(promptOf(query))},
                            {"chosen", followedBy({}, *pair.chosen)},
                            {"rejected", followedBy({}, *pair.rejected)}},
                           query, withTools);
}

std::string rewardRow(const Query& query, const Pair& pair, bool withTools)
{
    const std::vector<Message> prompt = promptOf(query);
    return withToolsColumn({{"chosen", followedBy(prompt, *pair.chosen)},
                            {"rejected", followedBy(prompt, *pair.rejected)},
                            {"margin", pair.margin}},
                           query, withTools);
}

} // namespace secondturn
