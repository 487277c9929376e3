#include "models/themes/textspace.h"

#include "models/common/random.h"
#include "models/common/tr.h"
#include "models/common/unicode.h"

#include <QSet>
#include <cmath>
#include <numeric>

namespace secondturn {

namespace {

/** English words that say nothing of a subject. In other languages their frequency must do. */
bool isFunctionWord(const QString& word)
{
    static const QStringList listed =
        QString(
            "a about after all also am an and any are as at be been but by can could did do does for from get had has have he her his how i "
            "if in into is it its like me most my need no not of on one or our please s she should so some t than that the their them there "
            "these they this those to up us want was we were what when where which who why will with would you your")
            .split(' ');
    static const QSet<QString> words(listed.begin(), listed.end());
    return words.contains(word);
}

template <typename Point>
float likenessOf(const Point& point, const std::vector<float>& direction)
{
    float sum = 0;
    for (const auto& [dimension, value] : point)
        sum += value * direction[dimension];
    return sum;
}

} // namespace

TextSpace::TextSpace(std::vector<QueryText> texts, const std::vector<Embedding>& embeddings)
    : m_texts(std::move(texts))
    , m_points(m_texts.size())
    , m_isEmbedded(!embeddings.empty())
{
    for (const QueryText& each : m_texts) {
        QStringList words = foldedWordsIn(each.text);
        words.removeIf(isFunctionWord);
        m_wordsOfText.push_back(m_words.add(words));
    }
    std::vector<std::optional<quint32>> dimensionOfWord(m_words.size());
    for (WordCounts::Word word = 0; word < m_words.size(); ++word) {
        if (m_words.textsWith(word) > 1) // the others join nothing
            dimensionOfWord[word] = m_dimensions++;
    }
    m_dimensions = m_isEmbedded ? embeddings.front().size() : m_dimensions;
    for (size_t text = 0; text < m_texts.size(); ++text) {
        Point& point = m_points[text];
        for (quint32 dimension = 0; m_isEmbedded && dimension < m_dimensions; ++dimension)
            point.emplace_back(dimension, embeddings[text][dimension]);
        for (const WordCounts::Word word : m_wordsOfText[text]) {
            if (!m_isEmbedded && dimensionOfWord[word])
                point.emplace_back(*dimensionOfWord[word], m_words.weightOf(word));
        }
        float squares = 0;
        for (const auto& [dimension, value] : point)
            squares += value * value;
        for (auto& [dimension, value] : point)
            value = squares > 0 ? value / std::sqrt(squares) : 0;
    }
}

TextSpace::Direction TextSpace::directionOf(const std::vector<size_t>& members) const
{
    Direction sum(m_dimensions);
    for (const size_t member : members) {
        for (const auto& [dimension, value] : m_points[member])
            sum[dimension] += value;
    }
    const float length = std::sqrt(std::inner_product(sum.begin(), sum.end(), sum.begin(), 0.0F));
    for (float& value : sum)
        value = length > 0 ? value / length : 0;
    return sum;
}

/** Greedy k-means++: of a few texts drawn at random, the one that brings the most texts nearer to a centre.
 */
std::vector<TextSpace::Direction> TextSpace::startingCentres(size_t count) const
{
    constexpr int draws = 16;
    constexpr size_t mostWeighed = 2000;
    SeededRandom random(1);
    std::vector<Direction> centres;
    std::vector<float> nearest(m_points.size());
    const size_t step = 1 + m_points.size() / mostWeighed;
    while (centres.size() < count) {
        std::pair<float, Direction> best;
        for (int draw = 0; draw < draws; ++draw) {
            Direction tried = directionOf({random.below(m_points.size())});
            float gain = 0;
            for (size_t text = 0; text < m_points.size(); text += step)
                gain += std::max(0.0F, likenessOf(m_points[text], tried) - nearest[text]);
            if (gain > best.first)
                best = {gain, std::move(tried)};
        }
        if (best.first < 1e-4F)
            break;
        for (size_t text = 0; text < m_points.size(); text += step)
            nearest[text] = std::max(nearest[text], likenessOf(m_points[text], best.second));
        centres.push_back(std::move(best.second));
    }
    return centres;
}

/** The words that are commonest in it, compared with all the texts. */
QString TextSpace::titleOf(const std::vector<size_t>& members) const
{
    std::map<WordCounts::Word, double> counts;
    for (const size_t member : members) {
        for (const WordCounts::Word word : m_wordsOfText[member])
            ++counts[word];
    }
    std::vector<std::pair<double, WordCounts::Word>> telling;
    for (const auto& [word, count] : counts) {
        const double lift = count / static_cast<double>(members.size()) * std::exp(m_words.weightOf(word));
        const QString& spelling = m_words.spellingOf(word);
        const bool isLoneLetter =
            spelling.size() == 1 && spelling[0].script() == QChar::Script_Latin; // as in "I'm"
        if (count > 1 && lift > 1 && !isLoneLetter)
            telling.emplace_back(-count * std::log(lift), word);
    }
    std::ranges::sort(telling);
    QStringList words;
    for (size_t i = 0; i < std::min<size_t>(3, telling.size()); ++i)
        words << m_words.spellingOf(telling[i].second);
    return words.isEmpty() ? excerpt(m_texts[members.front()].text, 60) : words.join(", ");
}

std::vector<Theme> TextSpace::themes(const JobControl& control) const
{
    constexpr int mostRounds = 20;
    if (m_texts.empty())
        return {};
    std::vector<Direction> centres = startingCentres(
        std::clamp<size_t>(qRound(std::sqrt(static_cast<double>(m_texts.size()) / 2)), 2, 30));
    std::vector<std::vector<size_t>> members; // and last those that are like no centre
    std::vector<float> likeness(m_points.size());
    for (int round = 0; round < mostRounds; ++round) {
        control.report(round, mostRounds);
        std::vector<std::vector<size_t>> next(centres.size() + 1);
        for (size_t text = 0; text < m_points.size(); ++text) {
            size_t nearest = centres.size();
            likeness[text] = 0;
            for (size_t centre = 0; centre < centres.size(); ++centre) {
                if (const float own = likenessOf(m_points[text], centres[centre]); own > likeness[text])
                    std::tie(nearest, likeness[text]) = std::pair(centre, own);
            }
            next[nearest].push_back(text);
        }
        if (std::exchange(members, next) == next)
            break;
        for (size_t centre = 0; centre < centres.size(); ++centre)
            centres[centre] = directionOf(members[centre]);
    }
    std::ranges::stable_sort(members.begin(), members.end() - 1, std::greater(), &std::vector<size_t>::size);
    std::vector<Theme> themes;
    for (std::vector<size_t>& group : members) {
        if (group.empty())
            continue;
        std::ranges::stable_sort(group, std::greater(), [&](size_t text) { return likeness[text]; });
        Theme& theme = themes.emplace_back(
            Theme{&group == &members.back() ? Tr::tr("Unlike any of the others") : titleOf(group), {}});
        std::ranges::transform(group, std::back_inserter(theme.queries),
                               [this](size_t text) { return m_texts[text].query; });
    }
    return themes;
}

QueryKeys TextSpace::like(Key query, size_t most) const
{
    const auto own =
        static_cast<size_t>(std::ranges::find(m_texts, query, &QueryText::query) - m_texts.begin());
    const Direction direction = own < m_texts.size() ? directionOf({own}) : Direction(m_dimensions);
    std::vector<std::pair<float, Key>> alike;
    for (size_t text = 0; text < m_texts.size(); ++text) {
        if (const float likeness = likenessOf(m_points[text], direction); likeness > 0 && text != own)
            alike.emplace_back(-likeness, m_texts[text].query);
    }
    std::ranges::sort(alike);
    QueryKeys keys{query};
    for (size_t i = 0; i < std::min(most, alike.size()); ++i)
        keys.push_back(alike[i].second);
    return keys;
}

std::vector<QueryKeys> TextSpace::duplicatesByEmbedding(const JobControl& control) const
{
    constexpr float leastCosine = 0.95F;
    Grouping grouping(m_texts.size());
    QueryKeys keys;
    for (size_t text = 0; text < m_texts.size(); ++text) {
        const auto done = static_cast<qint64>(text);
        control.report(done * done, std::ssize(m_points) * std::ssize(m_points));
        keys.push_back(m_texts[text].query);
        const Point& own = m_points[text];
        for (size_t other = 0; other < text; ++other) {
            float distance = 0; // squared, which for nearly all pairs is too great after a few dimensions
            for (size_t i = 0; i < own.size() && distance <= 2 * (1 - leastCosine); ++i)
                distance +=
                    (own[i].second - m_points[other][i].second) * (own[i].second - m_points[other][i].second);
            if (distance <= 2 * (1 - leastCosine))
                grouping.join(text, other);
        }
    }
    return grouping.groupsOf(keys);
}

std::vector<Theme> TextSpace::nearDuplicates(const JobControl& control) const
{
    NearDuplicates byWords;
    for (size_t text = 0; !m_isEmbedded && text < m_texts.size(); ++text)
        byWords.add(m_texts[text].query, m_texts[text].text);
    std::vector<Theme> groups;
    for (QueryKeys& group : m_isEmbedded ? duplicatesByEmbedding(control) : byWords.groups(control))
        groups.push_back(
            {excerpt(std::ranges::lower_bound(m_texts, group.front(), {}, &QueryText::query)->text, 100),
             std::move(group)});
    std::ranges::stable_sort(groups, std::greater(), [](const Theme& group) { return group.queries.size(); });
    return groups;
}

} // namespace secondturn
