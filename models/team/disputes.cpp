#include "models/team/disputes.h"

#include "models/common/containers.h"
#include "models/common/error.h"
#include "models/common/tr.h"
#include "models/protocol/ranking.h"
#include "models/study/revisions.h"

namespace secondturn {

namespace {

std::vector<AskedOf> closedQuestions(const CandidateSet& candidates, const StudyQuestions& questions)
{
    std::vector<AskedOf> all;
    for (const StudyQuestion& question : questions) {
        if (question.isClosed() && question.about == Subject::Task)
            all.push_back({question, std::nullopt});
        for (size_t i = 0;
             question.isClosed() && question.about == Subject::Candidate && i < candidates.size(); ++i)
            all.push_back({question, candidates[i]});
    }
    return all;
}

/** On a scale, the two sides of its middle are opposite. Otherwise it is answers that share no option. */
bool areOpposite(const StudyQuestion& question, const Answer& a, const Answer& b)
{
    if (!question.isOrdinal()) {
        const QStringList others = valuesOf(b);
        return a != b && std::ranges::none_of(valuesOf(a),
                                              [&](const QString& value) { return others.contains(value); });
    }
    const double middle = static_cast<double>(question.values().size() - 1) / 2;
    const auto sideOf = [&](const Answer& answer) {
        return question.levelOf(answer) ? static_cast<double>(*question.levelOf(answer)) - middle : 0;
    };
    return sideOf(a) * sideOf(b) < 0;
}

/** Counts the comparisons between two annotators, from how many took each side. */
struct Opposition {
    qint64 opposite = 0;
    qint64 compared = 0;

    /** `sideOf` gives -1, 0 or 1, or nothing for someone who didn't say. */
    template <typename SideOf>
    void add(const std::vector<const Judgment*>& opinions, SideOf sideOf)
    {
        std::array<qint64, 3> sides{};
        for (const Judgment* opinion : opinions) {
            if (const std::optional<int> side = sideOf(*opinion))
                ++sides.at(*side + 1);
        }
        const qint64 all = sides[0] + sides[1] + sides[2];
        compared += all * (all - 1) / 2;
        opposite += sides[0] * sides[2];
    }

    void addOutcomesAndOrders(const std::vector<const Judgment*>& opinions, const CandidateSet& candidates)
    {
        for (auto x = candidates.begin(); x != candidates.end(); ++x) {
            add(opinions, [&](const Judgment& each) {
                const std::optional<Outcome> outcome = each.play(*x)->outcome;
                return outcome ? std::optional(static_cast<int>(*outcome) - 1) : std::nullopt;
            });
            for (auto y = x + 1; y != candidates.end(); ++y)
                add(opinions, [&](const Judgment& each) { return compareRanks(each.ranks, *x, *y); });
        }
    }

