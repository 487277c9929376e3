#pragma once

#include "models/common/error.h"
#include "storage/import/datasets/format.h"
#include "storage/import/inputs.h"

#include <deque>
#include <variant>

namespace secondturn {

struct RecordPlace {
    qint64 line = 0;
    qint64 number = 0;       // among the file's records
    bool sharesLine = false; // so that the line alone doesn't find it
};

/** One record of a file: the query that it gives, if any, or what is wrong with it. */
struct FileRecord {
    RecordPlace place;
    std::variant<std::optional<LabelledQuery>, RecordError> content;
    bool isFurther = false; // a further query of the record before

    /** Hands the query over, or throws the error. */
    std::optional<LabelledQuery> take()
    {
        if (const auto* error = std::get_if<RecordError>(&content))
            throw RecordError(*error);
        return std::get<0>(std::move(content));
    }
};

/** Streams a file as queries, in the format given or the one that its first records show. */
class QueryFile
{
public:
    /** Throws Error, as next() does, for what is wrong with the file as a whole. */
    explicit QueryFile(const InputFile& file, const ImportOptions& options = {},
                       const QStringList& companions = {});
    Q_DISABLE_COPY_MOVE(QueryFile)

    std::optional<FileRecord> next();
    /** Throws WinnerCodesInDoubt if the records so far leave any so, after reading on to collect the others.
     */
    void requireClearWinners();
    const WinnerTally& winners() const { return m_context.winners; }
    /** The study's, and those that the records so far have brought. */
    const StudyQuestions& questions() const { return m_context.questions; }
    bool isAtEnd() const { return m_isAtEnd; }

    const Format& format() const { return m_format; }
    QStringList notices() const;
    /** The name that labels got for lack of their own; empty while there are none. */
    const QString& unnamedLabeller() const { return m_context.unnamed; }
    qint64 bytesRead() const { return m_records->bytesRead(); }

    // For a file that is read as a table.
    /** The columns of the first records, each with its first value. */
    const std::vector<std::pair<QString, QString>>& columns() const { return m_columns; }
    const Mapping& mapping() const { return m_mapping; }

private:
    struct RawRecord {
        RecordPlace place;
        std::variant<Document, RecordError> content;
    };

    bool readAhead();
    std::vector<Field> recordsAhead() const;
    std::optional<LabelledQuery> placed(std::optional<LabelledQuery> labelled) const;
    void chooseFormat();
    void readAsTable();
    std::optional<LabelledQuery> readRow(const Field& row);

    ImportOptions m_options;
    QString m_split;
    QString m_idPrefix;
    std::unique_ptr<RecordReader> m_records;
    std::deque<RawRecord> m_ahead;
    RecordPlace m_lastPlace;
    RecordPlace m_placeInHand;
    bool m_isAtEnd = false;
    FileContext m_context;
    Format m_format;
    std::vector<std::pair<QString, QString>> m_columns;
    Mapping m_mapping;
    QString m_mappingProblem; // next() throws it
};

} // namespace secondturn
