#include "app/console.h"

#include <QRegularExpression>

#include <csignal>
#include <cstdio>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

namespace secondturn {

namespace {

volatile std::sig_atomic_t interrupted = 0;

void interrupt(int signalNumber)
{
    interrupted = 1;
    std::signal(signalNumber, SIG_DFL); // a second one ends the program at once
}

void writeLines(std::FILE* stream, const QStringList& lines)
{
    // Names and text come from users' files, and must not be able to send a terminal its control codes.
    static const QRegularExpression controls(R"([^\P{Cc}\n\t])");
    for (QString line : lines)
        std::fputs((line.replace(controls, QStringLiteral("�")) + '\n').toUtf8().constData(), stream);
    std::fflush(stream);
}

} // namespace

void Console::print(const QStringList& lines)
{
    clearProgress();
    writeLines(stdout, lines);
}

void Console::printJson(const std::string& json)
{
    clearProgress();
    std::puts(json.c_str());
    std::fflush(stdout);
}

void Console::warn(const QStringList& lines)
{
    clearProgress();
    writeLines(stderr, lines);
}

JobControl Console::progress(const QString& activity)
{
    std::signal(SIGINT, interrupt);
    std::signal(SIGTERM, interrupt);
    JobControl control{.isCancelled = [] { return interrupted != 0; }};
    control.onWaiting = [this] {
        warn({Tr::tr("Waiting for another import, assignment or merge to finish.")});
    };
#ifdef Q_OS_WIN
    if (_isatty(_fileno(stderr))) {
#else
    if (isatty(fileno(stderr))) {
#endif
        control.onProgress = [this, activity](double fraction) {
            if (const int percent = static_cast<int>(fraction * 100);
                std::exchange(m_percent, percent) != percent)
                std::fprintf(stderr, "\r%s %d%%", activity.toUtf8().constData(), percent);
        };
    }
    return control;
}

void Console::clearProgress()
{
    if (std::exchange(m_percent, -1) >= 0)
        std::fprintf(stderr, "\r%40s\r", "");
}

QStringList inColumns(const QList<QStringList>& rows)
{
    constexpr qsizetype widestAligned = 50;
    const auto cellsOf = [](const QString& text) {
        static const QRegularExpression wide(R"([\x{2e80}-\x{9fff}\x{ac00}-\x{d7a3}\x{ff01}-\x{ff60}])");
        return text.size() + text.count(wide);
    };
    QStringList lines(rows.size());
    for (qsizetype column = 0; column < rows.value(0).size(); ++column) {
        qsizetype width = 0;
        for (const QStringList& row : rows)
            width = std::max(width, std::min(cellsOf(row[column]), widestAligned));
        for (qsizetype line = 0; line < rows.size(); ++line) {
            const QString& text = rows[line][column];
            lines[line] += text + QString(std::max<qsizetype>(width - cellsOf(text), 0) + 2, ' ');
        }
    }
    for (QString& line : lines)
        line = line.trimmed();
    return lines;
}

} // namespace secondturn
