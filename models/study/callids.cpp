#include "models/study/callids.h"

namespace secondturn {

std::vector<Message> CallIds::completed(std::vector<Message> messages)
{
    for (Message& message : messages) {
        for (ToolCall& call : message.toolCalls) {
            if (call.id.isEmpty())
                call.id = "call_" + QString::number(++m_madeUp);
            m_unanswered << call.id;
        }
        if (message.role != "tool")
            continue;
        if (message.toolCallId.isEmpty())
            message.toolCallId = m_unanswered.value(0);
        m_unanswered.removeOne(message.toolCallId);
    }
    return messages;
}

} // namespace secondturn
