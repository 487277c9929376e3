#pragma once

#include "models/common/json.h"
#include "models/study/vocabulary.h"

#include <map>

namespace secondturn {

/** How labels name a query, an intent or a candidate. It says nothing of the system. */
using Key = qint64;

/** Random, so that keys made on different machines don't collide; 53 bits, so that JSON and pandas keep them
 * exact. */
Key newKey();

/** Where a key names a part of a query, this names the query's own text. */
constexpr Key wholeQuery = 0;

struct ToolCall {
    QString id;
    QString name;
    OpaqueJson arguments;
    bool operator==(const ToolCall&) const = default;
};

struct Message {
    QString role;
    QString content;
    std::vector<ToolCall> toolCalls;
    QString name;
    QString toolCallId;
    bool operator==(const Message&) const = default;
};

inline const QString modelAuthorPrefix = QStringLiteral("model:");
/** It begins the id of an intent that an annotator wrote. The rest sorts by time. */
inline const QString writtenIntentPrefix = QStringLiteral("written-");

struct Intent {
    Key key = 0;
    QString id;
    QString goal;
    QStringList answers;
    double weight = 1;
    QString author;        // empty for the dataset's own; an annotator, or modelAuthorPrefix and a model
    bool setAside = false; // its author is excluded, and nobody else has played it
    OpaqueJson meta;
    bool lacksWeight = false; // in the record that it was read from

    bool operator==(const Intent&) const = default;
};

struct Exchange {
    QString reply;
    QString answer;                // all that the assistant said
    std::vector<Message> messages; // the assistant's side in full, where it has tool calls or results

    bool hasAnswer() const { return !answer.isEmpty() || !messages.empty(); }
    bool operator==(const Exchange&) const = default;
};

struct FollowUp {
    std::optional<Key> intent;
    std::vector<Exchange> turns;
    AnswerSource source = AnswerSource::Recorded;
    bool leaked = false;
    QString model; // that simulated it

    /** The simulated user couldn't answer. */
    bool isAbstention() const
    {
        return !model.isEmpty() && turns.front().reply.isEmpty() && turns.front().messages.empty();
    }
    bool operator==(const FollowUp&) const = default;
};

struct Candidate {
    Key key = 0;
    QString id;
    QString system;
    Kind kind = Kind::Answer;
    bool kindGuessed = false;
    bool derived = false;
    QString text;
    std::vector<ToolCall> toolCalls;
    std::vector<FollowUp> followUps;
    OpaqueJson origin;           // how it was generated
    std::map<Key, double> gains; // of information, in bits, by intent
    OpaqueJson meta;

    /** False for a logged decision with nothing to read, which is counted but never shown or exported. */
    bool hasContent() const;
    /** In code points, with its tool calls. */
    qsizetype length() const;
    bool operator==(const Candidate&) const = default;
};

struct Gold {
    std::optional<bool> ambiguous;
    QStringList tags;
    bool operator==(const Gold&) const = default;
};

struct Query {
    Key key = 0;
    QString dataset;
    QString id;
    QString text;
    QString context;
    std::vector<Message> history;
    OpaqueJson tools;
    OpaqueJson meta;
    Gold gold;
    std::vector<Intent> intents;
    std::vector<Candidate> candidates;

    const Intent* intent(std::optional<Key> intentKey) const;
    const Candidate* candidate(Key candidateKey) const;
    /** The candidate's gains, averaged by intent weight; empty if it has none. */
    std::optional<double> expectedGain(const Candidate& candidate) const;
    bool operator==(const Query&) const = default;
};

/** The system of candidates whose file names none. */
inline const QString unknownSystem = QStringLiteral("unknown");
/** It begins the id that a candidate gets from its content when its file gives it none. */
inline const QString derivedCandidatePrefix = QStringLiteral("c-");

/** The same for an intent. */
inline const QString derivedIntentPrefix = QStringLiteral("i-");
/** The dataset of files that name none. */
inline const QString defaultDataset = QStringLiteral("default");

} // namespace secondturn
