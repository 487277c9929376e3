#include "models/common/json.h"

#include <nlohmann/json.hpp>

namespace secondturn {

std::string dump(const Json& value)
{
    return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

QString dumpText(const Json& value)
{
    return QString::fromStdString(dump(value));
}

Json toJson(const QString& text)
{
    return text.toStdString();
}

Json toJson(const QStringList& texts)
{
    Json list = Json::array();
    for (const QString& text : texts)
        list.push_back(text.toStdString());
    return list;
}

Json toJson(const OpaqueJson& opaque)
{
    return opaque.text.isEmpty() ? Json() : Json::parse(opaque.text.toStdString());
}

OpaqueJson opaqueOf(const Json& value)
{
    return {dumpText(value)};
}

} // namespace secondturn
