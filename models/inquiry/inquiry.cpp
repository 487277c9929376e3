#include "models/inquiry/inquiry.h"

#include "models/common/language.h"
#include "models/common/tr.h"

namespace secondturn {

InquiryTally::InquiryTally(const StudySetup& setup, const Inquiry& inquiry)
{
    m_partial.setup = setup;
    if (inquiry.systems)
        m_comparison.emplace(setup, inquiry.systems->first, inquiry.systems->second);
    for (const QString& judge : inquiry.judges)
        m_judges.emplace_back(setup, judge, inquiry.epsilon);
    for (const QString& score : inquiry.scores)
        m_scores.emplace_back(setup, score);
    if (inquiry.allScores)
        m_table.emplace(setup.protocol);
}

void InquiryTally::add(const LabelledQuery& labelled)
{
    const CountedLabels labels(labelled, m_partial.setup.counted, &m_partial.labellers);
    if (m_comparison)
        m_comparison->add(labels);
    for (JudgeTally& judge : m_judges)
        judge.add(labelled);
    for (ScoreTally& score : m_scores)
        score.add(labels);
    if (m_table)
        m_table->add(labels);
}

Findings InquiryTally::result(const JobControl& control) const
{
    Findings findings = m_partial;
    if (m_comparison)
        findings.comparison = m_comparison->result(control);
    std::ranges::transform(m_judges, std::back_inserter(findings.judges), &JudgeTally::result);
    std::ranges::transform(m_scores, std::back_inserter(findings.scores), &ScoreTally::result);
    if (m_table)
        findings.standings = m_table->result();
    for (const JudgeAudit& audit : findings.judges)
        findings.labellers.leftOut.erase(audit.judge);
    if (!m_comparison && m_scores.empty() && !m_table) { // a judge is held to no other model
        for (auto* labellers : {&findings.labellers.counted, &findings.labellers.leftOut})
            std::erase_if(*labellers, [](const auto& each) { return each.second == AnnotatorKind::Model; });
    }
    findings.notes << translatedPreset(findings.setup.notice) << findings.labellers.caveat();
    if (findings.comparison && findings.comparison->effort.queries == 0)
        findings.notes << Tr::tr("No query here has a candidate of both systems.");
    else if (findings.comparison && findings.comparison->onlyA + findings.comparison->onlyB > 0)
        findings.notes << Tr::tr("Queries that have only one of the two systems are left out: %L1.")
                              .arg(findings.comparison->onlyA + findings.comparison->onlyB);
    findings.notes.removeAll(QString());
    return findings;
}

} // namespace secondturn
