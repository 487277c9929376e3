#pragma once

#include "storage/study/study.h"

namespace secondturn {

/** What to do when the new name is taken. */
enum class OnTakenName { Refuse, Join };

struct RenameReport {
    QString from; // as the study spelt it
    QString to;
    bool joined = false;
    qint64 labelledTwice = 0; // tasks that both of two joined annotators had judged

    QString text() const;
};

/** The study's spelling of a system's name. Throws Error, naming the nearest, if it has no such system. */
QString systemNamed(Connection& db, const QString& typed);

/** Onto a name that the study has, it joins the two. */
RenameReport renameSystem(Study& study, const QString& from, const QString& to,
                          const JobControl& control = {});
/** Labels follow the annotator. Throws Error if the new name is empty, or is that of another kind of
 * annotator. */
RenameReport renameAnnotator(Study& study, const QString& from, const QString& to,
                             OnTakenName onTaken = OnTakenName::Refuse);

} // namespace secondturn
