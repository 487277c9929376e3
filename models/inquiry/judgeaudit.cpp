#include "models/inquiry/judgeaudit.h"

#include "models/common/containers.h"
#include "models/common/tr.h"
#include "models/protocol/querystate.h"
#include "models/study/scores.h"

namespace secondturn {

namespace {

Counted withJudge(Counted counted, const QString& judge)
{
    counted.names << judge;
    return counted;
}

AltTest::Match matchFor(const Question& question, const StudyQuestions& questions)
{
    const StudyQuestion* own =
        question.topic == Topic::Answer ? findBy(questions, &StudyQuestion::id, question.id) : nullptr;
    const bool isScale = question.topic == Topic::Ambiguity || question.topic == Topic::Rating ||
                         (own && own->type == QuestionType::Scale);
    return isScale ? AltTest::Match::Distance : AltTest::Match::Exact;
}

/** Equal sets get equal numbers. */
template <typename Sets>
std::vector<AltTest::Vote> votesAmong(const Sets& sets)
{
    std::vector<AltTest::Vote> votes;
    std::map<QStringList, double> numbers;
    for (const auto& [annotator, given] : sets) {
        QStringList sorted = given;
        sorted.sort();
        votes.push_back({annotator, numbers.try_emplace(sorted, numbers.size()).first->second});
    }
    return votes;
}

} // namespace

QString JudgeAudit::whyUntested()
{
    return Tr::tr("it needs 30 items that a person shares with the judge and with another person");
}

QStringList JudgeAudit::sentences() const
{
    QStringList passed;
    QStringList failed;
    QStringList untested;
    size_t fewestPeople = 3;
    for (const Verdict& verdict : verdicts) {
        (!verdict.result ? untested : verdict.result->passed() ? passed : failed) << verdict.title;
        fewestPeople = verdict.result ? std::min(fewestPeople, verdict.result->people) : fewestPeople;
    }
    QStringList said;
    if (!passed.isEmpty())
        said << Tr::tr("%1 may stand in for a person on: %2.").arg(judge, passed.join(", "));
    if (!failed.isEmpty())
        said << Tr::tr("%1 may not stand in for a person on: %2.").arg(judge, failed.join(", "));
    if (!untested.isEmpty())
        said << Tr::tr("%1 can't be tested yet on: %2, since %3.")
                    .arg(judge, untested.join(", "), whyUntested());
    if (verdicts.empty())
        said << Tr::tr("%1 has no labels on these queries.").arg(judge);
    if (fewestPeople < 3)
        said << Tr::tr("The test's authors advise three people or more, and there are fewer here.");
    std::vector<qint64> saved;
    for (const auto& [system, figures] : corrected) {
        for (const auto& [metric, figure] : figures) {
            if (figure.estimate.value)
                saved.push_back(figure.labelsSaved);
        }
    }
    if (!saved.empty() && std::ranges::max(saved) > 0)
        said
            << Tr::tr(
                   "Combined with people's labels, the judge's are worth %L1 to %L2 more labels by people, depending on the figure.")
                   .arg(std::ranges::min(saved))
                   .arg(std::ranges::max(saved));
    return said;
}

JudgeTally::JudgeTally(StudySetup setup, QString judge, double epsilon)
    : m_setup(std::move(setup))
    , m_judge(std::move(judge))
    , m_epsilon(epsilon)
    , m_everyone(withJudge(m_setup.counted, m_judge))
    , m_roster(m_everyone)
{
}

void JudgeTally::addItem(Key query, const Question& question, std::vector<AltTest::Vote> votes)
{
    const auto judge = std::ranges::find(
        votes, m_judge, [this](const AltTest::Vote& vote) { return m_roster[vote.person].annotator.name; });
    if (judge == votes.end())
        return;
    const double judged = judge->value;
    votes.erase(judge);
    Tested& tested = m_questions[question];
    if (tested.test.addItem(votes, judged, matchFor(question, m_setup.questions)))
        tested.evidence.queries.add(query);
}

void JudgeTally::addItems(const QueryRatings& ratings)
{
    for (const auto& [question, units] : ratings.units) {
        for (const Unit& unit : units) {
            std::vector<AltTest::Vote> votes;
            std::ranges::transform(unit, std::back_inserter(votes), [](const Rating& rating) {
                return AltTest::Vote{rating.annotator, static_cast<double>(rating.level)};
            });
            addItem(ratings.query, question, std::move(votes));
        }
    }
    addItem(ratings.query, {Topic::Tags}, votesAmong(ratings.tags));
    for (const auto& [question, units] : ratings.sets) {
        for (const auto& [place, unit] : units)
            addItem(ratings.query, question, votesAmong(unit));
    }
}

void JudgeTally::add(const LabelledQuery& labelled)
{
    CountedLabels people(labelled, m_everyone);
    const auto isAnotherModels = [this](const auto* label) {
        return label->annotator.kind == AnnotatorKind::Model && label->annotator.name != m_judge;
    };
    std::erase_if(people.judgments, isAnotherModels);
    std::erase_if(people.firstLooks, isAnotherModels);
    addItems(QueryRatings(people, m_roster, m_setup.questions));
    const auto isJudges = [this](const auto* label) { return label->annotator.name == m_judge; };
    std::erase_if(people.judgments, isJudges);
    std::erase_if(people.firstLooks, isJudges);
    const CountedLabels judge(labelled, {{}, {m_judge}});
    if (judge.judgments.empty())
        return;

    addEffort(m_effort, people);
    const auto note = [&](const QString& chooser, double value) {
        m_choosers[chooser][!people.judgments.empty()].add(value);
    };
    note(Tr::tr("the order of import"), ++m_place);
    note(Tr::tr("a priority"), hasPriority(labelled));
    if (const QString name = orderingScore(m_setup.protocol); topScoreOf(labelled, name))
        note(Tr::tr("the score “%1”").arg(name), *topScoreOf(labelled, name));

    const Key query = labelled.query.key;
    std::set<QString> systems;
    for (const Candidate& candidate : labelled.query.candidates)
        systems.insert(candidate.system);
    for (const QString& system : systems) {
        const Observations byPeople = observationsOf(people, m_setup, system);
        for (const auto& [metric, judged] : observationsOf(judge, m_setup, system)) {
            if (!metric.restsOnLabels())
                continue;
            Figure& figure = m_figures[system][metric];
            const std::optional<double> truth =
                byPeople.contains(metric) ? std::optional(byPeople.at(metric).mean()) : std::nullopt;
            figure.joined.add(truth, judged.mean());
            figure.judge.add(query, judged.mean());
            if (truth)
                figure.people.add(query, *truth);
        }
    }
}

QString JudgeTally::whyNoFairSample() const
{
    constexpr double oneInTenThousand = 3.89; // standard errors
    for (const auto& [chooser, sides] : m_choosers) {
        const auto& [left, labelled] = sides;
        if (left.size == 0 || labelled.size == 0)
            continue;
        const double n = left.size + labelled.size;
        const double gap = labelled.mean - left.mean;
        const double variance =
            (left.squares + labelled.squares + gap * gap * left.size * labelled.size / n) / (n - 1);
        if (std::abs(gap) >
            oneInTenThousand * std::sqrt(variance * (1 / left.size + 1 / labelled.size)) + 1e-9)
            return Tr::tr("the queries that people labelled are not a random sample, but follow %1")
                .arg(chooser);
    }
    return {};
}

JudgeAudit JudgeTally::result() const
{
    JudgeAudit audit{m_judge, m_epsilon, {}, {}};
    for (const auto& [question, tested] : m_questions)
        audit.verdicts.push_back({question, question.title(m_setup), tested.test.result(m_epsilon),
                                  std::make_shared<const Evidence>(tested.evidence)});
    const QString unfair = whyNoFairSample();
    const QString tooFew = Tr::tr("it needs ten queries that both people and the judge labelled");
    for (const auto& [system, figures] : m_figures) {
        for (const auto& [metric, figure] : figures) {
            const Interval bounds = metric.scale() == Scale::Rate ? rateBounds : Interval{1, ratingLevels};
            JudgeAudit::Corrected& corrected = audit.corrected[system][metric];
            corrected.people = figure.people.mean(tooFew, bounds);
            corrected.judge = figure.judge.mean({}, bounds);
            const std::optional<PredictionPowered::Result> joined = figure.joined.result();
            corrected.estimate = Estimate::undefined(joined ? unfair : tooFew);
            if (!joined || !unfair.isEmpty())
                continue;
            const auto within = [&](double value) { return std::clamp(value, bounds.low, bounds.high); };
            corrected.estimate = corrected.judge;
            corrected.estimate.value = within(joined->value);
            corrected.estimate.interval =
                joined->lambda > 0 ? Interval{within(joined->interval.low), within(joined->interval.high)}
                                   : corrected.people.interval;
            corrected.lambda = joined->lambda;
            corrected.labelsSaved = qRound64(joined->queriesSaved * static_cast<double>(m_effort.judgments) /
                                             static_cast<double>(m_effort.labelledQueries));
        }
    }
    return audit;
}

} // namespace secondturn
