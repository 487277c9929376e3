#include "models/common/containers.h"
#include "models/common/tr.h"
#include "models/common/unicode.h"
#include "models/study/limits.h"
#include "models/study/setup.h"
#include "storage/import/datasets/building.h"
#include "storage/import/datasets/nativereader.h"
#include "storage/json/columns.h"
#include "storage/json/playjson.h"
#include "storage/json/questionjson.h"

namespace secondturn {

namespace {

class LabelReader
{
public:
    LabelReader(LabelledQuery& labelled, FileContext& file)
        : m_labelled(labelled)
        , m_query(labelled.query)
        , m_file(file)
    {
    }

    void read(const Field& field)
    {
        noticeUnknownKeys(field, "judgments", {"annotator",     "annotator_kind",
                                               "intent",        "ambiguity",
                                               "tags",          "spans",
                                               "first_ranks",   "first_shown",
                                               "first_uuid",    "first_time",
                                               "before_intent", "first_look_only",
                                               "ranks",         "shown",
                                               "plays",         "seconds",
                                               "note",          "uuid",
                                               "time",          "all_bad",
                                               "skipped",       "flag",
                                               "adjudication",  "annotator_excluded",
                                               "answers",       "meta"},
                          m_file);
        const Annotator annotator = readAnnotator(field);
        readFirstLook(field, annotator);
        if (!field["first_look_only"].boolean().value_or(false))
            readJudgment(field, annotator);
    }

    void readKnownAnswer(const Field& field)
    {
        noticeUnknownKeys(
            field, "known_answers",
            {"purpose", "author", "intent", "candidates", "ambiguity", "ranks", "plays", "all_bad", "note"},
            m_file);
        field["purpose"].requiredText();
        KnownAnswer known{{0, readIntentReference(field["intent"], m_query), readOrder(field["candidates"])},
                          field["purpose"].term<Purpose>().value_or(Purpose::Check),
                          field["author"].text().trimmed(),
                          field["ambiguity"].integer(1, ambiguityLevels)};
        if (std::ssize(known.task.candidates) > maxCandidatesPerTask)
            field["candidates"].fail(Tr::tr("a task has at most %1 candidates").arg(maxCandidatesPerTask));
        Ruling& ruling = known.ruling;
        ruling.ranks = readRanks(field["ranks"]);
        ruling.allBad = field["all_bad"].boolean().value_or(false);
        ruling.note = field["note"].text();
        const auto requireInTask = [&](Key key) {
            if (!contains(known.task.candidates, key))
                field["candidates"].fail(
                    Tr::tr("it lacks “%1”, which was judged").arg(m_query.candidate(key)->id));
        };
        for (const auto& [key, rank] : ruling.ranks)
            requireInTask(key);
        for (const auto& [id, play] : field["plays"].members()) {
            const Key key = candidateKey(id, play);
            requireInTask(key);
            if (const std::optional<Outcome> outcome = play["outcome"].term<Outcome>())
                ruling.outcomes[key] = *outcome;
        }
        if (!m_labelled.knownAnswers.empty() && m_labelled.knownAnswers.front().purpose != known.purpose)
            field["purpose"].failExpecting(idOf(m_labelled.knownAnswers.front().purpose));
        m_labelled.knownAnswers.push_back(std::move(known));
    }

private:
    Annotator readAnnotator(const Field& field)
    {
        const QString name = field["annotator"].requiredText().trimmed();
        const std::optional<AnnotatorKind> stated = field["annotator_kind"].term<AnnotatorKind>();
        const AnnotatorKind kind =
            m_kinds.try_emplace(name, stated.value_or(AnnotatorKind::Person)).first->second;
        if (stated && stated != kind)
            field["annotator_kind"].failExpecting(idOf(kind));
        return {name, kind, field["annotator_excluded"].boolean().value_or(false)};
    }

    Key candidateKey(const QString& id, const Field& place) const
    {
        const Candidate* candidate = findBy(m_query.candidates, &Candidate::id, id);
        if (!candidate)
            place.fail(Tr::tr("this record has no candidate with the id “%1”").arg(id));
        return candidate->key;
    }

