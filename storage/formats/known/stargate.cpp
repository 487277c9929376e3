// STaR-GATE (Andukuri et al. 2024): a list of prompts, imported together with a list of personas.

#include "models/common/error.h"
#include "models/common/random.h"
#include "models/common/tr.h"
#include "storage/formats/building.h"
#include "storage/formats/format.h"
#include "storage/records/recordreader.h"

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

/** By the file's name, or else because it describes people and asks nothing. */
bool holdsPersonas(const QString& path)
{
    static const QRegularExpression selfDescription(
        R"(^(I am|I['’]m|My name|You are|Meet|An? [\w -]{0,40} who|\p{Lu}\w+( \p{Lu}\w+)?(,| is) an?) [^?]*$)");
    const QString name = QFileInfo(path).fileName().toLower();
    const QStringList sample = stringsIn(path, 20);
    if (sample.isEmpty() || name.contains("persona") || name.contains("prompt"))
        return !sample.isEmpty() && name.contains("persona");
    return sample.filter(selfDescription).size() * 2 > sample.size();
}

const QStringList& personasFor(FileContext& file)
{
    if (!file.personas) {
        file.personas.emplace();
        file.isPersonaFile = holdsPersonas(file.path) &&
                             (QFileInfo(file.path).fileName().contains("persona", Qt::CaseInsensitive) ||
                              !file.companions.isEmpty());
        for (const QString& companion : file.companions) {
            if (holdsPersonas(companion))
                *file.personas << stringsIn(companion, std::numeric_limits<int>::max());
        }
    }
    return *file.personas;
}

std::optional<LabelledQuery> readStarGate(const Field& record, FileContext& file)
{
    constexpr size_t personasPerPrompt = 8;
    const QStringList& all = personasFor(file);
    if (file.isPersonaFile) {
        if (std::ranges::all_of(file.companions, [](const QString& other) {
                return holdsPersonas(other) || stringsIn(other, 1).isEmpty();
            }))
            throw Error(Tr::tr(
                "it holds personas. Import it together with the file of prompts that they are to play"));
        return std::nullopt;
    }
    Query query{.dataset = "star-gate", .text = record.requiredText()};
    std::vector<QString> personas(all.begin(), all.end());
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
