#pragma once

#include <QDateTime>
#include <QStringList>

#include <boost/pfr/core.hpp>
#include <map>
#include <set>
#include <vector>

namespace secondturn {

// Tallies of consecutive blocks of queries add up to the tally of them all.

struct Merging {
    bool listsQueries = true; // or else an estimate only knows how many it rests on
};

/** A plain struct, or a class whose fields() ties all of its state together. */
template <typename T>
concept HasFields = requires(T& value)
{
    value.fields();
}
|| (std::is_aggregate_v<T> && !std::ranges::range<T>);

template <HasFields T>
auto fieldsOf(T& value)
{
    if constexpr (requires { value.fields(); })
        return value.fields();
    else if constexpr (requires { T{}; }) // of any other struct, Boost takes hours to count the fields
        return boost::pfr::structure_tie(value);
}

/** Numbers add up, and collections unite. A type with its own merge() does otherwise. `later` is used up. */
template <typename T>
void mergeInto(T& sum, T& later, const Merging& how);

template <HasFields T>
void mergeFields(T& sum, T& later, const Merging& how)
{
    std::apply(
        [&](auto&... mine) {
            std::apply([&](auto&... theirs) { (mergeInto(mine, theirs, how), ...); }, fieldsOf(later));
        },
        fieldsOf(sum));
}

/** Things that were found, in the order of their queries. */
template <typename T>
struct Found : std::vector<T> {
    void merge(Found& later, const Merging& /*how*/) { std::ranges::move(later, std::back_inserter(*this)); }
};

template <typename T>
void mergeInto(T& sum, T& later, const Merging& how)
{
    if constexpr (requires { sum.merge(later, how); }) {
        sum.merge(later, how);
    } else if constexpr (std::is_same_v<T, bool>) {
        sum = sum || later;
    } else if constexpr (std::is_arithmetic_v<T>) {
        sum += later;
    } else if constexpr (std::is_enum_v<T> || std::is_same_v<T, QString>) {
        sum = later; // every block that has it says the same
    } else if constexpr (std::is_same_v<T, QDateTime>) {
        sum = later.isValid() && (!sum.isValid() || sum < later) ? later : sum;
    } else if constexpr (std::is_same_v<T, QStringList>) {
        (sum += later).removeDuplicates();
    } else if constexpr (requires { typename T::mapped_type; }) {
        auto place = sum.begin();
        for (auto& [key, value] : later) {
            place = sum.try_emplace(place, key);
            mergeInto(place++->second, value, how);
        }
    } else if constexpr (requires { typename T::key_type; }) {
        sum.insert(later.begin(), later.end());
    } else if constexpr (std::ranges::range<T>) {
        sum.resize(std::max(sum.size(), later.size()));
        for (size_t i = 0; i < later.size(); ++i)
            mergeInto(sum[i], later[i], how);
    } else {
        mergeFields(sum, later, how);
    }
}

} // namespace secondturn
