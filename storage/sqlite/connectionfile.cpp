// The part of Connection that reaches into SQLite's file layer.

#include "storage/sqlite/connection.h"

#include <QHash>
#include <sqlite3.h>

namespace secondturn {

bool Connection::hasMoved()
{
    int moved = 0;
    sqlite3_file_control(m_database.get(), "main", SQLITE_FCNTL_HAS_MOVED, &moved);
    return moved != 0;
}

size_t Connection::fileStamp()
{
    constexpr int startBytes = 1 << 18;
    sqlite3_file* file = nullptr;
    require(sqlite3_file_control(m_database.get(), "main", SQLITE_FCNTL_FILE_POINTER, &file));
    QByteArray start(startBytes, 0);
    sqlite3_int64 size = 0;
    file->pMethods->xRead(file, start.data(), startBytes, 0);
    file->pMethods->xFileSize(file, &size);
    return qHashMulti(0, start, size);
}

std::optional<size_t> Connection::checkpointStamp()
{
    // SQLite's "WAL-mode File Format" gives these places, in 32-bit words.
    constexpr int regionBytes = 32768;
    constexpr size_t salt = 8;
    constexpr size_t copied = 24;
    constexpr size_t attempted = 32;
    sqlite3_file* file = nullptr;
    require(sqlite3_file_control(m_database.get(), "main", SQLITE_FCNTL_FILE_POINTER, &file));
    volatile void* region = nullptr;
    if (file->pMethods->xShmMap(file, 0, regionBytes, 0, &region) != SQLITE_OK || !region)
        return std::nullopt;
    const auto word = [region](size_t place) -> quint32 {
        return static_cast<const volatile quint32*>(region)[place];
    };
    const quint32 done = word(copied);
    return word(attempted) == done ? std::optional(qHashMulti(0, word(salt), word(salt + 1), done))
                                   : std::nullopt;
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
