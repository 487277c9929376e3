#include "models/study/meta.h"

#include <nlohmann/json.hpp>

namespace secondturn {

namespace {

Json objectOf(const OpaqueJson& meta)
{
    return meta.text.isEmpty() ? Json::object() : toJson(meta);
}

OpaqueJson metaOf(const Json& object)
{
    return object.empty() ? OpaqueJson() : OpaqueJson{dumpText(object)};
}

} // namespace

OpaqueJson mergeObjects(const OpaqueJson& kept, const OpaqueJson& added)
{
    if (kept.text.isEmpty() || added.text.isEmpty() || kept == added)
        return kept.text.isEmpty() ? added : kept;
    Json merged = toJson(kept);
    const size_t size = merged.size();
    const Json extra = toJson(added);
    for (const auto& [key, value] : extra.items())
        merged.emplace(key, Json(value));
    return merged.size() == size ? kept : metaOf(merged);
}

OpaqueJson overwritten(const OpaqueJson& kept, const OpaqueJson& added)
{
    if (clashingKeys(kept, added).isEmpty())
        return mergeObjects(kept, added);
    Json merged = toJson(kept);
    merged.update(toJson(added));
    return metaOf(merged);
}

QStringList clashingKeys(const OpaqueJson& a, const OpaqueJson& b)
{
    QStringList keys;
    if (a.text.isEmpty() || b.text.isEmpty() || a == b)
        return keys;
    const Json first = toJson(a);
    const Json second = toJson(b);
    for (const auto& [key, value] : second.items()) {
        if (first.contains(key) && first[key] != value)
            keys << QString::fromStdString(key);
    }
    return keys;
}

OpaqueJson withClashesUnder(const QString& name, const OpaqueJson& kept, const OpaqueJson& added)
{
    if (kept.text.isEmpty() || added.text.isEmpty() || kept == added)
        return added;
    const Json earlier = toJson(kept);
    const Json later = toJson(added);
    Json result = Json::object();
    Json clashes = Json::object();
    for (const auto& [key, value] : later.items())
        (earlier.contains(key) && earlier[key] != value ? clashes : result)[key] = value;
    if (!clashes.empty())
        result.emplace(name.toStdString(), std::move(clashes));
    return {dumpText(result)};
}

OpaqueJson withMember(const OpaqueJson& object, const QString& key, const QString& text)
{
    return mergeObjects(object, opaqueOf({{key.toStdString(), toJson(text)}}));
}

OpaqueJson onlyMembers(const OpaqueJson& object, const QStringList& keys)
{
    Json chosen = Json::object();
    const Json all = keys.isEmpty() ? Json::object() : objectOf(object);
    for (const auto& [key, value] : all.items()) {
        if (keys.contains(QString::fromStdString(key)))
            chosen[key] = value;
    }
    return metaOf(chosen);
}

OpaqueJson withTextsChanged(const OpaqueJson& json, const std::function<QString(const QString&)>& change)
{
    if (json.text.isEmpty())
        return json;
    const std::function<void(Json&)> changeIn = [&](Json& value) {
        if (value.is_string())
            value = toJson(change(QString::fromStdString(value.get<std::string>())));
        else if (value.is_structured())
            std::for_each(value.begin(), value.end(), changeIn);
    };
    const Json before = toJson(json);
    Json after = before;
    changeIn(after);
    return after == before ? json : OpaqueJson{dumpText(after)};
}

OpaqueJson withChangeUndone(const OpaqueJson& now, const OpaqueJson& before, const OpaqueJson& after)
{
    if (now == after)
        return before;
    Json result = objectOf(now);
    const Json earlier = objectOf(before);
    const Json changed = objectOf(after);
    for (const auto& [key, value] : changed.items()) {
        if (!result.contains(key) || result[key] != value)
            continue;
        if (earlier.contains(key))
            result[key] = earlier[key];
        else
            result.erase(key);
    }
    return metaOf(result);
}

} // namespace secondturn
