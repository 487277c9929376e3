// After UserBench (Qian et al. 2025): the share of what a user wants that a dialogue draws out of them.

#include "models/assistant/conversation.h"
#include "models/assistant/form.h"
#include "models/common/tr.h"
#include "models/protocol/recordeddialogue.h"
#include "models/scoring/scoring.h"
#include "models/study/scores.h"

#include <QTextBoundaryFinder>

namespace secondturn {

namespace {

constexpr qsizetype partsPerRequest = 12;

/** Those that its meta lists, or else its sentences. */
QStringList statedPartsOf(const Intent& intent)
{
    QStringList parts;
    for (const JsonView& part : JsonView(intent.meta)["parts"].items())
        parts << part.spelling().simplified();
    parts.removeAll(QString());
    if (!parts.isEmpty())
        return parts;
    QTextBoundaryFinder sentences(QTextBoundaryFinder::Sentence, intent.goal);
    for (qsizetype start = 0; sentences.toNextBoundary() > 0; start = sentences.position())
        parts << intent.goal.mid(start, sentences.position() - start).simplified();
    parts.removeAll(QString());
    return parts;
}

NamedScores sharesDrawnOut(double asked, double volunteered, qsizetype parts)
{
    const auto all = static_cast<double>(parts);
    return {{"", (asked + volunteered) / all}, {".asked", asked / all}, {".volunteered", volunteered / all}};
}

NamedScores judgeParts(const QString& pattern, const QString& dialogue, const QStringList& parts,
                       const Ask& ask)
{
    std::map<QString, double> counts;
    for (qsizetype first = 0; first < parts.size(); first += partsPerRequest) {
        Form form;
        QStringList listed;
        for (const QString& part : parts.mid(first, partsPerRequest)) {
            const QString name = "wish_" + QString::number(listed.size() + 1);
            form.choice(name, {"asked", "volunteered", "unsaid"});
            listed << name + ": " + part;
        }
        for (const auto& [name, how] :
             form.judged(filled(pattern, {{"dialogue", dialogue}, {"parts", listed.join('\n')}}), ask))
            ++counts[how];
    }
    return sharesDrawnOut(counts["asked"], counts["volunteered"], parts.size());
}

} // namespace

Planner preferencesElicitedPlanner(const RolePrompts& prompts, const MeasureOptions& options)
{
    return plannerOfDialogues(options, [=](std::vector<WorkItem>& items, const LabelledQuery& labelled,
                                           const Candidate& candidate, const Intent& intent) {
        const Query& query = labelled.query;
        const ScoredPart part{candidate.key, intent.key};
        const QStringList parts = statedPartsOf(intent);
        if (parts.isEmpty() || storedScoreOf(labelled, options.scoreName(), part))
            return;
        const std::optional<std::vector<Turn>> turns = recordedReplies(query, candidate, intent.key);
        if (!turns) {
            items.push_back(waitingItem(
                query, part, Tr::tr("a real follow-up for each question (simulate the user to get one)")));
            return;
        }
        const bool isSilent = std::ranges::all_of(*turns, &QString::isEmpty, &Turn::reply);
        const auto requests =
            static_cast<int>(isSilent ? 0 : (parts.size() + partsPerRequest - 1) / partsPerRequest);
        // With no model, the zeros alone would be a misleading sample.
        items.push_back(
            !options.hasModel
                ? waitingItem(query, part, Tr::tr("a model to judge them"))
                : scoringItem(query, part, options, requests, [=, &query, &candidate](const Ask& ask) {
                      return isSilent ? sharesDrawnOut(0, 0, parts.size())
                                      : judgeParts(prompts.at("elicited"),
                                                   wholeTranscriptOf(query, candidate, *turns), parts, ask);
                  }));
    });
}

} // namespace secondturn
