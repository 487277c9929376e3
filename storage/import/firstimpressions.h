#pragma once

#include "models/study/labels.h"

#include <QHash>

namespace secondturn {

/** Turns the rankings of one import into first impressions, so that only the second turn is left to play. */
class FirstImpressions
{
public:
    /** Throws RecordError if someone has ranked other candidates of the query, since each has one first
     * impression of it. */
    void convert(LabelledQuery& incoming, const LabelledQuery* stored);
    QStringList notices() const;

private:
    QHash<quint64, quint64> m_ranked; // the candidates, by query and annotator
    qint64 m_converted = 0;
    qint64 m_repeated = 0;
    qint64 m_unranked = 0;
    qint64 m_cut = 0;
};

} // namespace secondturn
