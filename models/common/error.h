#pragma once

#include <QString>

#include <stdexcept>

namespace secondturn {

/** A failure whose message is translated and fit to show. */
class Error : public std::runtime_error
{
public:
    explicit Error(const QString& message)
        : std::runtime_error(message.toStdString())
    {
    }
};

inline QString messageOf(const std::exception& error)
{
    return QString::fromUtf8(error.what());
}

/** A study's file is not what it should be, and nothing more may be written to it. */
class Damaged : public Error
{
public:
    using Error::Error;
};

/** What is wrong with one record of a file. The rest of the file may still be good. */
class RecordError : public Error
{
public:
    RecordError(QString field, const QString& message)
        : Error(message)
        , m_field(std::move(field))
    {
    }
    const QString& field() const { return m_field; }

private:
    QString m_field;
};

} // namespace secondturn
