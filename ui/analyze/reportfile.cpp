#include "ui/analyze/reportfile.h"

#include "storage/files/outputfile.h"
#include "ui/charts/chartfile.h"
#include "ui/text/articlestyle.h"

#include <QAbstractTextDocumentLayout>
#include <QBuffer>
#include <QPdfWriter>
#include <QTextBlock>
#include <QTextCursor>
#include <QTextDocument>
#include <QUrl>

namespace secondturn {

ReportFile::ReportFile(ReportData data, QString path)
    : m_data(std::move(data))
    , m_path(std::move(path))
    , m_undrawn(chartsOf(m_data))
{
}

bool ReportFile::drawNext()
{
    if (m_undrawn.empty())
        return false;
    if (const Chart& chart = m_undrawn.back(); isPdf())
        m_images[chart.id] = chartImage(chart);
    else
        m_drawings[chart.id] = chartSvg(chart);
    m_undrawn.pop_back();
    return true;
}

QByteArray ReportFile::html() const
{
    const Article article = reportOf(m_data, [this](const Chart& chart) {
        return Article::Figure{"data:image/svg+xml;base64," + m_drawings.at(chart.id).toBase64(), chart.title,
                               pictureWidth(chart)};
    });
    return QString(R"(<!DOCTYPE html>
<html><head><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<title>%1</title>
<style>%2 body { background: white; font: 15px/1.45 Inter, system-ui, sans-serif; margin: 2em auto; max-width: 60em; padding: 0 1em; }
img { max-width: 100%; } table { font-size: 90%; } td { overflow-wrap: anywhere; } h3 { font-size: 110%; }</style></head>
<body>
%3</body></html>
)")
        .arg(m_data.title.toHtmlEscaped(), articleStyle(lightColors()), toHtml(article))
        .toUtf8();
}

namespace {

/** QTextDocument has no "keep with next", so a heading would end one page and its chart begin another. */
void keepHeadingsWithCharts(QTextDocument& document)
{
    const auto pageAt = [&](double y) { return static_cast<int>(y / document.pageSize().height()); };
    const QAbstractTextDocumentLayout& layout = *document.documentLayout();
    const auto layOutAll = [&] { // Qt's lazy layout skips blocks after such a change, and they go unprinted
        document.markContentsDirty(0, document.characterCount());
        document.pageCount();
    };
    layOutAll();
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() < 2 || block.previous().blockFormat().headingLevel() > 0)
            continue;
        QTextBlock last = block.next().next(); // past the line on how to read it
        if (block.next().blockFormat().headingLevel() > 0)
            last = last.next();
        if (last.isValid() && pageAt(layout.blockBoundingRect(block).top()) !=
                                  pageAt(layout.blockBoundingRect(last).bottom())) {
            QTextBlockFormat format;
            format.setPageBreakPolicy(QTextFormat::PageBreak_AlwaysBefore);
            QTextCursor(block).mergeBlockFormat(format);
            layOutAll();
        }
    }
}

} // namespace

QByteArray ReportFile::pdf() const
{
    constexpr QSize largestFigure(600, 820);
    constexpr QSizeF pageInPixels(680, 1020); // A4 within its margins
    constexpr double marginInMillimetres = 18;
    QTextDocument document;
    const Article article = reportOf(m_data, [&](const Chart& chart) {
        const QImage& image = m_images.at(chart.id);
        document.addResource(QTextDocument::ImageResource, QUrl("chart:" + chart.id), image);
        const QSize size = image.size().scaled(largestFigure, Qt::KeepAspectRatio);
        return Article::Figure{"chart:" + chart.id, chart.title, size.width(), size.height()};
    });
    document.setDefaultFont(scaledFont(0.85));
    document.setDefaultStyleSheet(articleStyle(lightColors()));
    document.setHtml("<body>" + toHtml(article) + "</body>");
    document.setPageSize(pageInPixels);
    keepHeadingsWithCharts(document);

    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&buffer);
    pdf.setTitle(m_data.title);
    pdf.setPageSize(QPageSize(QPageSize::A4));
    pdf.setPageMargins(QMarginsF() + marginInMillimetres, QPageLayout::Millimeter);
    document.print(&pdf);
    return buffer.data();
}

void ReportFile::write(const JobControl& control) const
{
    OutputFile file(m_path);
    file.write((isPdf() ? pdf() : html()).toStdString());
    control.throwIfCancelled();
    file.commit();
}

void writeReport(const ReportData& data, const QString& path)
{
    ReportFile file(data, path);
    while (file.drawNext()) {
    }
    file.write();
}

} // namespace secondturn
