#pragma once

#include <QSaveFile>

#include <string_view>

namespace secondturn {

/** Writes a file whole or not at all: until commit() succeeds, an older file stays as it was. */
class OutputFile
{
public:
    explicit OutputFile(const QString& path);

    void write(std::string_view bytes);
    void flush();
    void commit();

private:
    [[noreturn]] void fail();

    QSaveFile m_file;
};

} // namespace secondturn
