#include "models/report/article.h"
#include "models/common/language.h"

#include <QRegularExpression>

#include <numeric>

namespace secondturn {

namespace {

QString htmlOf(const QString& text)
{
    return text.toHtmlEscaped().remove('\r').replace('\n', "<br>");
}

QString htmlOf(const Prose& prose)
{
    static constexpr const char* classes[] = {"", "strong", "muted", "good", "warning", "bad", "marked"};
    QString html;
    for (const Run& run : prose)
        html += run.ink == Ink::Plain ? htmlOf(run.text)
                                      : QString("<span class=\"%1\">%2</span>")
                                            .arg(classes[static_cast<size_t>(run.ink)], htmlOf(run.text));
    return html;
}

QString htmlBlock(const Prose& prose)
{
    return "<p>" + htmlOf(prose) + "</p>";
}

QString htmlBlock(const Article::Heading& heading)
{
    return QString("<h%1>%2</h%1>").arg(QString::number(heading.level), htmlOf(heading.text));
}

QString htmlBlock(const Article::Figure& figure)
{
    return QString(R"(<p><img src="%1" alt="%2" width="%3"%4></p>)")
        .arg(figure.source.toHtmlEscaped(), figure.description.toHtmlEscaped(), QString::number(figure.width),
             figure.height > 0 ? QString(R"( height="%1")").arg(figure.height) : QString());
}

QString htmlBlock(Article::Table table)
{
    const bool isMirrored = currentDirection() == Qt::RightToLeft; // Qt's text views never mirror a table
    if (isMirrored) {
        std::ranges::reverse(table.header);
        std::ranges::reverse(table.widths);
        std::ranges::for_each(table.rows, std::ranges::reverse);
    }
    // At the full width, Qt's rounding makes a text view scroll sideways.
    QString html = R"(<table width="99%" cellspacing="0" cellpadding="5"><thead><tr>)";
    const int whole = std::accumulate(table.widths.begin(), table.widths.end(), 0);
    for (qsizetype column = 0; column < table.header.size(); ++column)
        html += (isMirrored ? R"(<th align="right")" : R"(<th align="left")") +
                (whole > 0 ? QString(R"( width="%1%")").arg(100 * table.widths[column] / whole) : QString()) +
                '>' + htmlOf(table.header[column]) + "</th>";
    html += "</tr></thead>";
    for (const std::vector<Prose>& row : table.rows) {
        html += "<tr>";
        for (const Prose& cell : row)
            html += (isMirrored ? R"(<td align="right">)" : "<td>") + htmlOf(cell) + "</td>";
        html += "</tr>";
    }
    return html + "</table>";
}

QString escapedForMarkdown(QString text)
{
    static const QRegularExpression markup(R"(([\\`*_\[\]<>|#&!~$]|^[-+]|(?<=\d)[.)](?=\s)))");
    return text.replace(markup, R"(\\1)");
}

QString markdownBlock(const Prose& prose)
{
    QString markdown;
    for (const Run& run : prose) {
        const QString text = escapedForMarkdown(run.text).remove('\r').replace('\n', "<br>");
        markdown +=
            run.ink == Ink::Marked && text == text.trimmed() && !text.isEmpty() ? "**" + text + "**" : text;
    }
    return markdown.trimmed();
}

QString markdownBlock(const Article::Heading& heading)
{
    return QString(heading.level, '#') + ' ' + markdownLiteral(heading.text);
}

QString markdownBlock(const Article::Figure& figure)
{
    return "![" + markdownLiteral(figure.description) + "](" + figure.source + ')';
}

QString markdownBlock(const Article::Table& table)
{
    QString markdown = "|";
    for (const QString& title : table.header)
        markdown += ' ' + markdownLiteral(title) + " |";
    markdown += "\n|" + QString(" --- |").repeated(table.header.size());
    for (const std::vector<Prose>& row : table.rows) {
        markdown += "\n|";
        for (const Prose& cell : row)
            markdown += ' ' + markdownBlock(cell) + " |";
    }
    return markdown;
}

QString plainBlock(const Prose& prose)
{
    QString text;
    for (const Run& run : prose)
        text += run.text;
    return text;
}

QString plainBlock(const Article::Heading& heading)
{
    return heading.text.simplified() + '\n' +
           QString(std::min<qsizetype>(heading.text.size(), 72), heading.level < 3 ? '=' : '-');
}

QString plainBlock(const Article::Figure& figure)
{
    return figure.description;
}

QString plainBlock(const Article::Table& table)
{
    QStringList lines;
    for (const std::vector<Prose>& row : table.rows) {
        lines << plainBlock(row.front()).replace('\n', "\n  ");
        for (qsizetype column = 1; column < std::ssize(row); ++column) {
            if (const QString cell = plainBlock(row[column]); !cell.isEmpty())
                lines << "  [" + table.header.value(column).simplified() + "] " +
                             QString(cell).replace('\n', "\n      ");
        }
    }
    return lines.join('\n');
}

} // namespace

QString toPlainText(const Article& article)
{
    static const QRegularExpression control(R"([^\P{Cc}\n\t])"); // which a terminal would obey
    QStringList blocks;
    for (const Article::Block& block : article.blocks)
        blocks << std::visit([](const auto& each) { return plainBlock(each); }, block);
    return blocks.join("\n\n").remove(control);
}

void addLine(Prose& prose, const Prose& runs)
{
    if (std::ranges::all_of(runs, &QString::isEmpty, &Run::text))
        return;
    if (!prose.empty())
        prose.push_back({"\n"});
    prose.insert(prose.end(), runs.begin(), runs.end());
}

QString markdownLiteral(const QString& text)
{
    return escapedForMarkdown(text.simplified());
}

QString toHtml(const Article& article)
{
    QString html;
    for (const Article::Block& block : article.blocks)
        html += std::visit([](const auto& each) { return htmlBlock(each); }, block) + '\n';
    return html;
}

QString toMarkdown(const Article& article)
{
    QStringList blocks;
    for (const Article::Block& block : article.blocks)
        blocks << std::visit([](const auto& each) { return markdownBlock(each); }, block);
    return blocks.join("\n\n") + '\n';
}

} // namespace secondturn
