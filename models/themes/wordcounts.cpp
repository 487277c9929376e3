#include "models/themes/wordcounts.h"

#include "models/filter/words.h"

#include <cmath>

namespace secondturn {

QStringList foldedWordsIn(const QString& text)
{
    constexpr qsizetype mostRead = 4000;
    const QStringList parts = indexedWordsOf(foldedForSearch(text.left(mostRead)));
    const auto isCharacter = [&](qsizetype i) {
        return i >= 0 && i < parts.size() && isWrittenWithoutSpaces(parts[i].front());
    };
    QStringList words;
    for (qsizetype i = 0; i < parts.size(); ++i) {
        if (isCharacter(i) && isCharacter(i + 1))
            words << parts[i] + parts[i + 1];
        else if (!isCharacter(i) || !isCharacter(i - 1))
            words << parts[i];
    }
    return words;
}

std::vector<WordCounts::Word> WordCounts::add(const QStringList& words)
{
    std::vector<Word> numbers;
    for (const QString& word : words) {
        auto known = m_numbers.constFind(word);
        if (known == m_numbers.constEnd()) {
            known = m_numbers.insert(word, static_cast<Word>(m_spellings.size()));
            m_spellings.push_back(word);
            m_counts.push_back(0);
        }
        numbers.push_back(*known);
    }
    std::ranges::sort(numbers);
    numbers.erase(std::unique(numbers.begin(), numbers.end()), numbers.end());
    for (const Word word : numbers)
        ++m_counts[word];
    ++m_texts;
    return numbers;
}

double WordCounts::weightOf(Word word) const
{
    return std::log(static_cast<double>(m_texts + 1) / static_cast<double>(m_counts[word]));
}

} // namespace secondturn
