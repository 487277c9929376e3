#pragma once

#include "models/filter/filter.h"

namespace secondturn {

enum class QueryColumn { Star, Id, Query, Ambiguous, Tags, Judgments, Failures, Score };
std::span<const Term> termsOf(QueryColumn);

/** A query as a row of a table. */
struct QuerySummary {
    /** With a `system`, the failures of other systems' candidates are left out. */
    QuerySummary(const LabelledQuery& labelled, const StudySetup& setup, const QString& system);

    // `score` is the name of the one that a QueryColumn::Score shows.
    QString textOf(QueryColumn column, const QString& score = {}) const;
    using SortValue = std::pair<double, QString>;
    SortValue sortValueOf(QueryColumn column, const QString& score = {}) const;

    Bookmark bookmark;
    QString id;
    QString text; // its start, on one line
    std::optional<bool> ambiguous;
    QStringList tags;
    qsizetype judgments = 0;
    QStringList failures;
    /** The number of failures, and then the greatest share of one candidate's plays that didn't solve it. */
    double severity = 0;
    std::map<QString, double> scores; // its own, or its candidates' highest
};

struct SortOrder {
    QueryColumn column = QueryColumn::Id;
    bool descending = false;
    QString score;
};

struct SearchRequest {
    Filter filter;
    std::optional<SortOrder> order; // else that of import
    std::optional<Counted> counted; // in place of the study's own choice
    AmbiguitySource ambiguity = AmbiguitySource::GoldElseAnnotators;
    std::vector<Key> ranking; // of the filter's scope, in place of the order of import
};

struct SearchResult {
    std::vector<Key> queries;
    std::map<Facet, qint64> facets; // how many would match with each added
    qint64 total = 0;
    QStringList metaKeys;
    StudySetup setup;
    std::set<QString> scores; // that any of the queries has
    QString advice;           // where nothing matches
};

QString scoreTitle(const QString& name);
/** What a facet's value is called on screen. */
QString facetLabel(const Facet& facet, const Taxonomy& taxonomy);

} // namespace secondturn
