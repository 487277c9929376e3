#include "storage/annotate/saveelsewhere.h"

#include "models/common/language.h"
#include "storage/annotate/taskqueue.h"
#include "storage/files/newfile.h"
#include "storage/json/json.h"
#include "storage/sqlite/connection.h"

#include <QFile>

namespace secondturn {

namespace {

bool holds(const Study& study, const Submission& submission)
{
    const QUuid uuid = submission.judgments.empty() ? submission.firstLook->revision.uuid
                                                    : submission.judgments.front().revision.uuid;
    bool found = false;
    study.read([&](Connection& db) {
        found =
            db.integer(
                  "SELECT 1 FROM judgments WHERE query = ?1 AND uuid = ?2 UNION ALL SELECT 1 FROM first_looks WHERE query = ?1 AND uuid = ?2",
                  {submission.task.query, toText(uuid)})
                .has_value();
    });
    return found;
}

/** Returns how many parts of it were on queries or candidates that the study lacks. */
int addWork(const std::shared_ptr<Study>& study, const WorkInHand& work)
{
    TaskQueue store(study, work.annotator);
    const auto fits = [&](const Task& task) {
        bool all = false;
        study->read([&](Connection& db) {
            all = db.integer("SELECT 1 FROM queries WHERE key = ?", {task.query}) &&
                  (!task.intent || db.integer("SELECT 1 FROM intents WHERE query = ? AND key = ?",
                                              {task.query, task.intent})) &&
                  std::ranges::all_of(task.candidates, [&](Key key) {
                      return db
                          .integer("SELECT 1 FROM candidates WHERE query = ? AND key = ?", {task.query, key})
                          .has_value();
                  });
        });
        return all;
    };
    int misfits = 0;
    for (const Submission& submission : work.submissions) {
        if (!fits(submission.task))
            ++misfits;
        else if (!holds(*study, submission))
            store.submit(submission);
    }
    if (work.draft && fits(work.draft->task))
        store.saveDraft(*work.draft);
    return misfits;
}

} // namespace

QString saveElsewhere(const Study& study, const WorkInHand& work, const QString& path,
                      const BackupShelf& shelf, const JobControl& control)
{
    NewFile file(path);
    QStringList remarks;
    const std::vector<Backup> backups = shelf.listFor(study);
    bool isCopied = false;
    try {
        if (!study.isSpoilt() || backups.empty()) {
            study.copyTo(file.draftPath(), control);
            isCopied = true;
        }
    } catch (const Error&) {
        control.throwIfCancelled();
        if (backups.empty())
            throw;
        QFile::remove(file.draftPath());
    }
    if (!isCopied) {
        Study::open(backups.front().path, Study::Access::Read)->copyTo(file.draftPath(), control);
        remarks
            << Tr::tr(
                   "The study could not be read, so this is its backup of %1, with what you have labelled since you opened it.")
                   .arg(shownTime(backups.front().time));
    }
    if (!isCopied || backups.empty()) { // or what lies there now would pass for it
        if (Study::open(file.draftPath())->uuid() != study.uuid())
            throw Error(
                Tr::tr("%1 now holds a different study, and there is no backup of the one that was open.")
                    .arg(study.path()));
    }
    if (const int misfits = work.annotator.isEmpty()
                                ? 0
                                : addWork(Study::open(file.draftPath(), Study::Access::Write, control), work))
        remarks << Tr::tr("The copy lacks the queries of %Ln label(s), which are left out.", nullptr,
                          misfits);
    file.publish();
    return remarks.join(' ');
}

} // namespace secondturn
