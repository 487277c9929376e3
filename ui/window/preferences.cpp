#include "ui/window/preferences.h"

#include "models/common/random.h"
#include "storage/study/study.h"

#include <QDir>
#include <QSettings>
#include <QStandardPaths>

namespace secondturn {

namespace {

QString annotatorKey(const QString& studyPath)
{
    return contentId("annotators/", {studyPath});
}

} // namespace

QStringList recentStudies()
{
    QStringList paths = QSettings().value("recent").toStringList();
    paths.removeIf([](const QString& path) { return !QFile::exists(path); });
    return paths;
}

void rememberStudy(const QString& path)
{
    constexpr qsizetype most = 6;
    QStringList paths = QStringList{path} + recentStudies();
    paths.removeDuplicates();
    QSettings().setValue("recent", paths.mid(0, most));
}

QString rememberedAnnotator(const QString& studyPath)
{
    return QSettings().value(annotatorKey(studyPath)).toString();
}

QString lastAnnotator()
{
    return QSettings().value("annotator").toString();
}

void rememberAnnotator(const QString& studyPath, const QString& name)
{
    QSettings settings;
    settings.setValue(annotatorKey(studyPath), name);
    if (studyPath != demoStudyPath())
        settings.setValue("annotator", name);
}

QString demoStudyPath()
{
    return QDir(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation))
        .absoluteFilePath("demo" + studySuffix);
}

} // namespace secondturn
