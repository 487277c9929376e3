#include "storage/formats/building.h"

#include "models/common/containers.h"
#include "models/common/random.h"
#include "models/study/kindguess.h"
#include "storage/json/columns.h"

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
    intent.key = newKey();
    if (intent.id.isEmpty())
        intent.id = unusedId(query.intents, contentId("i-", QStringList{intent.goal} + intent.answers));
    return query.intents.emplace_back(std::move(intent)).key;
}

Candidate& addCandidate(Query& query, Candidate candidate, std::optional<Kind> kind)
{
    candidate.key = newKey();
    if (candidate.system.isEmpty())
        candidate.system = unknownSystem;
    if (candidate.id.isEmpty())
        candidate.id =
            unusedId(query.candidates,
                     contentId("c-", {candidate.system, candidate.text, toColumn(candidate.toolCalls)}));
    candidate.kind = kind ? *kind : guessKind(candidate);
    candidate.kindGuessed = candidate.kindGuessed || !kind;
    return query.candidates.emplace_back(std::move(candidate));
}

void completeIdentity(Query& query)
{
    if (query.dataset.isEmpty())
        query.dataset = defaultDataset;
    if (query.id.isEmpty())
        query.id = contentId("q-", {query.text, query.context, toColumn(query.history)});
}

QUuid derivedUuid(const QStringList& content)
{
    static const QUuid space("{5d0c3f0e-7a41-4c0b-9a57-2e6f1b8d4c13}");
    return QUuid::createUuidV5(space, content.join(QChar(0)));
}

} // namespace secondturn
