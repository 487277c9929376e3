#pragma once

#include "models/study/join.h"
#include "models/study/setup.h"
#include "storage/study/batch.h"
#include "storage/study/identity.h"
#include "storage/study/queryloader.h"
#include "storage/study/study.h"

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

/** Joins records to a study, as one Batch. */
class ImportBatch
{
public:
    ImportBatch(Study& study, QStringList fileNames);

    /** Joins a record to the study. If it throws RecordError, it has written nothing. */
    void add(Connection& db, LabelledQuery incoming, bool ambiguousWins = false);
    bool hasRows() const { return m_batch.hasRows(); }
    ImportCounts finish(const JobControl& control = {});

private:
    void noteVocabulary(const Gold& gold, const Additions& additions);
    void extendSetup(Connection& db);

    Batch m_batch;
    std::optional<PackIdentity> m_pack;
    QSet<QString> m_systems;
    std::map<QString, QString> m_systemsByPlainName;
    std::set<QString> m_tags;
    std::set<QString> m_criteria;
    ImportCounts m_counts;
};

} // namespace secondturn
