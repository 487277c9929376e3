#pragma once

#include "models/common/smallcontainers.h"
#include "models/study/labels.h"
#include <QHash>

namespace secondturn {

/**
 * Says whose the labels are that name nobody. Under one name a later vote on a task would replace an earlier
 * one, so annotators are numbered: "imported", "imported-2", and so on. A file takes the first number that is
 * free on all of its tasks, unless it only repeats or extends a file that was imported before.
 */
class UnnamedLabels
{
public:
    enum class Relation {
        Apart,   // no earlier label is on its tasks
        Repeat,  // the same labels again, perhaps with more
        Another, // someone else's votes on the same tasks
    };

    /** Begins a file, whose labels have the name `base`. */
    void beginFile(const QString& base);
    /** Shows it each record of the file beforehand, with the query that the study has. */
    void survey(const LabelledQuery& incoming, const LabelledQuery* stored);
    /** After the survey. `labelsOf` counts the labels that an annotator has in the study. */
    Relation decide(const std::function<qint64(const QString&)>& labelsOf);

    void name(LabelledQuery& incoming);
    /** Of the file's first vote on each task. */
    QString firstName() const { return nameOf(m_first); }
    bool hasRepeatedVotes() const { return m_hasRepeatedVotes; }

private:
    struct Vote {
        quint64 ruling = 0;
        QString note;
        /** An earlier import may have kept no note. */
        bool repeats(const Vote& earlier) const
        {
            return ruling == earlier.ruling && (earlier.note.isEmpty() || note == earlier.note);
        }
    };
    struct Earlier {
        QString annotator;
        Vote vote;
    };
    struct SharedTask {
        std::vector<Vote> votes;
        std::vector<Earlier> earlier;
    };

    static Vote voteOf(const Query& query, const Judgment& judgment);
    QString nameOf(int number) const;
    /** 0 for someone who isn't one of the numbered. */
    int numberOf(const QString& annotator) const;
    QUuid uuidAs(int number, const QUuid& first) const;
    /** How many votes repeat those numbered from `first` on; empty if any of those says otherwise. */
    std::optional<qint64> repeatsFrom(int first) const;
    int freeNumber(quint64 task, const Vote& vote) const;

    QHash<quint64, SmallSet<int, 2>> m_taken; // by task, in this import
    bool m_hasRepeatedVotes = false;

    // Of the file in hand.
    QString m_base;
    QHash<quint64, SharedTask> m_shared; // its tasks that have earlier labels
    std::map<QString, int> m_renamed;    // numbered annotators whom the lead has since given a name
    qint64 m_votes = 0;
    int m_first = 1;
    bool m_isRepeat = false;
};

} // namespace secondturn
