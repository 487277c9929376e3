#pragma once

#include "models/statistics/estimatetext.h"

namespace secondturn {

/** What a reader can choose on a chart. */
enum class Choice { Question, Pair, Partner, Measure, Grouping };
std::span<const Term> termsOf(Choice);

/** The label of the option chosen; any other gives the default. */
using ChartChoices = std::map<Choice, QString>;

struct Picker {
    Choice choice;
    QStringList options;
    qsizetype current = 0;

    static Picker of(Choice choice, const QStringList& options, const ChartChoices& chosen,
                     qsizetype otherwise = 0);
};

struct Mark {
    size_t row = 0;
    size_t column = 0;
    bool operator==(const Mark&) const = default;
};

/** A table of estimates, with the words that go around it. Screen, files, report and command all show these.
 */
struct Chart {
    enum class Form { Dots, Bars, Matrix };
    struct Row {
        QString label;
        std::vector<Estimate> cells; // one for each column
        QString system;              // that the row is about, if any
    };

    QString id;
    QString title;
    QString measure;
    QString reading; // how to read it
    QString needs;   // what would fill it
    Form form = Form::Dots;
    Scale scale = Scale::Rate;
    QStringList columns;
    std::optional<double> reference; // what chance would give
    std::vector<Row> rows;
    std::vector<Picker> pickers;
    bool hasLongNames = false;       // of its rows, which then get more of the width
    bool opensDisagreements = false; // a mark's hits agree, and it opens on the other queries

    const Estimate& at(Mark mark) const { return rows[mark.row].cells[mark.column]; }
    /** Every cell that has a value, or a reason for having none. */
    std::vector<Mark> marks() const;
    bool hasValues() const;
    /** "base · ambiguous" */
    QString nameOf(Mark mark) const;
    /** The measure, and what was chosen. */
    QString subtitle() const;
    /** Round numbers that span every value and interval. */
    std::vector<double> ticks() const;
};

/** The mark of the same name, on the chart with the same id among some that were made later. */
std::optional<std::pair<Chart, Mark>> sameMarkIn(const std::vector<Chart>& charts, const Chart& chart,
                                                 Mark mark);

} // namespace secondturn
