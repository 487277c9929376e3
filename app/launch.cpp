#include "app/launch.h"

#include "models/common/containers.h"
#include "storage/files/savedlanguage.h"
#include "storage/study/study.h"

#include <QFileInfo>

#include <csignal>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

namespace secondturn {

namespace {

/** Without a display, making a QApplication aborts the process. */
bool hasDisplay()
{
#ifdef Q_OS_LINUX
    return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
           !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
#else
    return true;
#endif
}

QString windowUsage()
{
    return Tr::tr("Usage: secondturn [STUDY] [--annotator NAME] [--lead]   open the window");
}

QString overview()
{
    QStringList lines{
        Tr::tr("Label clarification dialogues by playing the user."),
        QString(),
        windowUsage(),
        Tr::tr(
            "secondturn COMMAND --help lists a command's options, and secondturn --version gives the version."),
        QString(),
        Tr::tr("Commands:")};
    for (const Command& command : commands())
        lines << "  " + command.name.leftJustified(10) + command.summary
              << QString(14, ' ') + "secondturn " + command.name + ' ' + command.example;
    return lines.join('\n');
}

QString helpHint()
{
    return windowUsage() + '\n' + Tr::tr("secondturn --help lists the commands.");
}

} // namespace

void prepareProgram()
{
    QCoreApplication::setOrganizationName("SecondTurn");
    QCoreApplication::setApplicationName("SecondTurn");
    QCoreApplication::setApplicationVersion(SECONDTURN_VERSION);
    if (QCoreApplication::arguments().contains("--json"))
        useNeutralLanguage();
    else
        useLanguage(savedLanguage());
#ifdef Q_OS_WIN
    SetConsoleOutputCP(CP_UTF8);
#endif
#ifdef SIGXFSZ
    std::signal(SIGXFSZ, SIG_IGN); // a file-size limit then fails the write, which is reported
#endif
}

std::variant<WindowRequest, ExitCode> readArguments(const QStringList& arguments)
{
    Console console;
    if (const Command* command = findBy(commands(), &Command::name, arguments.value(1)))
        return runCommand(*command, arguments.mid(1));

    QCommandLineParser parser;
    parser.addOptions({{{"h", "help"}, QString()},
                       {{"v", "version"}, QString()},
                       {"annotator", {}, "NAME"},
                       {"lead", QString()}});
    const bool understood = parser.parse(arguments);
    const QStringList files = parser.positionalArguments();
    const bool wantsHelp = parser.isSet("help") || arguments.value(1) == "help";
    if (understood && (wantsHelp || parser.isSet("version"))) {
        console.print({wantsHelp ? overview() : "SecondTurn " + QCoreApplication::applicationVersion()});
        return ExitCode::Success;
    }
    const bool isMistypedCommand =
        !files.isEmpty() && !QFileInfo::exists(files.front()) && !files.front().endsWith(studySuffix);
    if (isMistypedCommand || !understood || files.size() > 1) {
        console.warn({isMistypedCommand ? Tr::tr("“%1” is neither a command nor a study.").arg(files.front())
                      : understood      ? Tr::tr("The window opens one study at a time.")
                                        : parser.errorText(),
                      helpHint()});
        return ExitCode::WrongUsage;
    }
    if (!hasDisplay()) {
        console.warn({Tr::tr("There is no display to open the window on. The commands work without one."),
                      helpHint()});
        return ExitCode::Failed;
    }
    return WindowRequest{files.value(0), parser.value("annotator"),
                         parser.isSet("lead") ? Role::Lead : Role::Annotator};
}

} // namespace secondturn
