#pragma once

#include "models/report/article.h"
#include "models/study/setup.h"

namespace secondturn {

/** How the parts of one query and its labels are put into words. */
class QueryWords
{
public:
    /** Texts longer than `longest` are cut, and say so. */
    QueryWords(const Query& query, const StudySetup& setup, qsizetype longest)
        : m_query(query)
        , m_setup(setup)
        , m_longest(longest)
    {
    }

    QString text(const QString& whole) const;
    QString message(const QString& content, const std::vector<ToolCall>& calls) const;
    /** Its system, with a number where that has several. */
    QString nameOf(const Candidate& candidate) const;
    QString nameOf(const Annotator& annotator) const;
    QString nameOf(std::optional<Key> intent) const;
    QString tags(const QStringList& ids) const;
    /** "tuned > base = other" */
    QString ranking(const Ranks& ranks) const;
    /** A line for each, in the order of the study's questions. */
    Prose answers(const Answers& given) const;
    /** Its ambiguity, tags, marked words and first impression. */
    QStringList partsOf(const FirstLook& look) const;
    Run outcome(Outcome outcome, int times = 1) const;
    /** The query's earlier messages. */
    Prose messages(const std::vector<Message>& all) const;
    /** On one line. */
    Prose meta(const OpaqueJson& object) const;
    Prose exchange(const QString& reply, std::vector<Message> side) const;
    Prose play(const Play& play) const;
    /** All that a judgment says besides its plays and ranking. */
    Prose remarks(const Judgment& judgment) const;

private:
    const Query& m_query;
    const StudySetup& m_setup;
    qsizetype m_longest;
};

} // namespace secondturn
