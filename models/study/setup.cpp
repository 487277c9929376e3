#include "models/study/setup.h"

#include "models/common/containers.h"
#include "models/common/tr.h"

namespace secondturn {

std::span<const Term> termsOf(AmbiguitySource)
{
    static constexpr Term terms[] = {
        {"auto", QT_TRANSLATE_NOOP("Tr", "Gold labels, else annotators")},
        {"gold", QT_TRANSLATE_NOOP("Tr", "Gold labels only")},
        {"annotators", QT_TRANSLATE_NOOP("Tr", "Annotators only")},
    };
    return terms;
}

void addCriterion(std::vector<Criterion>& rubric, const QString& name)
{
    QStringList taken;
    for (const Criterion& criterion : rubric)
        taken << criterion.id;
    rubric.push_back({.id = uniqueSlug(name, taken), .name = name});
}

const Endpoint* StudySetup::endpointFor(const QString& system) const
{
    const auto found = continuers.find(continuers.contains(system) ? system : QString());
    return found == continuers.end() ? nullptr : findBy(endpoints, &Endpoint::id, found->second);
}

void StudySetup::putEndpoint(Endpoint endpoint)
{
    if (Endpoint* known = findBy(endpoints, &Endpoint::id, endpoint.id)) {
        *known = endpoint;
        return;
    }
    QStringList taken;
    std::ranges::transform(endpoints, std::back_inserter(taken), &Endpoint::id);
    endpoint.id = uniqueSlug("endpoint", taken);
    if (endpoints.empty())
        continuers[{}] = endpoint.id;
    endpoints.push_back(std::move(endpoint));
}

void StudySetup::removeEndpoint(const QString& id)
{
    std::erase_if(endpoints, [&](const Endpoint& endpoint) { return endpoint.id == id; });
    std::erase_if(continuers, [&](const auto& entry) { return entry.second == id; });
}

QString Labellers::caveat() const
{
    const auto countOf = [this](AnnotatorKind kind) {
        return static_cast<int>(
            std::ranges::count_if(counted, [kind](const auto& entry) { return entry.second == kind; }));
    };
    QStringList sentences;
    if (const int simulated = countOf(AnnotatorKind::Simulated))
        sentences << Tr::tr("Includes labels from %n simulated annotator(s).", nullptr, simulated);
    if (const int models = countOf(AnnotatorKind::Model))
        sentences << Tr::tr("Includes labels from %n model(s).", nullptr, models);
    if (!leftOut.empty())
        sentences << Tr::tr("Labels from %n other annotator(s) are not counted.", nullptr,
                            static_cast<int>(leftOut.size()));
    return sentences.join(' ');
}

} // namespace secondturn
