#include "models/study/textdifference.h"

#include "models/common/unicode.h"

#include <algorithm>
#include <vector>

namespace secondturn {

namespace {

std::vector<quint64> sortedTrigrams(const QString& text)
{
    const QString folded = "  " + text.simplified().toCaseFolded() + ' ';
    std::vector<quint64> trigrams;
    quint64 last = 0;
    for (const QChar character : folded)
        trigrams.push_back(last = (last << 16U | character.unicode()) & 0xffff'ffff'ffffU);
    trigrams.erase(trigrams.begin(), trigrams.begin() + 2);
    std::ranges::sort(trigrams);
    return trigrams;
}

} // namespace

double likeness(const QString& a, const QString& b)
{
    const std::vector<quint64> first = sortedTrigrams(a);
    const std::vector<quint64> second = sortedTrigrams(b);
    std::vector<quint64> shared;
    std::ranges::set_intersection(first, second, std::back_inserter(shared));
    return 2.0 * static_cast<double>(shared.size()) / static_cast<double>(first.size() + second.size());
}

bool looksReworded(double likeness, const QString& text)
{
    // One typo weighs more in a short text, and long texts on one subject share many runs anyway.
    constexpr qsizetype longestShortText = 40;
    return likeness >= (text.size() <= longestShortText ? 0.65 : 0.8);
}

std::pair<QString, QString> whereTheyDiffer(const QString& a, const QString& b)
{
    const qsizetype same = std::mismatch(a.begin(), a.end(), b.begin(), b.end()).first - a.begin();
    const auto shown = [same](const QString& text) {
        return same < 100
                   ? excerpt(text, 160)
                   : QStringLiteral("…") + excerpt(text.mid(wholeCharacterOffset(text, same - 40)), 160);
    };
    return {shown(a), shown(b)};
}

} // namespace secondturn
