#pragma once

#include "models/study/join.h"
#include "models/study/setup.h"
#include "storage/import/storedqueries.h"
#include "storage/study/identity.h"
#include "storage/study/study.h"
#include "storage/tables/batch.h"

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
    QStringList lookalikeSystems; // names that differ only in their spaces or a final full stop
    QStringList tags;             // new to the taxonomy
    QStringList criteria;         // new to the rubric
    QStringList questions;        // new to the study
};

/** Joins records to a study, as one Batch. */
class ImportBatch
{
public:
    ImportBatch(Study& study, QStringList fileNames);

    /** It may rename the record's annotators, once its candidates have been recognised. */
    using Naming = std::function<void(LabelledQuery&)>;

    /** Joins a record to the study. If it throws RecordError, it has written nothing. */
    void add(Connection& db, LabelledQuery incoming, JoinRules rules = {}, const Naming& name = {});
    const StudyQuestions& questions() const { return m_questions; }
    /** The study's questions, followed by those that the records bring. */
    void takeQuestions(StudyQuestions questions);
    qint64 id() const { return m_batch.id(); }
    StoredQueries& stored() { return m_stored; }
    bool hasRows() const { return m_batch.hasRows(); }
    ImportCounts finish(const JobControl& control = {});

private:
    void noteVocabulary(const Gold& gold, const Additions& additions);
    void extendSetup(Connection& db);

    Batch m_batch;
    StoredQueries m_stored;
    std::optional<PackIdentity> m_pack;
    QSet<QString> m_systems;
    std::map<QString, QString> m_systemsByPlainName;
    std::set<QString> m_tags;
    std::set<QString> m_criteria;
    StudyQuestions m_questions;
    ImportCounts m_counts;
};

} // namespace secondturn
