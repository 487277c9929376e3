#pragma once

#include "models/common/smallcontainers.h"
#include "models/study/query.h"
#include "models/study/questions.h"

#include <QDateTime>
#include <QUuid>

#include <map>

namespace secondturn {

struct Annotator {
    QString name;
    AnnotatorKind kind = AnnotatorKind::Person;
    bool excluded = false; // by the lead, from analysis and export
    bool operator==(const Annotator&) const = default;
};

/** The annotator of imported labels that name none. */
inline const QString unnamedLabeller = QStringLiteral("imported");

/** A label never changes: a correction is a new revision that names the one it replaces. */
struct Revision {
    QUuid uuid;
    QUuid replaces;         // null for the first
    QDateTime time;         // invalid where an imported label has none
    bool overruled = false; // it lost when a conflict was settled
    bool undone = false;    // with the import or job that brought it

    static Revision now(const QUuid& replaces = {});
    bool operator==(const Revision&) const = default;
};

/** Words of the query, in code points; `end` is exclusive. */
struct Span {
    qsizetype start = 0;
    qsizetype end = 0;
    auto operator<=>(const Span&) const = default;
};

QString spanText(const QString& queryText, Span span);

/** Step 1. An absent value was not asked; an empty tag list means that none applies. */
struct Tagging {
    std::optional<int> ambiguity;
    std::optional<QStringList> tags;
    std::vector<Span> spans;
    Answers answers; // to the study's questions about the query
    bool operator==(const Tagging&) const = default;
};

/** Lower is better, equal is a tie, and an absent candidate was not ranked. */
using Ranks = SmallMap<Key, int>;
constexpr int worstRank = 1'000'000;

struct FirstLook {
    Revision revision;
    Annotator annotator;
    Tagging tagging;
    Ranks ranks;
    std::vector<Key> shown;
    bool afterIntent = false; // a correction, which agreement leaves out
    bool operator==(const FirstLook&) const = default;
};

struct Turn {
    QString reply;
    QString answer;
    AnswerSource source = AnswerSource::None;
    QString recordedReply; // what a recorded answer really responded to
    QString model;
    std::vector<Message> messages; // as in an Exchange
    OpaqueJson request;            // of a live answer: the model, its parameters and the prompt

    bool hasAnswer() const { return !answer.isEmpty() || !messages.empty(); }
    bool operator==(const Turn&) const = default;
};

struct Play {
    Key candidate = 0;
    std::optional<Outcome> outcome;
    std::optional<Kind> correctedKind;
    bool unanswerable = false;
    QStringList faults;
    std::map<QString, int> ratings;
    std::vector<Turn> turns;
    Answers answers;
    bool operator==(const Play&) const = default;
};

/** Candidate keys, sorted. */
using CandidateSet = std::vector<Key>;

struct Task {
    Key query = 0;
    std::optional<Key> intent;
    CandidateSet candidates;
    bool operator==(const Task&) const = default;
};

/** What a judgment concludes, without its dialogues. */
struct Ruling {
    std::map<Key, Outcome> outcomes;
    Ranks ranks;
    bool allBad = false;
    QString note;
    Answers answers;
    std::map<Key, Answers> candidateAnswers; // of the candidates that have any
    bool operator==(const Ruling&) const = default;
};

struct Judgment {
    Revision revision;
    Annotator annotator;
    std::optional<Key> intent;
    std::vector<Play> plays; // one for each of the task's candidates
    bool playsInShownOrder = false;
    Ranks ranks;
    bool allBad = false;
    bool adjudication = false;
    std::optional<QString> skipped;
    std::optional<QString> flag;
    QString note;
    std::optional<double> seconds;
    Answers answers; // to the study's questions about the task
    OpaqueJson meta; // the other columns of its row

    CandidateSet candidates() const;
    /** Empty if it isn't known. */
    std::vector<Key> shownOrder() const;
    const Play* play(Key candidate) const;
    bool isOn(const Task& task) const;
    /** Whether it has what a role-play leaves: a known order of cards, and their outcomes. */
    bool wasPlayed() const;
    Ruling ruling() const;
    bool operator==(const Judgment&) const = default;
};

enum class Purpose { Practice, Check };
std::span<const Term> termsOf(Purpose);

/** The lead's answer to a task. Practice shows it afterwards, with the ruling's note; a check never does. */
struct KnownAnswer {
    Task task;
    Purpose purpose = Purpose::Check; // the same for all of a query's
    QString author;
    std::optional<int> ambiguity;
    Ruling ruling;

    bool operator==(const KnownAnswer&) const = default;
};

/** What a researcher marked on a query. It is no label. */
struct Bookmark {
    bool starred = false;
    QString note;
    bool operator==(const Bookmark&) const = default;
};

/** A label that doesn't count, since the text that it was made on has been corrected or undone. */
struct SetAside {
    QUuid label;
    Key candidate = wholeQuery; // or only this candidate's place in a first impression

    bool operator==(const SetAside&) const = default;
};

/** What has been taken out of a query. The study's file still holds all of it. */
struct Tombstones {
    bool isWithdrawn = false;
    bool isUndone = false;
    std::vector<Key> withdrawnCandidates;
    std::vector<Key> undoneParts; // intents and candidates
    std::vector<SetAside> setAside;

    bool hidesQuery() const { return isWithdrawn || isUndone; }
    bool hidesParts() const { return !withdrawnCandidates.empty() || !undoneParts.empty(); }
};

/** What a score is about: the query, a candidate, or that candidate's dialogue under one intent. */
struct ScoredPart {
    Key candidate = wholeQuery;
    Key intent = 0;
    auto operator<=>(const ScoredPart&) const = default;
};

/** Stored under this intent, a candidate's own score lapses when its replies or the query's intents change.
 */
constexpr Key allIntents = -1;

using ScoreValues = std::map<ScoredPart, double>;
/** Numbers that models gave, by their name. */
using Scores = std::map<QString, ScoreValues>;

/** A query with every revision of its labels, oldest first. */
struct LabelledQuery {
    Query query;
    std::vector<CandidateSet> rounds;
    std::vector<FirstLook> firstLooks;
    std::vector<Judgment> judgments;
    Bookmark bookmark;
    std::vector<KnownAnswer> knownAnswers;
    Tombstones tombstones;
    std::map<Key, QString> formerSystems; // of the candidates whose system has been renamed
    Scores scores;

    /** Annotators are shown its answers, so none of its labels count. */
    bool isPractice() const
    {
        return !knownAnswers.empty() && knownAnswers.front().purpose == Purpose::Practice;
    }
};

} // namespace secondturn
