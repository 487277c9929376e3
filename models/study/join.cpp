#include "models/study/join.h"

#include "models/common/containers.h"
#include "models/common/error.h"
#include "models/common/tr.h"
#include "models/common/unicode.h"
#include "models/study/limits.h"
#include "models/study/revisions.h"
#include "models/study/scores.h"
#include "models/study/setup.h"
#include "models/study/tombstones.h"

namespace secondturn {

namespace {

class Joiner
{
public:
    Joiner(const LabelledQuery& stored, const Query& reconciled)
        : m_stored(stored)
        , m_query(reconciled)
    {
    }

    Additions run(LabelledQuery incoming)
    {
        const bool isCorrected = m_stored.query != m_query; // so that its stored scores may lapse
        for (const Intent& intent : incoming.query.intents)
            add(intent);
        for (Candidate& candidate : incoming.query.candidates)
            add(std::move(candidate));
        for (const Candidate& candidate : incoming.query.candidates)
            m_given.candidates.push_back({.key = m_keys.at(candidate.key)});
        for (KnownAnswer& known : incoming.knownAnswers)
            add(std::move(known));
        for (FirstLook& look : incoming.firstLooks)
            add(std::move(look));
        for (Judgment& judgment : incoming.judgments)
            add(std::move(judgment));
        for (const auto& [name, values] : incoming.scores) {
            for (const auto& [given, value] : values) {
                const auto stored = [this](Key key) { return key == 0 ? key : m_keys.at(key); };
                if (const ScoredPart part{stored(given.candidate), stored(given.intent)};
                    isCorrected || storedScoreOf(m_stored, name, part) != value)
                    m_added.scores[name][part] = value;
            }
        }
        requireWithinLimits(incoming.query);
        return std::move(m_added);
    }

private:
    void requireWithinLimits(const Query& query) const
    {
        const auto require = [&](QueryPart part, size_t stored, size_t added) {
            if (added > 0)
                requireWithinLimit(part, stored + added, query);
        };
        size_t followUps = 0;
        for (const Candidate& candidate : m_query.candidates)
            followUps += candidate.followUps.size();
        require(QueryPart::Intents, m_query.intents.size(), m_added.intents.size());
        require(QueryPart::Candidates, m_query.candidates.size(), m_added.candidates.size());
        require(QueryPart::FollowUps, followUps, m_added.followUps.size());
        require(QueryPart::Judgments, m_stored.judgments.size(), m_added.judgments.size());
    }

    /** Those of a query's labels, stored or just added, that `annotator` made. */
    LabelledQuery labelsBy(const Annotator& annotator) const
    {
        LabelledQuery own;
        const auto isTheirs = [&](const auto& label) { return label.annotator.name == annotator.name; };
        for (const auto* looks : {&m_stored.firstLooks, &std::as_const(m_added).firstLooks})
            std::ranges::copy_if(*looks, std::back_inserter(own.firstLooks), isTheirs);
        for (const auto* judgments : {&m_stored.judgments, &std::as_const(m_added).judgments})
            std::ranges::copy_if(*judgments, std::back_inserter(own.judgments), isTheirs);
        return own;
    }

    void add(const Intent& intent)
    {
        const Intent* known = findBy(m_query.intents, &Intent::id, intent.id);
        m_keys[intent.key] = known ? known->key : intent.key;
        if (!known)
            m_added.intents.push_back(intent);
    }

    void add(Candidate candidate)
    {
        const Candidate* known = findBy(m_query.candidates, &Candidate::id, candidate.id);
        const Key key = m_keys[candidate.key] = known ? known->key : candidate.key;
        if (candidate.hasContent())
            m_showable.insert(key);
        for (FollowUp& followUp : std::exchange(candidate.followUps, {})) {
            rekey(followUp.intent);
            if (!known || !contains(known->followUps, followUp))
                m_added.followUps.emplace_back(key, std::move(followUp));
        }
        for (const auto& [intent, bits] : std::exchange(candidate.gains, {})) {
            if (!known || !known->gains.contains(m_keys.at(intent)))
                m_added.gains.push_back({key, m_keys.at(intent), bits});
        }
        if (!known)
            m_added.candidates.push_back(std::move(candidate));
    }

    /** The lead's own answers stand, and a query is either for practice or a check. */
    void add(KnownAnswer known)
    {
        rekey(known.task.intent);
        for (Key& key : known.task.candidates)
            key = m_keys.at(key);
        std::ranges::sort(known.task.candidates);
        known.task.query = m_query.key;
        rekey(known.ruling.ranks);
        rekey(known.ruling.outcomes);
        const auto excludesIt = [&](const KnownAnswer& other) {
            return other.task == known.task || other.purpose != known.purpose;
        };
        if (std::ranges::none_of(m_stored.knownAnswers, excludesIt) &&
            std::ranges::none_of(m_added.knownAnswers, excludesIt))
            m_added.knownAnswers.push_back(std::move(known));
    }

    void add(FirstLook look)
    {
        rekey(look.ranks);
        for (Key& key : look.shown)
            key = m_keys.at(key);
        if (isKnown(m_stored.firstLooks, look) || isKnown(m_added.firstLooks, look))
            return;
        const LabelledQuery own = labelsBy(look.annotator);
        const FirstLook* current = labelBy(currentFirstLooks(own), look.annotator.name);
        const Answers given = look.tagging.answers;
        if (current)
            fillIn(look, *current);
        if (!look.revision.replaces.isNull()) // a correction, which may have taken an answer back
            look.tagging.answers = given;
        follow(current, look);
        m_added.firstLooks.push_back(std::move(look));
    }

