#pragma once

#include <QStringList>

#include <variant>
#include <vector>

namespace secondturn {

enum class Ink { Plain, Strong, Muted, Good, Warning, Bad, Marked };

struct Run {
    QString text;
    Ink ink = Ink::Plain;
};
using Prose = std::vector<Run>;

/** Appends `runs` as a new line, unless they are empty. */
void addLine(Prose& prose, const Prose& runs);

/** Text for people to read, before it is HTML or Markdown. Nothing in it is markup. */
struct Article {
    struct Heading {
        int level = 2;
        QString text;
    };
    struct Table {
        QStringList header;
        std::vector<std::vector<Prose>> rows;
        std::vector<int> widths; // relative; empty to follow the content
    };
    struct Figure {
        QString source;
        QString description;
        int width = 0;
        int height = 0; // QTextDocument needs it too, off the GUI thread
    };
    using Block = std::variant<Heading, Prose, Table, Figure>;

    void add(Block block) { blocks.push_back(std::move(block)); }
    void append(const Article& more) { blocks.insert(blocks.end(), more.blocks.begin(), more.blocks.end()); }

    std::vector<Block> blocks;
};

/** A body that both browsers and QTextDocument read. Inks are classes: "strong", "muted" and so on. */
QString toHtml(const Article& article);
QString toMarkdown(const Article& article);
/** For a terminal. A table's cells stand below each other, each after the title of its column. */
QString toPlainText(const Article& article);

/** Text on one line, which Markdown shows as it is. */
QString markdownLiteral(const QString& text);

} // namespace secondturn
