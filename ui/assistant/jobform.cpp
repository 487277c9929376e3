#include "ui/assistant/jobform.h"

#include "models/common/language.h"
#include "storage/assistant/jobsummary.h"
#include "storage/assistant/prompts.h"
#include "storage/files/outputfile.h"
#include "storage/tables/annotatorstore.h"
#include "storage/tables/scorestore.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/filterbox.h"
#include "ui/widgets/savedfilters.h"

#include <QFileInfo>
#include <QFormLayout>
#include <QSpinBox>

namespace secondturn {

JobForm::JobForm(SetupDocument& document)
    : m_document(document)
    , m_form(makeFormLayout())
    , m_work(new QComboBox)
    , m_endpoint(new QComboBox)
    , m_strategy(new QComboBox)
    , m_measure(makeTermBox<QuestionMeasure>("measure"))
    , m_attribute(makeTermBox<Attribute>("attribute"))
    , m_checker(makeTermBox<Checker>("checker"))
    , m_name(new QLineEdit)
    , m_number(makeSpinBox(Tr::tr("How many"), 2, 9, 3))
    , m_filter(new FilterBox)
    , m_concurrency(makeSpinBox(Tr::tr("Requests at a time"), 1, mostConcurrency, 4))
{
    m_form->setContentsMargins({});
    setLayout(m_form);
    makeRows();
    m_measure->setCurrentIndex(static_cast<int>(QuestionMeasure::ExpectedGain));
    showWhatApplies();

    connect(this, &JobForm::changed, this, &JobForm::showWhatApplies);
    for (QComboBox* box : {m_work, m_endpoint, m_strategy, m_measure, m_attribute, m_checker})
        connect(box, &QComboBox::currentIndexChanged, this, &JobForm::changed);
    connect(m_name, &QLineEdit::textChanged, this, &JobForm::changed);
    connect(m_number, &QSpinBox::valueChanged, this, &JobForm::changed);
    connect(m_filter, &FilterBox::settled, this, &JobForm::changed);
    connect(m_filter, &QLineEdit::textEdited, this, &JobForm::editing);
    connect(&document, &SetupDocument::loaded, this, &JobForm::showEndpoints);
}

void JobForm::makeRows()
{
    m_work->setObjectName("work");
    m_work->addItems({Tr::tr("Write a candidate for each query"),
                      Tr::tr("Propose intents where there are none"),
                      Tr::tr("Sample answers, to order the queue"), Tr::tr("Simulate the user"),
                      Tr::tr("Judge by the gold answers"), Tr::tr("Judge by a model"),
                      Tr::tr("Measure questions, without a model"), Tr::tr("Measure questions, with a model"),
                      Tr::tr("Rewrite questions, better and worse")});
    m_strategy->setObjectName("strategy");
    m_strategy->setAccessibleName(Tr::tr("Strategy"));
    for (const QString& id : strategyIds())
        m_strategy->addItem(id, id);
    m_strategy->setCurrentText("clarify");
    for (QComboBox* box : {m_endpoint, m_strategy, m_measure})
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    QPushButton* open = makeButton(Tr::tr("Open…"), "openStrategy");
    QPushButton* copy = makeButton(Tr::tr("Copy to Edit…"), "copyStrategy");
    connect(open, &QPushButton::clicked, this, &JobForm::chooseStrategyFile);
    connect(copy, &QPushButton::clicked, this, &JobForm::saveStrategyCopy);
    m_strategyRow = widgetOf(column({m_strategy, row({open, copy, Stretch()})}, 6));
    m_name->setObjectName("jobName");

    m_form->addRow(Tr::tr("Job"), m_work);
    m_form->addRow(Tr::tr("Endpoint"), m_endpoint);
    m_form->addRow(Tr::tr("Strategy"), m_strategyRow);
    m_form->addRow(Tr::tr("Measure"), m_measure);
    const RewardWeights usual;
    for (size_t i = 0; const auto& [label, value] : {std::pair(Tr::tr("Weight of success"), usual.success),
                                                     {Tr::tr("Weight of interactivity"), usual.interactivity},
                                                     {Tr::tr("Cost of 1,000 tokens"), usual.tokens}}) {
        QDoubleSpinBox* box = m_weights.at(i++) = new QDoubleSpinBox;
        box->setSingleStep(0.1);
        box->setValue(value);
        m_form->addRow(label, box);
        connect(box, &QDoubleSpinBox::valueChanged, this, &JobForm::changed);
    }
    m_form->addRow(Tr::tr("Attribute"), m_attribute);
    m_form->addRow(Tr::tr("Checked by"), m_checker);
    m_form->addRow(Tr::tr("Stored as"), m_name);
    m_form->addRow(Tr::tr("How many"), m_number);
    // No FlowLayout: in Qt 6.4 a form that has both one and hidden rows takes the height off a visible row.
    m_form->addRow(Tr::tr("Queries"),
                   column({m_filter, row({new SavedFilters(m_document.study(), m_filter), Stretch()})}, 6));
    m_form->addRow(Tr::tr("Requests at a time"), m_concurrency);
}

void JobForm::showWhatApplies()
{
    const bool asksAModel = work() != Work::JudgeByGold && work() != Work::MeasureByWords;
    m_form->setRowVisible(m_endpoint, asksAModel);
    m_form->setRowVisible(m_concurrency, asksAModel);
    m_form->setRowVisible(m_strategyRow, work() == Work::Candidates);
    m_form->setRowVisible(m_measure, isMeasuring());
    for (QDoubleSpinBox* box : m_weights)
        m_form->setRowVisible(box,
                              isMeasuring() && measureOptions().measure == QuestionMeasure::MultiTurnReward);
    for (QComboBox* box : {m_attribute, m_checker})
        m_form->setRowVisible(box, work() == Work::Contrast);
    m_form->setRowVisible(m_name, work() == Work::Candidates ||
                                      (work() >= Work::JudgeByGold && work() != Work::Contrast));
    m_form->setRowVisible(m_number, work() == Work::Intents || work() == Work::Samples);
    m_name->setPlaceholderText(endpoint() || !asksAModel ? defaultName() : QString());
}

void JobForm::showEndpoints()
{
    const QSignalBlocker quiet(m_endpoint);
    const int current = m_endpoint->currentIndex();
    m_endpoint->clear();
    for (const Endpoint& each : m_document.setup().endpoints)
        m_endpoint->addItem(each.title());
    m_endpoint->setCurrentIndex(std::min(std::max(current, 0), m_endpoint->count() - 1));
    emit changed();
}

void JobForm::chooseStrategyFile()
{
    if (const QString path = askFileToOpen(this, Tr::tr("Open a Strategy"), Tr::tr("Strategies (*.json)"));
        !path.isEmpty()) {
        m_strategy->addItem(QFileInfo(path).fileName(), path);
        m_strategy->setCurrentIndex(m_strategy->count() - 1);
    }
}

void JobForm::saveStrategyCopy()
{
    const QString id =
        strategyIds().contains(m_strategy->currentText()) ? m_strategy->currentText() : "clarify";
    const QString path = askFileToSave(this, Tr::tr("Save a Copy of the Strategy"), "my-" + id + ".json");
    if (path.isEmpty())
        return;
    showingErrors(this, [&] {
        OutputFile file(path);
        file.write(strategyText(id).toStdString());
        file.commit();
        m_strategy->addItem(QFileInfo(path).fileName(), path);
        m_strategy->setCurrentIndex(m_strategy->count() - 1);
    });
}

JobForm::Work JobForm::work() const
{
    return static_cast<Work>(m_work->currentIndex());
}

std::optional<Endpoint> JobForm::endpoint() const
{
    const int index = m_endpoint->currentIndex();
    return index < 0 || work() == Work::JudgeByGold || work() == Work::MeasureByWords
               ? std::nullopt
               : std::optional(m_document.setup().endpoints.at(index));
}

Assistants JobForm::assistants() const
{
    const bool plays = work() == Work::Simulate ||
                       (work() == Work::MeasureByModel &&
                        m_measure->currentIndex() == static_cast<int>(QuestionMeasure::ToolEvaluator));
    Assistants assistants = plays ? Assistants::of(m_document.setup()) : Assistants();
    assistants.instructions = endpoint().value_or(Endpoint()).instructions;
    return assistants;
}

MeasureOptions JobForm::measureOptions() const
{
    MeasureOptions options;
    options.measure = static_cast<QuestionMeasure>(m_measure->currentIndex());
    options.hasModel = work() == Work::MeasureByModel;
    options.name = m_name->text().trimmed();
    options.weights = {m_weights[0]->value(), m_weights[1]->value(), m_weights[2]->value()};
    options.assistants = assistants();
    return options;
}

QString JobForm::title() const
{
    return isMeasuring() ? measureOptions().method(endpoint().value_or(Endpoint()).model)
                         : m_work->currentText();
}

QString JobForm::about() const
{
    return work() == Work::Candidates
               ? translatedPreset(loadStrategy(m_strategy->currentData().toString()).about)
               : describe(assistants()).join(' ');
}

QString JobForm::filter() const
{
    return m_filter->text();
}

int JobForm::concurrency() const
{
    return m_concurrency->value();
}

QString JobForm::defaultName() const
{
    const QString model = endpoint().value_or(Endpoint()).model;
    return isMeasuring()                  ? measureOptions().scoreName()
           : work() == Work::JudgeByGold  ? goldJudgeName
           : work() == Work::JudgeByModel ? model
                                          : model + '-' + m_strategy->currentText().remove(".json");
}

ModelJob JobForm::job() const
{
    if (work() != Work::JudgeByGold && work() != Work::MeasureByWords && !endpoint())
        throw Error(Tr::tr("This job needs an endpoint. Add one first."));
    const QString name = m_name->text().trimmed().isEmpty() ? defaultName() : m_name->text().trimmed();
    switch (work()) {
    case Work::Candidates:
        return generateJob(loadStrategy(m_strategy->currentData().toString()), name, *endpoint());
    case Work::Intents: return intentsJob(rolePrompts(), m_number->value());
    case Work::Samples: return samplesJob(rolePrompts(), m_number->value());
    case Work::Simulate: return simulateJob(rolePrompts(), {{}, assistants()});
    case Work::MeasureByWords:
    case Work::MeasureByModel:
        requireOneMethod(*m_document.study(), measureOptions(), endpoint().value_or(Endpoint()).model);
        return measureJob(rolePrompts(), measureOptions());
    case Work::Contrast:
        return contrastJob(rolePrompts(), static_cast<Attribute>(m_attribute->currentIndex()),
                           static_cast<Checker>(m_checker->currentIndex()), {});
    default: break;
    }
    requireKind(*m_document.study(), {name, AnnotatorKind::Model});
    return work() == Work::JudgeByGold ? goldJudgeJob(name) : modelJudgeJob(rolePrompts(), name);
}

} // namespace secondturn
