#pragma once

#include "models/study/labels.h"
#include "models/study/questions.h"
#include "storage/json/field.h"

namespace secondturn {

/** What a spreadsheet has changed in one judgment. */
struct SheetEdits {
    QStringList columns;
    /** The study's own rows with the edits made, so a row or column that the sheet lacks stays as it is. */
    std::vector<Document> rows;
};

/** Throws RecordError for a row of another candidate, and where rows differ on what is the judgment's own. */
SheetEdits editsIn(const std::vector<Field>& rows, const LabelledQuery& stored, const Judgment& known,
                   const StudyQuestions& questions);

} // namespace secondturn
