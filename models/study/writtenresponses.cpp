#include "models/study/writtenresponses.h"

#include "models/common/containers.h"
#include "models/common/jsonview.h"
#include "models/common/random.h"
#include "models/study/kindguess.h"
#include "models/study/revisions.h"
#include <nlohmann/json.hpp>

namespace secondturn {

namespace {

std::vector<const Answers*> answersIn(const FirstLook& look)
{
    return {&look.tagging.answers};
}

std::vector<const Answers*> answersIn(const Judgment& judgment)
{
    if (judgment.skipped)
        return {};
    std::vector<const Answers*> all{&judgment.answers};
    for (const Play& play : judgment.plays)
        all.push_back(&play.answers);
    return all;
}

template <typename Label>
bool proposes(const Label& label, const Candidate& candidate)
{
    const QString question = JsonView(candidate.origin)["question"].text();
    return std::ranges::any_of(answersIn(label), [&](const Answers* answers) {
        return answers->contains(question) && textOf(answers->at(question)) == candidate.text;
    });
}

} // namespace

bool isWrittenResponse(const Candidate& candidate)
{
    return candidate.system == writtenResponseSystem && candidate.id.startsWith(writtenResponsePrefix);
}

std::vector<Candidate> newWrittenResponses(const Query& query, const std::vector<FirstLook>& firstLooks,
                                           const std::vector<Judgment>& judgments,
                                           const StudyQuestions& questions)
{
    std::vector<Candidate> added;
    const auto add = [&](const QString& text, const QString& question) {
        if (findBy(query.candidates, &Candidate::text, text) || findBy(added, &Candidate::text, text))
            return;
        Candidate& candidate =
            added.emplace_back(Candidate{.key = newKey(),
                                         .id = contentId(writtenResponsePrefix, {text}),
                                         .system = writtenResponseSystem,
                                         .kindGuessed = true,
                                         .text = text,
                                         .origin = opaqueOf({{"question", toJson(question)}})});
        candidate.kind = guessKind(candidate);
    };
    for (const StudyQuestion& question : questions) {
        if (question.type != QuestionType::Response)
            continue;
        const auto addFrom = [&](const auto& label) {
            for (const Answers* answers : answersIn(label)) {
                if (answers->contains(question.id))
                    add(textOf(answers->at(question.id)), question.id);
            }
        };
        std::ranges::for_each(firstLooks, addFrom);
        std::ranges::for_each(judgments, addFrom);
    }
    return added;
}

bool isStillProposed(const LabelledQuery& labelled, const Candidate& candidate)
{
    const auto stands = [&](const auto* label) {
        return !label->annotator.excluded && proposes(*label, candidate);
    };
    return std::ranges::any_of(currentFirstLooks(labelled), stands) ||
           std::ranges::any_of(currentJudgments(labelled), stands);
}

QStringList writersOf(const LabelledQuery& labelled, const Task& task)
{
    QStringList names;
    for (const Candidate& candidate : labelled.query.candidates) {
        if (!isWrittenResponse(candidate) || !contains(task.candidates, candidate.key))
            continue;
        const auto note = [&](const auto& label) {
            if (!names.contains(label.annotator.name) && proposes(label, candidate))
                names << label.annotator.name;
        };
        std::ranges::for_each(labelled.firstLooks, note);
        std::ranges::for_each(labelled.judgments, note);
    }
    return names;
}

} // namespace secondturn
