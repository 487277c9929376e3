#pragma once

#include "models/team/assigner.h"

namespace secondturn {

// Which tasks still need someone, in a study where nobody is assigned in advance.

/** A task that someone has in hand. */
struct Lease {
    Task task;
    QString annotator;
};

/** The labels that a task lacks for the protocol's overlap, beyond those made or assigned. It is 1 with no
 * overlap. */
int labelsWanted(const LabelledQuery& labelled, const Task& task, const std::vector<Assignment>& assignments,
                 const Protocol& protocol);

/** How many more people the query needs, if each plays one of its intents. With no overlap, each task needs
 * one label. */
int peopleWanted(const LabelledQuery& labelled, const std::vector<Assignment>& assignments,
                 Protocol protocol);

struct Offer {
    Task task;
    QStringList holders;         // who have labelled it, or have it in hand
    bool isSecondIntent = false; // the annotator has met the query under another
};

/** The task of this query that suits the annotator best, if any is free. `leases` are those of others. */
std::optional<Offer> offerFor(const QString& annotator, const LabelledQuery& labelled,
                              const std::vector<Assignment>& assignments, const std::vector<Lease>& leases,
                              const Protocol& protocol);

/** Chooses among offers so that each two annotators share about as many tasks as any other two. */
class PairBalance
{
public:
    /** `shared` counts the recent tasks that the annotator has in common with each other one. */
    PairBalance(std::map<QString, int> shared, qint64 colleagues);

    /** Lowest is best, and 0 can't be bettered. */
    double costOf(const Offer& offer) const;

private:
    std::map<QString, int> m_shared;
    double m_average = 0;
};

/** How many hidden checks someone should have met, with the next task. They come at a place of their own in
 * each run of tasks. */
qint64 checksDue(const QString& annotator, qint64 tasksDone, std::optional<qint64> quota);

} // namespace secondturn
