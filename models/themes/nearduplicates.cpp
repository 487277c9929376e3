#include "models/themes/nearduplicates.h"

#include "models/common/random.h"

#include <numeric>

namespace secondturn {

Grouping::Grouping(size_t size)
    : m_parents(size)
{
    std::iota(m_parents.begin(), m_parents.end(), 0);
}

size_t Grouping::firstOf(size_t member)
{
    while (m_parents[member] != member)
        member = m_parents[member] = m_parents[m_parents[member]];
    return member;
}

void Grouping::join(size_t x, size_t y)
{
    const size_t ofX = firstOf(x);
    const size_t ofY = firstOf(y);
    m_parents[std::max(ofX, ofY)] = std::min(ofX, ofY);
}

std::vector<QueryKeys> Grouping::groupsOf(const QueryKeys& keys)
{
    std::map<size_t, QueryKeys> byFirst;
    for (size_t member = 0; member < keys.size(); ++member) {
        if (const size_t first = firstOf(member); first != member)
            byFirst.try_emplace(first, 1, keys[first]).first->second.push_back(keys[member]);
    }
    std::vector<QueryKeys> groups;
    groups.reserve(byFirst.size());
    for (auto& [first, group] : byFirst)
        groups.push_back(std::move(group));
    return groups;
}

void NearDuplicates::add(Key query, const QString& text)
{
    const QStringList words = foldedWordsIn(text);
    const quint64 hash = stableHash(words.isEmpty() ? QStringList{text} : words);
    if (const auto first = m_firstWithWords.constFind(hash); first != m_firstWithWords.constEnd()) {
        m_repeats.emplace_back(*first, m_texts.size());
        m_texts.emplace_back();
    } else {
        m_firstWithWords.insert(hash, m_texts.size());
        m_texts.push_back(m_words.add(words));
    }
    m_queries.push_back(query);
}

std::vector<QueryKeys> NearDuplicates::groups(const JobControl& control) const
{
    constexpr double leastLikeness = 0.7;
    constexpr size_t mostCompared =
        100; // for each word, which keeps the time in step with the number of texts
    std::vector<double> weights(m_words.size());
    for (WordCounts::Word word = 0; word < weights.size(); ++word)
        weights[word] = m_words.weightOf(word);
    Grouping grouping(m_texts.size());
    for (const auto& [first, repeat] : m_repeats)
        grouping.join(first, repeat);
    std::vector<std::vector<quint32>> textsByRareWord(m_words.size());
    std::vector<double> totals(m_texts.size());
    std::vector<double> inHand(m_words.size());
    for (size_t text = 0; text < m_texts.size(); ++text) {
        control.report(static_cast<qint64>(text), std::ssize(m_texts));
        std::vector<WordCounts::Word> words = m_texts[text];
        std::ranges::stable_sort(words, std::greater(), [&](WordCounts::Word word) { return weights[word]; });
        for (const WordCounts::Word word : words)
            totals[text] += inHand[word] = weights[word];
        // Two texts that are alike enough share one of the rarest words of each.
        double left = totals[text];
        for (auto word = words.begin(); word != words.end() && left >= leastLikeness * totals[text];
             left -= weights[*word++]) {
            std::vector<quint32>& others = textsByRareWord[*word];
            for (const size_t other : others) {
                double shared = 0;
                for (const WordCounts::Word theirs : m_texts[other])
                    shared += inHand[theirs];
                if (shared >= leastLikeness * (totals[text] + totals[other] - shared))
                    grouping.join(text, other);
            }
            if (others.size() < mostCompared)
                others.push_back(static_cast<quint32>(text));
        }
        for (const WordCounts::Word word : words)
            inHand[word] = 0;
    }
    return grouping.groupsOf(m_queries);
}

} // namespace secondturn
