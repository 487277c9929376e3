#pragma once

#include "models/common/jobcontrol.h"

#include <QString>

#include <atomic>
#include <functional>
#include <memory>
#include <mutex>
#include <vector>

namespace secondturn {

class Connection;
class MigratedCopy;
class StudyWriter;

inline const QString studySuffix = QStringLiteral(".secondturn");

/** An open study file. Any thread may use it: writes take turns on one connection, and reads use snapshots.
 */
class Study
{
public:
    enum class Access {
        Write,
        WriteAtOnce, // a large file is not verified first, so call verify() in the background
        Read,        // a study of an older version stays as it is, and a migrated copy of it is read
    };
    enum class Durability {
        PowerLoss, // synced to disk before write() returns
        Crash,     // survives the program being killed; for drafts and unfinished imports
    };
    using Work = std::function<void(Connection&)>;

    /** Throws Error, leaving the file untouched, if it is no study, too new, or to be written and read-only
     * or damaged. */
    static std::shared_ptr<Study> open(const QString& path, Access access = Access::Write,
                                       const JobControl& control = {});
    /** Makes a study with the default set-up. Throws Error if the file exists. */
    static std::shared_ptr<Study> create(const QString& path);
    /** Makes a study and fills it. If `fill` throws, no file is left. */
    static void createFilled(const QString& path, const std::function<void(Study&)>& fill);

    ~Study();
    Q_DISABLE_COPY_MOVE(Study)

    const QString& path() const { return m_path; }

    /** Throws Error if writing to `output` would destroy this study or another. */
    void refuseAsOutput(const QString& output) const;

    /** As it was on opening for writing, whatever has become of the file since. */
    QString uuid() const;
    /** What to tell users of a study in a network or synced folder; otherwise empty. */
    QString folderNotice() const;
    /** Throws the Error that a write would, if the file is gone, another, damaged or read-only. */
    void requireWritable();
    /** Reads every page, once. If it finds damage it throws, and nothing more is written. */
    void verify(const JobControl& control = {}) const;
    /** Whether it is known to be damaged or overwritten, so that even a copy can't be trusted. */
    bool isSpoilt() const;
    /** With a rollback journal, a read that can be put off should stop while this holds. */
    bool readersDelayAWrite() const;

    /** Runs `work` in one transaction. */
    void write(const Work& work, Durability durability = Durability::PowerLoss);
    /** Runs `work` on one snapshot. */
    void read(const Work& work) const;
    /** Writes one snapshot as a whole new file, with no free pages. */
    void copyTo(const QString& path, const JobControl& control = {}) const;

private:
    explicit Study(const QString& path);
    void readCopyIfOld();
    void withReader(const Work& work) const;

    QString m_path;
    std::unique_ptr<StudyWriter> m_writer; // outlives the readers, since its closing removes the log
    std::unique_ptr<MigratedCopy> m_copy;  // read in place of an older study
    bool m_untouched = false;
    bool m_isShared = false;
    mutable std::atomic_bool m_isVerified = false;
    mutable std::mutex m_readersMutex;
    mutable std::vector<std::unique_ptr<Connection>> m_idleReaders;
};

} // namespace secondturn
