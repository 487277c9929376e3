#include "storage/sqlite/rows.h"

#include "models/common/error.h"
#include "models/common/tr.h"
#include <sqlite3.h>

namespace secondturn {

void failWith(int code, const char* message, const QString& path)
{
    switch (code & 0xff) {
    case SQLITE_NOTADB: throw Damaged(notAStudy(path));
    case SQLITE_CORRUPT: throw Damaged(Tr::tr("%1 is damaged.").arg(path));
    case SQLITE_BUSY:
        throw Error(Tr::tr("Another program is writing to %1. Try again in a moment.").arg(path));
    case SQLITE_FULL: throw Error(Tr::tr("The disk that holds %1 is full.").arg(path));
    case SQLITE_IOERR:
        throw Error(Tr::tr("The disk that holds %1 is full, failing or no longer there.").arg(path));
    case SQLITE_READONLY: throw Error(Tr::tr("%1 can't be written to.").arg(path));
    case SQLITE_CANTOPEN:
        throw Error(Tr::tr("%1 can't be opened. Check the folder and its permissions.").arg(path));
    default: throw Error(Tr::tr("SQLite failed on %1: %2").arg(path, QString::fromUtf8(message)));
    }
}

QString notAStudy(const QString& path)
{
    return Tr::tr("%1 is not a SecondTurn study. It was left as it is.").arg(path);
}

Rows::~Rows()
{
    sqlite3_reset(m_statement);
}

bool Rows::next()
{
    m_column = 0;
    const int code = sqlite3_step(m_statement);
    if (code != SQLITE_ROW && code != SQLITE_DONE)
        failWith(code, sqlite3_errmsg(sqlite3_db_handle(m_statement)), m_path);
    return code == SQLITE_ROW;
}

qint64 Rows::integer()
{
    return sqlite3_column_int64(m_statement, m_column++);
}

double Rows::real()
{
    return sqlite3_column_double(m_statement, m_column++);
}

std::string_view Rows::bytes()
{
    sqlite3_value* value = sqlite3_column_value(m_statement, m_column++);
    const auto* start = static_cast<const char*>(sqlite3_value_blob(value));
    return start ? std::string_view(start, sqlite3_value_bytes(value)) : std::string_view();
}

QString Rows::text()
{
    const std::string_view utf8 = bytes();
    if (utf8.empty())
        return {};
    // The decoder drops a leading U+FEFF, which here is part of the text.
    return utf8.starts_with("\xef\xbb\xbf") ? QString::fromStdString(' ' + std::string(utf8)).mid(1)
                                            : QString::fromUtf8(utf8);
}

int Rows::columnCount() const
{
    return sqlite3_column_count(m_statement);
}

bool Rows::skipNull()
{
    const bool isNull = sqlite3_column_type(m_statement, m_column) == SQLITE_NULL;
    m_column += isNull;
    return isNull;
}

size_t Rows::indexAmong(std::span<const Term> terms)
{
    const std::string_view id = bytes();
    const auto found = std::ranges::find(terms, id, &Term::id);
    if (found == terms.end())
        throw Damaged(
            Tr::tr("%1 is damaged: it holds the unknown value “%2”.").arg(m_path, QString::fromUtf8(id)));
    return found - terms.begin();
}

} // namespace secondturn
