#pragma once

#include "models/study/query.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace secondturn {

inline OpaqueJson opaqueOf(const QJsonObject& object)
{
    return {QString::fromUtf8(QJsonDocument(object).toJson(QJsonDocument::Compact))};
}

} // namespace secondturn
