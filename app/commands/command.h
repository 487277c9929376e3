#pragma once

#include "app/console.h"
#include "models/common/json.h"
#include "models/study/setup.h"
#include "storage/study/study.h"

#include <QCommandLineParser>

namespace secondturn {

enum class ExitCode { Success, Failed, WrongUsage };

class UsageError : public Error
{
public:
    using Error::Error;
};

/** The command has printed its result, which says what failed. */
class ReportedFailure : public Error
{
public:
    using Error::Error;
};

/** Runs `read`, and turns an Error that it throws into a UsageError. */
template <typename Read>
auto blamingUsage(Read read)
{
    try {
        return read();
    } catch (const Error& error) {
        throw UsageError(messageOf(error));
    }
}

/** One run of a command. Its getters throw UsageError. */
class Invocation
{
public:
    Invocation(const QCommandLineParser& parser, Console& output)
        : console(output)
        , m_parser(parser)
    {
    }

    QStringList arguments() const { return m_parser.positionalArguments(); }
    bool isSet(const QString& option) const { return m_parser.isSet(option); }
    QString value(const QString& option) const { return m_parser.value(option); }
    QStringList values(const QString& option) const { return m_parser.values(option); }
    QString required(const QString& option) const;
    /** Every value of a repeatable option whose values may also be separated by commas. */
    QStringList list(const QString& option) const;
    double number(const QString& option, double lowest, double highest, double otherwise) const;
    int integer(const QString& option, int lowest, int otherwise, std::optional<int> highest = {}) const;

    template <typename Enum>
    static Enum termFrom(const QString& option, const QString& id)
    {
        if (const std::optional<Enum> term = fromId<Enum>(id))
            return *term;
        throw UsageError(Tr::tr("--%1 takes one of %2, not “%3”.").arg(option, idsOf<Enum>().join(", "), id));
    }

    template <typename Enum>
    Enum term(const QString& option, Enum otherwise) const
    {
        return isSet(option) ? termFrom<Enum>(option, value(option)) : otherwise;
    }

    /** Prints the result as JSON if --json was given, else as `lines`. */
    void answer(const std::string& json, const QStringList& lines) const;

    void answerWith(const Json& json, const QStringList& lines) const;
    /** Opens the first argument. */
    std::shared_ptr<Study> study(Study::Access access) const;

    Console& console;

private:
    const QCommandLineParser& m_parser;
};

struct Command {
    QString name;
    QString syntax; // the arguments, such as "STUDY FILE..."
    QString summary;
    QString example;
    QList<QCommandLineOption> options;
    void (*run)(const Invocation&); // throws Error to fail
};

const std::vector<Command>& commands();
ExitCode runCommand(const Command& command, const QStringList& arguments);

Command demoCommand();
Command setupCommand();
Command importCommand();
Command exportCommand();
Command statsCommand();
Command reportCommand();
Command generateCommand();
Command simulateCommand();
Command judgeCommand();
Command measureCommand();

std::vector<Command> searchCommands();
std::vector<Command> inquiryCommands();
std::vector<Command> correctionCommands();
std::vector<Command> sharingCommands();
std::vector<Command> teamCommands();

std::vector<Command> safetyCommands();

} // namespace secondturn
