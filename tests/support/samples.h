#pragma once

#include "models/study/labels.h"
#include "storage/study/study.h"
#include "tests/support/testing.h"

namespace secondturn {

// The keys of paintQuery().
constexpr Key wallIntent = 11;
constexpr Key fenceIntent = 12;
constexpr Key guessCandidate = 21;
constexpr Key askCandidate = 22;

/** Two equally likely intents; a guess that fits the first, and a question with a follow-up for each. */
LabelledQuery paintQuery();

/** A judgment made now, which lists each candidate's rank and outcome. */
struct Verdict {
    Key candidate;
    int rank;
    std::optional<Outcome> outcome = {};
};
Judgment judgmentBy(const QString& annotator, std::optional<Key> intent,
                    const std::vector<Verdict>& verdicts);

/** A new study in its own folder. */
struct TestStudy {
    /** Imports `content` if there is any. */
    explicit TestStudy(const QByteArray& content = {});

    /** Every query with its labels, as another reader of the file would see it now. */
    std::vector<LabelledQuery> queries() const;
    qint64 count(const char* sql) const;
    QByteArray nativeExport() const;

    Scratch folder;
    std::shared_ptr<Study> study;
};

std::vector<LabelledQuery> queriesOf(const Study& study);

} // namespace secondturn
