#pragma once

#include <QUuid>

#include <memory>
#include <mutex>
#include <optional>

namespace secondturn {

class Connection;

/**
 * The tallies that one kind of analysis has made of a study, in the user's cache folder. It is never the
 * truth: whatever is missing, outdated or damaged is computed again, and no failure here is an error. Any
 * thread may use it.
 */
class TallyCache
{
public:
    /** `scope` names all that the tallies depend on, besides the study's data, the program and the language.
     */
    TallyCache(const QUuid& study, const QStringList& scope);
    ~TallyCache();
    Q_DISABLE_COPY_MOVE(TallyCache)

    bool has(qint64 entry, size_t stamp);
    std::optional<std::string> find(qint64 entry, size_t stamp);
    void store(qint64 entry, size_t stamp, std::string bytes);

    static void remove(const QUuid& study);

private:
    struct Entry {
        qint64 number = 0;
        size_t stamp = 0;
        std::string bytes;
    };

    /** On any failure it gives up the file. */
    void attempt(const std::function<void(Connection&)>& work);
    void flush();

    QString m_path;
    std::mutex m_mutex; // for all below
    std::unique_ptr<Connection> m_db;
    std::vector<Entry> m_unsaved;
};

} // namespace secondturn
