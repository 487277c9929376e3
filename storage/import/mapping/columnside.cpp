#include "storage/import/mapping/columnside.h"

#include <QHash>
#include <QRegularExpression>

namespace secondturn {

namespace {

struct ColumnName {
    std::optional<ColumnSide> side;
    QString rest; // neither a side nor an everyday word
};

ColumnName analysed(const QString& column)
{
    static const QString everyday =
        "responses?|resp|candidates?|completions?|outputs?|answers?|models?|systems?|generators?|generations?|llm|bot|"
        "assistant|conversations?|options?|choices?|texts?|messages?|summary|name|id|kind|outcome|reply|user|final|"
        "clarifying|clarification|question|column|side|ai|generated|raw|agent|chatbot";
    static const QString side = R"(([a-h])|(\d{1,3})|(left|first|one)|(right|second|two))";
    static const QRegularExpression positional(QString("^(?:%1)*(?:%2)?(?:%1)*$").arg(everyday, side));
    static const QRegularExpression separators(R"([^\p{L}\p{N}])");
    static const QRegularExpression everydayEnds(
        QString(R"(^((%1)[\W_]+)+|[\W_]*(response|completion|output|answer)$)").arg(everyday));
    constexpr qsizetype longestPositional = 60;
    const auto match = positional.match(column.toLower().remove(separators).left(longestPositional));
    if (!match.hasMatch())
        return {{}, column.toLower().remove(everydayEnds)};
    using Style = ColumnSide::Style;
    if (match.hasCaptured(1))
        return {ColumnSide{Style::Letter, match.captured(1).front().unicode() - 'a' + 1}};
    if (match.hasCaptured(2))
        return {ColumnSide{Style::Number, match.captured(2).toInt()}};
    if (match.hasCaptured(3) || match.hasCaptured(4))
        return {ColumnSide{Style::Word, match.hasCaptured(3) ? 1 : 2}};
    return {};
}

/** Every row asks about the same few columns. */
ColumnName nameOf(const QString& column)
{
    constexpr qsizetype mostKept = 4096;
    thread_local QHash<QString, ColumnName> known;
    if (const auto found = known.constFind(column); found != known.constEnd())
        return *found;
    if (known.size() > mostKept)
        known.clear();
    return *known.insert(column, analysed(column));
}

} // namespace

std::optional<ColumnSide> sideOf(const QString& column)
{
    return nameOf(column).side;
}

bool namesASystem(const QString& column)
{
    const auto endsIn = [&](QStringView word) { return column.endsWith(word, Qt::CaseInsensitive); };
    return (endsIn(u"response") || endsIn(u"completion") || endsIn(u"output")) &&
           !systemWordsOf(column).isEmpty();
}

QString systemWordsOf(const QString& column)
{
    return nameOf(column).rest;
}

} // namespace secondturn
