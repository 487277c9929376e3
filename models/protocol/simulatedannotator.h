#pragma once

#include "models/study/setup.h"

namespace secondturn {

struct SimulatedAnnotator {
    QString name;
    double slipRate = 0.1; // how often a choice is off
};

/**
 * Adds seeded labels for every task of a query. They follow the gold labels and answers, with slips, and
 * with the habit that the protocol exists to expose: at first sight a confident answer beats a question.
 */
void simulateLabels(LabelledQuery& labelled, const StudySetup& setup, const SimulatedAnnotator& annotator,
                    const QDateTime& time = {});

} // namespace secondturn
