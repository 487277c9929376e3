#include "ui/charts/chartcard.h"

#include "models/common/tr.h"
#include "storage/analysis/tablefiles.h"
#include "ui/charts/chartdrawing.h"
#include "ui/charts/chartfile.h"
#include "ui/charts/chartview.h"
#include "ui/widgets/chip.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/flowlayout.h"

#include <QFileInfo>
#include <QHeaderView>
#include <QMenu>
#include <QTableWidget>
#include <QToolTip>
#include <QWheelEvent>

namespace secondturn {

namespace {

/** Leaves the wheel to the page, which would otherwise stop scrolling and change a choice. */
class PickerBox : public QComboBox
{
protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

} // namespace

ChartCard::ChartCard(const Chart& chart)
    : m_legend(new FlowLayout({}, 10))
    , m_asTable(new Chip(Tr::tr("table"), {}, Chip::Look::Hint))
    , m_save(new Chip(Tr::tr("save"), {}, Chip::Look::Hint))
    , m_view(new ChartView)
    , m_table(new QTableWidget(0, 5))
    , m_needs(makeParagraph({}, TextRole::Muted))
    , m_reading(makeParagraph({}, TextRole::Caption))
{
    setObjectName(chart.id + "Chart");
    m_needs->setAlignment(Qt::AlignCenter);
    m_needs->setMinimumHeight(4 * fontMetrics().height());
    m_asTable->setObjectName("asTable");
    m_save->setObjectName("saveChart");
    m_asTable->setAccessibleDescription(chart.title);
    m_save->setAccessibleDescription(chart.title);
    m_table->setObjectName("table");
    m_table->setAccessibleName(chart.title);
    m_table->setHorizontalHeaderLabels(
        {QString(), Tr::tr("Value"), Tr::tr("95% interval"), Tr::tr("n"), Tr::tr("Test")});
    makeRowsSelectable(m_table);
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_table->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_table->setTextElideMode(Qt::ElideMiddle); // a row's name ends in its series
    m_table->hide();
    makeSaveMenu();
    hold(column({row({{makeParagraph(chart.title, TextRole::Heading), 1}, m_asTable, m_save}, 2), m_legend,
                 makePickers(chart), m_view, m_table, m_needs, Stretch(), m_reading},
                4));

    connect(m_view, &ChartView::markClicked, this, &ChartCard::markOpened);
    connect(m_asTable, &Chip::clicked, this, [this] {
        m_table->setHidden(!m_table->isHidden());
        showBody();
    });
    connect(m_table, &QTableWidget::cellActivated, this, [this](int line) {
        if (const Mark mark = this->chart().marks().at(line); this->chart().at(mark).n() > 0)
            emit markOpened(mark);
    });
    setChart(chart);
}

QLayout* ChartCard::makePickers(const Chart& chart)
{
    auto* line = new FlowLayout;
    for (const Picker& picker : chart.pickers) {
        auto* box = m_pickers.emplace_back(new PickerBox);
        box->setObjectName(idOf(picker.choice));
        box->setAccessibleName(labelOf(picker.choice));
        box->setToolTip(labelOf(picker.choice));
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        box->setMinimumContentsLength(picker.choice == Choice::Pair ? 20 : 13);
        connect(box, &QComboBox::textActivated, this,
                [this, choice = picker.choice](const QString& option) { emit picked(choice, option); });
        line->addWidget(box);
    }

    return line;
}

void ChartCard::makeSaveMenu()
{
    auto* menu = new QMenu(this);
    const auto offer = [&](auto format, auto write) {
        menu->addAction(labelOf(format), this,
                        [this, format, write] {
                            save(idOf(format), [&](const Chart& shown, const QString& path) {
                                write(shown, format, path);
                            });
                        })
            ->setObjectName("save:" + idOf(format));
    };
    for (const ChartFormat format : allOf<ChartFormat>())
        offer(format, saveChart);
    menu->addSeparator();
    for (const TableFormat format : allOf<TableFormat>())
        offer(format, saveTable);
    connect(m_save, &Chip::clicked, menu,
            [this, menu] { menu->popup(m_save->mapToGlobal(m_save->rect().bottomLeft())); });
}

void ChartCard::setChart(const Chart& chart)
{
    m_view->setChart(chart);
    for (size_t i = 0; i < m_pickers.size(); ++i) {
        m_pickers[i]->clear();
        m_pickers[i]->addItems(chart.pickers[i].options);
        m_pickers[i]->setCurrentIndex(static_cast<int>(chart.pickers[i].current));
        m_pickers[i]->setHidden(chart.pickers[i].options.isEmpty());
    }
    showLegend();
    showBody();
}

void ChartCard::allowSaving(bool allowed)
{
    m_save->setEnabled(allowed);
}

const Chart& ChartCard::chart() const
{
    return m_view->chart();
}

void ChartCard::showBody()
{
    const bool hasValues = chart().hasValues();
    const bool asTable = hasValues && !m_table->isHidden();
    if (asTable)
        fillTable();
    m_table->setHidden(!asTable);
    m_view->setHidden(!hasValues || asTable);
    m_asTable->setText(asTable ? Tr::tr("chart") : Tr::tr("table"));
    m_asTable->setHidden(!hasValues);
    m_save->setHidden(!hasValues);
    showText(m_needs, hasValues ? QString() : chart().needs);
    showText(m_reading, hasValues ? chart().reading : QString());
}

void ChartCard::fillTable()
{
    constexpr int mostRowsShown = 12;
    m_table->setRowCount(0);
    for (const Mark mark : chart().marks()) {
        const Estimate& cell = chart().at(mark);
        const QStringList texts{chart().nameOf(mark),
                                cell.value ? formatValue(*cell.value, chart().scale) : Tr::tr("undefined"),
                                formatInterval(cell, chart().scale), QLocale().toString(cell.n()),
                                cell.p ? formatP(*cell.p) : QString()};
        const int line = m_table->rowCount();
        m_table->insertRow(line);
        for (int column = 0; column < texts.size(); ++column) {
            m_table->setItem(line, column, new QTableWidgetItem(texts[column]));
            m_table->item(line, column)->setToolTip(plainToolTip(cell.value ? texts.front() : cell.why));
        }
    }
    m_table->setColumnHidden(
        m_table->columnCount() - 1,
        std::ranges::none_of(chart().marks(), [this](Mark mark) { return chart().at(mark).p.has_value(); }));
    m_table->setFixedHeight(std::min(m_table->rowCount(), mostRowsShown) * m_table->rowHeight(0) +
                            m_table->horizontalHeader()->sizeHint().height() + 4);
}

void ChartCard::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::StyleChange)
        showLegend();
}

void ChartCard::showLegend()
{
    clearLayout(m_legend);
    m_legend->addWidget(makeLabel(chart().measure, TextRole::Caption));
    for (qsizetype series = 0; hasLegend(chart()) && chart().hasValues() && series < chart().columns.size();
         ++series) {
        QLabel* entry = makeLabel(seriesSymbol(series) + ' ' + chart().columns[series], TextRole::Caption);
        entry->setStyleSheet("color: " + seriesColor(series, colors()).name());
        m_legend->addWidget(entry);
    }
}

void ChartCard::save(const QString& suffix,
                     const std::function<void(const Chart&, const QString& path)>& write)
{
    const Chart shown = chart(); // a new result may arrive while the dialog is up
    if (const QString path = askFileToSave(window(), Tr::tr("Save the Chart"), shown.id + '.' + suffix);
        !path.isEmpty() && showingErrors(window(), [&] { write(shown, path); }))
        QToolTip::showText(m_save->mapToGlobal(QPoint()),
                           plainToolTip(Tr::tr("Wrote %1.").arg(QFileInfo(path).fileName())), this);
}

} // namespace secondturn
