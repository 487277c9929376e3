#include "tests/support/archives.h"

#include <archive.h>
#include <archive_entry.h>

namespace secondturn {

namespace {

QByteArray written(archive* writer, const QList<std::pair<QByteArray, QByteArray>>& files)
{
    QByteArray bytes;
    const auto take = [](archive*, void* target, const void* data, size_t size) -> la_ssize_t {
        static_cast<QByteArray*>(target)->append(static_cast<const char*>(data),
                                                 static_cast<qsizetype>(size));
        return static_cast<la_ssize_t>(size);
    };
    archive_write_set_bytes_in_last_block(writer, 1);
    archive_write_open(writer, &bytes, nullptr, take, nullptr);
    for (const auto& [name, content] : files) {
        archive_entry* entry = archive_entry_new();
        archive_entry_set_pathname(entry, name.constData());
        archive_entry_set_filetype(entry, AE_IFREG);
        archive_write_header(writer, entry);
        archive_write_data(writer, content.constData(), static_cast<size_t>(content.size()));
        archive_entry_free(entry);
    }
    archive_write_free(writer);
    return bytes;
}

} // namespace

QByteArray packedWith(const char* filter, const QByteArray& content)
{
    archive* writer = archive_write_new();
    archive_write_set_format_raw(writer);
    archive_write_add_filter_by_name(writer, filter);
    return written(writer, {{"data", content}});
}

QByteArray zipOf(const QList<std::pair<QByteArray, QByteArray>>& files)
{
    archive* writer = archive_write_new();
    archive_write_set_format_zip(writer);
    return written(writer, files);
}

QByteArray workbookOf(const QByteArray& sheet, const QByteArray& styles)
{
    return zipOf({{"xl/workbook.xml", "<workbook><sheets><sheet name='One' id='1'/></sheets></workbook>"},
                  {"xl/_rels/workbook.xml.rels",
                   "<Relationships><Relationship Id='1' Type='a/worksheet' Target='one.xml'/>"
                   "<Relationship Id='2' Type='a/styles' Target='styles.xml'/></Relationships>"},
                  {"xl/styles.xml", "<styleSheet>" + styles + "</styleSheet>"},
                  {"xl/one.xml", "<worksheet>" + sheet + "</worksheet>"}});
}

} // namespace secondturn
