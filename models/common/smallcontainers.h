#pragma once

#include <boost/container/flat_map.hpp>
#include <boost/container/flat_set.hpp>
#include <boost/container/small_vector.hpp>

namespace secondturn {

// For the few values of one task. They allocate nothing, which decides the speed of an analysis.

template <typename T, size_t room = 4>
using SmallList = boost::container::small_vector<T, room>;
template <typename T, size_t room = 4>
using SmallSet = boost::container::flat_set<T, std::less<T>, SmallList<T, room>>;
template <typename K, typename V, size_t room = 4>
using SmallMap = boost::container::flat_map<K, V, std::less<K>, SmallList<std::pair<K, V>, room>>;

} // namespace secondturn
