#include "storage/import/inputs.h"

#include "models/common/tr.h"
#include "models/common/unicode.h"
#include "storage/import/queryfile.h"

#include <QDirIterator>

namespace secondturn {

namespace {

/** Of "data/train-00000-of-00002.parquet", "train/0000.parquet" or "pairs.test.jsonl"; empty if the path
 * names none. */
QString splitNamedIn(const QString& path)
{
    static const QRegularExpression shard(R"(([^/]+?)-\d{5}-of-\d{5}[^/]*$)");
    static const QRegularExpression word(R"((?:^|[/._-])(train|validation|valid|val|dev|test)(?=[/._-]))",
                                         QRegularExpression::CaseInsensitiveOption);
    const QString named = shard.match(path).captured(1);
    const QString found = word.match(path).captured(1).toLower();
    return named.isEmpty() || (!found.isEmpty() && !named.contains(found)) || named == "data" ? found : named;
}

std::vector<InputFile> shardsIn(const QString& folder)
{
    static const QRegularExpression text(R"(\.(jsonl?|ndjson|csv|tsv|eval)(\.(gz|zst|xz|bz2))?$)",
                                         QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression noData(R"((^|/)(dataset_infos?|dataset_dict|state|logs)\.json$)");
    QStringList all; // hidden files, such as the .cache of a download, aren't listed
    for (QDirIterator entries(QDir(folder).absolutePath(), QDir::Files, QDirIterator::Subdirectories);
         entries.hasNext();)
        all << QDir(folder).relativeFilePath(entries.next());
    all.removeIf([](const QString& name) { return name.contains(noData); });
    QStringList names =
        all.filter(QRegularExpression(R"(\.parquet$)", QRegularExpression::CaseInsensitiveOption));
    names = names.isEmpty() ? all.filter(text) : names;
    if (names.isEmpty())
        throw Error(Tr::tr("%1 holds no Parquet, JSON or CSV file.").arg(folder));
    names.sort();

    std::vector<InputFile> files;
    QStringList subsets;
    for (const QString& name : std::as_const(names)) {
        files.push_back({QDir(folder).filePath(name), splitNamedIn(name)});
        QStringList above = name.split('/').mid(0, name.count('/'));
        above.removeAll(files.back().split);
        subsets << QDir::cleanPath(QDir(folder).filePath(above.join('/')));
    }
    subsets.removeDuplicates();
    if (subsets.size() > 1)
        throw Error(Tr::tr("%1 holds several datasets. Import one of these: %2")
                        .arg(folder, excerpt(subsets.join(", "), 600)));
    return files;
}

/** Splits that each count their rows from the start have the same ids for different queries. */
bool splitsShareIds(const std::vector<InputFile>& files, const ImportOptions& options)
{
    constexpr int recordsCompared = 200;
    std::map<QString, const InputFile*> firstOfSplit;
    for (const InputFile& file : files) {
        if (!file.split.isEmpty())
            firstOfSplit.try_emplace(file.split, &file);
    }
    if (firstOfSplit.size() < 2)
        return false;
    QHash<QString, std::pair<QString, QString>> seen; // the split and the text, by id
    for (const auto& [split, input] : firstOfSplit) {
        try {
            QueryFile file(*input, options);
            for (int count = 0; count < recordsCompared; ++count) {
                const std::optional<FileRecord> record = file.next();
                const auto* read =
                    record ? std::get_if<std::optional<LabelledQuery>>(&record->content) : nullptr;
                if (!read || !*read || (*read)->query.id.isEmpty())
                    continue;
                const Query& query = (*read)->query;
                const auto [otherSplit, otherText] = seen.value(query.id, {split, query.text});
                if (otherSplit != split && otherText != query.text)
                    return true;
                seen.insert(query.id, {otherSplit, otherText});
            }
        } catch (const Error&) { // it is said when the file's turn comes
        }
    }
    return false;
}

} // namespace

Inputs::Inputs(const QStringList& paths, const ImportOptions& options)
{
    std::vector<InputFile> named;
    for (const QString& path : paths) {
        if (QFileInfo(path).isDir())
            std::ranges::copy(shardsIn(path), std::back_inserter(files));
        else
            named.push_back(files.emplace_back(InputFile{
                path, path.contains("-of-") ? splitNamedIn(QFileInfo(path).fileName()) : QString()}));
    }
    std::map<QString, Format> formats;
    for (const InputFile& file : files.size() > 1 && !named.empty() ? files : std::vector<InputFile>()) {
        try {
            if (QFileInfo(file.path).isFile()) // a pipe can't be read twice
                formats[file.path] = QueryFile(file, options).format();
        } catch (const Error&) { // it is said when the file's turn comes
        }
    }
    std::erase_if(files, [&](const InputFile& file) {
        const auto own = formats.find(file.path);
        const bool isLookup = std::ranges::any_of(formats, [&](const auto& other) {
            return other.second.looksUp && (own == formats.end() || own->second.id != other.second.id) &&
                   other.second.looksUp(file.path);
        });
        if (isLookup)
            lookups << file.path;
        return isLookup;
    });
    if (splitsShareIds(files, options)) {
        for (InputFile& file : files)
            file.idPrefix = file.split.isEmpty() ? QString() : file.split + '-';
    }
}

QStringList Inputs::companionsOf(const InputFile& file) const
{
    QStringList others = lookups;
    for (const InputFile& other : files) {
        if (other.path != file.path)
            others << other.path;
    }
    return others;
}

} // namespace secondturn
