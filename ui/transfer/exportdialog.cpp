#include "ui/transfer/exportdialog.h"

#include "storage/export/exportsummary.h"
#include "storage/tables/scorestore.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/flowlayout.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/savedfilters.h"
#include "ui/widgets/scroller.h"

#include <QCheckBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace secondturn {

ExportDialog::ExportDialog(QWidget* parent, std::shared_ptr<Study> study, const Filter& filter)
    : FormDialog(parent, Tr::tr("Export"), Tr::tr("Export…"))
    , m_study(std::move(study))
    , m_scope(filter.scope())
    , m_format(makeTermBox<ExportFormat>("format"))
    , m_filter(makeLine("filter", Tr::tr("All queries")))
    , m_rule(makeTermBox<PairRule>("rule"))
    , m_perJudgment(makeSwitch(Tr::tr("One pair per judgment"), "perJudgment"))
    , m_branches(makeSwitch(Tr::tr("Whole two-turn branches"), "branches"))
    , m_allBad(makeSwitch(Tr::tr("Let “all are bad” rankings vote"), "allBad"))
    , m_derived(makeSwitch(Tr::tr("Take text that no model wrote"), "includeDerived"))
    , m_minAnnotators(makeNumber("minAnnotators", 1, 99, 1, 1))
    , m_minMargin(makeNumber("minMargin", 0, 1, 0.05, 0))
    , m_minCoverage(makeNumber("minCoverage", 0, 1, 0.05, Selection().minCoverage))
    , m_split(makeLine("split", Tr::tr("None; or 80/10/10")))
    , m_seed(makeNumber("seed", 0, 999'999, 1, 1))
    , m_pseudonyms(makeSwitch(Tr::tr("Pseudonyms for annotators"), "pseudonyms"))
    , m_card(makeSwitch(Tr::tr("Write a dataset card beside it"), "card"))
    , m_summary(makeParagraph())
    , m_warnings(makeParagraph({}, TextRole::Warning))
    , m_preview(makeReadOnlyText("preview", Tr::tr("The first rows")))
{
    for (const PairRule needsAName : {PairRule::Contrast, PairRule::Score})
        m_rule->removeItem(static_cast<int>(needsAName));
    showingErrors(parent, [this] {
        for (const QString& name : readScoreNames(*m_study))
            m_rule->addItem(labelOf(PairRule::Score).arg(name), name);
        for (const Attribute attribute : readRewrittenAttributes(*m_study))
            m_rule->addItem(labelOf(PairRule::Contrast).arg(labelOf(attribute)), static_cast<int>(attribute));
    });
    m_filter->setAccessibleName(Tr::tr("Filter"));
    m_filter->setText(filter.expression());
    if (m_scope)
        m_filter->setPlaceholderText(
            Tr::tr("The %Ln query(s) chosen in Browse", nullptr, static_cast<int>(m_scope->size())));
    m_summary->setObjectName("summary");
    m_warnings->setObjectName("warnings");
    m_card->setChecked(true);
    setContent(panes({makeForm(),
                      {column({{new Panel(column({(new Scroller(column({m_warnings, m_summary, Stretch()})))
                                                      ->asTabStop(Tr::tr("Summary"))})),
                                1},
                               makeLabel(m_preview->accessibleName(), TextRole::Caption),
                               {m_preview, 1}}),
                       1}},
                     20));
    m_preview->setMinimumHeight(8 * fontMetrics().height());
    setSizeInLines(70, isCramped() ? 66 : 36);

    m_recount.setSingleShot(true);
    m_recount.setInterval(150);
    connect(&m_recount, &QTimer::timeout, this, &ExportDialog::count);
    for (const QComboBox* box : {m_format, m_rule})
        connect(box, &QComboBox::currentIndexChanged, this, &ExportDialog::changed);
    count();
}

QCheckBox* ExportDialog::makeSwitch(const QString& text, const QString& name)
{
    auto* box = new QCheckBox(text);
    box->setObjectName(name);
    connect(box, &QCheckBox::clicked, this, &ExportDialog::changed);
    return box;
}

QDoubleSpinBox* ExportDialog::makeNumber(const char* name, double lowest, double highest, double step,
                                         double value)
{
    auto* box = new QDoubleSpinBox;
    box->setObjectName(name);
    box->setDecimals(step < 1 ? 2 : 0);
    box->setRange(lowest, highest);
    box->setSingleStep(step);
    box->setValue(value);
    box->setFixedWidth(6 * fontMetrics().height());
    connect(box, &QDoubleSpinBox::valueChanged, this, &ExportDialog::changed);
    return box;
}

QLineEdit* ExportDialog::makeLine(const char* name, const QString& placeholder)
{
    auto* line = new QLineEdit;
    line->setObjectName(name);
    line->setPlaceholderText(placeholder);
    connect(line, &QLineEdit::textChanged, this, &ExportDialog::changed);
    return line;
}

QLayout* ExportDialog::makeForm()
{
    auto* sources = new QGridLayout;
    sources->setHorizontalSpacing(14);
    m_split->setMinimumWidth(m_split->fontMetrics().horizontalAdvance(m_split->placeholderText()) + 24);
    for (const AnswerSource source : allOf<AnswerSource>()) {
        const int index = static_cast<int>(source);
        m_sources.emplace_back(makeSwitch(labelOf(source), "source:" + idOf(source)))->setChecked(true);
        sources->addWidget(m_sources.back(), index / 2, index % 2);
    }
    m_split->setAccessibleName(Tr::tr("Train/validation/test"));
    m_seed->setAccessibleName(Tr::tr("Seed"));
    QFormLayout* form = makeFormLayout();
    form->addRow(Tr::tr("Format"), m_format);
    form->addRow(Tr::tr("Filter"), new FlowLayout({{m_filter, 1}, new SavedFilters(m_study, m_filter)}));
    form->addRow(Tr::tr("Chosen by"), m_rule);
    form->addRow(QString(), column({m_perJudgment, m_branches, m_allBad, m_derived}, 4));
    form->addRow(Tr::tr("Annotators, at least"), m_minAnnotators);
    form->addRow(Tr::tr("Margin, at least"), m_minMargin);
    form->addRow(Tr::tr("Share of intents played, over"), m_minCoverage);
    form->addRow(Tr::tr("Final answers"), sources);
    form->addRow(m_split->accessibleName(), row({{m_split, 1}, makeLabel(m_seed->accessibleName()), m_seed}));
    form->addRow(QString(), column({m_pseudonyms, m_card}, 4));
    return form;
}

void ExportDialog::changed()
{
    enableWhatApplies();
    m_job.cancel();
    m_recount.start();
}

PairRule ExportDialog::rule() const
{
    if (!m_rule->isEnabled())
        return PairRule::Double;
    if (m_rule->currentIndex() < static_cast<int>(PairRule::Score))
        return static_cast<PairRule>(m_rule->currentIndex());
    return m_rule->currentData().typeId() == QMetaType::QString ? PairRule::Score : PairRule::Contrast;
}

void ExportDialog::enableWhatApplies()
{
    const auto format = static_cast<ExportFormat>(m_format->currentIndex());
    m_rule->setEnabled(holdsPairs(format) ||
                       (format == ExportFormat::Sft && m_rule->count() > static_cast<int>(PairRule::Score)));
    m_minMargin->setEnabled(holdsPairs(format));
    const bool usesRankings = rule() < PairRule::Score;
    const bool usesOutcomes = isForTraining(format) && rule() == PairRule::Double;
    m_perJudgment->setEnabled(holdsPairs(format) && usesRankings);
    m_branches->setEnabled(usesOutcomes && format == ExportFormat::Reward);
    m_allBad->setEnabled(usesOutcomes && holdsPairs(format));
    m_derived->setEnabled(isForTraining(format));
    m_minAnnotators->setEnabled(isForTraining(format) && usesRankings);
    m_minCoverage->setEnabled(usesOutcomes);
    for (QCheckBox* box : m_sources)
        box->setEnabled(usesOutcomes);
    m_seed->setEnabled(!m_split->text().trimmed().isEmpty());
}

ExportOptions ExportDialog::options() const
{
    const auto isOn = [](const QCheckBox* box) { return box->isEnabled() && box->isChecked(); };
    const auto valueOr = [](const QDoubleSpinBox* box, double otherwise) {
        return box->isEnabled() ? box->value() : otherwise;
    };
    ExportOptions chosen{.format = static_cast<ExportFormat>(m_format->currentIndex()),
                         .branches = isOn(m_branches),
                         .filter = Filter(m_filter->text(), m_scope),
                         .pseudonyms = isOn(m_pseudonyms),
                         .card = isOn(m_card)};
    Selection& selection = chosen.selection;
    selection.rule = rule();
    if (selection.rule == PairRule::Score)
        selection.score = m_rule->currentData().toString();
    if (selection.rule == PairRule::Contrast)
        selection.attribute = static_cast<Attribute>(m_rule->currentData().toInt());
    selection.perJudgment = isOn(m_perJudgment);
    selection.includeAllBad = isOn(m_allBad);
    selection.includeDerived = isOn(m_derived);
    selection.minAnnotators = qRound(valueOr(m_minAnnotators, selection.minAnnotators));
    selection.minMargin = valueOr(m_minMargin, selection.minMargin);
    selection.minCoverage = valueOr(m_minCoverage, selection.minCoverage);
    for (const AnswerSource source : allOf<AnswerSource>()) {
        if (isOn(m_sources[static_cast<size_t>(source)]))
            selection.sources.insert(source);
    }
    if (selection.sources.empty() && m_sources.front()->isEnabled())
        throw Error(Tr::tr("Tick at least one source of final answers."));
    if (selection.sources.size() == m_sources.size())
        selection.sources.clear();
    if (m_seed->isEnabled())
        chosen.split = Split::parse(m_split->text(), qRound(m_seed->value()));
    return chosen;
}

void ExportDialog::count()
{
    const auto display = [this](const QString& summary, const QString& warnings, const QString& rows) {
        m_summary->setText(summary);
        showText(m_warnings, warnings);
        m_preview->setPlainText(rows);
        acceptButton()->setEnabled(!rows.isEmpty());
    };
    enableWhatApplies();
    try {
        m_job.start([study = m_study, chosen = options()](
                        const JobControl& control) { return exportStudy(*study, {}, chosen, control); },
                    [this, display](const ExportSummary& summary) {
                        const QStringList obstacles = obstaclesTo(summary);
                        display(describe(summary).join('\n'), (obstacles + warningsOf(summary)).join('\n'),
                                summary.firstRows.join("\n\n"));
                        if (!obstacles.isEmpty())
                            acceptButton()->setEnabled(false);
                    },
                    [display](const std::exception_ptr& failure) {
                        if (!failureIs<Cancelled>(failure))
                            display({}, messageOf(failure), {});
                    });
        m_summary->setText(Tr::tr("Counting…"));
    } catch (const Error& error) {
        display({}, messageOf(error), {});
    }
}

void ExportDialog::accept()
{
    if (showingErrors(this, [this] { options(); })) // Enter may come before the recount does
        FormDialog::accept();
}

} // namespace secondturn
