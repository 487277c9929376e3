#include "ui/charts/chartfile.h"

#include "models/common/tr.h"
#include "storage/files/outputfile.h"
#include "ui/charts/chartdrawing.h"

#include <QBuffer>
#include <QPdfWriter>
#include <QSvgGenerator>
#include <qcustomplot.h>

namespace secondturn {

namespace {

enum class Heading { With, Without };

class Picture
{
public:
    Picture(const Chart& chart, Heading heading)
        : m_size(pictureWidth(chart), chartHeight(chart, pictureWidth(chart)))
    {
        const Colors palette = lightColors();
        drawChart(m_plot, chart, palette, m_size.width());
        if (heading == Heading::With) {
            addRow()->addElement(0, 0, text(chart.title, scaledFont(1.15, QFont::DemiBold), palette.text));
            addRow()->addElement(0, 0, text(chart.subtitle(), scaledFont(0.9), palette.muted));
        }
        if (hasLegend(chart)) {
            QCPLayoutGrid* legend = addRow();
            for (int series = 0; series < chart.columns.size(); ++series)
                legend->addElement(0, series,
                                   text(seriesSymbol(series) + ' ' + chart.columns[series], scaledFont(0.9),
                                        seriesColor(series, palette)));
        }
    }

    QImage image()
    {
        constexpr double sharpness = 3;
        return m_plot.toPixmap(m_size.width(), m_size.height(), sharpness).toImage();
    }

    QByteArray bytes(ChartFormat format)
    {
        QBuffer buffer;
        buffer.open(QIODevice::WriteOnly);
        const int resolution = m_plot.logicalDpiY(); // so that fonts keep their size against the layout
        if (format == ChartFormat::Png) {
            image().save(&buffer, "PNG");
        } else if (format == ChartFormat::Svg) {
            QSvgGenerator svg;
            svg.setOutputDevice(&buffer);
            svg.setResolution(resolution);
            svg.setSize(m_size);
            svg.setViewBox(QRect({}, m_size));
            paintOn(svg);
        } else {
            QPdfWriter pdf(&buffer);
            pdf.setResolution(resolution);
            pdf.setPageSize(
                QPageSize(QSizeF(m_size) / resolution, QPageSize::Inch, {}, QPageSize::ExactMatch));
            pdf.setPageMargins({});
            paintOn(pdf);
        }
        return buffer.data();
    }

private:
    QCPLayoutGrid* addRow()
    {
        auto* row = new QCPLayoutGrid;
        m_plot.plotLayout()->insertRow(m_rows);
        m_plot.plotLayout()->addElement(m_rows, 0, row);
        m_plot.plotLayout()->setRowStretchFactor(m_rows++, 0.001);
        m_size.rheight() += QFontMetrics(scaledFont(1.15)).height() + 8;
        return row;
    }

    QCPTextElement* text(const QString& words, const QFont& font, const QColor& color)
    {
        auto* element = new QCPTextElement(
            &m_plot, QFontMetrics(font).elidedText(drawable(words), Qt::ElideRight, m_size.width() - 10),
            font);
        element->setTextColor(color);
        return element;
    }

    void paintOn(QPaintDevice& device)
    {
        QCPPainter painter(&device);
        painter.setModes(QCPPainter::pmVectorized | QCPPainter::pmNoCaching | QCPPainter::pmNonCosmetic);
        m_plot.toPainter(&painter, m_size.width(), m_size.height());
    }

    QCustomPlot m_plot;
    QSize m_size;
    int m_rows = 0;
};

} // namespace

std::span<const Term> termsOf(ChartFormat)
{
    static constexpr Term terms[] = {
        {"png", QT_TRANSLATE_NOOP("Tr", "PNG Picture…")},
        {"svg", QT_TRANSLATE_NOOP("Tr", "SVG Drawing…")},
        {"pdf", QT_TRANSLATE_NOOP("Tr", "PDF Drawing…")},
    };
    return terms;
}

int pictureWidth(const Chart& chart)
{
    return QFontMetrics(scaledFont(1)).height() *
           std::clamp(12 + 2 * static_cast<int>(chart.columns.size()), 42, 150);
}

void saveChart(const Chart& chart, ChartFormat format, const QString& path)
{
    OutputFile file(path);
    file.write(Picture(chart, Heading::With).bytes(format).toStdString());
    file.commit();
}

QByteArray chartSvg(const Chart& chart)
{
    return Picture(chart, Heading::Without).bytes(ChartFormat::Svg);
}

QImage chartImage(const Chart& chart)
{
    return Picture(chart, Heading::Without).image();
}

} // namespace secondturn
