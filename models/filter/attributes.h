#pragma once

#include "models/study/setup.h"

namespace secondturn {

// What queries are filtered and grouped by.

/** The ids of the gold tags and of the counted annotators' current ones, each once. */
QStringList anyonesTagsOf(const LabelledQuery& labelled, const Counted& counted);
/** The query's gold tags; else an adjudicator's; else those that more than half of its annotators chose. */
QStringList tagsOf(const LabelledQuery& labelled, const Counted& counted);

/** The value at `key` in the query's meta, or each of a list's. "a.b" looks inside "a". */
QStringList metaValues(const OpaqueJson& meta, const QString& key);

/** The first few hundred values of the meta, each with its path. */
std::vector<std::pair<QString, QString>> metaEntries(const OpaqueJson& meta);
/** The share of a model's sampled answers that differ from the commonest. */
std::optional<double> sampledDisagreement(const Query& query);

constexpr qsizetype mostMetaKeys = 40;
/** Adds the keys that hold short plain values, while there is room in a menu. */
void addMetaKeys(const Query& query, QStringList& keys);

/** Whether the tag `id` is the one that `wanted` names by id or name, or lies under it. */
bool isTagOrUnder(const Taxonomy& taxonomy, const QString& id, const QString& wanted);

/** Whether `test` holds for any of the texts that a filter searches, apart from the bookmark's note. */
bool anyTextOf(const LabelledQuery& labelled, const std::vector<const Judgment*>& judgments,
               const std::function<bool(const QString&)>& test);

} // namespace secondturn
