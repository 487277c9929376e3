#pragma once

#include "models/charts/catalogue.h"
#include "ui/widgets/panel.h"

namespace secondturn {

/** One headline number. */
class StatTile : public Panel
{
public:
    explicit StatTile(const Headline& headline);
};

} // namespace secondturn
