#include "models/common/language.h"
#include "tests/support/testing.h"
#include "ui/widgets/theme.h"

#include <QApplication>

using namespace secondturn;

/** `secondturn_tests NAME [Qt Test's options]` runs the class in tst_NAME.cpp. */
int main(int argc, char** argv)
{
    const QTemporaryDir home;
    for (const char* variable : {"HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
        qputenv(variable, home.path().toUtf8());
    qputenv("QT_QPA_PLATFORM", "offscreen:configfile=" SECONDTURN_SCREEN);
    qunsetenv("LANGUAGE");
    qputenv("LC_ALL", "C.UTF-8");

    const QApplication application(argc, argv);
    QApplication::setOrganizationName("SecondTurnTests");
    useLanguage(Language::System);
    applyZoom(100);
    applyTheme(ThemeChoice::Light);

    QStringList arguments = QApplication::arguments();
    const auto test = testClasses().find(arguments.size() > 1 ? arguments.takeAt(1) : QString());
    if (test == testClasses().end()) {
        for (const auto& [name, make] : testClasses())
            qInfo("%s", qPrintable(name));
        return 2;
    }
    return QTest::qExec(test->second().get(), arguments);
}
