#include "storage/files/outputfile.h"

#include "models/common/error.h"
#include "models/common/tr.h"
#include "storage/files/inputfile.h"

namespace secondturn {

OutputFile::OutputFile(const QString& path)
    : m_file(path)
{
    if (DatabaseInUse::includes(path))
        throw Error(Tr::tr("%1 is a study. Write to another file.").arg(path));
    if (!m_file.open(QIODevice::WriteOnly))
        fail();
}

void OutputFile::write(std::string_view bytes)
{
    if (m_file.write(bytes.data(), std::ssize(bytes)) != std::ssize(bytes))
        fail();
}

void OutputFile::flush()
{
    if (!m_file.flush())
        fail();
}

void OutputFile::commit()
{
    // QSaveFile::commit() alone can put a truncated file in place when the last flush fails.
    flush();
    if (!m_file.commit())
        fail();
}

void OutputFile::fail()
{
    const QString reason = m_file.errorString();
    m_file.cancelWriting();
    throw Error(Tr::tr("%1 could not be written (%2). Nothing was changed.").arg(m_file.fileName(), reason));
}

} // namespace secondturn
