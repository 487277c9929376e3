#include "models/study/taxonomy.h"

#include "models/common/containers.h"
#include "models/common/error.h"
#include "models/common/tr.h"

#include <QRegularExpression>

namespace secondturn {

const Tag* Taxonomy::find(const QString& id) const
{
    return findBy(m_tags, &Tag::id, id);
}

std::vector<Tag> Taxonomy::childrenOf(const QString& parent) const
{
    std::vector<Tag> children;
    std::ranges::copy_if(m_tags, std::back_inserter(children),
                         [&](const Tag& tag) { return tag.parent == parent; });
    return children;
}

bool Taxonomy::isOffered(const Tag& tag) const
{
    for (const Tag* above = &tag; above; above = find(above->parent)) {
        if (above->retired)
            return false;
    }
    return !findBy(m_tags, &Tag::parent, tag.id);
}

std::vector<Taxonomy::Group> Taxonomy::offeredGroups() const
{
    std::vector<Group> groups;
    const std::function<void(const QString&)> visit = [&](const QString& parent) {
        Group group{pathOf(parent), {}};
        for (const Tag& child : childrenOf(parent)) {
            if (isOffered(child))
                group.tags.push_back(child);
            else
                visit(child.id);
        }
        if (!group.tags.empty())
            groups.push_back(group);
    };
    visit({});
    return groups;
}

QString Taxonomy::pathOf(const QString& id) const
{
    const Tag* tag = find(id);
    if (!tag)
        return id;
    return tag->parent.isEmpty() ? tag->name : pathOf(tag->parent) + QStringLiteral(" › ") + tag->name;
}

QString Taxonomy::addNamed(const QString& name, const QString& parent)
{
    QStringList taken;
    for (const Tag& tag : m_tags)
        taken << tag.id;
    m_tags.push_back({.id = uniqueSlug(name, taken), .parent = parent, .name = name});
    return m_tags.back().id;
}

void Taxonomy::addMissing(const std::vector<Tag>& tags)
{
    for (Tag tag : tags) {
        if (find(tag.id))
            continue;
        if (holderOfKey(tag))
            tag.key.clear();
        m_tags.push_back(tag);
    }
}

void Taxonomy::update(const Tag& tag)
{
    if (tag.name.trimmed().isEmpty())
        throw Error(Tr::tr("A tag needs a name."));
    if (const Tag* holder = holderOfKey(tag))
        throw Error(Tr::tr("The key %1 already belongs to “%2”.").arg(tag.key, holder->name));
    for (const Tag* above = find(tag.parent); above; above = find(above->parent)) {
        if (above->id == tag.id)
            throw Error(Tr::tr("A tag can't go under itself."));
    }
    if (Tag* stored = findBy(m_tags, &Tag::id, tag.id))
        *stored = tag;
}

void Taxonomy::move(const QString& id, int direction)
{
    const auto from = std::ranges::find(m_tags, id, &Tag::id) - m_tags.begin();
    const auto count = std::ssize(m_tags);
    for (auto to = from + direction; from < count && to >= 0 && to < count; to += direction) {
        if (m_tags[to].parent == m_tags[from].parent) {
            std::swap(m_tags[from], m_tags[to]);
            return;
        }
    }
}

const Tag* Taxonomy::holderOfKey(const Tag& wanting) const
{
    if (wanting.key.isEmpty() || wanting.retired)
        return nullptr;
    const auto holder = std::ranges::find_if(m_tags, [&](const Tag& tag) {
        return tag.id != wanting.id && tag.key == wanting.key && !tag.retired;
    });
    return holder == m_tags.end() ? nullptr : &*holder;
}

QString tagExplanation(const Tag& tag)
{
    return tag.example.isEmpty() ? tag.definition
                                 : Tr::tr("%1\nFor example: %2").arg(tag.definition, tag.example);
}

QString uniqueSlug(const QString& name, const QStringList& taken)
{
    static const QRegularExpression separators(R"([^\p{L}\p{N}\p{M}]+)");
    QString base = name.toLower().split(separators, Qt::SkipEmptyParts).join('-');
    if (base.isEmpty())
        base = "unnamed";
    QString slug = base;
    for (int number = 2; taken.contains(slug); ++number)
        slug = base + '-' + QString::number(number);
    return slug;
}

} // namespace secondturn
