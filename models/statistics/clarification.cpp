#include "models/statistics/clarification.h"

namespace secondturn {

void ClarificationTally::add(const CountedLabels& labels)
{
    struct Decisions {
        int asked = 0;
        int total = 0;
    };
    std::map<QString, Decisions> bySystem;
    for (const Candidate& candidate : labels.query.candidates) {
        Decisions& decisions = bySystem[candidate.system];
        decisions.asked += asks(labels.kindOf(candidate)) ? 1 : 0;
        ++decisions.total;
    }

    const std::optional<bool> ambiguous = labels.isAmbiguous(m_source);
    for (const auto& [name, decisions] : bySystem) {
        System& system = m_systems[name];
        system.all.addQuery(decisions.asked, decisions.total);
        if (!ambiguous)
            continue;
        Detection& detection = system.detection;
        (*ambiguous ? system.ambiguous : system.clear).addQuery(decisions.asked, decisions.total);
        (*ambiguous ? detection.truePositives : detection.falsePositives) += decisions.asked;
        (*ambiguous ? detection.falseNegatives : detection.trueNegatives) +=
            decisions.total - decisions.asked;
    }
}

std::vector<SystemClarification> ClarificationTally::result(const JobControl& control) const
{
    std::vector<SystemClarification> rows;
    rows.reserve(m_systems.size());
    for (const auto& [name, system] : m_systems) {
        rows.push_back({name, system.all.estimate(Tr::tr("it has no candidates"), control),
                        system.ambiguous.estimate(Tr::tr("no query is known to be ambiguous"), control),
                        system.clear.estimate(Tr::tr("no query is known to be clear"), control),
                        system.detection});
    }
    return rows;
}

} // namespace secondturn
