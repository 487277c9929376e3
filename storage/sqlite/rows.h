#pragma once

#include "models/study/vocabulary.h"

#include <string_view>

struct sqlite3_stmt;

namespace secondturn {

/** The results of a statement. Each getter takes the next column of the current row. */
class Rows
{
public:
    Rows(sqlite3_stmt* statement, const QString& path)
        : m_statement(statement)
        , m_path(path)
    {
    }
    ~Rows();
    Q_DISABLE_COPY_MOVE(Rows)

    bool next();
    qint64 integer();
    int smallInteger() { return static_cast<int>(integer()); }
    bool boolean() { return integer() != 0; }
    double real();
    QString text();
    /** Its UTF-8, until the next row. */
    std::string_view bytes();
    int columnCount() const;

    template <typename Enum>
    Enum term()
    {
        return static_cast<Enum>(indexAmong(termsOf(Enum{})));
    }

    /** What `getter` gives, or nothing for NULL. */
    template <typename T>
    std::optional<T> maybe(T (Rows::*getter)())
    {
        return skipNull() ? std::nullopt : std::optional<T>((this->*getter)());
    }

private:
    bool skipNull();
    size_t indexAmong(std::span<const Term> terms);

    sqlite3_stmt* m_statement;
    const QString& m_path;
    int m_column = 0;
};

/** Throws the Error that puts SQLite's result code into plain words. */
[[noreturn]] void failWith(int code, const char* message, const QString& path);
/** The message for a file of some other kind. */
QString notAStudy(const QString& path);

} // namespace secondturn
