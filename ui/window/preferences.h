#pragma once

#include "storage/files/savedlanguage.h"
#include "ui/widgets/theme.h"

#include <QStringList>

namespace secondturn {

// What this user's copy of the program remembers between runs. None of it is in the study.

QStringList recentStudies();
void rememberStudy(const QString& path);
void forgetRecentStudies();

/** Who last labelled in this study here; empty if nobody has. */
QString rememberedAnnotator(const QString& studyPath);
/** The name used last in any study. */
QString lastAnnotator();
void rememberAnnotator(const QString& studyPath, const QString& name);

/** The annotator who chose to see this study's lead pages here; empty if nobody has. */
QString rememberedLead(const QString& studyPath);
void rememberLead(const QString& studyPath, const QString& name);

ThemeChoice savedTheme();
void saveTheme(ThemeChoice choice);

// The size of text, in percent.
constexpr int smallestZoom = 75;
constexpr int largestZoom = 200;
constexpr int zoomStep = 25;
int savedZoom();
void saveZoom(int percent);

QByteArray savedWindowGeometry();
void saveWindowGeometry(const QByteArray& geometry);

QString demoStudyPath();

} // namespace secondturn
