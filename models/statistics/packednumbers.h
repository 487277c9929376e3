#pragma once

#include <QtGlobal>

#include <cmath>
#include <cstring>
#include <string>

namespace secondturn {

// An analysis keeps millions of small numbers, so it packs them into a byte or two each.

inline void packNumber(std::string& bytes, quint64 number)
{
    for (; number >= 0x80; number >>= 7U)
        bytes.push_back(static_cast<char>(number | 0x80U));
    bytes.push_back(static_cast<char>(number));
}

/** Nearly all counts are whole twelfths, since they are shares among two, three or four. */
inline void packCount(std::string& bytes, double count)
{
    const auto twelfths =
        static_cast<quint64>(count * 12 + 0.5); // NOLINT(bugprone-incorrect-roundings): it is never negative
    const bool isWhole = twelfths > 0 && std::abs(count * 12 - static_cast<double>(twelfths)) < 1e-10;
    packNumber(bytes, isWhole ? twelfths : 0);
    if (!isWhole)
        bytes.append(reinterpret_cast<const char*>(&count), sizeof count);
}

class PackedNumbers
{
public:
    explicit PackedNumbers(std::string_view bytes)
        : m_rest(bytes)
    {
    }

    bool atEnd() const { return m_rest.empty(); }
    std::string_view rest() const { return m_rest; }

    quint64 number()
    {
        quint64 value = 0;
        for (unsigned shift = 0;; shift += 7) {
            const auto byte = static_cast<quint8>(bytes(1).front());
            value |= static_cast<quint64>(byte & 0x7fU) << shift;
            if (byte < 0x80)
                return value;
        }
    }

    double count()
    {
        auto value = static_cast<double>(number()) / 12;
        if (value == 0)
            std::memcpy(&value, bytes(sizeof value).data(), sizeof value);
        return value;
    }

    std::string_view bytes(size_t size)
    {
        const std::string_view taken(m_rest.data(), size);
        m_rest.remove_prefix(size);
        return taken;
    }

private:
    std::string_view m_rest;
};

} // namespace secondturn
