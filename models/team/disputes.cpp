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

struct Opposition {
    int opposite = 0;
    int different = 0;
    int compared = 0;

    void add(int a, int b)
    {
        ++compared;
        different += a != b;
        opposite += a * b < 0;
    }

    void add(const Ruling& a, const Ruling& b, const AskedOf& asked)
    {
        const std::optional<Answer> first = asked.answerIn(a);
        const std::optional<Answer> second = asked.answerIn(b);
        compared += first && second;
        opposite += first && second && areOpposite(asked.question, *first, *second);
    }

    void add(const Ruling& a, const Ruling& b, const CandidateSet& candidates)
    {
        for (auto x = candidates.begin(); x != candidates.end(); ++x) {
            if (a.outcomes.contains(*x) && b.outcomes.contains(*x))
                add(static_cast<int>(a.outcomes.at(*x)) - 1, static_cast<int>(b.outcomes.at(*x)) - 1);
            for (auto y = x + 1; y != candidates.end(); ++y) {
                const std::optional<int> first = compareRanks(a.ranks, *x, *y);
                const std::optional<int> second = compareRanks(b.ranks, *x, *y);
                if (first && second)
                    add(*first, *second);
            }
        }
    }
};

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
        std::vector<Ruling> rulings;
        for (size_t i = 0; opinions.size() > 1 && i < opinions.size(); ++i)
            rulings.push_back(opinions[i]->ruling());
        Opposition opposition;
        const std::vector<AskedOf> closed = closedQuestions(task.candidates, questions);
        for (size_t a = 0; a < rulings.size(); ++a) {
            for (size_t b = 0; b < a; ++b) {
                opposition.add(rulings[a], rulings[b], task.candidates);
                for (const AskedOf& asked : closed)
                    opposition.add(rulings[a], rulings[b], asked);
            }
        }
        if (opposition.opposite > 0)
            disputes.push_back({task, static_cast<double>(opposition.opposite) / opposition.compared,
                                static_cast<int>(rulings.size()), decisionOn(labels, task) != nullptr});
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
        Opposition opposition;
        opposition.add(decision.ruling(), opinion->ruling(), task.candidates);
        opposition.add({.outcomes = ruling.outcomes}, opinion->ruling(), task.candidates);
        return opposition.different + opposition.opposite;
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
