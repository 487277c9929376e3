#pragma once

#include "storage/export/exporter.h"

#include <QDir>

namespace secondturn {

/** The folder of a dataset for the Hugging Face Hub, which has a subfolder for each shape. */
class HubFolder
{
public:
    static constexpr std::array shapes{ExportFormat::Dpo, ExportFormat::Reward, ExportFormat::Kto,
                                       ExportFormat::Sft};

    /** Throws Error if it holds anything but an earlier export, since all of it would be uploaded. */
    explicit HubFolder(const QString& path);
    /** Takes away the folders that it made and that stayed empty. */
    ~HubFolder();
    Q_DISABLE_COPY_MOVE(HubFolder)

    QString pathOf(ExportFormat shape, std::optional<SplitPart> part) const;
    QString cardPath() const { return m_folder.filePath("README.md"); }
    /** The YAML that tells `datasets` which file is which. */
    QString header(const std::vector<ExportedFile>& files, qint64 rows) const;
    void removeAllBut(const std::vector<ExportedFile>& files) const;

private:
    QStringList ownFiles() const;

    QDir m_folder;
    bool m_isNew;
    QStringList m_usersLines; // of the earlier card's YAML, such as the licence
};

} // namespace secondturn
