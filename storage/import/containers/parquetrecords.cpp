#include "models/common/error.h"
#include "models/common/tr.h"
#include "models/common/unicode.h"
#include "storage/files/parquet.h"
#include "storage/import/containers/packedrecords.h"

#include <QFileInfo>
#include <nlohmann/json.hpp>

namespace secondturn {

namespace {

class ParquetRecords : public RecordReader
{
public:
    explicit ParquetRecords(const QString& path)
        : m_size(QFileInfo(path).size())
    {
        const ParquetPlugin& plugin = parquetPlugin();
        explained([&] { m_rows = plugin.read(QFile::encodeName(path).toStdString(), maxRecordBytes); });
    }

    std::optional<Document> next() override
    {
        std::optional<Json> row;
        explained([&] { row = m_rows->next(); });
        if (!row)
            return std::nullopt;
        ++m_row;
        return Document(std::move(*row));
    }

    qint64 line() const override { return m_row; }
    qint64 bytesRead() const override
    {
        return qRound64(static_cast<double>(m_size) * static_cast<double>(m_row) /
                        static_cast<double>(std::max<qint64>({m_rows->rowCount(), m_row, 1})));
    }
    bool isTable() const override { return false; }
    QStringList notices() const override { return {}; }

private:
    void explained(const std::function<void()>& read) const
    {
        try {
            read();
        } catch (const std::length_error&) {
            throw Error(Tr::tr("row %1 is larger than the limit of %2 MiB, or is nested too deeply")
                            .arg(m_row + 1)
                            .arg(maxRecordBytes >> 20U));
        } catch (const std::exception& error) {
            if (messageOf(error).contains("crypt", Qt::CaseInsensitive))
                throw Error(Tr::tr("it is an encrypted Parquet file. Write a copy without encryption"));
            throw Error(Tr::tr("it is damaged or cut short (%1)").arg(excerpt(messageOf(error), 200)));
        }
    }

    qint64 m_size;
    qint64 m_row = 0;
    std::unique_ptr<ParquetReader> m_rows;
};

} // namespace

std::unique_ptr<RecordReader> parquetRecords(const QString& path)
{
    return std::make_unique<ParquetRecords>(path);
}

} // namespace secondturn
