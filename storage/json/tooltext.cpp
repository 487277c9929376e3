#include "storage/json/tooltext.h"

#include "storage/json/document.h"

namespace secondturn {

QString describeCall(const ToolCall& call)
{
    const Document document = Document::parse(call.arguments.text);
    if (!document.root().isObject())
        return call.name + '(' + call.arguments.text + ')';
    QStringList lines;
    for (const auto& [name, value] : document.root().members())
        lines << "\n  " + name + ": " + (value.exists() ? value.opaque().text : "null");
    return call.name + '(' + lines.join(',') + (lines.isEmpty() ? ")" : "\n)");
}

QString describeTools(const OpaqueJson& tools)
{
    const Document document = Document::parse(tools.text);
    QStringList lines;
    for (const Field& tool : document.root().items()) {
        const Field function = tool.has("function") ? tool["function"] : tool;
        if (!function.has("name") || !function["name"].isText()) {
            lines << tool.opaque().text;
            continue;
        }
        const Field parameters = function["parameters"];
        const QStringList names =
            parameters.has("properties") ? parameters["properties"].namesOtherThan({}) : QStringList();
        const QString description =
            function["description"].isText() ? function["description"].text() : QString();
        lines << function["name"].text() + '(' + names.join(", ") + ')' +
                     (description.isEmpty() ? QString() : ": " + description);
    }
    return lines.join('\n');
}

} // namespace secondturn
