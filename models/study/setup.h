#pragma once

#include "models/assistant/endpoint.h"
#include "models/study/labels.h"
#include "models/study/taxonomy.h"

#include <set>

namespace secondturn {

constexpr int maxCandidatesPerTask = 8;
constexpr int maxIntentsPerQuery = 999;

/** The protocol's switches. */
struct Protocol {
    bool tagging = true; // of the ambiguity, its kinds and its words
    bool firstImpression = true;
    bool rolePlay = true;
    bool ranking = true;
    bool goldAnswers = true;        // stand in for a final answer that was never recorded
    bool writtenAnswers = true;     // annotators may write a missing final answer
    bool tips = false;              // a line that explains each step
    bool randomOrder = true;        // so that an unfinished study is a fair sample. Otherwise that of import
    bool disagreementFirst = false; // serve first the queries whose sampled answers differ most
    int intentsPerQuery = 4;
    int candidatesPerTask = 4;
    int turnsPerPlay = 3; // with a live or simulated assistant
    int idleSeconds = 60;
    int seed = 1;
    int overlap = 0;    // labels for each task that is not assigned; 0 for no limit
    QString orderScore; // serve first the queries on which this score is highest

    /** With no role-play, either of the other two switches has them ranked once. */
    bool showsCandidates() const { return rolePlay || ranking || firstImpression; }

    bool operator==(const Protocol&) const = default;
};

/** A part of the protocol by its name in files. */
struct ProtocolSwitch {
    const char* name;
    bool Protocol::*member;
};

struct ProtocolNumber {
    const char* name;
    int Protocol::*member;
    int lowest;
    int highest;
};

inline constexpr ProtocolSwitch protocolSwitches[] = {
    {"tagging", &Protocol::tagging},
    {"first_impression", &Protocol::firstImpression},
    {"role_play", &Protocol::rolePlay},
    {"ranking", &Protocol::ranking},
    {"gold_answers", &Protocol::goldAnswers},
    {"written_answers", &Protocol::writtenAnswers},
    {"random_order", &Protocol::randomOrder},
    {"disagreement_first", &Protocol::disagreementFirst},
    {"tips", &Protocol::tips},
};

inline constexpr ProtocolNumber protocolNumbers[] = {
    {"intents_per_query", &Protocol::intentsPerQuery, 1, maxIntentsPerQuery},
    {"candidates_per_task", &Protocol::candidatesPerTask, 2, maxCandidatesPerTask},
    {"turns_per_play", &Protocol::turnsPerPlay, 1, 20},
    {"idle_seconds", &Protocol::idleSeconds, 5, 3600},
    {"labels_per_task", &Protocol::overlap, 0, 1000},
    {"seed", &Protocol::seed, 0, 999'999},
};

/** One line of the rubric on which questions are rated from 1 to 5. */
struct Criterion {
    QString id;
    QString name;
    QString question;
    bool retired = false;
    bool operator==(const Criterion&) const = default;
};

/** Adds a criterion with an id made from its name. */
void addCriterion(std::vector<Criterion>& rubric, const QString& name);

/** Whose judgments count: everyone of these kinds who isn't excluded, and everyone named. */
struct Counted {
    std::set<AnnotatorKind> kinds{AnnotatorKind::Person};
    QStringList names;

    bool includes(const Annotator& annotator) const
    {
        return (kinds.contains(annotator.kind) && !annotator.excluded) || names.contains(annotator.name);
    }
    bool operator==(const Counted&) const = default;
};

enum class AmbiguitySource { GoldElseAnnotators, Gold, Annotators };
std::span<const Term> termsOf(AmbiguitySource);

/** Everything about a study that its lead decides. */
struct StudySetup {
    QString guidelines;
    QString notice; // where the data comes from, shown beside the numbers
    Protocol protocol;
    Taxonomy taxonomy;
    std::vector<Criterion> rubric;
    StudyQuestions questions;
    Counted counted;
    AmbiguitySource ambiguity =
        AmbiguitySource::GoldElseAnnotators; // chosen for one analysis, and never stored
    std::vector<Endpoint> endpoints;
    std::map<QString, QString>
        continuers; // an endpoint's id by system; "" stands for all others, or for none

    /** Null where a system has no live second turn. */
    const Endpoint* endpointFor(const QString& system) const;
    /** Replaces the one with its id, or adds it. The first of all continues every system. */
    void putEndpoint(Endpoint endpoint);
    void removeEndpoint(const QString& id);
    bool operator==(const StudySetup&) const = default;
};

/** Who the labels behind a result came from. */
struct Labellers {
    std::map<QString, AnnotatorKind> counted;
    std::map<QString, AnnotatorKind> leftOut;

    /** A sentence for whenever the labels aren't simply those of all the people; otherwise empty. */
    QString caveat() const;
};

} // namespace secondturn
