#pragma once

#include <QByteArrayList>

namespace secondturn {

/** Splits server-sent events. It works on bytes, since a chunk may end inside a character. */
class EventStream
{
public:
    /** Returns the data of each event that these bytes complete. */
    QByteArrayList feed(QByteArrayView bytes);

private:
    QByteArray m_line;
    QByteArrayList m_data;
    bool m_afterReturn = false;
};

} // namespace secondturn
