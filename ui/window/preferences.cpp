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

QString leadKey(const QString& studyPath)
{
    return contentId("leads/", {studyPath});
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

void forgetRecentStudies()
{
    QSettings().remove("recent");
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

QString rememberedLead(const QString& studyPath)
{
    return QSettings().value(leadKey(studyPath)).toString();
}

void rememberLead(const QString& studyPath, const QString& name)
{
    QSettings().setValue(leadKey(studyPath), name);
}

ThemeChoice savedTheme()
{
    return fromId<ThemeChoice>(QSettings().value("theme").toString()).value_or(ThemeChoice::System);
}

void saveTheme(ThemeChoice choice)
{
    QSettings().setValue("theme", idOf(choice));
}

int savedZoom()
{
    return std::clamp(QSettings().value("zoom", 100).toInt(), smallestZoom, largestZoom);
}

void saveZoom(int percent)
{
    QSettings().setValue("zoom", percent);
}

QByteArray savedWindowGeometry()
{
    return QSettings().value("geometry").toByteArray();
}

void saveWindowGeometry(const QByteArray& geometry)
{
    QSettings().setValue("geometry", geometry);
}

QString demoStudyPath()
{
    return QDir(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation))
        .absoluteFilePath("demo" + studySuffix);
}

} // namespace secondturn