    Ranks readRanks(const Field& field) const
    {

        requireWithinLimit(QueryPart::Ranked, field.size(), m_query);
        Ranks ranks;
        for (const auto& [id, rank] : field.members()) {
            if (const std::optional<int> place = rank.integer(0, worstRank))
                ranks[candidateKey(id, rank)] = *place;
        }
        return ranks;
    }

    std::vector<Key> readOrder(const Field& field) const
    {
        std::vector<Key> order;
        for (const Field& id : field.items()) {
            const Key key = candidateKey(id.text(), id);
            if (contains(order, key))
                id.fail(Tr::tr("the id “%1” is used twice").arg(id.text()));
            order.push_back(key);
        }
        return order;
    }

    /** Those about `wanted`. A judgment holds the answers about the query and about the task together. */
    Answers readAnswers(const Field& field, Subject wanted) const
    {
        Answers answers;
        for (const auto& [id, given] : field.members()) {
            const StudyQuestion* question = findBy(m_file.questions, &StudyQuestion::id, id);
            if (!question && !m_file.knowsStudy)
                continue;
            if (!question)
                given.fail(Tr::tr(
                    "the study has no question with this id. Add it first, with “secondturn setup” or under Study ▸ Questions"));
            if ((question->about == Subject::Candidate) != (wanted == Subject::Candidate))
                given.fail(
                    wanted == Subject::Candidate
                        ? Tr::tr(
                              "this question is not about a candidate, so its answer belongs on the judgment")
                        : Tr::tr("this question is about a candidate, so its answer belongs on a play"));
            if (const std::optional<Answer> answer = readAnswer(given, *question);
                answer && question->about == wanted)
                answers[id] = *answer;
        }
        return answers;
    }

    Span readSpan(const Field& field) const
    {
        const int length = static_cast<int>(codePointCount(m_query.text));
        const Span span{field["start"].integer(0, length).value_or(-1),
                        field["end"].integer(0, length).value_or(-1)};
        if (span.start < 0 || span.end <= span.start)
            field.failExpecting(Tr::tr("a start and a later end"));
        if (const QString there = spanText(m_query.text, span);
            field["text"].exists() && field["text"].text() != there)
            field["text"].fail(Tr::tr("at these offsets the query says “%1”; offsets count code points")
                                   .arg(excerpt(there)));
        return span;
    }

    Tagging readTagging(const Field& field) const
    {
        requireWithinLimit(QueryPart::Tags, field["tags"].size(), m_query);
        Tagging tagging{.ambiguity = field["ambiguity"].integer(1, ambiguityLevels),
                        .answers = readAnswers(field["answers"], Subject::Query)};
        if (field["tags"].exists())
            tagging.tags.emplace(field["tags"].texts()).removeDuplicates();
        for (const Field& span : field["spans"].items())
            tagging.spans.push_back(readSpan(span));
        return tagging;
    }

    static Revision readRevision(const Field& uuid, const Field& time, const QStringList& content)
    {
        const QString given = uuid.text().trimmed();
        const Revision revision{
            given.isEmpty() ? derivedUuid(content) : QUuid(given), {}, timeFromText(time.text().trimmed())};
        if (revision.uuid.isNull())
            uuid.failExpecting(Tr::tr("a UUID"));
        if (!revision.time.isValid() && !time.text().trimmed().isEmpty())
            time.failExpecting(Tr::tr("a time such as 2026-01-31T09:30:00Z"));
        return revision;
    }

    /** What a first look says, in the file's own ids. */
    QStringList contentOf(const FirstLook& look) const
    {
        QStringList content{"first look",
                            look.annotator.name,
                            QString::number(look.afterIntent),
                            QString::number(look.tagging.ambiguity.value_or(0)),
                            look.tagging.tags ? toColumn(*look.tagging.tags) : QString(),
                            toColumn(look.tagging.spans)};
        for (const Candidate& candidate : m_query.candidates) {
            if (look.ranks.contains(candidate.key))
                content << candidate.id << candidate.system << QString::number(look.ranks.at(candidate.key));
        }
        for (const Key key : look.shown)
            content << m_query.candidate(key)->id;
        if (!look.tagging.answers.empty())
            content << toColumn(look.tagging.answers);
        return content;
    }

