#pragma once

#include "models/study/questions.h"

namespace secondturn {

class Connection;

StudyQuestions readQuestions(Connection& db);

/**
 * Stores the questions in this order, and retires those that aren't among them. Throws RecordError for one
 * that can't be asked, and Error for a change that answers in the study, or in a pack that is out, would not
 * fit.
 */
void writeQuestions(Connection& db, StudyQuestions questions);

} // namespace secondturn
