#pragma once

#include <QDir>
#include <QXmlStreamReader>

#include <memory>
#include <vector>

class QuaZipFile;

namespace secondturn {

/** One XML part of a workbook, streamed from the archive. Failures are Errors. */
class WorkbookPart
{
public:
    /** A part that isn't there is empty. */
    WorkbookPart(const QString& path, const QString& name);
    ~WorkbookPart();
    Q_DISABLE_COPY_MOVE(WorkbookPart)

    /** Moves to the next start tag. Returns false at the end, or at the end tag called `within`. */
    bool nextElement(QStringView within = {});
    QStringView name() const { return m_xml.name(); }
    QString attribute(QStringView localName) const;
    /** The text of the current element. */
    QString text();
    /** The text of the runs in the current element, without their phonetic guides. */
    QString richText();
    double fractionRead() const;

private:
    QXmlStreamReader::TokenType nextToken();

    std::unique_ptr<QuaZipFile> m_file;
    QXmlStreamReader m_xml;
    qint64 m_packedBytes = 0;
    qint64 m_statedBytes = 0;
    qint64 m_bytesRead = 0;
    int m_depth = 0;
};

/** What all of a workbook's sheets share. */
struct Workbook {
    struct Sheet {
        QString name;
        QString part;
    };

    explicit Workbook(QString file);

    QString path;
    std::vector<Sheet> sheets; // the visible ones first
    std::vector<std::string> strings;
    std::vector<bool> styleIsDate;
    bool countsFrom1904 = false;
};

} // namespace secondturn
