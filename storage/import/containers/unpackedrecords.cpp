#include "models/common/error.h"
#include "models/common/tr.h"
#include "storage/import/containers/jsonrecords.h"

#include <nlohmann/json.hpp>

#include <array>
#include <deque>

namespace secondturn {

namespace {

class Unpacker
{
public:
    Unpacker(const RecordTest& isRecord, std::deque<Json>& records)
        : m_isRecord(isRecord)
        , m_records(records)
    {
    }

    /** Returns whether `value` was a holder of records, which are then added. */
    bool unpack(const Json& value, int depth = 0)
    {
        if (!value.is_object() || value.empty())
            return false;
        if (isRecord(value) && !wrapsRecords(value))
            return std::ranges::all_of(value, &Json::is_structured) && unpackColumns(value);
        if (value.contains("columns") && value.contains("data"))
            return unpackRows(value["columns"], value["data"]);
        if (std::ranges::all_of(value, [this](const Json& member) { return isRecord(member); }))
            return unpackById(value);

        const size_t before = m_records.size();
        for (const Json& member : value) {
            if (member.is_array() && !member.empty() && isRecord(member.front()))
                m_records.insert(m_records.end(), member.begin(), member.end());
            else if (depth == 0)
                unpack(member, 1);
        }
        return m_records.size() > before ||
               (depth == 0 && std::ranges::all_of(value, &Json::is_structured) && unpackColumns(value));
    }

private:
    bool isRecord(const Json& value) const { return value.is_object() && m_isRecord(Field(&value, &value)); }

    /** A wrapper may describe itself with a key, such as "task", that a record could have too. */
    bool wrapsRecords(const Json& value) const
    {
        return std::ranges::any_of(
                   std::array{"data", "records", "rows", "items", "instances", "results", "examples"},
                   [&](const char* name) {
                       return value.contains(name) && value[name].is_array() && !value[name].empty() &&
                              isRecord(value[name].front());
                   }) &&
               !value.contains("query") && !value.contains("question");
    }

    bool unpackColumns(const Json& columns)
    {
        const Json& first = columns.front();
        const auto isAlike = [&](const Json& column) {
            return column.type() == first.type() && column.size() == first.size();
        };
        // One record of chat messages is an object of lists too.
        const bool holdsMessages = first.is_array() && !first.empty() &&
                                   (first.front().contains("role") || first.front().contains("from"));
        if (first.empty() || holdsMessages || !std::ranges::all_of(columns, isAlike) ||
            (first.is_object() && first.contains("role")))
            return false;

        std::vector<Json> rows(first.size(), Json::object());
        std::map<std::string, size_t> rowOfKey;
        for (const auto& [name, column] : columns.items()) {
            for (const auto& [key, cell] : column.items()) {
                const size_t row = rowOfKey.try_emplace(key, rowOfKey.size()).first->second;
                if (row >= rows.size())
                    return false;
                rows[row][name] = cell;
            }
        }
        std::ranges::move(rows, std::back_inserter(m_records));
        return true;
    }

    bool unpackRows(const Json& names, const Json& rows)
    {
        const auto fits = [&](const Json& row) { return row.is_array() && row.size() == names.size(); };
        if (!names.is_array() || !rows.is_array() || !std::ranges::all_of(names, &Json::is_string) ||
            !std::ranges::all_of(rows, fits))
            return false;
        for (const Json& row : rows) {
            Json& record = m_records.emplace_back(Json::object());
            for (size_t i = 0; i < names.size(); ++i)
                record[names[i].get<std::string>()] = row[i];
        }
        return true;
    }

    bool unpackById(const Json& records)
    {
        for (const auto& [id, record] : records.items()) {
            if (Json& added = m_records.emplace_back(record); !Field(&added, &added).has("id"))
                added["id"] = id;
        }
        return true;
    }

    const RecordTest& m_isRecord;
    std::deque<Json>& m_records;
};

class UnpackedRecords : public RecordReader
{
public:
    UnpackedRecords(std::unique_ptr<RecordReader> values, RecordTest isRecord)
        : m_values(std::move(values))
        , m_isRecord(std::move(isRecord))
    {
    }

    std::optional<Document> next() override
    {
        if (m_unpacked.empty()) {
            std::optional<Document> value = m_values->next();
            if (value && value->root().isText() && value->root().text().startsWith("{\""))
                value = Document::parse(value->root().text());
            // Only a file's first value can be such a holder, which keeps the test off the usual path.
            if (!value || !std::exchange(m_atStart, false) ||
                !Unpacker(m_isRecord, m_unpacked).unpack(value->value()) || m_unpacked.empty())
                return value;
        }
        Document record(std::move(m_unpacked.front()));
        m_unpacked.pop_front();
        return record;
    }

    qint64 line() const override { return m_values->line(); }
    qint64 bytesRead() const override { return m_values->bytesRead(); }
    bool isTable() const override { return false; }
    QStringList notices() const override { return m_values->notices(); }

private:
    std::unique_ptr<RecordReader> m_values;
    RecordTest m_isRecord;
    std::deque<Json> m_unpacked;
    bool m_atStart = true;
};

} // namespace

std::unique_ptr<RecordReader> unpackedRecords(std::unique_ptr<RecordReader> values,
                                              const RecordTest& isRecord)
{
    return std::make_unique<UnpackedRecords>(std::move(values), isRecord);
}

} // namespace secondturn
