#include "storage/export/pseudonyms.h"

#include "models/common/unicode.h"
#include "models/study/meta.h"
#include "models/study/writtenresponses.h"
#include "storage/import/mapping/columnguess.h"
#include "storage/json/json.h"
#include "storage/sqlite/connection.h"
#include "storage/tables/questionstore.h"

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
    : m_questions(readQuestions(db))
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
        m_wordsByName[name] << joined(words);
        for (const Word& part : wordsIn(name.section('@', 0, 0))) {
            if (part.folded.size() < shortestPart || part.folded == u"annotator")
                continue;
            m_wordsByName[name] << part.folded;
            if (!m_byWords.contains(part.folded))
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

QString Pseudonyms::inOwnText(const QString& text, const QString& author, const Query& query) const
{
    const QString folded = foldedName(text);
    QHash<QString, QString> replacements;
    for (const QString& words : m_wordsByName.value(author)) {
        // In "Big Ben, please" the name is the query's own word, and to replace it would give Ben away.
        const auto holdsThem = [&](const QString& other) {
            return (' ' + joined(wordsIn(other)) + ' ').contains(' ' + words + ' ');
        };
        const auto isInQuery = [&] {
            return holdsThem(query.text) || holdsThem(query.context) ||
                   std::ranges::any_of(query.history, holdsThem, &Message::content) ||
                   std::ranges::any_of(query.candidates,
                                       [&](const Candidate& candidate) {
                                           return !isWrittenResponse(candidate) && holdsThem(candidate.text);
                                       }) ||
                   std::ranges::any_of(query.intents, [&](const Intent& intent) {
                       return intent.author.isEmpty() && holdsThem(intent.goal);
                   });
        };
        if (folded.contains(words.section(' ', 0, 0)) && !isInQuery())
            replacements[words] = of(author);
    }
    return replacements.isEmpty() ? text : withWordsReplaced(text, replacements, m_mostWords);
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
    if (meta.text.isEmpty())
        return meta;
    Json json = toJson(meta);
    replaceIn(json, false);
    return {dumpText(json)};
}

void Pseudonyms::applyTo(Answers& answers, const QString& author, Query& query) const
{
    for (const StudyQuestion& question : m_questions) {
        if (question.isClosed() || !answers.contains(question.id))
            continue;
        const QString before = textOf(answers[question.id]);
        const QString after =
            question.type == QuestionType::Text ? inNote(before) : inOwnText(before, author, query);
        answers[question.id] = after;
        for (Candidate& candidate : query.candidates) {
            if (isWrittenResponse(candidate) && candidate.text == before)
                candidate.text = after;
        }
    }
}

void Pseudonyms::applyTo(LabelledQuery& labelled) const
{
    if (m_byName.empty())
        return;
    labelled.query.meta = inMeta(labelled.query.meta);
    labelled.bookmark.note = inNote(labelled.bookmark.note);
    Query& query = labelled.query;
    for (Intent& intent : labelled.query.intents) {
        intent.goal = inOwnText(intent.goal, intent.author, query);
        intent.author = of(intent.author);
        intent.meta = inMeta(intent.meta);
    }
    for (Candidate& candidate : query.candidates)
        candidate.meta = inMeta(candidate.meta);
    for (FirstLook& look : labelled.firstLooks) {
        applyTo(look.tagging.answers, look.annotator.name, query);
        look.annotator.name = of(look.annotator.name);
    }
    for (KnownAnswer& known : labelled.knownAnswers) {
        known.author = of(known.author);
        known.ruling.note = inNote(known.ruling.note);
    }
    for (Judgment& judgment : labelled.judgments) {
        const QString author = std::exchange(judgment.annotator.name, of(judgment.annotator.name));
        judgment.note = inNote(judgment.note);
        judgment.meta = inMeta(judgment.meta);
        applyTo(judgment.answers, author, query);
        for (std::optional<QString>* reason : {&judgment.flag, &judgment.skipped})
            *reason = *reason ? std::optional(inNote(**reason)) : std::nullopt;
        for (Play& play : judgment.plays) {
            applyTo(play.answers, author, query);
            for (Turn& turn : play.turns) {
                if (const QString reply = inOwnText(turn.reply, author, query); reply != turn.reply) {
                    turn.reply = reply;
                    turn.request = {}; // it repeats the reply
                }
                if (turn.source != AnswerSource::Written && turn.source != AnswerSource::Live)
                    continue;
                turn.answer = inOwnText(turn.answer, author, query);
                for (Message& message : turn.messages) {
                    message.content = inOwnText(message.content, author, query);
                    for (ToolCall& call : message.toolCalls)
                        call.arguments = withTextsChanged(call.arguments, [&](const QString& text) {
                            return inOwnText(text, author, query);
                        });
                }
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
