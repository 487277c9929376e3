#include "ui/text/bubble.h"

#include "models/common/tr.h"
#include "models/common/unicode.h"
#include "models/protocol/taskwords.h"
#include "storage/json/tooltext.h"
#include "ui/text/pagedtext.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/panel.h"

namespace secondturn {

QWidget* makeBubble(const QString& text, Speaker speaker, TextStyle style)
{
    constexpr int farMargin = 20;
    auto* content = new PagedText;
    content->setText(text, style);
    auto* panel = new Panel;
    panel->setLayout(padded(column({content}), 11, 7));
    panel->setTint(speaker == Speaker::User ? Tone::Accent : Tone::Neutral, false);

    QBoxLayout* line = speaker == Speaker::User ? row({Stretch(), panel}, 0) : row({panel, Stretch()}, 0);
    if (speaker != Speaker::Other) // unlike a margin, a space changes sides with the language
        line->insertSpacing(speaker == Speaker::User ? 0 : -1, farMargin);
    return widgetOf(line);
}

QWidget* makeMessage(const Message& message, TextStyle style)
{
    const Speaker speaker = message.role == "user"        ? Speaker::User
                            : message.role == "assistant" ? Speaker::Assistant
                                                          : Speaker::Other;
    QBoxLayout* parts = column({}, 4);
    if (speaker == Speaker::Other)
        parts->addWidget(makeParagraph(captionOf(message), TextRole::Caption));
    // A long result would drown the conversation.
    constexpr qsizetype longestResult = 240;
    const bool isCut =
        message.role == "tool" && style != TextStyle::Raw && message.content.size() > longestResult;
    if (!message.content.isEmpty() || message.toolCalls.empty())
        parts->addWidget(makeBubble(isCut ? excerpt(message.content, longestResult) : message.content,
                                    speaker, message.role == "tool" ? TextStyle::Raw : style));
    if (isCut)
        parts->addWidget(makeParagraph(Tr::tr("The raw view shows all of this result"), TextRole::Caption));
    for (const ToolCall& call : message.toolCalls) {
        parts->addWidget(makeLabel(Tr::tr("Calls a tool"), TextRole::Caption));
        parts->addWidget(
            makeBubble(style == TextStyle::Raw ? call.name + ' ' + call.arguments.text : describeCall(call),
                       speaker, TextStyle::Raw));
    }
    return widgetOf(parts);
}

} // namespace secondturn
