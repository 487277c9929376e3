#pragma once

#include "models/filter/filter.h"

namespace secondturn {

enum class Column { Star, Id, Query, Ambiguous, Tags, Judgments, Failures, Gain, Disagreement };
std::span<const Term> termsOf(Column);

/** A query as a row of a table. */
struct QuerySummary {
    /** With a `system`, the failures of other systems' candidates are left out. */
    QuerySummary(const LabelledQuery& labelled, const StudySetup& setup, const QString& system);

    QString textOf(Column column) const;

    using SortValue = std::pair<double, QString>;
    SortValue sortValueOf(Column column) const;

    Bookmark bookmark;
    QString id;
    QString text; // its start, on one line
    std::optional<bool> ambiguous;
    QStringList tags;
    qsizetype judgments = 0;
    QStringList failures;
    std::optional<double> gain; // of its best question
    std::optional<double> disagreement;
};

struct SortOrder {
    Column column = Column::Id;
    bool descending = false;
};

struct SearchRequest {
    Filter filter;
    std::optional<SortOrder> order; // else that of import
    std::optional<Counted> counted; // in place of the study's own choice
    AmbiguitySource ambiguity = AmbiguitySource::GoldElseAnnotators;
};

struct SearchResult {
    std::vector<Key> queries;
    std::map<Facet, qint64> facets; // how many would match with each added
    qint64 total = 0;
    QStringList metaKeys;
    StudySetup setup;
    bool hasGains = false;
    bool hasSamples = false;
    QString advice; // where nothing matches
};

/** What a facet's value is called on screen. */
QString facetLabel(const Facet& facet, const Taxonomy& taxonomy);

} // namespace secondturn
