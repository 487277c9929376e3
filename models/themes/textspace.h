#pragma once

#include "models/themes/nearduplicates.h"

namespace secondturn {

using Embedding = std::vector<float>;

struct QueryText {
    Key query = 0;
    QString text;
};

/** Queries that belong together, with the most typical first. */
struct Theme {
    QString title;
    QueryKeys queries;
};

/** Queries as points, which lie near each other if their words or their embeddings are alike. */
class TextSpace
{
public:
    /** The texts are in the order of their keys. `embeddings` has one for each text, or is empty. */
    TextSpace(std::vector<QueryText> texts, const std::vector<Embedding>& embeddings);

    /** The largest first. The same texts always give the same themes. */
    std::vector<Theme> themes(const JobControl& control = {}) const;
    /** The query itself, and then those most like it. */
    QueryKeys like(Key query, size_t most) const;
    /** Each group is titled by its first text. */
    std::vector<Theme> nearDuplicates(const JobControl& control = {}) const;

private:
    using Point = std::vector<std::pair<quint32, float>>; // of length 1, by its dimensions that aren't 0
    using Direction = std::vector<float>;

    Direction directionOf(const std::vector<size_t>& members) const;
    std::vector<Direction> startingCentres(size_t count) const;
    QString titleOf(const std::vector<size_t>& members) const;
    std::vector<QueryKeys> duplicatesByEmbedding(const JobControl& control) const;

    std::vector<QueryText> m_texts;
    WordCounts m_words;
    std::vector<std::vector<WordCounts::Word>> m_wordsOfText;
    std::vector<Point> m_points;
    size_t m_dimensions = 0;
    bool m_isEmbedded;
};

} // namespace secondturn
