#pragma once

#include <QStringList>

namespace secondturn {

// What this user's copy of the program remembers between runs. None of it is in the study.

QStringList recentStudies();
void rememberStudy(const QString& path);

/** Who last labelled in this study here; empty if nobody has. */
QString rememberedAnnotator(const QString& studyPath);
/** The name used last in any study. */
QString lastAnnotator();
void rememberAnnotator(const QString& studyPath, const QString& name);

QString demoStudyPath();

} // namespace secondturn