    void add(Judgment judgment)
    {
        rekey(judgment.intent);
        rekey(judgment.ranks);
        for (Play& play : judgment.plays)
            play.candidate = m_keys.at(play.candidate);
        if (!judgment.playsInShownOrder)
            std::ranges::sort(judgment.plays, {}, &Play::candidate);
        if (isKnown(m_stored.judgments, judgment) || isKnown(m_added.judgments, judgment))
            return noteRepeated(judgment);
        const LabelledQuery own = labelsBy(judgment.annotator);
        for (const Judgment* current : currentJudgments(own)) {
            if (!revisesSameTask(*current, judgment))
                continue;
            if (!judgment.revision.time.isValid() && isCopyOf(*current, judgment, m_given))
                return noteRepeated(
                    *current); // as when the columns were swapped, or the name was spelt another way
            follow(current, judgment);
        }
        const CandidateSet set = judgment.candidates();
        const bool isTask =
            !set.empty() && std::ssize(set) <= maxCandidatesPerTask && std::ranges::includes(m_showable, set);
        if (judgment.playsInShownOrder && isTask && !contains(m_stored.rounds, set) &&
            !contains(m_added.rounds, set))
            m_added.rounds.push_back(set);
        m_added.judgments.push_back(std::move(judgment));
    }

    void noteRepeated(const Judgment& judgment)
    {
        m_added.repeatedSetAside += contains(m_stored.tombstones.setAside, SetAside{judgment.revision.uuid});
    }

    /** A first look that gives only some of its parts leaves the others as they were. */
    static void fillIn(FirstLook& look, const FirstLook& earlier)
    {
        if (!look.tagging.ambiguity)
            look.tagging.ambiguity = earlier.tagging.ambiguity;
        if (!look.tagging.tags && look.tagging.spans.empty())
            look.tagging.spans = earlier.tagging.spans;
        if (!look.tagging.tags)
            look.tagging.tags = earlier.tagging.tags;
        look.tagging.answers.insert(earlier.tagging.answers.begin(), earlier.tagging.answers.end());
        if (look.ranks.empty()) {
            look.ranks = earlier.ranks;
            look.shown = earlier.shown;
        }
    }

    /** Labels with no time can't be ordered by it, so the one imported later replaces the other. */
    template <typename Label>
    static void follow(const Label* current, Label& label)
    {
        if (current && !current->revision.time.isValid() && label.revision.replaces.isNull())
            label.revision.replaces = current->revision.uuid;
    }

    bool repeats(const Judgment& known, const Judgment& incoming) const
    {
        return isCopyOf(known, incoming, m_given);
    }

    bool repeats(const FirstLook& known, FirstLook incoming) const
    {
        fillIn(incoming, known);
        return isCopyOf(known, incoming, m_given, m_stored.tombstones);
    }

    template <typename Label>
    bool isKnown(const std::vector<Label>& labels, const Label& incoming) const
    {
        for (const Label& known : labels) {
            if (known.revision.uuid != incoming.revision.uuid)
                continue;
            if (!repeats(known, incoming))
                throw RecordError(
                    "judgments",
                    Tr::tr(
                        "the label %1 is already in the study with other content; a changed label needs a new UUID and a later time")
                        .arg(known.revision.uuid.toString(QUuid::WithoutBraces)));
            return true;
        }
        return false;
    }

    void rekey(std::optional<Key>& key) const
    {
        if (key)
            key = m_keys.at(*key);
    }

    template <typename ByKey>
    void rekey(ByKey& values) const
    {
        for (const auto& [key, value] : std::exchange(values, {}))
            values[m_keys.at(key)] = value;
    }

    const LabelledQuery& m_stored;
    const Query& m_query;
    std::map<Key, Key> m_keys;
    Query m_given; // the keys of the record's candidates
    std::set<Key> m_showable;
    Additions m_added;
};

} // namespace

bool Additions::isEmpty() const
{
    return intents.empty() && candidates.empty() && followUps.empty() && knownAnswers.empty() &&
           gains.empty() && scores.empty() && firstLooks.empty() && judgments.empty();
}

Additions join(const LabelledQuery& stored, const Query& reconciled, LabelledQuery incoming)
{
    return Joiner(stored, reconciled).run(std::move(incoming));
}

void append(LabelledQuery& labelled, const Additions& additions)
{
    std::ranges::copy(additions.intents, std::back_inserter(labelled.query.intents));
    std::vector<Candidate>& candidates = labelled.query.candidates;
    std::ranges::copy(additions.candidates, std::back_inserter(candidates));
    for (const auto& [key, followUp] : additions.followUps)
        findBy(candidates, &Candidate::key, key)->followUps.push_back(followUp);
    for (const Gain& gain : additions.gains)
        findBy(candidates, &Candidate::key, gain.candidate)->gains.emplace(gain.intent, gain.bits);
    std::ranges::copy(additions.rounds, std::back_inserter(labelled.rounds));
    std::ranges::copy(additions.firstLooks, std::back_inserter(labelled.firstLooks));
    std::ranges::copy(additions.judgments, std::back_inserter(labelled.judgments));
    std::ranges::copy(additions.knownAnswers, std::back_inserter(labelled.knownAnswers));
    for (const auto& [name, values] : additions.scores) {
        for (const auto& [part, value] : values)
            labelled.scores[name][part] = value;
    }
    sortByTime(labelled);
}

} // namespace secondturn
