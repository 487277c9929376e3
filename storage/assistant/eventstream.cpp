#include "storage/assistant/eventstream.h"

namespace secondturn {

QByteArrayList EventStream::feed(QByteArrayView bytes)
{
    QByteArrayList events;
    for (const char byte : bytes) {
        if (std::exchange(m_afterReturn, byte == '\r') && byte == '\n')
            continue;
        if (byte != '\r' && byte != '\n') {
            m_line += byte;
            continue;
        }
        const QByteArray line = std::exchange(m_line, {});
        if (line.isEmpty() && !m_data.isEmpty())
            events << std::exchange(m_data, {}).join('\n');
        else if (line.startsWith("data:"))
            m_data << line.mid(line.startsWith("data: ") ? 6 : 5);
    }
    return events;
}

} // namespace secondturn
