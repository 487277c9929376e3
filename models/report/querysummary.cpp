#include "models/report/querysummary.h"

#include "models/common/tr.h"
#include "models/common/unicode.h"
#include "models/filter/attributes.h"
#include "models/filter/matcher.h"
#include "models/filter/words.h"
#include "models/statistics/estimatetext.h"

#include <QLocale>

namespace secondturn {

std::span<const Term> termsOf(Column)
{
    static constexpr Term terms[] = {
        {"star", QT_TRANSLATE_NOOP("Tr", "★")},
        {"id", QT_TRANSLATE_NOOP("Tr", "Id")},
        {"query", QT_TRANSLATE_NOOP("Tr", "Query")},
        {"ambiguous", QT_TRANSLATE_NOOP("Tr", "Ambiguous")},
        {"tags", QT_TRANSLATE_NOOP("Tr", "Tags")},
        {"judgments", QT_TRANSLATE_NOOP("Tr", "Judgments")},
        {"failures", QT_TRANSLATE_NOOP("Tr", "Failures")},
        {"gain", QT_TRANSLATE_NOOP("Tr", "Gain")},
        {"disagreement", QT_TRANSLATE_NOOP("Tr", "Samples differ")},
    };
    return terms;
}

QuerySummary::QuerySummary(const LabelledQuery& labelled, const StudySetup& setup, const QString& system)
    : bookmark(labelled.bookmark)
    , id(labelled.query.id)
    , text(excerpt(labelled.query.text, 200))
{
    const CountedLabels labels(labelled, setup.counted);
    ambiguous = labels.isAmbiguous(setup.ambiguity);
    judgments = std::ssize(labels.judgments);
    for (const Candidate& candidate : labelled.query.candidates)
        gain = std::max(gain, labelled.query.expectedGain(candidate));
    disagreement = sampledDisagreement(labelled.query);
    for (const QString& tag : tagsOf(labelled, setup.counted))
        tags << facetLabel({Facet::Field::Tag, tag}, setup.taxonomy);
    for (const Case which : allOf<Case>()) {
        const auto isOwnCase = [&](const Candidate& candidate) {
            return candidate.system == system && candidateIs(which, candidate, labels, setup);
        };
        if (!system.isEmpty() && isAboutACandidate(which)
                ? std::ranges::any_of(labelled.query.candidates, isOwnCase)
                : queryIs(which, labels, setup))
            failures << labelOf(which);
    }
}

QString QuerySummary::textOf(Column column) const
{
    switch (column) {
    case Column::Star: return QString(bookmark.starred ? "★" : "") + (bookmark.note.isEmpty() ? "" : "✎");
    case Column::Id: return id;
    case Column::Query: return text;
    case Column::Ambiguous: return !ambiguous ? QString() : *ambiguous ? Tr::tr("yes") : Tr::tr("no");
    case Column::Tags: return tags.join(", ");
    case Column::Judgments: return QLocale().toString(judgments);
    case Column::Failures: return failures.join(", ");
    case Column::Gain: return gain ? formatValue(*gain, Scale::Signed) : QString();
    case Column::Disagreement: return disagreement ? formatValue(*disagreement, Scale::Rate) : QString();
    }
    return {};
}

QuerySummary::SortValue QuerySummary::sortValueOf(Column column) const
{
    switch (column) {
    case Column::Star: return {-2.0 * bookmark.starred - !bookmark.note.isEmpty(), {}};
    case Column::Judgments: return {static_cast<double>(judgments), {}};
    case Column::Failures: return {static_cast<double>(failures.size()), textOf(column)};
    case Column::Gain: return {gain.value_or(-qInf()), {}};
    case Column::Disagreement: return {disagreement.value_or(-qInf()), {}};
    case Column::Id: return {static_cast<double>(id.size()), id}; // which puts 9 before 10
    default: return {0, foldedForSearch(textOf(column).left(60))};
    }
}

QString facetLabel(const Facet& facet, const Taxonomy& taxonomy)
{
    switch (facet.field) {
    case Facet::Field::Case: return labelOf(*fromId<Case>(facet.value));
    case Facet::Field::Is: return labelOf(*fromId<Trait>(facet.value));
    case Facet::Field::Status: return labelOf(*fromId<Status>(facet.value));
    case Facet::Field::Kind: return labelOf(*fromId<Kind>(facet.value));
    case Facet::Field::Outcome: return labelOf(*fromId<Outcome>(facet.value));
    case Facet::Field::Tag: return taxonomy.nameOf(facet.value);
    default: return facet.value;
    }
}

} // namespace secondturn
