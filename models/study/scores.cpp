#include "models/study/scores.h"

#include "models/common/error.h"
#include "models/common/tr.h"
#include "models/filter/attributes.h"

#include <QRegularExpression>

namespace secondturn {

void requireScoreName(const QString& name)
{
    static const QRegularExpression plain(R"(^[\p{L}\p{N}_][\p{L}\p{M}\p{N}_./-]{0,79}\z)");
    if (!name.contains(plain))
        throw RecordError(
            {},
            Tr::tr(
                "“%1” can't be the name of a score. Use up to 80 letters, digits, dots, slashes, hyphens and underscores")
                .arg(name));
    if (name == gainScore || name == disagreementScore)
        throw RecordError({},
                          Tr::tr("SecondTurn computes the score “%1” itself. Choose another name").arg(name));
}

QStringList scoreNamesOf(const LabelledQuery& labelled)
{
    QStringList names;
    for (const auto& [name, values] : labelled.scores)
        names << name;
    for (const QString& name : {gainScore, disagreementScore}) {
        if (topScoreOf(labelled, name))
            names << name;
    }
    return names;
}

std::optional<double> scoreOf(const LabelledQuery& labelled, const QString& name, Key part)
{
    if (const auto values = labelled.scores.find(name); values != labelled.scores.end())
        return values->second.contains(part) ? std::optional(values->second.at(part)) : std::nullopt;
    if (part == wholeQuery)
        return name == disagreementScore ? sampledDisagreement(labelled.query) : std::nullopt;
    return name == gainScore ? labelled.query.expectedGain(*labelled.query.candidate(part)) : std::nullopt;
}

std::optional<double> topScoreOf(const LabelledQuery& labelled, const QString& name, const QString& system)
{
    std::optional<double> top = scoreOf(labelled, name, wholeQuery);
    if (top)
        return top;
    for (const Candidate& candidate : labelled.query.candidates) {
        if (system.isEmpty() || candidate.system == system)
            top = std::max(top, scoreOf(labelled, name, candidate.key));
    }
    return top;
}

} // namespace secondturn
