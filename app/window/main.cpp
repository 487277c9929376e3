// The part of the program that draws. `secondturn` starts it for the window and for `report`.

#include "app/launch.h"
#include "app/window/report.h"
#include "ui/widgets/theme.h"
#include "ui/window/mainwindow.h"
#include "ui/window/preferences.h"

#include <QApplication>

using namespace secondturn;

namespace {

int showWindow(const WindowRequest& request)
{
    QApplication::setDesktopFileName("org.secondturn.SecondTurn");
    useLanguage(savedLanguage(), request.role);
    applyZoom(savedZoom());
    std::optional<MainWindow> window;
    applyThemeAround(savedTheme(), [&] {
        window.emplace(request.annotator, request.role);
        if (!request.study.isEmpty())
            window->openStudy(request.study);
    });
    window->show();
    return QApplication::exec();
}

} // namespace

int main(int argc, char** argv)
{
    const bool isReport = argc > 1 && std::string_view(argv[1]) == "report";
#ifdef Q_OS_LINUX
    if (isReport)
        qputenv("QT_QPA_PLATFORM", "offscreen");
#endif
    const QApplication application(argc, argv);
    prepareProgram();
    if (isReport) {
        Command report = reportCommand();
        report.run = runReport;
        return static_cast<int>(runCommand(report, QApplication::arguments().mid(1)));
    }
    const auto outcome = readArguments(QApplication::arguments());
    const auto* request = std::get_if<WindowRequest>(&outcome);
    return request ? showWindow(*request) : static_cast<int>(*std::get_if<ExitCode>(&outcome));
}
