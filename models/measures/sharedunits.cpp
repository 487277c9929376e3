#include "models/measures/sharedunits.h"

#include "models/common/containers.h"
#include "models/statistics/packednumbers.h"

namespace secondturn {

namespace {

Unit unpackedUnit(std::string_view packed)
{
    Unit unit;
    for (PackedNumbers numbers(packed); !numbers.atEnd();)
        unit.push_back({numbers.number(), numbers.number()});
    return unit;
}

using CountedUnits = std::vector<std::pair<Unit, double>>;

/** Keeps the units of groups in which three or more overlap. Of two who differ, nothing says which is right.
 */
void keepGroupsOfThree(CountedUnits& units, const Roster& roster)
{
    boost::unordered_flat_map<size_t, SmallSet<size_t>> partners; // as far as three, and with themselves
    for (const auto& [unit, count] : units) {
        const Unit counted = roster.countedPart(unit);
        for (const Rating& own : counted) {
            SmallSet<size_t>& met = partners[own.annotator];
            for (auto other = counted.begin(); met.size() < 3 && other != counted.end(); ++other)
                met.insert(other->annotator);
        }
    }
    std::erase_if(units, [&](const auto& entry) {
        return std::ranges::none_of(entry.first,
                                    [&](const Rating& each) { return partners[each.annotator].size() > 2; });
    });
}

/** Numbers the annotators by name, so that every copy of a study sums in the same order. Returns their old
 * numbers. */
std::vector<size_t> renumberByName(CountedUnits& units, const Roster& roster)
{
    boost::unordered_flat_map<size_t, size_t> places;
    for (const auto& [unit, count] : units) {
        for (const Rating& rating : unit)
            places.try_emplace(rating.annotator);
    }
    std::vector<size_t> numbers;
    std::ranges::transform(places, std::back_inserter(numbers),
                           [](const auto& entry) { return entry.first; });
    std::ranges::sort(numbers, {},
                      [&](size_t number) -> const QString& { return roster[number].annotator.name; });
    for (size_t place = 0; place < numbers.size(); ++place)
        places[numbers[place]] = place;
    for (auto& [unit, count] : units) {
        for (Rating& rating : unit)
            rating.annotator = places[rating.annotator];
        std::ranges::sort(unit);
    }
    return numbers;
}

/** A unit and its mirror image say the same, so the model needs only one of them. */
void turnOneWay(CountedUnits& units, RatingScale scale)
{
    for (auto& [unit, count] : units) {
        Unit image = unit;
        for (Rating& rating : image)
            rating.level = scale.mirror(rating.level);
        if (image < unit)
            unit = std::move(image);
    }
}

} // namespace

void SharedUnits::add(const Unit& unit)
{
    std::string packed;
    for (const Rating& rating : unit) {
        packNumber(packed, rating.annotator);
        packNumber(packed, rating.level);
    }
    packNumber(m_log, packed.size());
    m_log += packed;
}

void SharedUnits::count(std::string_view log, Counts& counts)
{
    for (PackedNumbers numbers(log); !numbers.atEnd();)
        ++counts[std::string(numbers.bytes(numbers.number()))];
}

void SharedUnits::merge(SharedUnits& later, const Merging& /*how*/)
{
    count(later.m_log, m_counts);
}

std::map<size_t, double> SharedUnits::reliabilities(RatingScale scale, const Roster& roster,
                                                    const JobControl& control) const
{
    Counts counts = m_counts;
    count(m_log, counts);
    CountedUnits units;
    for (const auto& [packed, count] : counts)
        units.emplace_back(unpackedUnit(packed), count);
    keepGroupsOfThree(units, roster);
    const std::vector<size_t> numbers = renumberByName(units, roster);
    if (scale.mirrored)
        turnOneWay(units, scale);
    std::ranges::sort(units);
    const auto countedPart = [&](Unit unit) {
        eraseIf(unit, [&](const Rating& rating) { return !roster[numbers[rating.annotator]].isCounted; });
        return unit;
    };
    DawidSkene::Units counted;
    for (const auto& [unit, count] : units)
        counted.try_emplace(counted.end(), countedPart(unit))->second += count;

    const DawidSkene model(scale, counted, control);
    std::vector<std::pair<double, double>> rightOfAll(numbers.size());
    for (const auto& [unit, count] : units) {
        const std::vector<double> belief = model.posterior(countedPart(unit));
        for (const Rating& rating : unit) {
            rightOfAll[rating.annotator].first += count * belief[rating.level];
            rightOfAll[rating.annotator].second += count;
        }
    }
    std::map<size_t, double> shares;
    for (size_t place = 0; place < numbers.size(); ++place)
        shares[numbers[place]] = rightOfAll[place].first / rightOfAll[place].second;
    return shares;
}

} // namespace secondturn
