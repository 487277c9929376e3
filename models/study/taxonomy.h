#pragma once

#include <QStringList>

#include <vector>

namespace secondturn {

struct Tag {
    QString id;     // what labels store; it never changes, so renaming loses nothing
    QString parent; // empty at the top
    QString name;
    QString definition;
    QString example;
    QString key; // one capital letter, or empty
    bool retired = false;
    bool operator==(const Tag&) const = default;
};

/** A tree of tags. A tag with children is a heading; the others are offered to annotators. */
class Taxonomy
{
public:
    /** Tags that annotators choose from under one heading, which is empty at the top level. */
    struct Group {
        QString heading;
        std::vector<Tag> tags;

        bool operator==(const Group&) const = default;
    };

    Taxonomy() = default;
    explicit Taxonomy(std::vector<Tag> tags)
        : m_tags(std::move(tags))
    {
    }

    const std::vector<Tag>& tags() const { return m_tags; }
    const Tag* find(const QString& id) const;
    std::vector<Tag> childrenOf(const QString& parent) const;
    bool isOffered(const Tag& tag) const;
    std::vector<Group> offeredGroups() const;

    /** An unknown id stands for itself. */
    QString nameOf(const QString& id) const { return find(id) ? find(id)->name : id; }
    /** The same under its headings: "Missing detail › what". */
    QString pathOf(const QString& id) const;

    /** Adds a tag with an id made from its name, and returns that id. */
    QString addNamed(const QString& name, const QString& parent);
    /** Adds the tags whose ids are new, dropping keys that are taken. */
    void addMissing(const std::vector<Tag>& tags);
    /** Throws Error if the name is empty, the key is taken or the parent makes a loop. */
    void update(const Tag& tag);
    /** Swaps a tag with its previous (-1) or next (+1) sibling. */
    void move(const QString& id, int direction);

    bool operator==(const Taxonomy&) const = default;

private:
    const Tag* holderOfKey(const Tag& wanting) const;

    std::vector<Tag> m_tags;
};

/** The definition, with the example on a line of its own. */
QString tagExplanation(const Tag& tag);

/** A lower-case id made from `name`, numbered if it is among `taken`. */
QString uniqueSlug(const QString& name, const QStringList& taken);

} // namespace secondturn
