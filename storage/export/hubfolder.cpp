#include "storage/export/hubfolder.h"

#include "models/common/containers.h"
#include "models/common/error.h"
#include "models/common/tr.h"
#include "storage/files/inputfile.h"

#include <QDirIterator>

namespace secondturn {

namespace {

constexpr const char* ownTag = "- secondturn";

} // namespace

HubFolder::HubFolder(const QString& path)
    : m_folder(path)
    , m_isNew(!m_folder.exists())
{
    const bool isOurs = QFile::exists(cardPath()) && readStartOf(cardPath(), 4096).contains(ownTag);
    const QStringList own = isOurs ? ownFiles() << cardPath() : QStringList();
    for (QDirIterator entries(path, QDir::Files, QDirIterator::Subdirectories); entries.hasNext();) {
        if (const QString found = entries.next();
            !own.contains(m_folder.filePath(m_folder.relativeFilePath(QFileInfo(found).absoluteFilePath()))))
            throw Error(
                Tr::tr("%1 holds other files, such as %2. Choose a new or empty folder.").arg(path, found));
    }
    for (const ExportFormat shape : shapes) {
        if (!m_folder.mkpath(idOf(shape)))
            throw Error(Tr::tr("%1 can't be made a folder.").arg(path));
    }
}

HubFolder::~HubFolder()
{
    for (const ExportFormat shape : shapes)
        m_folder.rmdir(idOf(shape));
    if (m_isNew)
        QDir().rmdir(m_folder.path());
}

QString HubFolder::pathOf(ExportFormat shape, std::optional<SplitPart> part) const
{
    return m_folder.filePath(idOf(shape) + '/' + idOf(part.value_or(SplitPart::Train)) + ".parquet");
}

QStringList HubFolder::ownFiles() const
{
    QStringList paths;
    for (const ExportFormat shape : shapes) {
        for (const SplitPart part : allOf<SplitPart>())
            paths << pathOf(shape, part);
    }
    return paths;
}

QString HubFolder::header(const std::vector<ExportedFile>& files, qint64 rows) const
{
    static constexpr const char* sizes[] = {"n<1K",      "1K<n<10K", "10K<n<100K",
                                            "100K<n<1M", "1M<n<10M", "10M<n<100M"};
    const qsizetype size = std::clamp<qsizetype>(QString::number(rows).size() - 3, 0, std::ssize(sizes) - 1);
    QStringList lines{"---",
                      "tags:",
                      ownTag,
                      "- clarification",
                      "- preference",
                      "task_categories:",
                      "- text-generation",
                      "size_categories:",
                      QString("- ") + sizes[size],
                      "configs:"};
    bool isFirst = true;
    for (const ExportFormat shape : shapes) {
        QStringList parts;
        for (const SplitPart part : allOf<SplitPart>()) {
            if (findBy(files, &ExportedFile::path, pathOf(shape, part)))
                parts << "  - split: " + idOf(part)
                      << "    path: " + idOf(shape) + '/' + idOf(part) + ".parquet";
        }
        if (!parts.isEmpty())
            lines << "- config_name: " + idOf(shape)
                  << QStringList(std::exchange(isFirst, false), "  default: true")
                  << "  data_files:" << parts;
    }
    return (lines << "---"
                  << ""
                  << "")
        .join('\n');
}

void HubFolder::removeAllBut(const std::vector<ExportedFile>& files) const
{
    for (const QString& path : ownFiles()) {
        if (!findBy(files, &ExportedFile::path, path))
            QFile::remove(path);
    }
}

} // namespace secondturn
