#pragma once

#include <QStringList>

#include <vector>

namespace secondturn {

/** A hash that is the same on every machine and in every release, unlike qHash(). */
quint64 stableHash(const QStringList& parts);

/** An id derived from content, for records that bring none. */
QString contentId(const QString& prefix, const QStringList& parts);

/** SplitMix64. The standard library's distributions differ between vendors, and seeded results must not. */
class SeededRandom
{
public:
    explicit SeededRandom(quint64 seed)
        : m_state(seed)
    {
    }

    quint64 next()
    {
        quint64 z = (m_state += 0x9e3779b97f4a7c15ULL);
        z = (z ^ (z >> 30U)) * 0xbf58476d1ce4e5b9ULL;
        z = (z ^ (z >> 27U)) * 0x94d049bb133111ebULL;
        return z ^ (z >> 31U);
    }
    double uniform() { return static_cast<double>(next() >> 11U) * 0x1p-53; }
    bool chance(double probability) { return uniform() < probability; }
    size_t below(size_t bound) { return static_cast<size_t>(uniform() * static_cast<double>(bound)); }

    template <typename T>
    void shuffle(std::vector<T>& items)
    {
        for (size_t remaining = items.size(); remaining > 1; --remaining)
            std::swap(items[remaining - 1], items[below(remaining)]);
    }

private:
    quint64 m_state;
};

} // namespace secondturn
