#include "models/report/charttable.h"

#include <QRegularExpression>

namespace secondturn {

namespace {

QString escapedForLatex(const QString& text)
{
    static const std::map<char16_t, const char*> spellings{{u'\\', "\\textbackslash{}"},
                                                           {u'^', "\\textasciicircum{}"},
                                                           {u'~', "\\textasciitilde{}"},
                                                           {u'<', "\\textless{}"},
                                                           {u'>', "\\textgreater{}"},
                                                           {u'|', "\\textbar{}"},
                                                           {u'[', "{[}"},
                                                           {u'*', "{*}"},
                                                           {u'α', "$\\alpha$"},
                                                           {u'ε', "$\\varepsilon$"},
                                                           {u'κ', "$\\kappa$"},
                                                           {u'τ', "$\\tau$"},
                                                           {u'·', "$\\cdot$"},
                                                           {u'“', "``"},
                                                           {u'”', "''"}};
    QString escaped;
    for (const QChar character : text.simplified()) {
        if (spellings.contains(character.unicode()))
            escaped += spellings.at(character.unicode());
        else if (QStringView(u"#$%&_{}").contains(character))
            escaped.append('\\').append(character);
        else if (character.category() != QChar::Other_Control)
            escaped += character;
    }
    static const QRegularExpression minus(R"((?<=^|[ (])-(?=\d))");
    return escaped.replace(minus, "$-$");
}

} // namespace

Article::Table tableOf(const Chart& chart)
{
    constexpr qsizetype mostColumns = 5;
    const auto cell = [&](const Estimate& estimate) {
        return Prose{{describeEstimate(estimate, chart.scale).replace(" = ", "\u00a0=\u00a0"),
                      estimate.value ? Ink::Plain : Ink::Muted}};
    };
    if (chart.columns.size() > mostColumns) {
        Article::Table table{{QString(), chart.measure}};
        for (const Mark mark : chart.marks())
            table.rows.push_back({{{chart.nameOf(mark)}}, cell(chart.at(mark))});
        return table;
    }
    Article::Table table{QStringList{QString()} + chart.columns};
    for (const Chart::Row& row : chart.rows) {
        table.rows.push_back({{{row.label}}});
        std::ranges::transform(row.cells, std::back_inserter(table.rows.back()), cell);
    }
    return table;
}

QString chartMarkdown(const Chart& chart)
{
    return toMarkdown({{Article::Heading{3, chart.title}, tableOf(chart),
                        Prose{{chart.subtitle() + ". " + chart.reading}}}});
}

QString chartLatex(const Chart& chart)
{
    const Article::Table table = tableOf(chart);
    const auto line = [](QStringList cells) {
        std::ranges::transform(cells, cells.begin(), escapedForLatex);
        return "    " + cells.join(" & ") + " \\\\";
    };
    QStringList lines{"% Needs \\usepackage{booktabs}",
                      "\\begin{table*}",
                      "  \\centering\\footnotesize",
                      "  \\begin{tabular}{" + QString(table.header.size(), 'l') + '}',
                      "    \\toprule",
                      line(table.header),
                      "    \\midrule"};
    for (const std::vector<Prose>& row : table.rows) {
        QStringList cells;
        std::ranges::transform(row, std::back_inserter(cells),
                               [](const Prose& cell) { return cell.front().text; });
        lines << line(cells);
    }
    lines << "    \\bottomrule"
          << "  \\end{tabular}"
          << "  \\caption{" + escapedForLatex(chart.title + ' ' + chart.subtitle() + ". " + chart.reading) +
                 '}'
          << "\\end{table*}";
    return lines.join('\n') + '\n';
}

} // namespace secondturn
