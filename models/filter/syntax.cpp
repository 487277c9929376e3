#include "models/filter/syntax.h"

#include "models/common/error.h"
#include "models/common/tr.h"
#include "models/common/unicode.h"
#include "models/filter/words.h"

#include <QRegularExpression>

namespace secondturn {

namespace {

/** Its groups: the minus, the field, and the value with or without quotation marks. */
const QRegularExpression& filterToken()
{
    static const QRegularExpression token(
        R"re((-(?=\S))?(?:((?i:meta|candidate|intent)\.(?:"[^"]+"|[^\s:]+)|[\p{L}_][\p{L}\p{M}\p{N}_.-]*):(?=\S)(?!//))?(?:"((?:[^"]|"")*+)"?|(\S+)))re");
    return token;
}

const QStringList& filterKeys()
{
    static const QStringList keys{
        "id",        "dataset",       "is",         "tag",    "any-tag",   "system",        "kind",
        "annotator", "outcome",       "status",     "case",   "meta.KEY",  "candidate.KEY", "intent.KEY",
        "answer.ID", "any-answer.ID", "score.NAME", "length", "judgments", "intents",       "candidates"};
    return keys;
}

[[noreturn]] void failForUnknownKey(const QString& key, const QString& term)
{
    const QString nearest =
        key.contains('.')
            ? nearestName(key.section('.', 0, 0), {"meta", "candidate", "intent", "answer", "any-answer"}) +
                  '.' + key.section('.', 1)
            : nearestName(key, filterKeys());
    throw Error(
        Tr::tr(
            "There is no filter key “%1:”. The nearest is “%2:”, and the keys are: %3. To search for this as text, put it in quotation marks: \"%4\"")
            .arg(key, nearest, filterKeys().join(", "), term));
}

/** "tag: when" and "tag=when" would otherwise be searched for as words. */
void refuseBrokenTerm(const QString& word)
{
    static const QRegularExpression broken(
        R"(^([a-z-]+|(?:meta|candidate|intent|answer|any-answer)\.\S+?)(:$|[=：]))",
        QRegularExpression::CaseInsensitiveOption);
    const QString key = broken.match(word).captured(1).toLower();
    if (filterKeys().contains(key) || key.contains('.'))
        throw Error(
            Tr::tr(
                "Write “%1:” and its value with no space between them. To search for this as text, put it in quotation marks: \"%2\"")
                .arg(key, word));
}

template <typename Enum>
Enum filterTerm(const QString& field, const QString& value)
{
    if (const std::optional<Enum> term = fromId<Enum>(value.toLower()))
        return *term;
    throw Error(Tr::tr("%1: takes one of %2, not “%3”.").arg(field, idsOf<Enum>().join(", "), value));
}

decltype(Filter::Condition::test) testFor(const QString& key, const QString& value)
{
    const QString field = key.toLower();
    using Named = Filter::Named;
    static const std::map<QString, Named::Field> named{{"id", Named::Field::Id},
                                                       {"dataset", Named::Field::Dataset},
                                                       {"tag", Named::Field::Tag},
                                                       {"any-tag", Named::Field::AnyTag},
                                                       {"annotator", Named::Field::Annotator},
                                                       {"system", Named::Field::System}};
    if (field.startsWith("score.") ||
        QStringList{"length", "judgments", "intents", "candidates"}.contains(field))
        throw Error(
            Tr::tr(
                "Compare “%1” with a number, as in %1>2. The signs are <, <=, =, >= and >, with no spaces around them.")
                .arg(key));
    if (field.isEmpty())
        return Named{Named::Field::Text, foldedForSearch(value)};
    if (named.contains(field))
        return Named{named.at(field), value};
    if (field == "kind")
        return filterTerm<Kind>(field, value);
    if (field == "outcome")
        return filterTerm<Outcome>(field, value);
    if (field == "status")
        return filterTerm<Status>(field, value);
    if (field == "case")
        return filterTerm<Case>(field, value);
    if (field == "is")
        return filterTerm<Trait>(field, value);
    if (field.startsWith("answer.") || field.startsWith("any-answer."))
        return Named{field.startsWith("any-") ? Named::Field::AnyAnswer : Named::Field::Answer, value,
                     key.section('.', 1)};
    static const std::map<QString, Named::Field> metaOf{{"meta", Named::Field::Meta},
                                                        {"candidate", Named::Field::CandidateMeta},
                                                        {"intent", Named::Field::IntentMeta}};
    if (!field.contains('.') || !metaOf.contains(field.section('.', 0, 0)))
        failForUnknownKey(key, key + ':' + value);
    return Named{metaOf.at(field.section('.', 0, 0)), value, key.section('.', 1).remove('"')};
}

/** Its groups: the minus, the field, the sign and the number. */
const QRegularExpression& comparisonToken()
{
    static const QRegularExpression token(
        R"re((-)?((?i:meta|candidate|score)\.(?:"[^"]+"|[^\s:<>=]+)|(?i:length|judgments|intents|candidates)):?(<=|>=|<|>|=)([^\s()]*))re");
    return token;
}

Filter::Compared comparisonIn(const QRegularExpressionMatch& match)
{
    using enum Filter::Compared::Quantity;
    static const std::map<QString, Filter::Compared::Quantity> quantities{
        {"length", Length}, {"judgments", Judgments}, {"intents", Intents},        {"candidates", Candidates},
        {"score", Score},   {"meta", Meta},           {"candidate", CandidateMeta}};
    const QString field = match.captured(2);
    const QString sign = match.captured(3);
    bool isNumber = false;
    const double number = match.captured(4).toDouble(&isNumber);
    if (!isNumber && sign == "=" && !field.startsWith("score", Qt::CaseInsensitive) && field.contains('.'))
        refuseBrokenTerm(field + sign + match.captured(4));
    if (!isNumber || !qIsFinite(number))
        throw Error(Tr::tr("“%1” must be followed by a number such as 0.5, with no space before it.")
                        .arg(field + sign));
    return {quantities.at(field.section('.', 0, 0).toLower()),
            field.section('.', 1).remove('"'),
            number,
            sign.contains('<'),
            sign.contains('='),
            sign.contains('>')};
}

struct Token {
    enum class Type { Part, Or, Open, Close } type;
    QString text;
};

/** A closing bracket belongs to a word only if the word has opened it, as in "f(x)", or starts with it. */
qsizetype lengthBeforeBracket(const QString& word)
{
    int depth = 0;
    for (qsizetype i = 0; i < word.size(); ++i) {
        depth += (word[i] == '(') - (word[i] == ')' && i > 0);
        if (depth < 0)
            return i;
    }
    return word.size();
}

std::vector<Token> tokensIn(const QString& expression)
{
    static const QRegularExpression structure(R"(-?\(|\)|(?:OR|AND)(?=[\s(]|$))");
    std::vector<Token> tokens;
    for (qsizetype at = 0; at < expression.size();) {
        if (expression[at].isSpace()) {
            ++at;
            continue;
        }
        const auto matchOf = [&](const QRegularExpression& pattern) {
            return pattern.match(expression, at, QRegularExpression::NormalMatch,
                                 QRegularExpression::AnchorAtOffsetMatchOption);
        };
        Token token{Token::Type::Part, matchOf(structure).captured()};
        if (!token.text.isEmpty()) {
            token.type = token.text == "OR"  ? Token::Type::Or
                         : token.text == ")" ? Token::Type::Close
                                             : Token::Type::Open;
        } else if (const auto compared = matchOf(comparisonToken()); compared.hasMatch()) {
            token.text = compared.captured();
        } else {
            const auto part = matchOf(filterToken());
            token.text = part.hasMatch() ? part.captured() : expression.mid(at, 1);
            if (part.hasCaptured(4))
                token.text.truncate(part.capturedStart(4) - at + lengthBeforeBracket(part.captured(4)));
        }
        at += token.text.size();
        if (token.text != "AND") // which is meant between any two parts
            tokens.push_back(token);
    }
    return tokens;
}

Filter::Condition conditionIn(const QString& part)
{
    if (const auto compared = comparisonToken().match(part); compared.capturedStart() == 0)
        return {comparisonIn(compared), compared.hasCaptured(1)};
    const auto match = filterToken().match(part);
    if (!match.hasCaptured(2))
        refuseBrokenTerm(match.captured(4));
    static const QRegularExpression mistyped(R"(^[a-z_.]{3,}(?:[<>]=?|!=)-?[\d.]+$)",
                                             QRegularExpression::CaseInsensitiveOption);
    if (!match.hasCaptured(2) && match.captured(4).contains(mistyped))
        throw Error(
            Tr::tr(
                "“%1” is not a comparison that filters support. Compare one of %2 by <, <=, =, >= or >. To search for it as text, put it in quotation marks.")
                .arg(match.captured(4),
                     "length, judgments, intents, candidates, score.NAME, meta.KEY, candidate.KEY"));
    if (const QString word = match.captured(4);
        !match.hasCaptured(2) && QStringList{"<", "<=", ">", ">="}.contains(word))
        throw Error(Tr::tr("Write a comparison with no spaces, as in length%1%2.").arg(word, "80"));
    return {testFor(match.captured(2), match.captured(3).replace("\"\"", "\"") + match.captured(4)),
            !match.captured(1).isEmpty()};
}

class FilterParser
{
public:
    using Clauses = std::vector<Filter::Clause>;

