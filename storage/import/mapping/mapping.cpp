#include "storage/import/mapping/mapping.h"

#include "models/common/error.h"
#include "models/common/tr.h"
#include "storage/files/outputfile.h"
#include "storage/json/document.h"

#include "storage/files/inputfile.h"
#include <nlohmann/json.hpp>

namespace secondturn {

namespace {

Target targetNamed(const QString& id)
{
    if (const std::optional<Target> target = fromId<Target>(id))
        return *target;
    throw Error(Tr::tr("There is no field “%1”. The fields are: %2").arg(id, idsOf<Target>().join(", ")));
}

Binding readBinding(Target target, const Field& field)
{
    if (!field.isObject())
        return {target, field.text()};
    Binding binding{
        target,
        field["column"].text(),
        field["otherwise"].text(),
        field["constant"].exists() ? std::optional(field["constant"].text()) : std::nullopt,
        field["file_name"].boolean().value_or(false),
        field["when"].text(),
        QRegularExpression(field["pattern"].text(), QRegularExpression::DotMatchesEverythingOption),
        {},
        field["name"].text(),
        field["derived"].boolean().value_or(false)};
    if (!binding.pattern.isValid())
        field["pattern"].fail(binding.pattern.errorString());
    for (const auto& [from, to] : field["values"].members())
        binding.values[from] = to.text();
    return binding;
}

} // namespace

std::span<const Term> termsOf(Target)
{
    static constexpr Term terms[] = {
        {"id", QT_TRANSLATE_NOOP("Tr", "Id of the query")},
        {"query", QT_TRANSLATE_NOOP("Tr", "Query")},
        {"context", QT_TRANSLATE_NOOP("Tr", "Context")},
        {"intent", QT_TRANSLATE_NOOP("Tr", "Intent")},
        {"gold_answer", QT_TRANSLATE_NOOP("Tr", "Gold answer")},
        {"candidate", QT_TRANSLATE_NOOP("Tr", "Candidate response")},
        {"system", QT_TRANSLATE_NOOP("Tr", "System")},
        {"kind", QT_TRANSLATE_NOOP("Tr", "Kind")},
        {"reply", QT_TRANSLATE_NOOP("Tr", "User's reply")},
        {"final_answer", QT_TRANSLATE_NOOP("Tr", "Final answer")},
        {"ambiguous", QT_TRANSLATE_NOOP("Tr", "Ambiguous (yes or no)")},
        {"tags", QT_TRANSLATE_NOOP("Tr", "Gold tags")},
        {"chosen", QT_TRANSLATE_NOOP("Tr", "Chosen candidate")},
        {"rejected", QT_TRANSLATE_NOOP("Tr", "Rejected candidate")},
        {"winner", QT_TRANSLATE_NOOP("Tr", "An annotator's winner")},
        {"outcome", QT_TRANSLATE_NOOP("Tr", "Outcome")},
        {"intent_id", QT_TRANSLATE_NOOP("Tr", "Id of the intent")},
        {"weight", QT_TRANSLATE_NOOP("Tr", "Weight of the intent")},
        {"source", QT_TRANSLATE_NOOP("Tr", "Source of the final answer")},
        {"annotator", QT_TRANSLATE_NOOP("Tr", "Annotator")},
        {"annotator_kind", QT_TRANSLATE_NOOP("Tr", "Kind of annotator")},
        {"note", QT_TRANSLATE_NOOP("Tr", "Annotator's note")},
        {"history", QT_TRANSLATE_NOOP("Tr", "Earlier messages (JSON)")},
        {"tools", QT_TRANSLATE_NOOP("Tr", "Tools (JSON)")},
        {"meta", QT_TRANSLATE_NOOP("Tr", "Keep in meta")},
        {"ignore", QT_TRANSLATE_NOOP("Tr", "Leave out")},
    };
    return terms;
}

bool isRepeatable(Target target)
{
    switch (target) {
    case Target::Id:
    case Target::Query:
    case Target::Intent:
    case Target::IntentId:
    case Target::Ambiguous:
    case Target::Chosen:
    case Target::Annotator:
    case Target::AnnotatorKind:
    case Target::History:
    case Target::Tools:
    case Target::AnswerSource: return false;
    default: return true;
    }
}

std::vector<const Binding*> Mapping::bound(Target target) const
{
    std::vector<const Binding*> found;
    for (const Binding& binding : bindings) {
        if (binding.target == target)
            found.push_back(&binding);
    }
    return found;
}

Target Mapping::targetOf(const QString& column) const
{
    const auto found =
        std::ranges::find_if(bindings, [&](const Binding& binding) { return binding.reads(column); });
    return found == bindings.end() ? Target::Meta : found->target;
}

void Mapping::assign(const QString& column, Target target)
{
    if (target != Target::Meta && targetOf(column) == target)
        return;
    std::erase_if(bindings, [&](const Binding& binding) { return binding.reads(column); });
    bindings.push_back({target, column});
}

QString Mapping::summary() const
{
    QStringList parts;
    for (const Binding& binding : bindings) {
        if (binding.target != Target::Meta)
            parts << idOf(binding.target) + '=' + binding.column;
    }
    return parts.join(", ");
}

Mapping parseMapping(const QString& json)
{
    const Document document = Document::parse(json);
    const Field root = document.root();
    const auto isOn = [&](const char* name) { return root[name].boolean().value_or(false); };
    Mapping mapping{{},
                    root["dataset"].text(),
                    {},
                    isOn("only_required"),
                    isOn("each_row_is_a_query"),
                    isOn("keep_empty_candidates"),
                    {isOn("ambiguous_wins"), isOn("first_wording_stands")},
                    isOn("unescape_quotes")};
    for (const QString& column : root["required"].texts())
        mapping.required.push_back(column.toStdString());
    for (const auto& [code, meaning] : root["winner_codes"].members())
        mapping.winnerCodes[plainCode(code)] = winnerNamed(meaning.text());
    for (const auto& [id, sources] : root["fields"].members()) {
        for (const Field& source : sources.isList() ? sources.items() : std::vector{sources})
            mapping.bindings.push_back(readBinding(targetNamed(id), source));
    }
    if (mapping.bound(Target::Query).empty())
        throw Error(Tr::tr("it maps no column to “query”"));
    return mapping;
}

Mapping loadMapping(const QString& path)
{
    constexpr qint64 largest = 1 << 20;
    try {
        return parseMapping(QString::fromUtf8(readStartOf(path, largest)));
    } catch (const Error& error) {
        throw Error(Tr::tr("%1 is not a mapping: %2").arg(path, messageOf(error)));
    }
}

void saveMapping(const Mapping& mapping, const QString& path)
{
    Json json{{"fields", Json::object()}};
    for (const Binding& binding : mapping.bindings)
        json["fields"][idOf(binding.target).toStdString()].push_back(toJson(binding.column));
    for (const auto& [code, meaning] : mapping.winnerCodes)
        json["winner_codes"][code.toStdString()] = toJson(idOf(meaning));
    OutputFile file(path);
    file.write(json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n');
    file.commit();
}

Binding parseBinding(const QString& text)
{
    if (!text.contains('='))
        throw Error(Tr::tr("--map takes FIELD=COLUMN, not “%1”.").arg(text));
    return {targetNamed(text.section('=', 0, 0).trimmed().toLower()), text.section('=', 1).trimmed()};
}

} // namespace secondturn