    void addAnswers(const std::vector<const Judgment*>& opinions, const AskedOf& asked)
    {
        std::map<Answer, qint64> given;
        for (const Judgment* opinion : opinions) {
            const Answers& answers =
                asked.candidate ? opinion->play(*asked.candidate)->answers : opinion->answers;
            if (const auto answer = answers.find(asked.question.id); answer != answers.end())
                ++given[answer->second];
        }
        for (auto a = given.begin(); a != given.end(); ++a) {
            compared += a->second * (a->second - 1) / 2;
            for (auto b = given.begin(); b != a; ++b) {
                compared += a->second * b->second;
                opposite += areOpposite(asked.question, a->first, b->first) ? a->second * b->second : 0;
            }
        }
    }
};

/** Each outcome and each order of two that differs counts 1, or 2 if they are opposite. */
int distanceBetween(const Ruling& a, const Ruling& b, const CandidateSet& candidates)
{
    int distance = 0;
    for (auto x = candidates.begin(); x != candidates.end(); ++x) {
        if (a.outcomes.contains(*x) && b.outcomes.contains(*x))
            distance += std::abs(static_cast<int>(a.outcomes.at(*x)) - static_cast<int>(b.outcomes.at(*x)));
        for (auto y = x + 1; y != candidates.end(); ++y) {
            const std::optional<int> first = compareRanks(a.ranks, *x, *y);
            const std::optional<int> second = compareRanks(b.ranks, *x, *y);
            distance += first && second ? std::abs(*first - *second) : 0;
        }
    }
    return distance;
}

} // namespace

std::vector<const Judgment*> opinionsOn(const CountedLabels& labels, const Task& task)
{
    std::vector<const Judgment*> opinions = labels.judgments;
    std::erase_if(opinions, [&](const Judgment* each) { return each->adjudication || !each->isOn(task); });
    std::ranges::sort(opinions, {}, [](const Judgment* each) { return each->revision.uuid.data1; });
    return opinions;
}

const Judgment* decisionOn(const CountedLabels& labels, const Task& task)
{
    const Judgment* latest = nullptr;
    for (const Judgment* each : labels.judgments) {
        if (each->adjudication && each->isOn(task) && (!latest || isLater(each->revision, latest->revision)))
            latest = each;
    }
    return latest;
}

std::optional<Answer> AskedOf::answerIn(const Ruling& ruling) const
{
    if (candidate && !ruling.candidateAnswers.contains(*candidate))
        return std::nullopt;
    const Answers& answers = candidate ? ruling.candidateAnswers.at(*candidate) : ruling.answers;
    return answers.contains(question.id) ? std::optional(answers.at(question.id)) : std::nullopt;
}

std::vector<AskedOf> contestedQuestions(const std::vector<Ruling>& opinions, const CandidateSet& candidates,
                                        const StudyQuestions& questions)
{
    std::vector<AskedOf> contested = closedQuestions(candidates, questions);
    std::erase_if(contested, [&](const AskedOf& asked) {
        std::vector<Answer> given;
        for (const Ruling& opinion : opinions) {
            if (const std::optional<Answer> answer = asked.answerIn(opinion);
                answer && !contains(given, *answer))
                given.push_back(*answer);
        }
        return given.size() < 2;
    });
    return contested;
}

std::vector<Dispute> disputesOf(const CountedLabels& labels, const StudyQuestions& questions)
{
    if (labels.judgments.size() < 2 || labels.isCrowdCheck)
        return {};
    std::vector<Task> seen;
    std::vector<Dispute> disputes;
    for (const Judgment* judgment : labels.judgments) {
        const Task task{labels.query.key, judgment->intent, judgment->candidates()};
        if (contains(seen, task))
            continue;
        seen.push_back(task);
        const std::vector<const Judgment*> opinions = opinionsOn(labels, task);
        if (opinions.size() < 2)
            continue;
        Opposition opposition;
        opposition.addOutcomesAndOrders(opinions, task.candidates);
        for (const AskedOf& asked : closedQuestions(task.candidates, questions))
            opposition.addAnswers(opinions, asked);
        if (opposition.opposite > 0)
            disputes.push_back(
                {task, static_cast<double>(opposition.opposite) / static_cast<double>(opposition.compared),
                 static_cast<int>(opinions.size()), decisionOn(labels, task) != nullptr});
    }
    return disputes;
}

bool isWorse(const Dispute& a, const Dispute& b)
{
    return std::tie(a.severity, a.annotators) > std::tie(b.severity, b.annotators);
}

QString missingFromRuling(const Ruling& ruling, const Task& task, const std::vector<Ruling>& opinions)
{
    const auto someoneGave = [&](const auto& part) {
        return opinions.empty() ||
               std::ranges::any_of(opinions, [&](const Ruling& each) { return !(each.*part).empty(); });
    };
    if (someoneGave(&Ruling::outcomes) && ruling.outcomes.size() < task.candidates.size())
        return Tr::tr("Give each candidate an outcome");
    const bool needsPlaces = task.candidates.size() > 1 &&
                             (!ruling.ranks.empty() || (!ruling.allBad && someoneGave(&Ruling::ranks)));
    return needsPlaces && withImpliedPlace(ruling.ranks, task.candidates).size() < task.candidates.size()
               ? Tr::tr("Give each candidate a place")
               : QString();
}

Judgment adjudicationOf(const LabelledQuery& labelled, const Counted& counted, const Task& task,
                        const Ruling& ruling, const Annotator& adjudicator)
{
    const std::vector<const Judgment*> opinions = opinionsOn(CountedLabels(labelled, counted), task);
    std::vector<Ruling> rulings;
    std::ranges::transform(opinions, std::back_inserter(rulings), &Judgment::ruling);
    if (const QString missing = missingFromRuling(ruling, task, rulings); !missing.isEmpty())
        throw Error(missing);
    Judgment decision{.revision = Revision::now(),
                      .annotator = adjudicator,
                      .intent = task.intent,
                      .ranks = withoutGaps(withImpliedPlace(ruling.ranks, task.candidates)),
                      .allBad = ruling.allBad,
                      .adjudication = true,
                      .note = ruling.note,
                      .answers = ruling.answers};
    const auto closest = std::ranges::min_element(opinions, {}, [&](const Judgment* opinion) {
        return distanceBetween({.outcomes = ruling.outcomes, .ranks = decision.ranks}, opinion->ruling(),
                               task.candidates);
    });
    for (const Key candidate : task.candidates) {
        Play play = closest == opinions.end() ? Play{candidate} : *(*closest)->play(candidate);
        play.outcome =
            ruling.outcomes.contains(candidate) ? std::optional(ruling.outcomes.at(candidate)) : std::nullopt;
        play.correctedKind.reset(); // these two stay the annotators' own
        play.ratings.clear();
        play.answers =
            ruling.candidateAnswers.contains(candidate) ? ruling.candidateAnswers.at(candidate) : Answers();
        decision.plays.push_back(std::move(play));
    }
    for (const Judgment* earlier : currentJudgments(labelled)) {
        if (revisesSameTask(*earlier, decision))
            decision.revision.replaces = earlier->revision.uuid;
    }
    return decision;
}

} // namespace secondturn
