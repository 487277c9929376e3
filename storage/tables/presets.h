#pragma once

#include "models/study/setup.h"

namespace secondturn {

enum class TaxonomyPreset { Ambiguity, ToolUse };
std::span<const Term> termsOf(TaxonomyPreset);

std::vector<Tag> presetTags(TaxonomyPreset preset);

enum class QuestionPreset { Safety, Alfa, BetterQuestion };
std::span<const Term> termsOf(QuestionPreset);

StudyQuestions presetQuestions(QuestionPreset preset);
/** Adds the preset's questions whose ids are free, and offers again those that it added before. */
void addPreset(StudyQuestions& questions, QuestionPreset preset);

/** What a new study starts with. */
StudySetup defaultSetup();

// A study stores the presets' texts in English, so that everyone reads them in their own language for as long
// as the lead hasn't changed them.
StudySetup withPresetsTranslated(StudySetup stored);
StudySetup withPresetsInEnglish(StudySetup shown);

} // namespace secondturn
