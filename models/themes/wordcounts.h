#pragma once

#include <QHash>
#include <QStringList>
#include <vector>

namespace secondturn {

/** Folded, and in order. A script without spaces gives each two neighbouring characters. */
QStringList foldedWordsIn(const QString& text);

/** Numbers the words of some texts, and knows how common each is. */
class WordCounts
{
public:
    using Word = quint32;

    /** Returns the text's distinct words, sorted by number. */
    std::vector<Word> add(const QStringList& words);

    size_t size() const { return m_spellings.size(); }
    const QString& spellingOf(Word word) const { return m_spellings[word]; }
    qint64 textsWith(Word word) const { return m_counts[word]; }
    /** Next to nothing for a word that every text has. */
    double weightOf(Word word) const;

private:
    QHash<QString, Word> m_numbers;
    std::vector<QString> m_spellings;
    std::vector<qint64> m_counts;
    qint64 m_texts = 0;
};

} // namespace secondturn
