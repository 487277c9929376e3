#pragma once

#include "models/scoring/scoring.h"
#include "ui/setup/setupdocument.h"

#include <QWidget>

class QComboBox;
class QDoubleSpinBox;
class QFormLayout;
class QLineEdit;
class QSpinBox;

namespace secondturn {

class FilterBox;

/** The choices that make up a batch job. */
class JobForm : public QWidget
{
    Q_OBJECT

public:
    explicit JobForm(SetupDocument& document);

    /** Throws Error while something is missing. */
    ModelJob job() const;
    /** Empty for a job that asks no model. */
    std::optional<Endpoint> endpoint() const;
    Assistants assistants() const;
    QString title() const;
    /** What the chosen strategy does, or who continues which system. Throws Error if a strategy's file is
     * unsound. */
    QString about() const;
    QString filter() const;
    int concurrency() const;

signals:
    void changed();
    /** The filter is being typed. */
    void editing();

private:
    enum class Work {
        Candidates,
        Intents,
        Samples,
        Simulate,
        JudgeByGold,
        JudgeByModel,
        MeasureByWords,
        MeasureByModel,
        Contrast
    };

    void makeRows();
    void showWhatApplies();
    Work work() const;
    bool isMeasuring() const { return work() == Work::MeasureByWords || work() == Work::MeasureByModel; }
    MeasureOptions measureOptions() const;
    QString defaultName() const;
    void showEndpoints();
    void chooseStrategyFile();
    void saveStrategyCopy();

    SetupDocument& m_document;
    QFormLayout* m_form;
    QComboBox* m_work;
    QComboBox* m_endpoint;
    QComboBox* m_strategy;
    QWidget* m_strategyRow = nullptr;
    QComboBox* m_measure;
    std::array<QDoubleSpinBox*, 3> m_weights{};
    QComboBox* m_attribute;
    QComboBox* m_checker;
    QLineEdit* m_name;
    QSpinBox* m_number;
    FilterBox* m_filter;
    QSpinBox* m_concurrency;
};

} // namespace secondturn
