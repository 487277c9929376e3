#include "server/api/richjson.h"

#include "models/protocol/taskwords.h"
#include "models/report/markdown.h"
#include "storage/json/tooltext.h"

#include <nlohmann/json.hpp>

namespace secondturn {

namespace {

Json nodesJson(const std::vector<MarkdownNode>& nodes, Json list)
{
    static constexpr const char* kinds[] = {"",     "break",    "paragraph", "heading", "quote", "list",
                                            "item", "rule",     "codeBlock", "table",   "row",   "headerCell",
                                            "cell", "emphasis", "strong",    "code",    "muted"};
    for (const MarkdownNode& node : nodes)
        list.push_back(node.type == MarkdownNode::Type::Text
                           ? toJson(node.text)
                           : nodesJson(node.children, Json::array({kinds[static_cast<size_t>(node.type)]})));
    return list;
}

Json proseJson(const char* kind, const Prose& prose)
{
    static constexpr const char* inks[] = {"plain", "strong", "muted", "good", "warning", "bad", "marked"};
    Json node = Json::array({kind});
    for (const Run& run : prose)
        node.push_back(Json::array({inks[static_cast<size_t>(run.ink)], toJson(run.text)}));
    return node;
}

Json tableJson(const Article::Table& table)
{
    Json node = Json::array({"table", Json::array({"row"})});
    for (const QString& title : table.header)
        node.back().push_back(Json::array({title.isEmpty() ? "cell" : "headerCell", toJson(title)}));
    for (const std::vector<Prose>& cells : table.rows) {
        node.push_back(Json::array({"row"}));
        for (const Prose& cell : cells)
            node.back().push_back(proseJson("cell", cell));
    }
    return node;
}

} // namespace

Json markdownJson(const QString& markdown)
{
    return nodesJson(parseMarkdown(markdown), Json::array());
}

Json richJson(const QString& text)
{
    constexpr qsizetype longestParsed = 100'000;
    Json json{{"text", toJson(text)}};
    if (text.size() <= longestParsed && looksLikeMarkdown(text))
        json["nodes"] = markdownJson(text);
    return json;
}

Json articleJson(const Article& article)
{
    Json nodes = Json::array();
    for (const Article::Block& block : article.blocks) {
        if (const auto* heading = std::get_if<Article::Heading>(&block))
            nodes.push_back(Json::array({"heading", toJson(heading->text)}));
        else if (const auto* prose = std::get_if<Prose>(&block))
            nodes.push_back(proseJson("paragraph", *prose));
        else if (const auto* table = std::get_if<Article::Table>(&block))
            nodes.push_back(tableJson(*table));
    }
    return nodes;
}

Json messageJson(const Message& message)
{
    QStringList calls;
    std::ranges::transform(message.toolCalls, std::back_inserter(calls), describeCall);
    return {{"role", toJson(message.role)},
            {"caption", toJson(captionOf(message))},
            {"content",
             message.role == "tool" ? Json{{"text", toJson(message.content)}} : richJson(message.content)},
            {"calls", toJson(calls)}};
}

} // namespace secondturn
