#include "storage/export/hubfolder.h"

#include "models/common/containers.h"
#include "models/common/error.h"
#include "models/common/tr.h"
#include "storage/files/inputfile.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace secondturn {

namespace {

constexpr const char* ownTag = "- secondturn";

/** The lines of the YAML that a card begins with. */
QStringList headerLinesOf(const QString& card)
{
    const QStringList lines = QString::fromUtf8(readStartOf(card, 64 << 10)).remove('\r').split('\n');
    return lines.front() == "---" ? lines.mid(1, std::max<qsizetype>(0, lines.indexOf("---", 1) - 1))
                                  : QStringList();
}

/** Without the keys that an export writes, and what stands under them. */
QStringList usersOwn(const QStringList& header)
{
    static const QRegularExpression key(R"(^(\w+):)");
    static const QStringList written{"tags", "task_categories", "size_categories", "configs"};
    QStringList kept;
    bool isKept = false;
    for (const QString& line : header) {
        if (const auto match = key.match(line); match.hasMatch())
            isKept = !written.contains(match.captured(1));
        if (isKept)
            kept << line;
    }
    return kept;
}

} // namespace

HubFolder::HubFolder(const QString& path)
    : m_folder(path)
    , m_isNew(!m_folder.exists())
{
    const QStringList header = QFile::exists(cardPath()) ? headerLinesOf(cardPath()) : QStringList();
    const bool isOurs = header.contains(ownTag);
    m_usersLines = usersOwn(header);
    const QStringList own = isOurs ? ownFiles() << cardPath() : QStringList();
    for (QDirIterator entries(path, QDir::Files, QDirIterator::Subdirectories); entries.hasNext();) {
        if (const QString found = entries.next();
            !own.contains(m_folder.filePath(m_folder.relativeFilePath(QFileInfo(found).absoluteFilePath()))))
            throw Error(
                Tr::tr("%1 holds other files, such as %2. Choose a new or empty folder.").arg(path, found));
    }
    for (const ExportFormat shape : shapes) {
        if (!m_folder.mkpath(idOf(shape)))
            throw Error(Tr::tr("The folder %1 can't be made.").arg(path));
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
    return (lines << m_usersLines << "---"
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
