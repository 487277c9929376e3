#include "storage/import/datasets/building.h"

#include "models/common/containers.h"
#include "models/common/random.h"
#include "models/common/tr.h"
#include "models/study/kindguess.h"
#include "models/study/limits.h"
#include "models/study/sides.h"
#include "storage/json/columns.h"

#include <QRegularExpression>

#include <set>

namespace secondturn {

namespace {

template <typename Part>
QString unusedId(const std::vector<Part>& parts, const QString& wanted)
{
    QString id = wanted;
    for (int number = 2; findBy(parts, &Part::id, id); ++number)
        id = wanted + '-' + QString::number(number);
    return id;
}

} // namespace

Key addIntent(Query& query, Intent intent)
{
    requireWithinLimit(QueryPart::Intents, query.intents.size() + 1, query);
    intent.key = newKey();
    if (intent.id.isEmpty())
        intent.id = unusedId(query.intents,
                             contentId(derivedIntentPrefix, QStringList{intent.goal} + intent.answers));
    return query.intents.emplace_back(std::move(intent)).key;
}

Candidate& addCandidate(Query& query, Candidate candidate, std::optional<Kind> kind)
{
    requireWithinLimit(QueryPart::Candidates, query.candidates.size() + 1, query);
    candidate.key = newKey();
    if (candidate.system.isEmpty())
        candidate.system = unknownSystem;
    if (candidate.id.isEmpty())
        candidate.id = unusedId(query.candidates,
                                contentId(derivedCandidatePrefix,
                                          {candidate.system, candidate.text, toColumn(candidate.toolCalls)}));
    candidate.kind = kind ? *kind : guessKind(candidate);
    candidate.kindGuessed = candidate.kindGuessed || !kind;
    return query.candidates.emplace_back(std::move(candidate));
}

void addJudgment(LabelledQuery& labelled, const Annotator& annotator, std::optional<Key> intent,
                 const Ruling& ruling)
{
    const auto& [outcomes, ranks, allBad, note, answers, candidateAnswers] = ruling;
    requireWithinLimit(QueryPart::Ranked, std::max(ranks.size(), outcomes.size()), labelled.query);
    Judgment judgment{
        .annotator = annotator, .intent = intent, .ranks = ranks, .allBad = allBad, .note = note};
    QStringList content{annotator.name, intent ? labelled.query.intent(intent)->id : QString()};
    for (const Candidate& candidate : labelled.query.candidates) {
        const bool ranked = ranks.contains(candidate.key);
        const std::optional<Outcome> outcome =
            outcomes.contains(candidate.key) ? std::optional(outcomes.at(candidate.key)) : std::nullopt;
        if (!ranked && !outcome)
            continue;
        judgment.plays.push_back({candidate.key, outcome});
        if (const FollowUp* followUp = findBy(candidate.followUps, &FollowUp::intent, intent)) {
            for (const Exchange& turn : followUp->turns) { // the dialogue that was judged
                judgment.plays.back().turns.push_back(turnOf(turn, followUp->source, {}));
                content << turn.reply << sideAsText(sideOf(turn));
            }
        }
        content << candidate.id << QString::number(ranked ? ranks.at(candidate.key) : 0)
                << (outcome ? idOf(*outcome) : QString());
    }
    if (allBad || !note.isEmpty())
        content << QString::number(allBad) << note;
    judgment.revision.uuid = derivedUuid(content);
    labelled.judgments.push_back(std::move(judgment));
}

Ranks ranksByScore(const std::map<Key, double>& scores)
{
    std::set<double, std::greater<>> levels;
    for (const auto& [key, score] : scores)
        levels.insert(score);
    Ranks ranks;
    for (const auto& [key, score] : scores)
        ranks[key] = 1 + static_cast<int>(std::distance(levels.begin(), levels.find(score)));
    return ranks;
}

Outcome outcomeOfScore(double score)
{
    return score >= 1 ? Outcome::Solved : score > 0 ? Outcome::Partly : Outcome::Failed;
}

std::optional<double> weightIn(const Field& field)
{
    const std::optional<double> weight = field.number();
    if (weight && *weight < 0)
        field.failExpecting(Tr::tr("0 or more"));
    return weight;
}

std::optional<QStringList> quotedItems(const QString& text)
{
    static const QRegularExpression literal(R"(^[\[{]\s*(['"].*['"],?\s*)?[\]}]$)",
                                            QRegularExpression::DotMatchesEverythingOption);
    static const QRegularExpression item(R"re("((?:[^"\\]|\\.)*+)"|'((?:[^'\\]|\\.)*+)')re");
    static const QRegularExpression escape(R"(\\(u[0-9a-fA-F]{4}|.))");
    if (!text.contains(literal))
        return std::nullopt;
    QStringList items;
    for (const auto& match : item.globalMatch(text)) {
        QString value = match.captured(match.lastCapturedIndex());
        for (auto found = escape.match(value); found.hasMatch();
             found = escape.match(value, found.capturedStart() + 1)) {
            const QString code = found.captured(1);
            value.replace(found.capturedStart(), found.capturedLength(),
                          code.size() > 1 ? QChar(code.mid(1).toUShort(nullptr, 16))
                          : code == "n"   ? u'\n'
                          : code == "t"   ? u'\t'
                          : code == "r"   ? u'\r'
                                          : code[0]);
        }
        items << value;
    }
    return items;
}

void completeIdentity(Query& query)
{
    if (query.dataset.isEmpty())
        query.dataset = defaultDataset;
    if (query.id.isEmpty())
        query.id = contentId("q-", {query.text, query.context, toColumn(query.history), query.tools.text});
}

QUuid derivedUuid(const QStringList& content)
{
    static const QUuid space("{5d0c3f0e-7a41-4c0b-9a57-2e6f1b8d4c13}");
    return QUuid::createUuidV5(space, content.join(QChar(0)));
}

} // namespace secondturn
