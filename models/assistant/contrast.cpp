#include "models/assistant/conversation.h"
#include "models/assistant/form.h"
#include "models/assistant/modeljob.h"
#include "models/common/containers.h"
#include "models/common/tr.h"
#include "models/protocol/ranking.h"
#include "models/study/answertext.h"

namespace secondturn {

namespace {

ItemResult rewriteBothWays(const RolePrompts& prompts, Rewrite rewrite, const Query& query,
                           const Candidate& original, const Ask& ask)
{
    const Form form = Form().text("question");
    ItemResult result;
    QStringList wordings{comparableAnswer(original.text), QString()};
    for (const bool isBetter : {true, false}) {
        const ChatReply reply = ask(form.request(
            filled(prompts.at("rewrite"), {{"dialogue", transcriptOf(instructedPrompt(query, {}))},
                                           {"question", original.text},
                                           {"direction", isBetter ? "better" : "worse"},
                                           {"attribute", definitionOf(rewrite.attribute)}})));
        const QString text = form.read(reply).at("question");
        if (wordings.contains(comparableAnswer(text)))
            throw ChatError(ChatFault::Malformed, Tr::tr("a rewrite is empty, or repeats another wording"));
        wordings << comparableAnswer(text);
        rewrite.isBetter = isBetter;
        result.additions.candidates.push_back(rewrittenCandidate(original, rewrite, text, reply.model));
    }
    return result;
}

/** Asks in both orders, so that a taste for a position cancels out. A score counts how often it was placed
 * above another. */
ScoreValues judgeContrast(const RolePrompts& prompts, const Query& query, const Contrast& contrast,
                          const Ask& ask)
{
    ScoreValues scores;
    std::array shown = contrast.bestFirst;
    for (int order = 0; order < 2; ++order) {
        Form form;
        QStringList questions;
        for (size_t i = 0; i < shown.size(); ++i) {
            form.number("place_" + cardLetter(i), 1, 3);
            questions << cardLetter(i) + ": " + shown[i]->text;
        }
        const std::map<QString, QString> places = form.judged(
            filled(prompts.at("contrast"), {{"dialogue", transcriptOf(instructedPrompt(query, {}))},
                                            {"questions", questions.join('\n')},
                                            {"attribute", definitionOf(contrast.attribute)}}),
            ask);
        for (size_t i = 0; i < shown.size(); ++i) {
            for (size_t j = 0; j < shown.size(); ++j)
                scores[{shown[i]->key}] +=
                    places.at("place_" + cardLetter(i)) < places.at("place_" + cardLetter(j));
        }
        std::ranges::reverse(shown);
    }
    return scores;
}

/** A judge's order lapses when the query or the question is corrected. */
std::vector<WorkItem> lapsedChecks(const RolePrompts& prompts, Attribute attribute,
                                   const LabelledQuery& labelled)
{
    std::vector<WorkItem> items;
    for (const Contrast& contrast : contrastsOf(labelled.query)) {
        if (contrast.attribute != attribute || isForPeople(*contrast.bestFirst[0]) ||
            isJudged(labelled, contrast))
            continue;
        items.push_back(
            {Tr::tr("candidate %1").arg(contrast.original().id), 2, [=, &labelled](const Ask& ask) {
                 ItemResult result;
                 result.additions.scores[contrastScore(attribute)] =
                     judgeContrast(prompts, labelled.query, contrast, ask);
                 return result;
             }});
    }
    return items;
}

void requireQuestionOn(Attribute attribute, const StudySetup& setup)
{
    const StudyQuestion* question = findBy(setup.questions, &StudyQuestion::id, idOf(attribute));
    if (!question || question->retired || question->about != Subject::Candidate || !question->isOrdinal())
        throw Error(
            Tr::tr(
                "Annotators check the rewrites by rating them, so the study needs a scale about each candidate with the id “%1”. Add the preset “Six attributes of a good question” under Study ▸ Questions, or add the question with “secondturn setup”.")
                .arg(idOf(attribute)));
}

} // namespace

ModelJob contrastJob(const RolePrompts& prompts, Attribute attribute, Checker checker, const QString& system)
{
    const Planner rewriting = [=](const LabelledQuery& labelled, const StudySetup& setup) {
        if (checker == Checker::People)
            requireQuestionOn(attribute, setup);
        const Query& query = labelled.query;
        QStringList rewritten;
        for (const Candidate& candidate : query.candidates) {
            if (const std::optional<Rewrite> rewrite = rewriteOf(candidate);
                rewrite && rewrite->attribute == attribute)
                rewritten << rewrite->original;
        }
        std::vector<WorkItem> items =
            checker == Checker::Judge ? lapsedChecks(prompts, attribute, labelled) : std::vector<WorkItem>();
        for (const Candidate& candidate : query.candidates) {
            if (!asks(candidate.kind) || candidate.text.isEmpty() || rewriteOf(candidate) ||
                rewritten.contains(candidate.id) || (!system.isEmpty() && candidate.system != system))
                continue;
            // The judge's two requests follow in the same item, so that the count holds and no rewrite stays
            // unchecked.
            items.push_back(
                {Tr::tr("candidate %1").arg(candidate.id), checker == Checker::Judge ? 4 : 2,
                 [=, &query, &candidate](const Ask& ask) {
                     ItemResult result = rewriteBothWays(prompts, {attribute, true, candidate.id, checker},
                                                         query, candidate, ask);
                     const std::vector<Candidate>& made = result.additions.candidates;
                     if (checker == Checker::Judge)
                         result.additions.scores[contrastScore(attribute)] = judgeContrast(
                             prompts, query, {attribute, {&made.front(), &candidate, &made.back()}}, ask);
                     return result;
                 }});
        }
        return items;
    };
    return {rewriting};
}

} // namespace secondturn
