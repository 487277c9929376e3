#include "storage/import/datasets/format.h"

#include "models/common/containers.h"
#include "models/common/tr.h"
#include "storage/files/resource.h"
#include "storage/import/datasets/nativereader.h"
#include "storage/import/mapping/columnguess.h"
#include "storage/import/mapping/mappedreader.h"

#include <QDir>

namespace secondturn {

// CMake lists each storage/import/datasets/known/NAME.cpp here as KNOWN_FORMAT(NAMEFormat).
#define KNOWN_FORMAT(make) Format make();
#include "knownformats.inc"
#undef KNOWN_FORMAT

namespace {

/** A record whose fields have other types than the format's is none of its. */
size_t fitOf(const Format& format, const Field& record)
{
    try {
        return format.fit(record);
    } catch (const RecordError&) {
        return 0;
    }
}

Format presetFormat(const QString& id)
{
    const Mapping mapping = parseMapping(resourceText("formats/" + id + ".json"));
    const auto fit = [mapping, hasAll = having(mapping.required)](const Field& record) -> size_t {
        return mapping.onlyRequired && record.namesOtherThan({}).size() != std::ssize(mapping.required)
                   ? 0
                   : hasAll(record);
    };
    return {
        id, fit,
        [mapping](const Field& record, FileContext& file) {
            if (mapping.onlyRequired) // its columns have everyday names
                file.notice(
                    Tr::tr(
                        "It has the columns of the dataset “%1”, and its labels were read as that dataset's. If it is your own, choose the format “table” (--format table).")
                        .arg(mapping.dataset));
            return readMapped(mapping, record, file);
        },
        mapping.joinRules};
}

} // namespace

void FileContext::notice(const QString& text)
{
    constexpr qsizetype most = 20;
    if (notices.size() < most && !notices.contains(text))
        notices << text;
}

Annotator FileContext::labeller(const QString& name)
{
    if (!name.isEmpty())
        return {name, labelsBy};
    if (labelsBy == AnnotatorKind::Person && annotator.isEmpty())
        notice(Tr::tr(
            "It doesn't say who made its labels, so they count as a person's. If a model made them, say so (--labels-by model)."));
    unnamed = !annotator.isEmpty()                ? annotator
              : labelsBy == AnnotatorKind::Person ? unnamedLabeller
                                                  : unnamedLabeller + '-' + idOf(labelsBy);
    return {unnamed, labelsBy};
}

QString FileContext::stem() const
{
    static const QRegularExpression suffixes(
        R"((-\d{5}-of-\d{5})?(\.(json|jsonl|ndjson|csv|tsv|txt|xlsx|parquet))?(\.(gz|zst|xz|bz2|zip))?$)",
        QRegularExpression::CaseInsensitiveOption);
    return QFileInfo(path).fileName().remove(suffixes);
}

void FileContext::eachRecordOf(const QString& file, const std::function<void(const Field&)>& visit) const
{
    if (!QFileInfo(file).isFile())
        throw Error(Tr::tr("this format is read twice, so it can't come from a pipe"));
    const std::unique_ptr<RecordReader> records = openImportable(file, *options);
    for (bool isAtEnd = false; !isAtEnd;) {
        try {
            const std::optional<Document> record = records->next();
            isAtEnd = !record;
            if (record)
                visit(record->root());
        } catch (const RecordError&) {
            continue;
        }
    }
}

QString FileContext::settle(Doubt doubt, const QStringList& answers, const QString& why) const
{
    const auto given = options->settled.find(doubt);
    const qsizetype chosen =
        given == options->settled.end()
            ? -1
            : answers.indexOf(QRegularExpression(QRegularExpression::escape(given->second),
                                                 QRegularExpression::CaseInsensitiveOption));
    if (chosen < 0)
        throw InDoubt(doubt, answers, why);
    return answers[chosen];
}

bool namesAQuery(const Field& record, const Mapping& given)
{
    if (const Binding* query = findBy(given.bindings, &Binding::target, Target::Query))
        return record.has(query->column.toStdString());
    QStringList doubts;
    return !guessColumns(record.namesOtherThan({}), given, doubts).bound(Target::Query).empty() ||
           !doubts.isEmpty();
}

std::unique_ptr<RecordReader> openImportable(const QString& path, const ImportOptions& options)
{
    return openRecords(path, options.container, [mapping = options.mapping](const Field& record) {
        return record.size() <= maxColumns && (bestKnownFormat(record) || namesAQuery(record, mapping));
    });
}

std::function<size_t(const Field&)> having(std::vector<std::string> names)
{
    return [names = std::move(names)](const Field& record) {
        return std::ranges::all_of(names, [&](const std::string& name) { return record.has(name); })
                   ? names.size()
                   : 0;
    };
}

const std::vector<Format>& knownFormats()
{
    static const std::vector<Format> all = [] {
        std::vector<Format> formats;
#define KNOWN_FORMAT(make) formats.push_back(make());
#include "knownformats.inc"
#undef KNOWN_FORMAT
        for (const QFileInfo& preset : QDir(":/formats").entryInfoList(QDir::Files, QDir::Name))
            formats.push_back(presetFormat(preset.completeBaseName()));
        return formats;
    }();
    return all;
}

const Format* bestKnownFormat(const Field& record)
{
    const Format* best = nullptr;
    size_t bestFit = 0;
    for (const Format& format : knownFormats()) {
        if (const size_t fit = fitOf(format, record); fit > bestFit) {
            best = &format;
            bestFit = fit;
        }
    }
    return best;
}

QStringList formatIds()
{
    QStringList ids;
    for (const Format& format : knownFormats())
        ids << format.id;
    ids.sort();
    return QStringList{nativeFormat().id, tableFormatId} + ids;
}

} // namespace secondturn
