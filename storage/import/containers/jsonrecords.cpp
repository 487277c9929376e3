#include "storage/import/containers/jsonrecords.h"

#include "models/common/error.h"
#include "models/common/tr.h"

namespace secondturn {

namespace {

bool isJsonSpace(char character)
{
    return character == ' ' || character == '\n' || character == '\r' || character == '\t';
}

/** Finds where one value ends without parsing it, so that a broken record doesn't take the next one along. */
class ValueScanner
{
public:
    explicit ValueScanner(bool inArray)
        : m_inArray(inArray)
    {
    }

    /** Returns how much of `text` belongs to the value. */
    size_t scan(std::string_view text)
    {
        size_t length = 0;
        while (length < text.size() && !m_done && !endsBefore(text[length])) {
            step(text[length++]);
            while (m_inString && !m_escaped && length < text.size() && isPlain(text[length]))
                ++length;
        }
        m_done = m_done || length < text.size();
        return length;
    }

    bool isDone() const { return m_done; }

private:
    static bool isPlain(char character)
    {
        return character != '"' && character != '\\' && character != '\n' && character != '\r';
    }

    bool endsBefore(char character) const
    {
        const bool breaksLine = character == '\n' || character == '\r';
        if (m_inString)
            return breaksLine && !m_inArray;
        if (m_depth == 0)
            return m_tokens > 0 && (breaksLine || (m_inArray && (character == ',' || character == ']')));
        // A brace at the start of a line begins the next record, unless this one is pretty-printed.
        return character == '{' && m_atLineStart && !m_inArray && !m_prettyPrinted;
    }

    void step(char character)
    {
        if (m_inString) {
            m_inString = m_escaped || character != '"';
            m_escaped = !m_escaped && character == '\\';
            return;
        }
        m_atLineStart = character == '\n' || character == '\r';
        m_prettyPrinted = m_prettyPrinted || (m_atLineStart && m_tokens == 1);
        m_tokens += !isJsonSpace(character);
        if (character == '"')
            m_inString = true;
        else if ((character == '{' || character == '[') && (m_depth > 0 || m_tokens == 1))
            ++m_depth;
        else if ((character == '}' || character == ']') && m_depth > 0)
            m_done = --m_depth == 0;
    }

    bool m_inArray;
    bool m_inString = false;
    bool m_escaped = false;
    bool m_atLineStart = false;
    bool m_prettyPrinted = false;
    bool m_done = false;
    qint64 m_tokens = 0;
    qint64 m_depth = 0;
};

class JsonRecords : public RecordReader
{
public:
    explicit JsonRecords(std::unique_ptr<TextSource> source)
        : m_source(std::move(source))
    {
    }

    std::optional<Document> next() override
    {
        const bool found = skipToValue();
        m_recordLine = m_line;
        if (!found && std::exchange(m_inArray, false))
            throw RecordError({},
                              Tr::tr("the file ends before its closing “]”, so it may have been cut short"));
        if (!found)
            return std::nullopt;

        std::string record;
        ValueScanner scanner(m_inArray);
        for (std::string_view text = m_source->peek(); !text.empty() && !scanner.isDone();
             text = m_source->peek()) {
            const std::string_view part = text.substr(0, scanner.scan(text));
            record += part;
            take(part);
            requireRecordFits(record.size(), m_recordLine);
        }
        try {
            return Document::parse(record);
        } catch (const RecordError& error) {
            if (m_line <= m_recordLine + 1)
                throw;
            throw RecordError(
                error.field(),
                Tr::tr("%1. The record seems to run to line %2, so nothing up to there can be read")
                    .arg(messageOf(error))
                    .arg(m_line));
        }
    }

    qint64 line() const override { return m_recordLine; }
    qint64 bytesRead() const override { return m_source->bytesRead(); }
    bool isTable() const override { return false; }
    QStringList notices() const override
    {
        QStringList all = m_source->notices();
        if (m_hasRemarks)
            all << Tr::tr("Comments and code fences between the records were left out.");
        return all;
    }

private:
    void take(std::string_view part)
    {
        for (const char character : part) {
            m_line += character == '\r' || (character == '\n' && m_previous != '\r');
            m_previous = character;
        }
        m_source->take(part.size());
    }

    bool skipToValue()
    {
        for (std::string_view text = m_source->peek(); !text.empty(); text = m_source->peek()) {
            const char character = text.front();
            // No value begins so: it is a comment, or the fence around what was pasted from a chat.
            m_inRemark = character == '#' || character == '/' || character == '`' ||
                         (m_inRemark && character != '\n' && character != '\r');
            if (m_inRemark) {
                m_hasRemarks = true;
                take(text.substr(0, 1));
                continue;
            }
            const bool opensFile = character == '[' && !m_started;
            if (opensFile || (m_inArray && character == ']'))
                m_inArray = opensFile;
            else if (!isJsonSpace(character) && character != ',')
                return m_started = true;
            m_started = m_started || opensFile;
            take(text.substr(0, 1));
        }
        return false;
    }

    std::unique_ptr<TextSource> m_source;
    bool m_started = false;
    bool m_inRemark = false;
    bool m_hasRemarks = false;
    bool m_inArray = false;
    char m_previous = 0;
    qint64 m_line = 1;
    qint64 m_recordLine = 0;
};

} // namespace

std::unique_ptr<RecordReader> jsonRecords(std::unique_ptr<TextSource> source)
{
    return std::make_unique<JsonRecords>(std::move(source));
}

} // namespace secondturn
