#pragma once

#include "models/study/questions.h"
#include "models/study/reconcile.h"
#include "storage/import/containers/recordreader.h"
#include "storage/import/doubts.h"
#include "storage/import/mapping/mapping.h"

namespace secondturn {

/** What a file's rankings count as. */
enum class LabelsAs { Final, First };
std::span<const Term> termsOf(LabelsAs);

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
    LabelsAs labelsAs = LabelsAs::Final;
    std::map<Doubt, QString> settled;
    /** The study's query with this id: that of the dataset or, if none is named, the only one. A preview has
     * none. */
    std::function<std::optional<LabelledQuery>(const QString& dataset, const QString& id)> findStored;
    /** The study's ids, such as "007", that a spreadsheet may have turned into this number. */
    std::function<QStringList(const QString& number)> paddedIdsOf;
};

} // namespace secondturn
