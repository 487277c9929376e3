#pragma once

#include "models/study/labels.h"

namespace secondturn {

enum class Step { Read, FirstImpression, RolePlay, Rank };
std::span<const Term> termsOf(Step);

/** One candidate's card: its play so far, and what is typed but not yet sent. */
struct Card {
    Play play;
    QString typed;
    bool writingAnswer = false;  // the typed text is a final answer, not a reply
    bool awaitingAnswer = false; // the last turn's reply is with a model
    bool operator==(const Card&) const = default;
};

/** Everything entered for a task so far; enough to reopen it exactly as it was. */
struct Draft {
    Task task;
    Step step = Step::Read;
    Tagging tagging;
    QUuid firstLook; // the stored one that the tagging started from
    Ranks firstRanks;
    bool intentShown = false;
    QString writtenIntent; // where the query has none
    bool writtenIntentDone = false;
    std::vector<Card> cards; // in the order shown
    size_t activeCard = 0;
    QString lastReply;
    Ranks ranks;
    bool allBad = false;
    QString note;
    std::optional<QString> flag;
    double seconds = 0;
    Answers answers;                      // about the task
    std::optional<size_t> activeQuestion; // among those of the step; one past them once all were seen
    std::map<Key, QString> wording;       // a digest of each part, as the annotator has seen it
    bool operator==(const Draft&) const = default;
};

/** What one step of the protocol stores, all or nothing. It takes the place of the task's draft. */
struct Submission {
    Task task;
    std::optional<Intent> writtenIntent;
    std::optional<FirstLook> firstLook;
    std::vector<Judgment> judgments;
    std::optional<Draft> draft; // empty once the task is finished
    std::optional<Query>
        seen; // the query as the labels were made on it, which the study may have corrected since
};

} // namespace secondturn
