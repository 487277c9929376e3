#include "storage/study/setupfile.h"

#include "models/common/containers.h"
#include "storage/files/inputfile.h"
#include "storage/files/outputfile.h"
#include "storage/json/document.h"
#include "storage/json/playjson.h"
#include "storage/json/questionjson.h"
#include "storage/sqlite/connection.h"
#include "storage/study/identity.h"
#include "storage/tables/setupstore.h"

#include <QRegularExpression>
#include <nlohmann/json.hpp>

namespace secondturn {

namespace {

constexpr size_t mostEntries = 2000;

Json protocolJson(const Protocol& protocol)
{
    Json json = Json::object();
    for (const ProtocolSwitch& each : protocolSwitches)
        json[each.name] = protocol.*each.member;
    for (const ProtocolNumber& each : protocolNumbers)
        json[each.name] = protocol.*each.member;
    json["order_by_score"] = toJson(protocol.orderScore);
    return json;
}

Json tagJson(const Tag& tag)
{
    Json json{{"id", toJson(tag.id)}, {"name", toJson(tag.name)}};
    putIfSet(json, "parent", tag.parent);
    putIfSet(json, "definition", tag.definition);
    putIfSet(json, "example", tag.example);
    putIfSet(json, "key", tag.key);
    putIfSet(json, "retired", tag.retired);
    return json;
}

Json criterionJson(const Criterion& criterion)
{
    Json json{{"id", toJson(criterion.id)},
              {"name", toJson(criterion.name)},
              {"question", toJson(criterion.question)}};
    putIfSet(json, "retired", criterion.retired);
    return json;
}

template <typename Entry, typename Write>
Json listJson(const std::vector<Entry>& entries, Write write)
{
    Json list = Json::array();
    for (const Entry& entry : entries)
        list.push_back(write(entry));
    return list;
}

void readProtocol(const Field& field, Protocol& protocol)
{
    QStringList names{"order_by_score"};
    if (field.has("order_by_score"))
        protocol.orderScore = field["order_by_score"].text().trimmed();
    for (const ProtocolSwitch& each : protocolSwitches) {
        names << each.name;
        protocol.*each.member = field[each.name].boolean().value_or(protocol.*each.member);
    }
    for (const ProtocolNumber& each : protocolNumbers) {
        names << each.name;
        protocol.*each.member =
            field[each.name].integer(each.lowest, each.highest).value_or(protocol.*each.member);
    }
    refuseUnknownKeys(field, names);
}

Tag readTag(const Field& field)
{
    static const QRegularExpression letter(R"(\A\p{L}?\z)");
    refuseUnknownKeys(field, {"id", "name", "parent", "definition", "example", "key", "retired"});
    const QString key = field["key"].text().trimmed().toUpper();
    if (!key.contains(letter))
        field["key"].failExpecting(Tr::tr("one letter"));
    const QString id = field["id"].requiredText().trimmed();
    return {id,
            field["parent"].text().trimmed(),
            field["name"].exists() ? field["name"].requiredText() : id,
            field["definition"].text(),
            field["example"].text(),
            key,
            field["retired"].boolean().value_or(false)};
}

Criterion readCriterion(const Field& field)
{
    refuseUnknownKeys(field, {"id", "name", "question", "retired"});
    const QString id = field["id"].requiredText().trimmed();
    return {id, field["name"].exists() ? field["name"].requiredText() : id, field["question"].text(),
            field["retired"].boolean().value_or(false)};
}

/** The file's entries, and after them as retired the study's others, which labels may refer to. */
template <typename Entry>
std::vector<Entry> readEntries(const Field& list, Entry (*read)(const Field&), const std::vector<Entry>& kept)
{
    if (list.size() > mostEntries)
        list.fail(Tr::tr("it has more than %L1 entries").arg(mostEntries));
    std::vector<Entry> entries;
    for (const Field& field : list.items()) {
        Entry entry = read(field);
        if (findBy(entries, &Entry::id, entry.id))
            field["id"].fail(Tr::tr("the id “%1” is used twice").arg(entry.id));
        entries.push_back(std::move(entry));
    }
    for (const Entry& entry : kept) {
        if (!findBy(entries, &Entry::id, entry.id))
            entries.emplace_back(entry).retired = true;
    }
    return entries;
}

Taxonomy readTaxonomy(const Field& list, const std::vector<Tag>& kept)
{
    const std::vector<Tag> tags = readEntries(list, readTag, kept);
    // They are put under their parents one by one, which is how the taxonomy finds a loop or a key given
    // twice.
    std::vector<Tag> loose;
    std::ranges::transform(tags, std::back_inserter(loose), [](const Tag& tag) { return Tag{.id = tag.id}; });
    Taxonomy taxonomy(loose);
    const std::vector<Field> fields = list.items();
    for (size_t place = 0; place < tags.size(); ++place) {
        const Field& field = place < fields.size() ? fields[place] : list;
        if (!tags[place].parent.isEmpty() && !taxonomy.find(tags[place].parent))
            field["parent"].fail(Tr::tr("there is no tag with the id “%1”").arg(tags[place].parent));
        try {
            taxonomy.update(tags[place]);
        } catch (const Error& error) {
            field.fail(messageOf(error));
        }
    }
    return taxonomy;
}

void applyDocument(Connection& db, const Field& root)
{
    refuseUnknownKeys(root, {"protocol", "guidelines", "taxonomy", "rubric", "questions"});
    // Before there is any query, nothing can refer to what the file leaves out.
    const bool isEmpty = !db.integer("SELECT 1 FROM queries LIMIT 1");
    for (const auto& [key, table] :
         {std::pair{"taxonomy", "tags"}, {"rubric", "criteria"}, {"questions", "questions"}}) {
        if (isEmpty && root[key].exists())
            db.runScript(QString("DELETE FROM ") + table);
    }
    changeSetup(db, [&](StudySetup& setup) {
        readProtocol(root["protocol"], setup.protocol);
        if (root["guidelines"].exists())
            setup.guidelines = root["guidelines"].text();
        if (root["taxonomy"].exists())
            setup.taxonomy = readTaxonomy(root["taxonomy"], setup.taxonomy.tags());
        if (root["rubric"].exists())
            setup.rubric = readEntries(root["rubric"], readCriterion, setup.rubric);
        if (root["questions"].exists())
            setup.questions = readQuestions(root["questions"]);
    });
}

template <typename Entry>
QStringList newlyRetired(const std::vector<Entry>& before, const std::vector<Entry>& after)
{
    QStringList ids;
    for (const Entry& entry : after) {
        if (const Entry* earlier = findBy(before, &Entry::id, entry.id);
            earlier && !earlier->retired && entry.retired)
            ids << entry.id;
    }
    return ids;
}

QString describeRetired(const StudySetup& before, const StudySetup& after)
{
    const QStringList ids = newlyRetired(before.questions, after.questions) +
                            newlyRetired(before.taxonomy.tags(), after.taxonomy.tags()) +
                            newlyRetired(before.rubric, after.rubric);
    return ids.isEmpty()
               ? QString()
               : Tr::tr(
                     "These are no longer asked, but their labels are kept: %1. To bring one back, list it in the file.")
                     .arg(ids.join(", "));
}

} // namespace

std::string setupDocument(const Study& study)
{
    StudySetup setup;
    study.read([&](Connection& db) { setup = readStoredSetup(db); });
    const Json json{{"protocol", protocolJson(setup.protocol)},
                    {"guidelines", toJson(setup.guidelines)},
                    {"taxonomy", listJson(setup.taxonomy.tags(), tagJson)},
                    {"rubric", listJson(setup.rubric, criterionJson)},
                    {"questions", listJson(setup.questions,
                                           [](const StudyQuestion& question) { return toJson(question); })}};
    return json.dump(2, ' ', false, Json::error_handler_t::replace);
}

void saveSetupFile(const Study& study, const QString& path)
{
    study.refuseAsOutput(path);
    OutputFile file(path);
    file.write(setupDocument(study) + '\n');
    file.commit();
}

QString applySetupFile(Study& study, const QString& path)
{
    refusePack(study);
    try {
        const Document document = Document::parse(readTextFile(path, 8));
        if (!document.root().isObject())
            document.root().failExpecting(Tr::tr("an object"));
        QString retired;
        study.write([&](Connection& db) {
            const StudySetup before = readStoredSetup(db);
            applyDocument(db, document.root());
            retired = describeRetired(before, readStoredSetup(db));
        });
        return retired;
    } catch (const RecordError& error) {
        throw Error(error.field().isEmpty()
                        ? Tr::tr("%1: %2").arg(path, messageOf(error))
                        : Tr::tr("%1, key %2: %3").arg(path, error.field(), messageOf(error)));
    }
}

} // namespace secondturn
