#pragma once

#include "models/study/join.h"
#include "models/study/setup.h"
#include "storage/study/study.h"

#include <QLockFile>

namespace secondturn {

struct ImportCounts {
    qint64 queries = 0;
    qint64 intents = 0;
    qint64 candidates = 0;
    qint64 guessedKinds = 0;
    qint64 followUps = 0;
    qint64 judgments = 0;
    qint64 replacedJudgments = 0;
    qint64 updatedQueries = 0;    // were there already, and gained gold labels or meta
    QStringList unevenMeta;       // keys that two records of a query give different values
    QStringList lookalikeSystems; // names that differ only in case, spacing or the like
    QStringList tags;             // new to the taxonomy
    QStringList criteria;         // new to the rubric
};

/**
 * Rows written in many short transactions, which nobody sees until finish(). Without that they are swept
 * away, here or, after a crash, by the next batch. Only one is open on a study at a time.
 */
class ImportBatch
{
public:
    ImportBatch(Study& study, QStringList fileNames);
    ~ImportBatch();
    Q_DISABLE_COPY_MOVE(ImportBatch)

    /** Joins a record to the study. If it throws RecordError, it has written nothing. */
    void add(Connection& db, LabelledQuery incoming, bool ambiguousWins = false);
    bool hasRows() const { return m_unfinished; }
    ImportCounts finish();

private:
    void begin(Connection& db);
    void noteVocabulary(const Gold& gold, const Additions& additions);
    void extendSetup(Connection& db);

    Study& m_study;
    QLockFile m_lock;
    QStringList m_fileNames;
    qint64 m_id = 0;
    bool m_unfinished = false;
    std::optional<Key> m_firstChangedQuery;
    std::map<QString, QString> m_systemsByPlainName;
    std::set<QString> m_tags;
    std::set<QString> m_criteria;
    ImportCounts m_counts;
};

/** Removes what a killed import left behind, unless an import is running. Returns whether it did. */
bool sweepDeadImport(Study& study);

} // namespace secondturn
