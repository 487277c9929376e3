#pragma once

#include "models/study/questions.h"
#include "models/study/reconcile.h"
#include "storage/import/containers/recordreader.h"
#include "storage/import/mapping/mapping.h"

namespace secondturn {

struct ImportOptions {
    QString format; // empty to tell it from the content
    bool skipBad = false;
    /** Columns that the user chose. With any, the file is read as a table and the other columns are guessed.
     */
    Mapping mapping;
    QString dataset; // in place of the format's own
    AnnotatorKind labelsBy = AnnotatorKind::Person;
    ContainerOptions container;
    QString annotator; // of the labels that name none
    WinnerCodes winnerCodes;
    OnRewording onRewording = OnRewording::Stop;
    bool keepsLabels = false; // on the texts that it corrects, since their meaning is the same
    /** The study's. A preview has no study, and passes over the answers that it can't place. */
    std::optional<StudyQuestions> questions;
};

} // namespace secondturn
