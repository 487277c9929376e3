#pragma once

#include "models/filter/filter.h"
#include <QHash>

namespace secondturn {

class Connection;

/** "annotator-1" and so on, in the order that the annotators joined, so that later exports keep them. */
class Pseudonyms
{
public:
    /** Changes nothing. */
    Pseudonyms() = default;
    explicit Pseudonyms(Connection& db);

    QString of(const QString& name) const;
    /**
     * Replaces the names on labels, and every name or part of one in notes and reasons. Replies and written
     * intents are training text, so they lose only their own author's name, unless the query uses that word
     * too.
     */
    void applyTo(LabelledQuery& labelled) const;
    Counted appliedTo(Counted counted) const;
    /** A filter to show, and not to match with. */
    Filter appliedTo(const Filter& filter) const;
    QString inNote(const QString& text) const;

private:
    QString inOwnText(const QString& text, const QString& author, const Query& query) const;
    OpaqueJson inMeta(const OpaqueJson& meta) const;
    /** A response changes in the query's candidates too. */
    void applyTo(Answers& answers, const QString& author, Query& query) const;

    std::map<QString, QString> m_byName;
    QHash<QString, QString> m_byWords; // folded names and their parts
    QHash<QString, QStringList> m_wordsByName;
    size_t m_mostWords = 0;
    StudyQuestions m_questions;
};

} // namespace secondturn
