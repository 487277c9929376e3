#pragma once

#include "models/report/report.h"

#include <QImage>

namespace secondturn {

/** One self-contained file: PDF if the name ends in .pdf, else HTML. */
class ReportFile
{
public:
    ReportFile(ReportData data, QString path);

    const QString& path() const { return m_path; }
    /** Draws one more chart, which only the GUI thread may. Returns false once all are drawn. */
    bool drawNext();
    /** After that, on any thread. Throws Error. */
    void write(const JobControl& control = {}) const;

private:
    bool isPdf() const { return m_path.endsWith(".pdf", Qt::CaseInsensitive); }
    QByteArray html() const;
    QByteArray pdf() const;

    ReportData m_data;
    QString m_path;
    std::vector<Chart> m_undrawn;
    std::map<QString, QImage> m_images; // by the chart's id
    std::map<QString, QByteArray> m_drawings;
};

void writeReport(const ReportData& data, const QString& path);

} // namespace secondturn
