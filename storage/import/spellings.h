#pragma once

#include "models/study/labels.h"
#include <QHash>
#include <QSet>

namespace secondturn {

class Connection;

/** Gives names that differ only in case, spacing or the encoding of accents the spelling that came first. */
class Spellings
{
public:
    /** Starts from the names in the study. */
    explicit Spellings(Connection& db);

    void unifySystems(Query& query);
    void unifyAnnotators(LabelledQuery& labelled);
    /** "ana → Ana" for each spelling that was replaced. */
    QStringList replaced() const { return m_replaced; }

private:
    struct Names {
        QHash<QString, QString> bySpelling;
        QHash<QString, QString> byFoldedName;
    };

    void unify(QString& name, Names& names);

    Names m_systems;
    Names m_annotators;
    QStringList m_replaced;
};

} // namespace secondturn
