#pragma once

#include "models/study/join.h"
#include "models/study/reconcile.h"
#include "models/study/setup.h"
#include "storage/history/historystore.h"
#include "storage/import/metaplaces.h"
#include "storage/import/storedqueries.h"
#include "storage/study/identity.h"
#include "storage/study/study.h"
#include "storage/tables/batch.h"

namespace secondturn {

struct TextCorrection {
    QString query; // its id
    QString before;
    QString after;
};

struct ImportCounts {
    qint64 queries = 0;
    qint64 intents = 0;
    qint64 candidates = 0;
    qint64 guessedKinds = 0;
    qint64 followUps = 0;
    qint64 judgments = 0;
    qint64 replacedJudgments = 0;
    qint64 knownAnswers = 0;
    qint64 updatedQueries = 0;               // were there already, and gained or changed gold labels or meta
    qint64 correctedTexts = 0;               // of queries, intents, candidates and follow-ups
    std::vector<TextCorrection> corrections; // the first few
    SetAsideCounts setAside;
    qint64 repeatedSetAside = 0;  // judgments of the files that the study has set aside
    qint64 onWithdrawn = 0;       // additions to withdrawn queries and systems
    qint64 number = 0;            // in the history; 0 if nothing changed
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
    struct Policy {
        OnRewording onRewording = OnRewording::Stop;
        bool keepsLabels = false;
        /** Whether any record gives the query a text. It is asked only of what might be reworded. */
        std::function<bool(const Query&, const QString& text)> isInFiles;
        MetaPlaces metaPlaces;
    };

    ImportBatch(Study& study, QStringList fileNames, const JobControl& control = {});
    void setPolicy(Policy policy) { m_policy = std::move(policy); }
    bool hasMetUnevenMeta() const { return !m_counts.unevenMeta.isEmpty(); }

    /** It may rename the record's annotators, once its candidates have been recognised. */
    using Naming = std::function<void(LabelledQuery&)>;

    /** Joins a record to the study. If it throws RecordError, it has written nothing. */
    void add(Connection& db, LabelledQuery incoming, JoinRules rules = {}, const Naming& name = {});
    const StudyQuestions& questions() const { return m_questions; }
    /** The study's questions, followed by those that the records bring. */
    void takeQuestions(StudyQuestions questions);
    qint64 id() const { return m_batch.id(); }
    StoredQueries& stored() { return m_stored; }
    BulkWriter& bulk() { return m_batch.bulk(); }
    bool hasRows() const { return m_batch.hasRows(); }
    ImportCounts finish(const JobControl& control = {});

private:
    void noteVocabulary(const Gold& gold, const Additions& additions);
    void count(const Additions& additions);
    void countCorrections(const Query& before, const Reconciled& after);
    Reconciled reconciled(const LabelledQuery& stored, LabelledQuery& incoming, JoinRules rules);
    Vocabulary extendSetup(Connection& db);

    QStringList m_fileNames;
    Batch m_batch;
    Policy m_policy;
    Key m_lastEarlierQuery = 0;
    QSet<std::pair<Key, Key>> m_settled; // the parts of earlier queries that a record has given
    StoredQueries m_stored;
    std::optional<PackIdentity> m_pack;
    QSet<QString> m_systems;
    std::map<QString, QString> m_systemsByPlainName;
    std::set<QString> m_tags;
    std::set<QString> m_criteria;
    StudyQuestions m_questionsBefore;
    StudyQuestions m_questions;
    ImportCounts m_counts;
    qint64 m_scores = 0;
};

} // namespace secondturn
