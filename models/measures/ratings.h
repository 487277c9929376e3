#pragma once

#include "models/statistics/scale.h"
#include "models/study/countedlabels.h"

namespace secondturn {

enum class Topic { Ambiguity, Tags, FirstImpression, Outcome, Ranking, Rating, Answer };
std::span<const Term> termsOf(Topic);

/** Something that annotators are asked. */
struct Question {
    Topic topic = Topic::Ranking;
    QString id;           // of a rating's criterion, or of one of the study's own questions
    RatingScale ownScale; // of the latter

    static Question of(const StudyQuestion& own);

    /** Whether it is answered with a set, which has no scale. */
    bool takesSets() const { return scale().levels == 0; }
    bool hasId() const { return topic >= Topic::Rating; }
    /** "ranking", or "ratings.tact". */
    QString path() const { return hasId() ? idOf(topic) + '.' + id : idOf(topic); }
    RatingScale scale() const;
    QString title(const StudySetup& setup) const;
    QStringList levelLabels(const StudySetup& setup) const;

    bool operator==(const Question& other) const { return topic == other.topic && id == other.id; }
    bool operator<(const Question& other) const
    {
        return topic != other.topic ? topic < other.topic : hasId() && id < other.id;
    }
};

/** Numbers the annotators whose labels are compared. Copies are cheap. */
class Roster
{
public:
    struct Member {
        Annotator annotator;
        bool isCounted = true; // if not, they are compared with those who are, and never pooled
        bool isPaired = true;  // they are compared with each other such member
    };

    explicit Roster(Counted counted)
        : m_counted(std::move(counted))
    {
    }

    /** The counted annotators, and all models and simulated ones. */
    Counted compared() const;
    /** Tallies can be merged only if everyone was given a number beforehand. */
    void enrol(size_t number, const Annotator& annotator, bool isPaired);
    /** Someone who wasn't enrolled gets the next. */
    size_t numberOf(const Annotator& annotator);
    const Member& operator[](size_t number) const { return m_members.at(static_cast<qsizetype>(number)); }
    /** Of those who are compared. */
    bool countsEveryone() const { return m_countsEveryone; }
    /** The unit without those who don't count. */
    Unit countedPart(Unit unit) const;

private:
    Counted m_counted;
    QList<Member> m_members;
    QHash<QString, size_t> m_numbers;
    bool m_countsEveryone = true;
};

/**
 * One query's labels as units of agreement. Annotators who played different intents share no unit, and an
 * adjudication is in none. Pairs stand in the file's order of candidates.
 */
struct QueryRatings {
    QueryRatings(const CountedLabels& labels, Roster& roster, const StudyQuestions& questions);

    /** By annotator. */
    using SetUnit = std::map<size_t, QStringList>;

    Key query;
    QString dataset;
    std::map<Question, std::vector<Unit>> units;
    std::vector<Unit> rankingsOfAllIntents; // a unit for each pair, with the intent as the group
    std::vector<std::pair<size_t, QStringList>> tags;
    std::map<Question, std::map<size_t, SetUnit>> sets; // answers with several options
    QDateTime lastFirstLook; // of the counted annotators; invalid if none has a time
    QDateTime lastJudgment;
};

} // namespace secondturn
