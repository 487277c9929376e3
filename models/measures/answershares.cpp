#include "models/measures/answershares.h"

#include "models/common/tr.h"
#include "models/measures/answervotes.h"

namespace secondturn {

namespace {

std::vector<Estimate> ratesOf(std::vector<Ratio> ratios, const StudyQuestion& question)
{
    ratios.resize(question.values().size());
    std::vector<Estimate> rates;
    rates.reserve(ratios.size());
    for (const Ratio& ratio : ratios)
        rates.push_back(ratio.rate(Tr::tr("no counted annotator has answered it")));
    return rates;
}

} // namespace

void AnswerTally::add(const CountedLabels& labels, const StudySetup& setup)
{
    for (const StudyQuestion& question : setup.questions) {
        if (!question.isClosed())
            continue;
        if (question.about != Subject::Candidate) {
            add(labels, setup.protocol, question, nullptr);
            continue;
        }
        for (const Candidate& candidate : labels.query.candidates)
            add(labels, setup.protocol, question, &candidate);
    }
}

void AnswerTally::add(const CountedLabels& labels, const Protocol& protocol, const StudyQuestion& question,
                      const Candidate* candidate)
{
    const AnswerVotes given(labels, question, candidate);
    if (given.votes.empty())
        return;
    const QStringList values = question.values();
    Shares& shares = m_questions[question.id];
    std::vector<Ratio>& ratios = candidate ? shares.bySystem[candidate->system] : shares.overall;
    ratios.resize(values.size());
    for (qsizetype level = 0; level < values.size(); ++level)
        ratios[level].add(labels.query.key, given.shareOf(values[level], labels, protocol));
}

std::vector<AnswerShares> AnswerTally::result(const StudyQuestions& questions) const
{
    std::vector<AnswerShares> all;
    const Shares none;
    for (const StudyQuestion& question : questions) {
        const bool isAnswered = m_questions.contains(question.id);
        if (!question.isClosed() || (question.retired && !isAnswered))
            continue;
        const Shares& shares = isAnswered ? m_questions.at(question.id) : none;
        all.push_back({question});
        if (question.about != Subject::Candidate)
            all.back().overall = ratesOf(shares.overall, question);
        for (const auto& [system, ratios] : shares.bySystem)
            all.back().bySystem[system] = ratesOf(ratios, question);
    }
    return all;
}

} // namespace secondturn
