#include "storage/import/queryfile.h"

#include "models/common/containers.h"
#include "models/common/tr.h"
#include "models/common/unicode.h"
#include "storage/import/datasets/nativereader.h"
#include "storage/import/mapping/columnguess.h"
#include "storage/import/mapping/mappedreader.h"

#include <nlohmann/json.hpp>

namespace secondturn {

namespace {

/** A record with a "query" is native, unless its other keys are a table's columns. */
bool looksNative(const Field& record)
{
    if (!record.has("query"))
        return false;
    if (record["gold"].isObject() || record.has("intents") || record.has("candidates") ||
        record.has("judgments"))
        return true;
    QStringList doubts;
    const Mapping flat = guessColumns(record.namesOtherThan({}), {}, doubts);
    const auto isNativeToo = [](const Binding& binding) {
        return QStringList{"id", "query", "context", "history", "tools"}.contains(binding.column,
                                                                                  Qt::CaseInsensitive);
    };
    return doubts.isEmpty() && std::ranges::all_of(flat.bindings, isNativeToo);
}

} // namespace

QueryFile::QueryFile(const InputFile& file, const ImportOptions& options, const QStringList& companions)
    : m_options(options)
    , m_split(file.split)
    , m_idPrefix(file.idPrefix)
    , m_records(openImportable(file.path, options))
    , m_context{.path = file.path,
                .companions = companions,
                .labelsBy = options.labelsBy,
                .annotator = options.annotator,
                .winners = {options.winnerCodes},
                .questions = options.questions.value_or(StudyQuestions()),
                .knowsStudy = options.questions.has_value(),
                .options = &m_options}
{
    constexpr size_t recordsTried = 20; // the first few may be the bad ones
    constexpr qint64 bytesTried = 4 << 20;
    while (m_ahead.size() < recordsTried && (m_ahead.empty() || bytesRead() < bytesTried) && readAhead()) {
    }
    if (m_ahead.empty())
        throw Error(Tr::tr("it holds no records"));
    m_ahead.front().place.sharesLine = m_ahead.size() > 1 && m_ahead[1].place.sharesLine;
    chooseFormat();
}

bool QueryFile::readAhead()
{
    const auto nextPlace = [this] {
        return m_lastPlace = {m_records->line(), m_lastPlace.number + 1,
                              m_records->line() == m_lastPlace.line};
    };
    try {
        std::optional<Document> record = m_records->next();
        if (!record)
            return false;
        if (record->root().isObject() && record->root().size() > maxColumns)
            throw RecordError({}, Tr::tr("it has more than %1 fields").arg(maxColumns));
        m_ahead.push_back({nextPlace(), std::move(*record)});
    } catch (const RecordError& error) {
        m_ahead.push_back({nextPlace(), error});
    }
    return true;
}

std::vector<Field> QueryFile::recordsAhead() const
{
    std::vector<Field> records;
    for (const RawRecord& raw : m_ahead) {
        if (const auto* record = std::get_if<Document>(&raw.content))
            records.push_back(record->root());
    }
    return records;
}

void QueryFile::chooseFormat()
{
    const Format* named = findBy(knownFormats(), &Format::id, m_options.format);
    const std::vector<Field> records = recordsAhead();
    if (named || m_options.format == nativeFormat().id || records.empty()) {
        m_format = named ? *named : nativeFormat();
        return;
    }
    if (const Format* tool = bestKnownFormat(records.front());
        tool && tool->takesMapping && m_options.format.isEmpty()) {
        m_format = *tool;
        return;
    }
    if (m_options.format == tableFormatId || !m_options.mapping.bindings.empty())
        return readAsTable();
    if (!m_options.format.isEmpty())
        throw Error(Tr::tr("there is no format “%1”. The formats are: %2")
                        .arg(m_options.format, formatIds().join(", ")));

    const auto fitting = std::ranges::find_if(
        records, [](const Field& record) { return bestKnownFormat(record) || namesAQuery(record, {}); });
    if (const Format* known = fitting == records.end() ? nullptr : bestKnownFormat(*fitting))
        m_format = *known;
    else if (!m_records->isTable() && fitting != records.end() &&
             std::ranges::all_of(records, [](const Field& record) {
                 return looksNative(record) || !namesAQuery(record, {});
             }))
        m_format = {.id = nativeFormat().id, .read = [this](const Field& record, FileContext& file) {
                        static const Format native = nativeFormat();
                        return looksNative(record) || !record.has("query") ? native.read(record, file)
                                                                           : readRow(record);
                    }};
    else
        readAsTable();
}

void QueryFile::readAsTable()
{
    QStringList names;
    for (const Field& record : recordsAhead()) {
        for (const auto& [name, cell] :
             record.isObject() ? record.members() : std::vector<std::pair<QString, Field>>()) {
            if (!names.contains(name)) {
                names << name;
                m_columns.emplace_back(name, QString());
            }
            if (QString& sample = m_columns[names.indexOf(name)].second; sample.isEmpty())
                sample = excerpt(cell.isList() || cell.isObject() ? cell.opaque().text : cell.text(), 200);
        }
    }
    QStringList doubts;
    m_mapping = guessColumns(names, m_options.mapping, doubts);
    m_mappingProblem = doubts.isEmpty() ? mappingProblem(m_mapping, names) : doubts.join(". ");
    const bool hasSpareColumn = std::ranges::any_of(
        names, [this](const QString& name) { return m_mapping.targetOf(name) == Target::Meta; });
    if (hasSpareColumn && m_mapping.bound(Target::Candidate).empty() &&
        m_mapping.bound(Target::Chosen).empty())
        m_context.notice(noCandidatesHint());
    static const QRegularExpression vote("winner|prefer|vote|choice|verdict|better|^label$",
                                         QRegularExpression::CaseInsensitiveOption);
    for (const QString& name :
         m_mapping.bound(Target::Candidate).size() > 1 && m_mapping.bound(Target::Winner).empty()
             ? names.filter(vote)
             : QStringList()) {
        if (m_mapping.targetOf(name) == Target::Meta)
            m_context.notice(
                Tr::tr(
                    "The column “%1” was kept in meta. If it says which response won, choose it as a winner (--map winner=COLUMN).")
                    .arg(name));
    }
    m_format = {.id = tableFormatId,
                .read = [this](const Field& row, FileContext&) { return readRow(row); },
                .joinRules = m_mapping.joinRules};
}

std::optional<LabelledQuery> QueryFile::readRow(const Field& row)
{
    if (m_records->isTable())
        return readMapped(m_mapping, row, m_context);
    if (m_options.mapping.bindings.empty() && m_options.format.isEmpty() && row.has("candidates") &&
        looksNative(row))
        return nativeFormat().read(row, m_context);
    // JSON has no header, so a later record may bring a field that the first ones lacked.
    const QStringList names = row.namesOtherThan({});
    if (std::ranges::any_of(names, [this](const QString& name) {
            return !findBy(m_columns, &std::pair<QString, QString>::first, name);
        })) {
        QStringList doubts;
        return readMapped(guessColumns(names, m_options.mapping, doubts), row, m_context);
    }
    return readMapped(m_mapping, row, m_context);
}

void QueryFile::requireClearWinners()
{
    constexpr int recordsSearched = 20'000;
    if (winners().doubts(m_isAtEnd).empty())
        return;
    for (int count = 0; count < recordsSearched && next(); ++count) {
    }
    throw WinnerCodesInDoubt(winners().doubts(m_isAtEnd));
}

std::optional<LabelledQuery> QueryFile::placed(std::optional<LabelledQuery> labelled) const
{
    if (labelled && !m_options.dataset.isEmpty())
        labelled->query.dataset = m_options.dataset;
    if (labelled && !labelled->query.id.isEmpty())
        labelled->query.id.prepend(m_idPrefix);
    if (labelled && !m_split.isEmpty())
        labelled->query.meta = mergeObjects(labelled->query.meta, opaqueOf({{"split", toJson(m_split)}}));
    return labelled;
}

QStringList QueryFile::notices() const
{
    QStringList all = m_records->notices() + m_context.notices;
    for (const auto& [notice, count] : m_context.tallies)
        all << notice.arg(count);
    return all;
}

std::optional<FileRecord> QueryFile::next()
{
    if (!m_mappingProblem.isEmpty())
        throw Error(m_mappingProblem);
    if (!m_context.further.empty()) {
        FileRecord record{m_placeInHand, placed(std::move(m_context.further.front())), true};
        m_context.further.pop_front();
        return record;
    }
    m_isAtEnd = m_ahead.empty() && !readAhead();
    if (m_isAtEnd)
        return std::nullopt;
    const RawRecord raw = std::move(m_ahead.front());
    m_ahead.pop_front();
    if (const auto* error = std::get_if<RecordError>(&raw.content))
        return FileRecord{raw.place, *error};
    FileRecord record{.place = m_placeInHand = raw.place};
    m_context.winners.line = raw.place.line;
    try {
        record.content = placed(m_format.read(std::get<Document>(raw.content).root(), m_context));
    } catch (const RecordError& error) {
        record.content = error;
        m_context.further.clear();
    }
    return record;
}

} // namespace secondturn
