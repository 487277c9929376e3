#include "models/common/language.h"
#include "tests/support/testing.h"

using namespace secondturn;

/** `secondturn_core_tests NAME [Qt Test's options]` runs the class in tst_NAME.cpp, of models or storage. */
int main(int argc, char** argv)
{
    const QTemporaryDir home;
    isolateFromUser(home);
    const QCoreApplication application(argc, argv);
    useLanguage(Language::System);
    return runNamedTestClass();
}
