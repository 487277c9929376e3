#pragma once

#include "models/common/error.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QTemporaryDir>
#include <QTest>

namespace secondturn {

std::map<QString, std::function<std::unique_ptr<QObject>()>>& testClasses();

/** Registers a test class under the name of its file. */
#define SECONDTURN_TEST(Class)                                                                               \
    const bool registered##Class =                                                                           \
        testClasses()                                                                                        \
            .emplace(QFileInfo(__FILE__).baseName().mid(4), [] { return std::make_unique<Class>(); })        \
            .second;

/** Gives the tests a home folder and a locale of their own. Call it before the application object is made. */
void isolateFromUser(const QTemporaryDir& home);
/** Runs the class that the first argument names, with Qt Test's options, or lists the classes. */
int runNamedTestClass();

/** The message of the Error that `work` throws; empty if it throws none. */
QString errorOf(const std::function<void()>& work);

/** Empty if `text` holds `part`; else a message that shows both. */
QByteArray missingFrom(const QString& text, const QString& part);

#define VERIFY_CONTAINS(text, part)                                                                          \
    do {                                                                                                     \
        const QByteArray missing = missingFrom(text, part);                                                  \
        QVERIFY2(missing.isEmpty(), missing.constData());                                                    \
    } while (false)

QString fixture(const QString& name);
QByteArray readFile(const QString& path);
QJsonObject parseObject(const QByteArray& json);
QList<QJsonObject> readJsonLines(const QString& path);

/** A folder that lasts for one test. */
class Scratch
{
public:
    QString path(const QString& name) const { return m_folder.filePath(name); }
    QString write(const QString& name, const QByteArray& content) const;
    QStringList files() const;

private:
    QTemporaryDir m_folder;
};

} // namespace secondturn