    void readFirstLook(const Field& field, const Annotator& annotator)
    {
        const Field before = field["before_intent"];
        FirstLook look{{},
                       annotator,
                       readTagging(field),
                       readRanks(field["first_ranks"]),
                       readOrder(field["first_shown"]),
                       before.exists()};
        if (look.tagging == Tagging() && look.ranks.empty() && !field["first_uuid"].exists())
            return;
        const auto [earlier, isFirst] = m_firstLooks.try_emplace(annotator.name, contentOf(look));
        if (!isFirst) {
            if (earlier->second != contentOf(look))
                m_file.notice(
                    Tr::tr(
                        "“%1” gives one query different first looks in different judgments. The first was kept.")
                        .arg(annotator.name));
            return;
        }

        look.revision = readRevision(field["first_uuid"], field["first_time"], contentOf(look));
        if (!before.members().empty()) {
            FirstLook blind{{}, annotator, readTagging(before), look.ranks, look.shown, false};
            blind.revision = readRevision(before["first_uuid"], before["first_time"], contentOf(blind));
            look.revision.replaces = blind.revision.uuid;
            m_labelled.firstLooks.push_back(blind);
        }
        m_labelled.firstLooks.push_back(look);
    }

    /** A reason, or `true` for none given. */
    static std::optional<QString> readReason(const Field& field)
    {
        if (field.isText())
            return field.text().isEmpty() ? std::nullopt : std::optional(field.text());
        return field.boolean().value_or(false) ? std::optional(QString()) : std::nullopt;
    }

    void readJudgment(const Field& field, const Annotator& annotator)
    {
        Judgment judgment{.annotator = annotator,
                          .intent = readIntentReference(field["intent"], m_query),
                          .ranks = readRanks(field["ranks"]),
                          .allBad = field["all_bad"].boolean().value_or(false),
                          .adjudication = field["adjudication"].boolean().value_or(false),
                          .skipped = readReason(field["skipped"]),
                          .flag = readReason(field["flag"]),
                          .note = field["note"].text(),
                          .seconds = field["seconds"].number(),
                          .answers = readAnswers(field["answers"], Subject::Task),
                          .meta = readMeta(field["meta"])};
        if (judgment.seconds < 0.0 && judgment.seconds)
            field["seconds"].failExpecting(Tr::tr("0 or more"));
        for (const Key key : readOrder(field["shown"]))
            judgment.plays.push_back({.candidate = key});
        judgment.playsInShownOrder = !judgment.plays.empty();

        const auto playOf = [&](Key key) -> Play& {
            if (Play* play = findBy(judgment.plays, &Play::candidate, key))
                return *play;
            if (judgment.playsInShownOrder)
                field["shown"].fail(
                    Tr::tr("it lacks “%1”, which was judged").arg(m_query.candidate(key)->id));
            return judgment.plays.emplace_back(Play{.candidate = key});
        };
        for (const auto& [key, rank] : judgment.ranks)
            playOf(key);
        for (const auto& [id, play] : field["plays"].members()) {
            noticeUnknownKeys(play, "plays",
                              {"outcome", "kind", "unanswerable", "faults", "ratings", "turns", "answers"},
                              m_file);
            const Key key = candidateKey(id, play);
            playOf(key) = readPlay(play, key);
            playOf(key).answers = readAnswers(play["answers"], Subject::Candidate);
        }
        QStringList content{field.opaque().text};
        for (const Candidate& candidate : m_query.candidates) {
            if (judgment.play(candidate.key)) // two runs may use the same ids
                content << candidate.system;
        }
        judgment.revision = readRevision(field["uuid"], field["time"], content);
        m_labelled.judgments.push_back(std::move(judgment));
    }

    LabelledQuery& m_labelled;
    const Query& m_query;
    FileContext& m_file;
    std::map<QString, AnnotatorKind> m_kinds;
    std::map<QString, QStringList> m_firstLooks;
};

} // namespace

void readNativeLabels(const Field& record, LabelledQuery& labelled, FileContext& file)
{
    LabelReader reader(labelled, file);
    for (const Field& judgment : record["judgments"].items())
        reader.read(judgment);
    for (const Field& known : record["known_answers"].items())
        reader.readKnownAnswer(known);
}

} // namespace secondturn
