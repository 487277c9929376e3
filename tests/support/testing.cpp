#include "tests/support/testing.h"

#include <QJsonDocument>

namespace secondturn {

std::map<QString, std::function<std::unique_ptr<QObject>()>>& testClasses()
{
    static std::map<QString, std::function<std::unique_ptr<QObject>()>> classes;
    return classes;
}

void isolateFromUser(const QTemporaryDir& home)
{
    for (const char* variable :
         {"HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR"})
        qputenv(variable, home.path().toUtf8());
    qputenv("QT_QPA_PLATFORM", "offscreen:configfile=" SECONDTURN_SCREEN);
    qunsetenv("LANGUAGE");
    qputenv("LC_ALL", "C.UTF-8");
    QCoreApplication::setOrganizationName("SecondTurnTests");
}

int runNamedTestClass()
{
    QStringList arguments = QCoreApplication::arguments();
    const auto test = testClasses().find(arguments.size() > 1 ? arguments.takeAt(1) : QString());
    if (test == testClasses().end()) {
        for (const auto& [name, make] : testClasses())
            qInfo("%s", qPrintable(name));
        return 2;
    }
    return QTest::qExec(test->second().get(), arguments);
}

QString errorOf(const std::function<void()>& work)
{
    try {
        work();
    } catch (const Error& error) {
        return messageOf(error);
    }
    return {};
}

QByteArray missingFrom(const QString& text, const QString& part)
{
    return text.contains(part) ? QByteArray() : QString("“%1” is not in: %2").arg(part, text).toUtf8();
}

QString fixture(const QString& name)
{
    return SECONDTURN_FIXTURES "/" + name;
}

QByteArray readFile(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        qFatal("can't read %s", qPrintable(path));
    return file.readAll();
}

QJsonObject parseObject(const QByteArray& json)
{
    return QJsonDocument::fromJson(json).object();
}

QList<QJsonObject> readJsonLines(const QString& path)
{
    QList<QJsonObject> objects;
    for (const QByteArray& line : readFile(path).split('\n')) {
        if (!line.isEmpty())
            objects << parseObject(line);
    }
    return objects;
}

QString Scratch::write(const QString& name, const QByteArray& content) const
{
    QFile file(path(name));
    if (!file.open(QIODevice::WriteOnly) || file.write(content) != content.size())
        qFatal("can't write %s", qPrintable(name));
    return file.fileName();
}

QStringList Scratch::files() const
{
    return QDir(m_folder.path()).entryList(QDir::Files | QDir::Hidden);
}

} // namespace secondturn
