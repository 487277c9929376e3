#pragma once

#include "models/study/questions.h"
#include "storage/json/field.h"

namespace secondturn {

/** A question as set-up files and native records hold it. Only what bears on its type is written. */
Json toJson(const StudyQuestion& question);
/** These throw RecordError, which names the key at fault. */
StudyQuestion readQuestion(const Field& field);
StudyQuestions readQuestions(const Field& list);

Json toJson(const Answers& answers);
/** Of JSON that toJson() wrote. */
Answers storedAnswers(const Field& object);
/** Takes any reasonable spelling of an answer that the question allows. Empty where none was given. */
std::optional<Answer> readAnswer(const Field& field, const StudyQuestion& question);

/** Throws RecordError for the first key that isn't `known`, and names the nearest that is. */
void refuseUnknownKeys(const Field& object, const QStringList& known);

} // namespace secondturn
