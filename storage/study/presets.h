#pragma once

#include "models/study/setup.h"

namespace secondturn {

enum class TaxonomyPreset { Ambiguity, ToolUse };
std::span<const Term> termsOf(TaxonomyPreset);

std::vector<Tag> presetTags(TaxonomyPreset preset);

/** What a new study starts with. */
StudySetup defaultSetup();

} // namespace secondturn
