#include "models/report/querysummary.h"

#include "models/common/tr.h"
#include "models/common/unicode.h"
#include "models/filter/attributes.h"
#include "models/filter/matcher.h"
#include "models/filter/words.h"
#include "models/statistics/estimatetext.h"
#include "models/study/scores.h"
#include "models/training/examples.h"

#include <QLocale>

namespace secondturn {

std::span<const Term> termsOf(QueryColumn)
{
    static constexpr Term terms[] = {
        {"star", QT_TRANSLATE_NOOP("Tr", "★")},
        {"id", QT_TRANSLATE_NOOP("Tr", "Id")},
        {"query", QT_TRANSLATE_NOOP("Tr", "Query")},
        {"ambiguous", QT_TRANSLATE_NOOP("Tr", "Ambiguous")},
        {"tags", QT_TRANSLATE_NOOP("Tr", "Tags")},
        {"judgments", QT_TRANSLATE_NOOP("Tr", "Judgments")},
        {"failures", QT_TRANSLATE_NOOP("Tr", "Failures")},
        {"score", QT_TRANSLATE_NOOP("Tr", "Score")},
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
    for (const QString& name : scoreNamesOf(labelled)) {
        if (const std::optional<double> score = topScoreOf(labelled, name, system))
            scores[name] = *score;
    }
    const Selection any;
    for (const Candidate& candidate : labelled.query.candidates) {
        if (const Ballot success = successOf(labels, setup.protocol, any, candidate);
            success.hasValues() && (system.isEmpty() || candidate.system == system))
            severity = std::max(severity, 0.99 * (1 - success.mean()));
    }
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
    severity += static_cast<double>(failures.size());
}

QString QuerySummary::textOf(QueryColumn column, const QString& score) const
{
    switch (column) {
    case QueryColumn::Star:
        return QString(bookmark.starred ? "★" : "") + (bookmark.note.isEmpty() ? "" : "✎");
    case QueryColumn::Id: return id;
    case QueryColumn::Query: return text;
    case QueryColumn::Ambiguous: return !ambiguous ? QString() : *ambiguous ? Tr::tr("yes") : Tr::tr("no");
    case QueryColumn::Tags: return tags.join(", ");
    case QueryColumn::Judgments: return QLocale().toString(judgments);
    case QueryColumn::Failures: return failures.join(", ");
    case QueryColumn::Score:
        return scores.contains(score)
                   ? formatValue(scores.at(score), score == disagreementScore ? Scale::Rate : Scale::Signed)
                   : QString();
    }
    return {};
}

QuerySummary::SortValue QuerySummary::sortValueOf(QueryColumn column, const QString& score) const
{
    switch (column) {
    case QueryColumn::Star: return {-2.0 * bookmark.starred - !bookmark.note.isEmpty(), {}};
    case QueryColumn::Judgments: return {static_cast<double>(judgments), {}};
    case QueryColumn::Failures: return {severity, textOf(column)};
    case QueryColumn::Score: return {scores.contains(score) ? scores.at(score) : -qInf(), {}};
    case QueryColumn::Id: return {static_cast<double>(id.size()), id}; // which puts 9 before 10
    default: return {0, foldedForSearch(textOf(column).left(60))};
    }
}

QString scoreTitle(const QString& name)
{
    return name == gainScore ? Tr::tr("Gain") : name == disagreementScore ? Tr::tr("Samples differ") : name;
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