    explicit FilterParser(const QString& expression)
        : m_tokens(tokensIn(expression))
    {
    }

    Clauses whole()
    {
        Clauses clauses = m_tokens.empty() ? Clauses() : alternatives(0);
        if (m_next < m_tokens.size())
            failAtBracket();
        return clauses;
    }

private:
    [[noreturn]] static void failAtBracket()
    {
        throw Error(Tr::tr(
            "The filter's brackets don't match. To search for a bracket, put the text in quotation marks."));
    }

    static void requireSimple(bool isSimple)
    {
        if (!isSimple)
            throw Error(
                Tr::tr("The filter has more than 1,000 alternatives, or brackets more than 20 deep."));
    }

    bool isAt(Token::Type type) const { return m_next < m_tokens.size() && m_tokens[m_next].type == type; }

    Clauses alternatives(int depth)
    {
        requireSimple(depth <= 20);
        Clauses clauses = allOfNext(depth);
        while (isAt(Token::Type::Or)) {
            ++m_next;
            std::ranges::move(allOfNext(depth), std::back_inserter(clauses));
            requireSimple(clauses.size() <= mostClauses);
        }
        return clauses;
    }

    /** Brackets are multiplied out, so that the parts of each alternative speak of one candidate. */
    Clauses allOfNext(int depth)
    {
        Clauses clauses(1);
        while (isAt(Token::Type::Part) || isAt(Token::Type::Open)) {
            const Clauses factor = next(depth);
            requireSimple(clauses.size() * factor.size() <= mostClauses);
            for (const Filter::Clause& start : std::exchange(clauses, {})) {
                for (const Filter::Clause& end : factor)
                    std::ranges::copy(end, std::back_inserter(clauses.emplace_back(start)));
            }
        }
        if (clauses.front().empty() && depth == 0 && isAt(Token::Type::Close))
            failAtBracket();
        if (clauses.front().empty())
            throw Error(Tr::tr(
                "OR needs something on both sides, and brackets can't be empty. To search for the word, write it in lower case."));
        return clauses;
    }

