#pragma once

#include <QDir>
#include <QXmlStreamReader>

#include "storage/import/containers/bytesource.h"
#include "storage/import/containers/numberformat.h"
#include <memory>
#include <vector>

namespace secondturn {

/** One XML part of a workbook, streamed from the archive. Failures are Errors. */
class WorkbookPart
{
public:
    /** A part that isn't there is empty. */
    WorkbookPart(const QString& path, const QString& name);

    /** Moves to the next start tag. Returns false at the end, or at the end tag called `within`. */
    bool nextElement(QStringView within = {});
    QStringView name() const { return m_xml.name(); }
    QString attribute(QStringView localName) const;
    /** The text of the current element. */
    QString text();
    /** The text of the runs in the current element, without their phonetic guides. */
    QString richText();
    double fractionRead() const { return m_bytes.fractionRead(); }

private:
    QXmlStreamReader::TokenType nextToken();

    ByteSource m_bytes;
    QXmlStreamReader m_xml;
    bool m_isAtStart = true;
    bool m_isAtEnd = false;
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
    std::vector<NumberFormat> formats; // by style
    bool countsFrom1904 = false;
    bool awaitsCalculation = false; // a program wrote it, and left the formulas to the spreadsheet
};

} // namespace secondturn
