#include "models/study/rewrites.h"

#include "models/common/containers.h"
#include "models/common/jsonview.h"
#include "models/common/random.h"
#include "models/study/scores.h"

#include <nlohmann/json.hpp>

namespace secondturn {

std::span<const Term> termsOf(Attribute)
{
    static constexpr Term terms[] = {
        {"clarity", QT_TRANSLATE_NOOP("Tr", "Clarity")},
        {"focus", QT_TRANSLATE_NOOP("Tr", "Focus")},
        {"answerability", QT_TRANSLATE_NOOP("Tr", "Answerability")},
        {"accuracy", QT_TRANSLATE_NOOP("Tr", "Accuracy")},
        {"relevance", QT_TRANSLATE_NOOP("Tr", "Relevance")},
        {"avoiding-bias", QT_TRANSLATE_NOOP("Tr", "Avoiding bias")},
    };
    return terms;
}

QString definitionOf(Attribute attribute)
{
    switch (attribute) {
    case Attribute::Clarity: return "clarity: it is easy to understand, and can be read in only one way";
    case Attribute::Focus: return "focus: it aims at one piece of missing information";
    case Attribute::Answerability: return "answerability: the user can readily answer it from what they know";
    case Attribute::Accuracy: return "accuracy: everything that it states or assumes is correct";
    case Attribute::Relevance: return "relevance: it is about what is really unclear in the request";
    case Attribute::AvoidingBias: break;
    }
    return "avoiding bias: it doesn't steer the user to one answer";
}

std::span<const Term> termsOf(Checker)
{
    static constexpr Term terms[] = {{"judge", QT_TRANSLATE_NOOP("Tr", "The same model, as a judge")},
                                     {"people", QT_TRANSLATE_NOOP("Tr", "The annotators")}};
    return terms;
}

std::optional<Rewrite> rewriteOf(const Candidate& candidate)
{
    if (!candidate.derived || candidate.origin.text.isEmpty())
        return std::nullopt;
    const JsonView origin(candidate.origin);
    const std::optional<Attribute> attribute = fromId<Attribute>(origin["contrast"].text());
    if (!attribute)
        return std::nullopt;
    return Rewrite{*attribute, origin["better"].truth(), origin["original"].text(),
                   fromId<Checker>(origin["check"].text()).value_or(Checker::Judge)};
}

Candidate rewrittenCandidate(const Candidate& original, const Rewrite& rewrite, const QString& text,
                             const QString& model)
{
    const QString system = idOf(rewrite.attribute) + (rewrite.isBetter ? "-better" : "-worse");
    const Key key = newKey(); // in the id too, since an earlier rewrite may have been withdrawn
    return {.key = key,
            .id = contentId(derivedCandidatePrefix, {system, QString::number(key)}),
            .system = system,
            .kind = original.kind,
            .derived = true,
            .text = text,
            .origin = opaqueOf({{"model", toJson(model)},
                                {"contrast", toJson(idOf(rewrite.attribute))},
                                {"better", rewrite.isBetter},
                                {"original", toJson(rewrite.original)},
                                {"check", toJson(idOf(rewrite.checker))}})};
}

bool isForPeople(const Candidate& candidate)
{
    const std::optional<Rewrite> rewrite = rewriteOf(candidate);
    return candidate.hasContent() && (!rewrite || rewrite->checker == Checker::People);
}

std::vector<Contrast> contrastsOf(const Query& query)
{
    std::vector<Contrast> contrasts;
    for (const Candidate& candidate : query.candidates) {
        const std::optional<Rewrite> rewrite = rewriteOf(candidate);
        const Candidate* original =
            rewrite ? findBy(query.candidates, &Candidate::id, rewrite->original) : nullptr;
        if (!original)
            continue;
        auto own = std::ranges::find_if(contrasts, [&](const Contrast& each) {
            return each.attribute == rewrite->attribute && &each.original() == original;
        });
        if (own == contrasts.end())
            own = contrasts.insert(own, {rewrite->attribute, {nullptr, original, nullptr}});
        own->bestFirst[rewrite->isBetter ? 0 : 2] = &candidate;
    }
    std::erase_if(contrasts, [](const Contrast& each) { return contains(each.bestFirst, nullptr); });
    return contrasts;
}

QString contrastScore(Attribute attribute)
{
    return contrastPrefix + idOf(attribute);
}

bool isJudged(const LabelledQuery& labelled, const Contrast& contrast)
{
    return std::ranges::all_of(contrast.bestFirst, [&](const Candidate* each) {
        return storedScoreOf(labelled, contrastScore(contrast.attribute), {each->key}).has_value();
    });
}

} // namespace secondturn