    Clauses next(int depth)
    {
        const Token& token = m_tokens[m_next++];
        if (token.type == Token::Type::Part)
            return {{conditionIn(token.text)}};
        Clauses inner = alternatives(depth + 1);
        if (!isAt(Token::Type::Close))
            failAtBracket();
        ++m_next;
        if (!token.text.startsWith('-'))
            return inner;
        if (std::ranges::any_of(inner, [](const Filter::Clause& clause) {
                return clause.size() > 1 || clause.front().negated;
            }))
            return {{{Filter::Group{std::make_shared<const Clauses>(std::move(inner))}, true}}};
        Filter::Clause neither;
        for (const Filter::Clause& clause : inner)
            neither.push_back({clause.front().test, true});
        return {neither};
    }

    static constexpr size_t mostClauses = 1000;

    std::vector<Token> m_tokens;
    size_t m_next = 0;
};

} // namespace

std::vector<Filter::Clause> parseFilter(const QString& expression)
{
    return FilterParser(expression).whole();
}

QStringList termsIn(const QString& expression)
{
    QStringList terms;
    int depth = 0;
    for (const auto& [type, text] : tokensIn(expression)) {
        if (type == Token::Type::Or && depth == 0)
            return {'(' + expression.trimmed() + ')'};
        if (depth == 0)
            terms << text;
        else
            terms.back() += type == Token::Type::Close || terms.back().endsWith('(') ? text : ' ' + text;
        depth = std::max(0, depth + (type == Token::Type::Open) - (type == Token::Type::Close));
    }
    return terms;
}

} // namespace secondturn
