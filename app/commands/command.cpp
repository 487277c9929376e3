#include "app/commands/command.h"

#include <QRegularExpression>

#include <nlohmann/json.hpp>

namespace secondturn {

namespace {

QString usageOf(const Command& command)
{
    return Tr::tr("Usage: secondturn %1 %2 [options]").arg(command.name, command.syntax);
}

QStringList helpOf(const Command& command, const QCommandLineParser& parser)
{
    // Qt's first line names the program without the command.
    const QString options = parser.helpText().section('\n', 1).trimmed();
    return {usageOf(command),
            command.summary,
            QString(),
            options,
            QString(),
            Tr::tr("Example:"),
            "  secondturn " + command.name + ' ' + command.example};
}

/** A filter's "-word" and an id such as -42 look like options. A space before one makes it an argument. */
QStringList withNegationsKept(const Command& command, QStringList arguments)
{
    static const QRegularExpression negation("^-(?!-|h$)");
    const bool takesMinus = command.syntax.contains("EXPR") || command.syntax.contains("ID");
    for (qsizetype i = 1; takesMinus && i < arguments.size(); ++i) {
        if (!arguments[i - 1].startsWith("--") || arguments[i - 1] == "--json")
            arguments[i].replace(negation, " -");
    }
    return arguments;
}

void requireArguments(const Command& command, const QStringList& given)
{
    const QStringList wanted = command.syntax.split(' ');
    if (given.size() < wanted.size() - command.syntax.count('['))
        throw UsageError(Tr::tr("%1 is missing.").arg(QString(wanted[given.size()]).remove('.')));
    if (given.size() > wanted.size() && !command.syntax.contains("..."))
        throw UsageError(Tr::tr("There is an extra argument: “%1”.").arg(given[wanted.size()]));
}

} // namespace

QString Invocation::required(const QString& option) const
{
    if (value(option).isEmpty())
        throw UsageError(Tr::tr("--%1 is missing.").arg(option));
    return value(option);
}

QStringList Invocation::list(const QString& option) const
{
    QStringList items = values(option).join(',').split(',', Qt::SkipEmptyParts);
    for (QString& item : items)
        item = item.trimmed();
    return items;
}

double Invocation::number(const QString& option, double lowest, double highest, double otherwise) const
{
    if (!isSet(option))
        return otherwise;
    bool isNumber = false;
    const double given = value(option).toDouble(&isNumber);
    if (isNumber && given >= lowest && given <= highest)
        return given;
    throw UsageError(Tr::tr("--%1 takes a number from %2 to %3, not “%4”.")
                         .arg(option, QString::number(lowest), QString::number(highest), value(option)));
}

int Invocation::integer(const QString& option, int lowest, int otherwise, std::optional<int> highest) const
{
    bool isInteger = true;
    const int given = isSet(option) ? value(option).toInt(&isInteger) : otherwise;
    if (!isInteger || given < lowest)
        throw UsageError(Tr::tr("--%1 takes a whole number of %2 or more, not “%3”.")
                             .arg(option, QString::number(lowest), value(option)));
    return highest ? static_cast<int>(number(option, lowest, *highest, given)) : given;
}

void Invocation::answer(const std::string& json, const QStringList& lines) const
{
    if (isSet("json"))
        console.printJson(json);
    else
        console.print(lines);
}

void Invocation::answerWith(const Json& json, const QStringList& lines) const
{
    answer(dump(json), lines);
}

std::shared_ptr<Study> Invocation::study(Study::Access access) const
{
    std::shared_ptr<Study> opened =
        Study::open(arguments().front(), access, console.progress(Tr::tr("Checking")));
    if (const QString notice = opened->folderNotice(); !notice.isEmpty())
        console.warn({notice});
    return opened;
}

const std::vector<Command>& commands()
{
    static const std::vector<Command> all = [] {
        std::vector<Command> listed{demoCommand(),  setupCommand(),  importCommand(),   exportCommand(),
                                    statsCommand(), reportCommand(), generateCommand(), simulateCommand(),
                                    judgeCommand(), measureCommand()};
        for (const auto group : {searchCommands, inquiryCommands, correctionCommands, sharingCommands,
                                 teamCommands, safetyCommands})
            std::ranges::move(group(), std::back_inserter(listed));
        return listed;
    }();
    return all;
}

ExitCode runCommand(const Command& command, const QStringList& arguments)
{
    Console console;
    QCommandLineParser parser;
    parser.addOptions(command.options);
    parser.addOptions(
        {{"json", Tr::tr("Print the result as JSON.")}, {{"h", "help"}, Tr::tr("Show this help.")}});
    const auto report = [&](const std::exception& error) {
        console.warn({messageOf(error)});
        if (arguments.contains("--json"))
            console.printJson(dump({{"error", toJson(messageOf(error))}}));
    };
    try {
        if (!parser.parse(withNegationsKept(command, arguments)))
            throw UsageError(parser.errorText());
        if (parser.isSet("help")) {
            console.print(helpOf(command, parser));
            return ExitCode::Success;
        }
        requireArguments(command, parser.positionalArguments());
        command.run(Invocation(parser, console));
        return ExitCode::Success;
    } catch (const UsageError& error) {
        report(error);
        console.warn({usageOf(command)});
        return ExitCode::WrongUsage;
    } catch (const ReportedFailure& error) {
        console.warn({messageOf(error)});
        return ExitCode::Failed;
    } catch (const std::exception& error) {
        report(error);
        return ExitCode::Failed;
    }
}

} // namespace secondturn
