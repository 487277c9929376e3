#pragma once

#include <QStringList>

#include <nlohmann/json_fwd.hpp>

namespace secondturn {

/** Declared only: a file that builds JSON includes <nlohmann/json.hpp> itself. */
using Json = nlohmann::ordered_json;

constexpr int maxNesting = 200;

/** JSON that the product carries and shows but never interprets. Empty when there is none. */
struct OpaqueJson {
    QString text;
    bool operator==(const OpaqueJson&) const = default;
};

/** Compact JSON text. */
std::string dump(const Json& value);
QString dumpText(const Json& value);
OpaqueJson opaqueOf(const Json& value);

Json toJson(const QString& text);
Json toJson(const QStringList& texts);
Json toJson(const OpaqueJson& opaque);

} // namespace secondturn
