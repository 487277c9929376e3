// STaR-GATE (Andukuri et al. 2024): a list of prompts, imported together with a list of personas.

#include "models/common/error.h"
#include "models/common/random.h"
#include "models/common/tr.h"
#include "storage/import/containers/recordreader.h"
#include "storage/import/datasets/building.h"
#include "storage/import/datasets/format.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace secondturn {

namespace {

/** Empty unless the file is a list of strings. */
QStringList stringsIn(const QString& path, qsizetype most)
{
    QStringList strings;
    try {
        const auto records = openRecords(path, {}, [](const Field&) { return false; });
        for (auto record = records->next(); record && record->root().isText() && strings.size() < most;
             record = records->next())
            strings << record->root().text();
    } catch (const Error&) {
        return {}; // it is reported when its own turn comes
    }
    return strings;
}

/** The folders of `path` that not all of the import's files share, and its name. */
QStringList ownPartOf(const QString& path, const QStringList& all)
{
    QStringList parts = QFileInfo(path).absoluteFilePath().toLower().split('/');
    qsizetype shared = parts.size() - (all.size() > 1 ? 1 : 3); // of a lone file, two folders count
    for (const QString& other : all) {
        const QStringList others = QFileInfo(other).absoluteFilePath().toLower().split('/');
        shared = std::min(shared, std::ranges::mismatch(parts, others).in1 - parts.begin());
    }
    return parts.mid(std::max<qsizetype>(shared, 0));
}

bool describesAPerson(const QString& text)
{
    static const QRegularExpression opening(
        R"(^\W*(\d+\W+)?(I am|I['’]m|My name|You are|Meet|As an? |Name:|Persona\b|An? [\w -]{0,40}( who|year-old)|(Dr\. )?\p{Lu}[\w'’-]+( ["“]?\p{Lu}[\w'’"”-]+){0,3}(, (aged? )?\d\d\b|,? \(\d\d\)|(,| is|:| [-–]) (an?|\d\d) )))",
        QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression request(
        R"(\?|\b(please|help me|tell me|give me|I need)\b|(^|[.,] )(suggest|recommend|write|explain|list|plan|create)\b)",
        QRegularExpression::CaseInsensitiveOption);
    return text.contains(opening) && !text.contains(request);
}

/** The published files are named by split, in a folder for each role, with the personas' names beside them.
 */
StringsRole roleOf(const QString& path, const QStringList& all)
{
    static const QRegularExpression names(R"((^|[\W_])names\.)");
    static const QRegularExpression personas(R"((?<![a-z])personas?(?![a-z]))");
    static const QRegularExpression prompts("prompt|instruct|question|quer(y|ies)");
    const QStringList sample = stringsIn(path, 20);
    if (sample.isEmpty())
        return StringsRole::Other;
    const QStringList parts = ownPartOf(path, all);
    if (all.size() > 1 && parts.back().contains(names))
        return StringsRole::Names;
    for (auto part = parts.rbegin(); part != parts.rend(); ++part) {
        // A lone file's folder may be named after the whole project, so it must say nothing else.
        const bool isOwn = all.size() > 1 || part == parts.rbegin();
        if (isOwn ? part->contains(personas) : *part == "personas")
            return StringsRole::Personas;
        if (isOwn ? part->contains(prompts) : *part == "prompts")
            return StringsRole::Prompts;
    }
    return std::ranges::count_if(sample, describesAPerson) * 2 > sample.size() ? StringsRole::Personas
                                                                               : StringsRole::Prompts;
}

/** Finds out what this file and its companions hold, once. */
void survey(FileContext& file)
{
    const QStringList all = file.companions + QStringList{file.path};
    file.role = roleOf(file.path, all);
    bool hasPrompts = false;
    for (const QString& companion : file.companions) {
        const StringsRole role = roleOf(companion, all);
        hasPrompts = hasPrompts || role == StringsRole::Prompts;
        if (role == StringsRole::Personas)
            file.personas << stringsIn(companion, std::numeric_limits<int>::max());
    }
    if (file.role == StringsRole::Personas && !hasPrompts)
        throw Error(Tr::tr(
            "it holds personas. Import it together with the file of prompts that they are to play. If these are prompts, put “prompts” in the file's name"));
    if (file.role == StringsRole::Prompts && file.personas.isEmpty() && hasPrompts)
        file.notice(Tr::tr(
            "Its texts were read as queries. If they are personas, put “personas” in the name of the file or its folder."));
    if (file.role == StringsRole::Names)
        file.notice(Tr::tr("It holds the personas' names, which are not needed."));
}

std::optional<LabelledQuery> readStarGate(const Field& record, FileContext& file)
{
    constexpr size_t personasPerPrompt = 8;
    if (!file.role)
        survey(file);
    if (file.role == StringsRole::Personas || file.role == StringsRole::Names)
        return std::nullopt;
    Query query{.dataset = "star-gate", .text = record.requiredText()};
    std::vector<QString> personas(file.personas.begin(), file.personas.end());
    if (personas.size() > personasPerPrompt) {
        file.notice(Tr::tr("Each prompt got a seeded sample of %1 of the %2 personas.")
                        .arg(personasPerPrompt)
                        .arg(personas.size()));
        SeededRandom(stableHash({query.text})).shuffle(personas);
        personas.resize(personasPerPrompt);
    }
    for (const QString& persona : personas)
        addIntent(query, {.goal = persona});
    return LabelledQuery{query};
}

} // namespace

Format stargateFormat()
{
    return {"star-gate", [](const Field& record) -> size_t { return record.isText() ? 1 : 0; }, readStarGate};
}

} // namespace secondturn
