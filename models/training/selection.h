#pragma once

#include "models/study/countedlabels.h"
#include "models/study/rewrites.h"

namespace secondturn {

enum class PairRule { Double, First, Score, Contrast };
std::span<const Term> termsOf(PairRule);

/** What became of a possible training example. */
enum class Fate {
    Written,
    Undecided,
    LowCoverage,
    AllBad,
    OtherSource,
    FewAnnotators,
    SmallMargin,
    NoText,
    SameText,
    NoDialogue,
    Unfit,
    Outranked,
    Faulted,
    Derived,
    Unchecked,
    Overturned,
    Leaked,
    Unopposed
};
std::span<const Term> termsOf(Fate);

/** Which labels become training examples. */
struct Selection {
    PairRule rule = PairRule::Double;
    bool perJudgment = false; // one pair for each judgment, in place of their average
    double sameOutcomeWeight = 0.25;
    double minCoverage = 0.5; // the played intents must hold more than this share of the planned weight
    double minMargin = 0;
    int minAnnotators = 1;
    bool includeAllBad = false;
    std::set<AnswerSource> sources;           // empty for any
    bool includeDerived = false;              // text that no model gave as a response
    QString score;                            // that decides the pairs, under PairRule::Score
    Attribute attribute = Attribute::Clarity; // whose rewrites are paired, under PairRule::Contrast

    bool notesSources = true; // of each pair, which only an export needs

    bool restsOnRankings() const { return rule == PairRule::Double || rule == PairRule::First; }
};

/** The values that judgments give one thing, under the intents that they played. */
class Ballot
{
public:
    Ballot(const CountedLabels& labels, const Protocol& protocol, const Selection& selection)
        : m_labels(labels)
        , m_protocol(protocol)
        , m_selection(selection)
    {
    }

    /** Counts `value`, unless the final answers of `candidates` came from a source that isn't wanted. */
    bool add(const Judgment& judgment, double value, std::initializer_list<const Candidate*> candidates);
    /** The intent was played, but there is no value. */
    void abstain(const Judgment& judgment, Fate why);

    int votes() const;
    bool hasValues() const { return !m_values.empty(); }
    /** Averaged within each intent, then across intents by weight. Labels with no intent weigh as an average
     * one. */
    double mean() const;
    /** Why the mean is not to be used; empty if it is, or if nobody voted at all. */
    std::optional<Fate> objection() const;
    const std::set<AnswerSource>& sources() const { return m_sources; }

private:
    double coverage() const;

    const CountedLabels& m_labels;
    const Protocol& m_protocol;
    const Selection& m_selection;
    struct Sum {
        double total = 0;
        int values = 0;
    };
    SmallMap<std::optional<Key>, Sum> m_values;
    SmallSet<std::optional<Key>> m_played;
    SmallSet<QString> m_annotators;
    std::set<AnswerSource> m_sources;
    std::optional<Fate> m_whyNoValue;
    bool m_adjudicated = false;
};

/** The judgments for which `speaks` holds. Under an adjudicated intent that is the latest adjudication alone.
 */
std::vector<const Judgment*> voters(const CountedLabels& labels,
                                    const std::function<bool(const Judgment&)>& speaks);

/** Where the final answers of these candidates came from. One that doesn't ask needs none. */
std::set<AnswerSource> sourcesOf(const CountedLabels& labels, const Judgment& judgment,
                                 std::initializer_list<const Candidate*> candidates);

/** Differences smaller than this are rounding. */
constexpr double negligible = 1e-9;

} // namespace secondturn
