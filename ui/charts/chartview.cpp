#include "ui/charts/chartview.h"

#include "models/common/tr.h"
#include "ui/charts/chartdrawing.h"
#include "ui/widgets/controls.h"

#include <qcustomplot.h>

namespace secondturn {

ChartView::ChartView()
    : m_plot(new QCustomPlot)
{
    setObjectName("plot");
    setMouseTracking(true);
    m_plot->setFocusPolicy(Qt::NoFocus);
    m_plot->setAttribute(
        Qt::WA_TransparentForMouseEvents); // it would swallow the wheel, which scrolls the page
    m_plot->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_plot->setMinimumSize(100, 20); // at no size it can't paint
    setLayout(column({m_plot}));
}

void ChartView::setChart(const Chart& chart)
{
    constexpr size_t mostSpoken = 40;
    m_chart = chart;
    const std::vector<Mark> marks = chart.marks();
    QStringList spoken;
    for (const Mark mark : std::span(marks).first(std::min(mostSpoken, marks.size())))
        spoken << describe(mark);
    setAccessibleName(chart.title);
    setAccessibleDescription(spoken.join('\n'));
    draw();
}

void ChartView::draw()
{
    if (!isVisible() || !m_chart.hasValues())
        return;
    m_drawnWidth = width();
    setFixedHeight(chartHeight(m_chart, width()));
    drawChart(*m_plot, m_chart, colors(), width());
    m_plot->replot(QCustomPlot::rpQueuedReplot);
}

QPoint ChartView::centreOf(Mark mark) const
{
    return markArea(*m_plot, m_chart, mark).center().toPoint();
}

std::optional<Mark> ChartView::markAt(const QPointF& point) const
{
    for (const Mark mark : m_chart.marks()) {
        if (markArea(*m_plot, m_chart, mark).contains(point))
            return mark;
    }
    return std::nullopt;
}

std::optional<Mark> ChartView::openableAt(const QPointF& point) const
{
    const std::optional<Mark> mark = markAt(point);
    return mark && m_chart.at(*mark).n() > 0 ? mark : std::nullopt;
}

QString ChartView::describe(Mark mark) const
{
    return Tr::tr("%1: %2").arg(m_chart.nameOf(mark), describeEstimate(m_chart.at(mark), m_chart.scale));
}

bool ChartView::event(QEvent* event)
{
    const QEvent::Type type = event->type();
    if (type == QEvent::StyleChange || type == QEvent::Show ||
        (type == QEvent::Resize && width() != m_drawnWidth)) {
        draw();
    } else if (type == QEvent::MouseMove) {
        setCursor(openableAt(static_cast<QMouseEvent*>(event)->position()) ? Qt::PointingHandCursor
                                                                           : Qt::ArrowCursor);
    } else if (type == QEvent::MouseButtonRelease) {
        const auto* mouse = static_cast<QMouseEvent*>(event);
        if (const std::optional<Mark> mark = openableAt(mouse->position());
            mark && mouse->button() == Qt::LeftButton)
            emit markClicked(*mark);
    } else if (type == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        const std::optional<Mark> mark = markAt(help->pos());
        const int n = mark ? static_cast<int>(m_chart.at(*mark).n()) : 0;
        const QString hint =
            n > 0 ? '\n' + Tr::tr("Click to browse its %Ln query(s).", nullptr, n) : QString();
        QToolTip::showText(help->globalPos(), mark ? plainToolTip(describe(*mark) + hint) : QString(), this);
        return true;
    }
    return QWidget::event(event);
}

} // namespace secondturn
