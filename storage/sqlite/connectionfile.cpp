// The part of Connection that reaches into SQLite's file layer.

#include "storage/sqlite/connection.h"

#include <sqlite3.h>

namespace secondturn {

bool Connection::hasMoved()
{
    int moved = 0;
    sqlite3_file_control(m_database.get(), "main", SQLITE_FCNTL_HAS_MOVED, &moved);
    return moved != 0;
}

/** Through SQLite's own handle, since closing another would drop its locks. */
void Connection::readAhead(const std::atomic_bool& stop)
{
    constexpr int bytesAtOnce = 1 << 16;
    sqlite3_file* file = nullptr;
    sqlite3_file_control(m_database.get(), "main", SQLITE_FCNTL_FILE_POINTER, static_cast<void*>(&file));
    std::vector<char> bytes(bytesAtOnce);
    for (sqlite3_int64 start = 0; file && file->pMethods && !stop; start += bytesAtOnce) {
        if (file->pMethods->xRead(file, bytes.data(), bytesAtOnce, start) != SQLITE_OK)
            return; // at the end, or at a fault that the real reading will report
    }
}

void Connection::copyPagesTo(Connection& target)
{
    sqlite3_backup* copy = sqlite3_backup_init(target.m_database.get(), "main", m_database.get(), "main");
    const int code = copy ? sqlite3_backup_step(copy, -1) : SQLITE_ERROR;
    target.require(sqlite3_backup_finish(copy));
    require(code == SQLITE_DONE ? SQLITE_OK : code);
}

void Connection::takeOverCheckpoints()
{
    const auto note = [](void* pages, sqlite3*, const char*, int count) {
        *static_cast<int*>(pages) = count;
        return SQLITE_OK;
    };
    sqlite3_wal_hook(m_database.get(), note, &m_logPages);
}

bool Connection::checkpoint()
{
    int logged = 0;
    int copied = 0;
    return sqlite3_wal_checkpoint_v2(m_database.get(), "main", SQLITE_CHECKPOINT_PASSIVE, &logged, &copied) ==
               SQLITE_OK &&
           logged == copied;
}

void Connection::leaveFileOnClosing()
{
    sqlite3_db_config(m_database.get(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, nullptr);
}

} // namespace secondturn
