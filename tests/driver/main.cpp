#include "models/common/language.h"
#include "tests/support/testing.h"
#include "ui/widgets/theme.h"

#include "tests/driver/modelwatch.h"
#include <QApplication>

using namespace secondturn;

/** `secondturn_tests NAME [Qt Test's options]` runs the class in tst_NAME.cpp, of the window or the program.
 */
int main(int argc, char** argv)
{
    const QTemporaryDir home;
    isolateFromUser(home);
    QApplication application(argc, argv);
    watchItemModels(application);
    useLanguage(Language::System);
    applyZoom(100);
    applyTheme(ThemeChoice::Light);
    return runNamedTestClass();
}
