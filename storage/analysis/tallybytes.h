#pragma once

// How tallies and their results are written into the cache. Only the program that wrote them reads them.

#include "models/common/utc.h"
#include "models/measures/statistics.h"

#include <cereal/archives/binary.hpp>
#include <cereal/types/map.hpp>
#include <cereal/types/memory.hpp>
#include <cereal/types/optional.hpp>
#include <cereal/types/set.hpp>
#include <cereal/types/string.hpp>
#include <cereal/types/utility.hpp>
#include <cereal/types/variant.hpp>
#include <cereal/types/vector.hpp>

#include <sstream>

namespace cereal {

// Newer versions of Boost give this map a serialize() of their own, for another library.
template <typename Archive, typename... Parts>
struct specialize<Archive, boost::unordered_flat_map<Parts...>, specialization::non_member_load_save> {
};

template <typename Archive>
void serialize(Archive& archive, QString& text)
{
    qsizetype size = text.size();
    archive(size);
    if constexpr (Archive::is_loading::value)
        text.resize(size);
    archive(
        binary_data(const_cast<QChar*>(text.constData()), size * sizeof(QChar))); // saving must not detach it
}

template <typename Archive>
void serialize(Archive& archive, QStringList& texts)
{
    std::vector<QString> plain(texts.cbegin(), texts.cend());
    archive(plain);
    if constexpr (Archive::is_loading::value)
        texts = {plain.begin(), plain.end()};
}

template <typename Archive>
void serialize(Archive& archive, QDateTime& time)
{
    std::optional<qint64> since = time.isValid() ? std::optional(time.toMSecsSinceEpoch()) : std::nullopt;
    archive(since);
    if constexpr (Archive::is_loading::value)
        time = since ? QDateTime::fromMSecsSinceEpoch(*since, secondturn::utc) : QDateTime();
}

template <typename Archive>
void serialize(Archive& archive, QUuid& uuid)
{
    archive(binary_data(&uuid, sizeof uuid));
}

template <typename Archive, secondturn::HasFields T>
void serialize(Archive& archive, T& value)
{
    if constexpr (std::is_same_v<T, secondturn::StudySetup> ||
                  std::is_same_v<T, secondturn::StatisticsOptions>)
        return; // the reader has them
    else if constexpr (std::is_trivially_copyable_v<T>)
        archive(binary_data(&value, sizeof value));
    else
        std::apply([&](auto&... fields) { archive(fields...); }, secondturn::fieldsOf(value));
}

} // namespace cereal

namespace secondturn {

template <typename T>
std::string bytesOf(T& value)
{
    std::ostringstream stream;
    cereal::BinaryOutputArchive archive(stream);
    archive(value);
    return std::move(stream).str();
}

/** `value` must be empty. */
template <typename T>
void readBytes(std::string bytes, T& value)
{
    std::istringstream stream(std::move(bytes));
    cereal::BinaryInputArchive archive(stream);
    archive(value);
}

} // namespace secondturn
