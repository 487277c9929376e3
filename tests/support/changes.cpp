#include "tests/support/changes.h"

#include "models/study/revisions.h"
#include "storage/study/check.h"
#include "tests/support/labelling.h"

#include <QRegularExpression>

namespace secondturn {

ImportReport importLines(TestStudy& test, const QByteArray& lines, OnRewording onRewording, bool keepsLabels)
{
    const QString path = test.folder.write("more.jsonl", QByteArray(lines).replace('\'', '"'));
    return importFiles(*test.study, {path}, {.onRewording = onRewording, .keepsLabels = keepsLabels});
}

qint64 standingJudgments(const TestStudy& test)
{
    qint64 count = 0;
    for (const LabelledQuery& labelled : test.queries())
        count += std::ssize(currentJudgments(labelled));
    return count;
}

int labelAll(const std::shared_ptr<Study>& study, const QString& name)
{
    TaskQueue work(study, name);
    work.progress({}); // which brings the index up to date
    return playQueue(work);
}

QByteArray nativeExportAt(const QString& path, Study::Access access)
{
    TestStudy test;
    test.study = Study::open(path, access);
    return test.nativeExport();
}

QByteArray withoutKnownAnswers(const QByteArray& nativeExport)
{
    return QString::fromUtf8(nativeExport)
        .remove(QRegularExpression(R"(,"known_answers":\[.*\}\])"))
        .toUtf8();
}

QStringList problemsIn(const Study& study)
{
    return checkStudy(study.path()).problems;
}

} // namespace secondturn
