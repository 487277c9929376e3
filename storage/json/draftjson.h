#pragma once

#include "models/protocol/draft.h"

namespace secondturn {

QString draftToJson(const Draft& draft);
Draft draftFromJson(const Task& task, const QString& text);

} // namespace secondturn
