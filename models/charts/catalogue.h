#pragma once

#include "models/charts/chart.h"
#include "models/measures/statistics.h"

namespace secondturn {

enum class Section { Overview, Agreement, Clarification, Preference, Annotators };
std::span<const Term> termsOf(Section);

/** The overview repeats four charts of the other sections. */
std::vector<Chart> chartsOf(Section section, const Statistics& statistics, const ChartChoices& choices = {});

struct Headline {
    QString caption;
    QString value;
    QString aside;
    QString explanation;
};
std::vector<Headline> headlinesOf(const Statistics& statistics);

// One file for each section.
std::vector<Chart> agreementCharts(const Statistics& statistics, const ChartChoices& choices);
std::vector<Chart> clarificationCharts(const Statistics& statistics, const ChartChoices& choices);
/** One for each of the study's choices and scales. They end the section on clarification. */
std::vector<Chart> answerCharts(const Statistics& statistics);
std::vector<Chart> preferenceCharts(const Statistics& statistics);
std::vector<Chart> annotatorCharts(const Statistics& statistics, const ChartChoices& choices);

/** The question that a chart shows, of those on a scale. */
struct PickedQuestion {
    PickedQuestion(const Agreement& agreement, const ChartChoices& choices);

    Picker picker;
    const QuestionAgreement* row = nullptr;
};

/** The name, and what they are unless they are a person. */
QString memberLabel(const Roster::Member& member);

/** The option of Choice::Grouping that groups by dataset. */
QString datasetGrouping();

/** What Choice::Grouping's options begin with, before a key of the meta. */
inline const QString metaPrefix = QStringLiteral("meta.");

} // namespace secondturn
