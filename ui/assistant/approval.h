#pragma once

#include "models/assistant/endpoint.h"

class QWidget;

namespace secondturn {

/** Asks once about all that aren't approved, and returns whether all now are. */
bool askToApprove(QWidget* parent, const std::vector<Endpoint>& endpoints);

} // namespace secondturn
