#pragma once

#include <QString>

namespace secondturn {

/** An annotator sees only tasks. The lead also sees systems, other people's labels and the set-up. */
enum class Role { Annotator, Lead };

enum class StudyKind {
    Whole,
    Pack, // holds nothing for a lead to see
    Demo, // holds nothing to hide
};

/** Who is working on an open study, and in which role. Everyone starts as an annotator. */
class Seat
{
public:
    explicit Seat(StudyKind kind = StudyKind::Whole)
        : m_kind(kind)
    {
    }

    StudyKind kind() const { return m_kind; }
    /** Empty until someone has signed in. */
    const QString& name() const { return m_name; }
    Role role() const;
    bool canChangeRole() const { return m_kind == StudyKind::Whole; }

    /** A role is one person's own choice, so it never passes to the next name. */
    void signIn(const QString& name);
    /** The same person under another name. */
    void rename(const QString& name) { m_name = name; }
    void choose(Role role) { m_chosen = role; }

private:
    StudyKind m_kind;
    QString m_name;
    Role m_chosen = Role::Annotator;
};

} // namespace secondturn
