#include "storage/import/containers/bytesource.h"
#include "storage/import/containers/packedrecords.h"

#include <nlohmann/json.hpp>

namespace secondturn {

namespace {

class InspectRecords : public RecordReader
{
public:
    explicit InspectRecords(const QString& path)
        : m_source(path)
    {
        ByteSource header(path, "header.json");
        std::string text = wholeMember(header);
        if (text.empty()) { // the run is still going, or was killed
            ByteSource start(path, "_journal/start.json");
            text = wholeMember(start);
        }
        const Document log = Document::parse(text);
        m_run = {{"task", toJson(log.root()["eval"]["task"].text())},
                 {"model", toJson(log.root()["eval"]["model"].text())}};
    }

    std::optional<Document> next() override
    {
        if (!m_source.moveToNextIn("samples/"))
            return std::nullopt;
        ++m_sample;
        return Document(
            {{"eval", m_run}, {"samples", Json::array({Document::parse(wholeMember(m_source)).value()})}});
    }

    qint64 line() const override { return m_sample; }
    qint64 bytesRead() const override { return m_source.bytesRead(); }
    bool isTable() const override { return false; }
    QStringList notices() const override { return {}; }

private:
    std::string wholeMember(ByteSource& source) const
    {
        std::string text;
        for (QByteArray chunk; !(chunk = source.read()).isEmpty();)
            requireRecordFits(text.append(chunk.data(), chunk.size()).size(), m_sample);
        return text;
    }

    ByteSource m_source;
    Json m_run;
    qint64 m_sample = 0;
};

} // namespace

std::unique_ptr<RecordReader> inspectRecords(const QString& path)
{
    return std::make_unique<InspectRecords>(path);
}

} // namespace secondturn
