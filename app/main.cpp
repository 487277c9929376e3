#include "app/handover.h"
#include "app/launch.h"

using namespace secondturn;

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    prepareProgram();
    const auto outcome = readArguments(QCoreApplication::arguments());
    if (const auto* code = std::get_if<ExitCode>(&outcome))
        return static_cast<int>(*code);
    try {
        handOverToWindowProgram();
    } catch (const Error& error) {
        Console().warn({messageOf(error)});
        return static_cast<int>(ExitCode::Failed);
    }
}
