#include "models/filter/attributes.h"

#include "models/common/jsonview.h"
#include "models/common/language.h"
#include "models/study/revisions.h"
#include "models/study/sides.h"

namespace secondturn {

namespace {

/** A name may hold dots itself, as a model's often does. */
JsonView valueAt(const JsonView& object, const QString& path)
{
    if (JsonView whole = object[path]; whole.exists())
        return whole;
    for (qsizetype dot = path.indexOf('.'); dot >= 0; dot = path.indexOf('.', dot + 1)) {
        if (const JsonView inner = object[path.left(dot)]; inner.isObject())
            return valueAt(inner, path.mid(dot + 1));
    }
    return {};
}

void addEntries(const QString& path, const JsonView& value, std::vector<std::pair<QString, QString>>& entries)
{
    constexpr size_t mostEntries = 300;
    for (const auto& [name, member] : value.members())
        addEntries(path.isEmpty() ? name : path + '.' + name, member, entries);
    const std::vector<JsonView> list = value.items();
    QStringList texts{value.spelling()};
    for (size_t place = 0; place < list.size(); ++place) {
        if (list[place].isObject() || list[place].isList())
            addEntries(QString("%1[%2]").arg(path, QString::number(place + 1)), list[place], entries);
        else
            texts << list[place].spelling();
    }
    texts.removeAll(QString());
    if (!texts.isEmpty() && entries.size() < mostEntries)
        entries.emplace_back(path, texts.join("; "));
}

/** Whether the tags came with an adjudication. Those given while labelling are a vote like any other. */
bool isRuling(const LabelledQuery& labelled, const FirstLook& look)
{
    const Annotator& annotator = look.annotator;
    bool adjudicated = false;
    for (const Judgment& judgment : labelled.judgments) {
        if (judgment.annotator.name != annotator.name)
            continue;
        if (!judgment.adjudication)
            return false;
        adjudicated =
            adjudicated || !look.revision.time.isValid() || look.revision.time == judgment.revision.time;
    }
    return adjudicated;
}

QStringList plainValues(const JsonView& json)
{
    QStringList values;
    for (const JsonView& item : json.isList() ? json.items() : std::vector{json})
        values << item.spelling();
    values.removeAll(QString());
    values.removeDuplicates();
    return values;
}

} // namespace

QStringList tagsOf(const LabelledQuery& labelled, const Counted& counted)
{
    if (!labelled.query.gold.tags.isEmpty() || labelled.firstLooks.empty())
        return labelled.query.gold.tags;
    QStringList votes;
    qsizetype voters = 0;
    const FirstLook* ruling = nullptr;
    for (const FirstLook* look : currentFirstLooks(labelled)) {
        if (!counted.includes(look->annotator) || !look->tagging.tags)
            continue;
        if (isRuling(labelled, *look) && (!ruling || isLater(look->revision, ruling->revision)))
            ruling = look;
        votes << *look->tagging.tags;
        ++voters;
    }
    if (ruling)
        return *ruling->tagging.tags;
    QStringList ids;
    for (const QString& id : std::as_const(votes)) {
        if (votes.count(id) * 2 > voters && !ids.contains(id))
            ids << id;
    }
    return ids;
}

QStringList anyonesTagsOf(const LabelledQuery& labelled, const Counted& counted)
{
    QStringList ids = labelled.query.gold.tags;
    for (const FirstLook* look : currentFirstLooks(labelled)) {
        if (counted.includes(look->annotator))
            ids << look->tagging.tags.value_or(QStringList());
    }
    ids.removeDuplicates();
    return ids;
}

QStringList metaValues(const OpaqueJson& meta, const QString& key)
{
    return key.isEmpty() ? QStringList() : plainValues(valueAt(JsonView(meta), key));
}

std::vector<std::pair<QString, QString>> metaEntries(const OpaqueJson& meta)
{
    std::vector<std::pair<QString, QString>> entries;
    addEntries({}, JsonView(meta), entries);
    return entries;
}

std::optional<double> sampledDisagreement(const Query& query)
{
    if (!query.meta.text.contains("\"sampled\"")) // which spares most imports the parsing
        return std::nullopt;
    return JsonView(query.meta)["sampled"]["disagreement"].number();
}

void addMetaKeys(const Query& query, QStringList& keys)
{
    constexpr qsizetype longestValue = 60;
    for (const auto& [name, member] : JsonView(query.meta).members()) {
        if (keys.size() >= mostMetaKeys || keys.contains(name))
            continue;
        if (const QStringList values = plainValues(member);
            !values.isEmpty() && values.front().size() <= longestValue)
            keys << name;
    }
}

bool isTagOrUnder(const Taxonomy& taxonomy, const QString& id, const QString& wanted)
{
    const bool isAnId = taxonomy.find(wanted) != nullptr;
    // A preset's English name, in lower or sentence case, holds in every language.
    const auto isNamed = [&](const Tag& tag) {
        const QString lower = wanted.toLower();
        return tag.name.compare(wanted, Qt::CaseInsensitive) == 0 ||
               (currentLanguage() != Language::English &&
                (tag.name == translatedPreset(lower) ||
                 tag.name == translatedPreset(lower.left(1).toUpper() + lower.mid(1))));
    };
    for (const Tag* tag = taxonomy.find(id); tag; tag = taxonomy.find(tag->parent)) {
        if (isAnId ? tag->id == wanted : isNamed(*tag))
            return true;
    }
    return id == wanted;
}

bool anyTextOf(const LabelledQuery& labelled, const std::vector<const Judgment*>& judgments,
               const std::function<bool(const QString&)>& test)
{
    const auto holds = [&](const QString& text) { return !text.isEmpty() && test(text); };
    const auto inMeta = [&](const OpaqueJson& meta) {
        return !meta.text.isEmpty() &&
               std::ranges::any_of(metaEntries(meta), holds, &std::pair<QString, QString>::second);
    };
    const auto inTurn = [&](const auto& turn) {
        return holds(turn.reply) || holds(turn.answer) || holds(sideAsText(turn.messages));
    };
    const auto inDialogue = [&](const auto& dialogue) { return std::ranges::any_of(dialogue.turns, inTurn); };
    const auto inCall = [&](const ToolCall& call) { return holds(call.name) || holds(call.arguments.text); };
    const auto inIntent = [&](const Intent& intent) {
        return holds(intent.goal) || std::ranges::any_of(intent.answers, holds) || inMeta(intent.meta);
    };
    const auto inCandidate = [&](const Candidate& candidate) {
        return holds(candidate.text) || std::ranges::any_of(candidate.toolCalls, inCall) ||
               std::ranges::any_of(candidate.followUps, inDialogue) || inMeta(candidate.meta);
    };
    const auto inJudgment = [&](const Judgment* judgment) {
        return holds(judgment->note) || holds(judgment->flag.value_or(QString())) ||
               std::ranges::any_of(judgment->plays, inDialogue);
    };
    const Query& query = labelled.query;
    return holds(query.text) || holds(query.context) ||
           std::ranges::any_of(query.history, holds, &Message::content) ||
           std::ranges::any_of(query.intents, inIntent) || holds(query.tools.text) ||
           std::ranges::any_of(query.candidates, inCandidate) || std::ranges::any_of(judgments, inJudgment) ||
           inMeta(query.meta);
}

} // namespace secondturn
