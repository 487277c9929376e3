#include "models/statistics/agreement.h"

#include "models/protocol/ranking.h"
#include "models/study/revisions.h"

namespace secondturn {

namespace {

/** Gathers one query's values by unit. An annotator who met a unit twice counts once, with the first value
 * given. */
class UnitCollector
{
public:
    void add(std::optional<Key> intent, Key x, Key y, const QString& annotator, int value)
    {
        m_units[{intent, x, y}].try_emplace(annotator, value);
    }

    /** Each pair enters in both orders, so the result doesn't depend on which candidate is called first. */
    void addRanking(std::optional<Key> intent, const QString& annotator, const Ranks& ranks)
    {
        for (const auto& x : ranks) {
            for (const auto& y : ranks) {
                if (x.first != y.first)
                    add(intent, x.first, y.first, annotator, *compareRanks(ranks, x.first, y.first) + 1);
            }
        }
    }

    Units<int> units() const
    {
        Units<int> all;
        for (const auto& [unit, values] : m_units) {
            std::vector<int>& ratings = all.emplace_back();
            for (const auto& [annotator, value] : values)
                ratings.push_back(value);
            std::ranges::sort(ratings);
        }
        // Keys are random. A fixed order of summing keeps the last digit the same in every copy of a study.
        std::ranges::sort(all);
        return all;
    }

private:
    std::map<std::tuple<std::optional<Key>, Key, Key>, std::map<QString, int>> m_units;
};

} // namespace

std::span<const Term> termsOf(Question)
{
    static constexpr Term terms[] = {
        {"ambiguity", QT_TRANSLATE_NOOP("SecondTurn", "How ambiguous?")},
        {"tags", QT_TRANSLATE_NOOP("SecondTurn", "Ambiguity tags")},
        {"first_impression", QT_TRANSLATE_NOOP("SecondTurn", "First impression")},
        {"outcome", QT_TRANSLATE_NOOP("SecondTurn", "Outcome")},
        {"ranking", QT_TRANSLATE_NOOP("SecondTurn", "Ranking")},
        {"ratings", QT_TRANSLATE_NOOP("SecondTurn", "Rating: %1")},
    };
    return terms;
}

void AgreementTally::add(const CountedLabels& labels)
{
    addFirstLooks(labels);
    addJudgments(labels);
}

void AgreementTally::addFirstLooks(const CountedLabels& labels)
{
    std::vector<int> levels;
    std::vector<QStringList> tagSets;
    UnitCollector pairs;
    for (const FirstLook* look : labels.firstLooks) {
        if (look->tagging.ambiguity)
            levels.push_back(*look->tagging.ambiguity - 1);
        if (look->tagging.tags)
            tagSets.push_back(*look->tagging.tags);
        pairs.addRanking(std::nullopt, look->annotator.name, look->ranks);
    }
    m_ambiguity.addQuery({levels});
    m_tags.addQuery(tagSets);
    m_firstImpression.addQuery(pairs.units());
}

void AgreementTally::addJudgments(const CountedLabels& labels)
{
    std::vector<const Judgment*> newestFirst = labels.judgments;
    std::erase_if(newestFirst, [](const Judgment* judgment) { return judgment->adjudication; });
    std::ranges::sort(newestFirst, isLater, &Judgment::revision);

    UnitCollector outcomes;
    UnitCollector pairs;
    std::map<QString, UnitCollector> ratings;
    for (const Judgment* judgment : newestFirst) {
        const QString& annotator = judgment->annotator.name;
        pairs.addRanking(judgment->intent, annotator, judgment->ranks);
        for (const Play& play : judgment->plays) {
            if (play.outcome)
                outcomes.add(judgment->intent, play.candidate, 0, annotator, static_cast<int>(*play.outcome));
            for (const auto& [criterion, value] : play.ratings)
                ratings[criterion].add(judgment->intent, play.candidate, 0, annotator, value - 1);
        }
    }
    m_outcome.addQuery(outcomes.units());
    m_ranking.addQuery(pairs.units());
    for (const auto& [criterion, collector] : ratings)
        m_ratings.try_emplace(criterion, ratingLevels).first->second.addQuery(collector.units());
}

std::vector<QuestionAgreement> AgreementTally::result(const std::vector<Criterion>& rubric,
                                                      const JobControl& control) const
{
    const auto row = [&](Question question, const auto& alpha) {
        return QuestionAgreement{question, {}, labelOf(question), alpha.estimate(control)};
    };
    std::vector<QuestionAgreement> rows{row(Question::Ambiguity, m_ambiguity), row(Question::Tags, m_tags),
                                        row(Question::FirstImpression, m_firstImpression),
                                        row(Question::Outcome, m_outcome), row(Question::Ranking, m_ranking)};
    for (const Criterion& criterion : rubric) {
        const auto rated = m_ratings.find(criterion.id);
        if (rated == m_ratings.end() && criterion.retired)
            continue;
        const Estimate alpha = rated == m_ratings.end() ? OrdinalAlpha(ratingLevels).estimate()
                                                        : rated->second.estimate(control);
        rows.push_back(
            {Question::Rating, criterion.id, labelOf(Question::Rating).arg(criterion.name), alpha});
    }
    return rows;
}

} // namespace secondturn
