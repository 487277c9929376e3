#pragma once

#include <QString>

namespace secondturn {

/** A file that is made under another name, and appears whole or not at all. It never replaces one. */
class NewFile
{
public:
    /** Throws Error if `path` exists, or its folder doesn't. */
    explicit NewFile(QString path);
    ~NewFile();
    Q_DISABLE_COPY_MOVE(NewFile)

    const QString& draftPath() const { return m_draftPath; }
    /** Call it once the draft is closed. The file is on disk by the time it returns. */
    void publish();

private:
    void requireFreePath() const;

    QString m_path;
    QString m_draftPath;
};

/** Starts writing a growing file out. Left to pile up, its pages would hold up a label's commit. */
void trickleToDisk(const QString& path);

} // namespace secondturn
