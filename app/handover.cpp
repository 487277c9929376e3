#include "app/handover.h"

#include "models/common/error.h"
#include "models/common/tr.h"

#include <QFile>

#ifdef Q_OS_UNIX
#include <unistd.h>
#else
#include <QProcess>
#endif

namespace secondturn {

void handOverToWindowProgram()
{
    const QString program = QCoreApplication::applicationDirPath() + "/secondturn-window";
    const QStringList arguments = QCoreApplication::arguments().mid(1);
#ifdef Q_OS_UNIX
    QByteArrayList words{QFile::encodeName(program)};
    for (const QString& argument : arguments)
        words << QFile::encodeName(argument);
    std::vector<char*> pointers;
    for (QByteArray& word : words)
        pointers.push_back(word.data());
    pointers.push_back(nullptr);
    execv(pointers.front(), pointers.data());
#else
    if (const int code = QProcess::execute(program, arguments); code >= 0)
        std::exit(code);
#endif
    throw Error(Tr::tr("%1 can't be started. Install SecondTurn again.").arg(program));
}

} // namespace secondturn
