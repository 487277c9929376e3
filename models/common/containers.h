#pragma once

#include <algorithm>
#include <iterator>

namespace secondturn {

template <typename Range, typename Value>
bool contains(const Range& range, const Value& value)
{
    return std::find(std::begin(range), std::end(range), value) != std::end(range);
}

/** The first element whose `member` equals `value`, or null. */
template <typename Range, typename Member, typename Value>
auto findBy(Range& range, Member member, const Value& value) -> decltype(&*std::begin(range))
{
    for (auto& element : range) {
        if (element.*member == value)
            return &element;
    }
    return nullptr;
}

/** Removes `value` if it is there, and appends it if not. */
template <typename Container, typename Value>
void toggle(Container& container, const Value& value)
{
    const auto found = std::find(container.begin(), container.end(), value);
    if (found == container.end())
        container.push_back(value);
    else
        container.erase(found);
}

/** As std::erase_if, which takes only the standard's containers. */
template <typename Container, typename Test>
void eraseIf(Container& container, Test test)
{
    container.erase(std::remove_if(container.begin(), container.end(), test), container.end());
}

} // namespace secondturn
