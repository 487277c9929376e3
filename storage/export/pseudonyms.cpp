#include "storage/export/pseudonyms.h"

#include "models/common/unicode.h"
#include "storage/import/mapping/columnguess.h"
#include "storage/json/json.h"
#include "storage/sqlite/connection.h"
#include <QRegularExpression>
#include <nlohmann/json.hpp>

namespace secondturn {

namespace {

struct Word {
    qsizetype start = 0;
    qsizetype end = 0;
    QString folded;
};

/** In scripts without spaces each character is a word. */
std::vector<Word> wordsIn(const QString& text)
{
    static const QRegularExpression word(
        R"([\p{Han}\p{Hiragana}\p{Katakana}\p{Hangul}\p{Thai}]|(?:(?![\p{Han}\p{Hiragana}\p{Katakana}\p{Hangul}\p{Thai}])[\p{L}\p{M}\p{N}])+)");
    std::vector<Word> words;
    for (const auto& match : word.globalMatch(text))
        words.push_back({match.capturedStart(), match.capturedEnd(), foldedName(match.captured())});
    return words;
}

QString joined(std::span<const Word> words)
{
    QStringList parts;
    std::ranges::transform(words, std::back_inserter(parts), &Word::folded);
    return parts.join(' ');
}

/** Replaces each run of up to `mostWords` words that is among `replacements`, the longest first. */
QString withWordsReplaced(const QString& text, const QHash<QString, QString>& replacements, size_t mostWords)
{
    const std::vector<Word> words = wordsIn(text);
    QString result;
    qsizetype copied = 0;
    for (size_t first = 0; first < words.size(); ++first) {
        for (size_t count = std::min(mostWords, words.size() - first); count > 0; --count) {
            const auto found = replacements.find(joined(std::span(words).subspan(first, count)));
            if (found == replacements.end())
                continue;
            result += text.mid(copied, words[first].start - copied) + *found;
            first += count - 1;
            copied = words[first].end;
            break;
        }
    }
    return result + text.mid(copied);
}

} // namespace

Pseudonyms::Pseudonyms(Connection& db)
{
    static const QRegularExpression unnamed('^' + unnamedLabeller + R"((-\d+)?$)");
    constexpr qsizetype shortestPart = 3;
    for (Rows rows =
             db.select("SELECT name, 'annotator-' || id, kind = 'person' FROM annotators WHERE name <> ?",
                       {unnamedLabeller});
         rows.next();) {
        const QString name = rows.text();
        const QString pseudonym = m_byName[name] = rows.text();
        const std::vector<Word> words = wordsIn(name);
        // "A is better" speaks of a card, even where someone is called A.
        if (!rows.boolean() || name.size() < 2 || name.contains(unnamed) || words.empty())
            continue;
        m_mostWords = std::max(m_mostWords, words.size());
        m_byWords[joined(words)] = pseudonym;
        for (const Word& part : wordsIn(name.section('@', 0, 0))) {
            if (part.folded.size() >= shortestPart && part.folded != u"annotator" &&
                !m_byWords.contains(part.folded))
                m_byWords[part.folded] = pseudonym;
        }
    }
}

QString Pseudonyms::of(const QString& name) const
{
    const auto found = m_byName.find(name);
    return found == m_byName.end() ? name : found->second;
}

QString Pseudonyms::inNote(const QString& text) const
{
    return m_byWords.isEmpty() || text.isEmpty() ? text : withWordsReplaced(text, m_byWords, m_mostWords);
}

QString Pseudonyms::inOwnText(const QString& text, const QString& author) const
{
    if (author.size() < 3 || !m_byName.contains(author) || !text.contains(author, Qt::CaseInsensitive))
        return text;
    const std::vector<Word> words = wordsIn(author);
    return withWordsReplaced(text, {{joined(words), of(author)}}, words.size());
}

/** A table's columns of annotators and comments go to meta where their row has no label. */
OpaqueJson Pseudonyms::inMeta(const OpaqueJson& meta) const
{
    const std::function<void(Json&, bool)> replaceIn = [&](Json& value, bool isNote) {
        if (value.is_string()) {
            const QString text = QString::fromStdString(value.get<std::string>());
            value = toJson(isNote || m_byWords.contains(foldedName(text)) ? inNote(text) : text);
        }
        for (auto member = value.begin(); value.is_structured() && member != value.end(); ++member) {
            const QString key = value.is_object() ? QString::fromStdString(member.key()) : QString();
            replaceIn(*member,
                      isNote || isNamedLike(Target::Note, key) || isNamedLike(Target::Annotator, key));
        }
    };
    Json json = toJson(meta);
    replaceIn(json, false);
    return meta.text.isEmpty() ? meta : OpaqueJson{dumpText(json)};
}

void Pseudonyms::applyTo(LabelledQuery& labelled) const
{
    if (m_byName.empty())
        return;
    labelled.query.meta = inMeta(labelled.query.meta);
    labelled.bookmark.note = inNote(labelled.bookmark.note);
    for (Intent& intent : labelled.query.intents) {
        intent.goal = inOwnText(intent.goal, intent.author);
        intent.author = of(intent.author);
    }
    for (FirstLook& look : labelled.firstLooks)
        look.annotator.name = of(look.annotator.name);
    for (KnownAnswer& known : labelled.knownAnswers) {
        known.author = of(known.author);
        known.ruling.note = inNote(known.ruling.note);
    }
    for (Judgment& judgment : labelled.judgments) {
        const QString author = std::exchange(judgment.annotator.name, of(judgment.annotator.name));
        judgment.note = inNote(judgment.note);
        for (std::optional<QString>* reason : {&judgment.flag, &judgment.skipped})
            *reason = *reason ? std::optional(inNote(**reason)) : std::nullopt;
        for (Play& play : judgment.plays) {
            for (Turn& turn : play.turns) {
                turn.reply = inOwnText(turn.reply, author);
                if (turn.request.text.contains(author, Qt::CaseInsensitive))
                    turn.request = {}; // it repeats the reply
                turn.answer = turn.source == AnswerSource::Written || turn.source == AnswerSource::Live
                                  ? inOwnText(turn.answer, author)
                                  : turn.answer;
            }
        }
    }
}

Counted Pseudonyms::appliedTo(Counted counted) const
{
    for (QString& name : counted.names)
        name = of(name);
    return counted;
}

Filter Pseudonyms::appliedTo(const Filter& filter) const
{
    static const QRegularExpression naming(R"(^(-?(annotator:|meta\.[^:]+:|(?=")|(?=[^:]*$)))(.*)$)",
                                           QRegularExpression::CaseInsensitiveOption);
    QStringList terms = termsIn(filter.expression());
    for (QString& term : terms) {
        if (const auto match = naming.match(term); match.hasMatch())
            term = match.captured(1) + inNote(of(match.captured(3)));
    }
    return m_byName.empty() ? filter : Filter(terms.join(' '), filter.scope());
}

} // namespace secondturn
