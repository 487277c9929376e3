#include "models/study/scores.h"

#include "models/common/error.h"
#include "models/common/tr.h"
#include "models/filter/attributes.h"

#include <QRegularExpression>

namespace secondturn {

namespace {

std::optional<double> meanOfDialogues(const LabelledQuery& labelled, const QString& name, Key candidate)
{
    double sum = 0;
    double weights = 0;
    for (const Intent& intent : labelled.query.intents) {
        if (const std::optional<double> score = storedScoreOf(labelled, name, {candidate, intent.key});
            score && !intent.setAside) {
            sum += intent.weight * *score;
            weights += intent.weight;
        }
    }
    return weights > 0 ? std::optional(sum / weights) : std::nullopt;
}

} // namespace

bool isCost(const QString& name)
{
    return name.endsWith(u".redundant") || name.endsWith(u".steps") || name.endsWith(u".tokens");
}

std::optional<double> leadOf(const LabelledQuery& labelled, const QString& name, const Candidate& x,
                             const Candidate& y)
{
    constexpr double rounding = 1e-12; // of means over intents, which must not break a tie
    const std::optional<double> ofX = scoreOf(labelled, name, x.key);
    const std::optional<double> ofY = scoreOf(labelled, name, y.key);
    if (!ofX || !ofY)
        return std::nullopt;
    const double lead = isCost(name) ? *ofY - *ofX : *ofX - *ofY;
    return std::abs(lead) <= rounding * std::abs(*ofX) ? 0 : lead;
}

double winOfLead(double lead)
{
    return lead > 0 ? 1 : lead < 0 ? 0 : 0.5;
}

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
    for (const auto& [name, values] : labelled.scores) {
        if (!name.startsWith(contrastPrefix))
            names << name;
    }
    for (const QString& name : {gainScore, disagreementScore}) {
        if (topScoreOf(labelled, name))
            names << name;
    }
    return names;
}

std::optional<double> storedScoreOf(const LabelledQuery& labelled, const QString& name, ScoredPart part)
{
    const auto values = labelled.scores.find(name);
    if (values == labelled.scores.end())
        return std::nullopt;
    const auto value = values->second.find(part);
    return value == values->second.end() ? std::nullopt : std::optional(value->second);
}

std::optional<double> dialogueScoreOf(const LabelledQuery& labelled, const QString& name, ScoredPart part)
{
    const Candidate& candidate = *labelled.query.candidate(part.candidate);
    if (name == gainScore && candidate.gains.contains(part.intent))
        return candidate.gains.at(part.intent);
    const std::optional<double> own = storedScoreOf(labelled, name, part);
    return own ? own : storedScoreOf(labelled, name, {part.candidate});
}

std::optional<double> scoreOf(const LabelledQuery& labelled, const QString& name, Key part)
{
    if (labelled.scores.contains(name)) {
        const std::optional<double> own = storedScoreOf(labelled, name, {part});
        return own || part == wholeQuery ? own : meanOfDialogues(labelled, name, part);
    }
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
