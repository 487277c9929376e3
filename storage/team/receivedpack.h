#pragma once

#include "models/study/labels.h"
#include "storage/study/identity.h"
#include "storage/tables/queryloader.h"

#include <QHash>
#include <QSet>
#include <QTemporaryDir>

#include <set>

namespace secondturn {

/** A pack that has come back. Nothing in it is trusted, and only a private copy is ever opened. */
class ReceivedPack
{
public:
    /** Throws Error unless it is a sound pack of `study`. */
    ReceivedPack(const QString& path, const Study& study, const JobControl& control);
    ~ReceivedPack();
    Q_DISABLE_COPY_MOVE(ReceivedPack)

    /** As the study knows them now. */
    const Annotator& owner() const { return m_owner; }
    bool isOnRecord() const { return m_isOnRecord; }
    qint64 drafts() const { return m_drafts; }
    /** On average, in its file. */
    qint64 bytesPerQuery() const { return m_bytesPerQuery; }

    // One thread may read ahead with these two, while another claims.
    /** A query's key in the pack; empty if it has no labels there. */
    std::optional<Key> find(const QString& packedId) const;
    /** Without their follow-ups, which the study has. Throws Error, with the pack's name. */
    std::map<Key, LabelledQuery> load(const std::set<Key>& keys) const;

    bool isClaimed(Key key) const { return m_claimed.contains(key); }
    void claim(Key key) { m_claimed.insert(key); }
    /** Throws Error if labels remain on queries that nobody has claimed. */
    void requireAllClaimed() const;

    /** Throws Error, with the pack's name. */
    [[noreturn]] void refuse(const QString& why) const;

private:
    void open(const JobControl& control);
    void identify(const Study& study);

    QString m_path;
    QTemporaryDir m_folder;
    std::unique_ptr<Connection> m_db;
    std::optional<QueryLoader> m_loader;
    Annotator m_owner;
    bool m_isOnRecord = false;
    QHash<QString, Key> m_labelled;
    QSet<Key> m_claimed;
    qint64 m_drafts = 0;
    qint64 m_bytesPerQuery = 0;
};

} // namespace secondturn
