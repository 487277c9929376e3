#include "models/study/join.h"

#include "models/common/containers.h"
#include "models/common/error.h"
#include "models/common/tr.h"
#include "models/common/unicode.h"
#include "models/study/limits.h"
#include "models/study/revisions.h"
#include "models/study/setup.h"

namespace secondturn {

namespace {

[[noreturn]] void contradiction(const QString& field, const QString& id, const QString& stored,
                                const QString& incoming)
{
    // Show the place where they part, which in a long text is not its start.
    const qsizetype same =
        std::mismatch(stored.begin(), stored.end(), incoming.begin(), incoming.end()).first - stored.begin();
    const auto shown = [same](const QString& text) {
        return same < 100
                   ? excerpt(text, 160)
                   : QStringLiteral("…") + excerpt(text.mid(wholeCharacterOffset(text, same - 40)), 160);
    };
    throw RecordError(field, Tr::tr("the id “%1” already stands for “%2”, but here it is “%3”")
                                 .arg(id, shown(stored), shown(incoming)));
}

bool saysTheSame(const Judgment& stored, Judgment incoming)
{
    incoming.revision = stored.revision;
    incoming.annotator = stored.annotator;
    return incoming == stored;
}

class Joiner
{
public:
    explicit Joiner(const LabelledQuery& stored)
        : m_stored(stored)
    {
    }

    Additions run(LabelledQuery incoming)
    {
        for (const Intent& intent : incoming.query.intents)
            add(intent);
        for (Candidate& candidate : incoming.query.candidates)
            add(std::move(candidate));
        for (FirstLook& look : incoming.firstLooks)
            add(std::move(look));
        for (Judgment& judgment : incoming.judgments)
            add(std::move(judgment));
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
        for (const Candidate& candidate : m_stored.query.candidates)
            followUps += candidate.followUps.size();
        require(QueryPart::Intents, m_stored.query.intents.size(), m_added.intents.size());
        require(QueryPart::Candidates, m_stored.query.candidates.size(), m_added.candidates.size());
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
        const Intent* known = findBy(m_stored.query.intents, &Intent::id, intent.id);
        if (known && known->goal != intent.goal)
            contradiction("intents", intent.id, known->goal, intent.goal);
        if (known && (known->answers != intent.answers || known->weight != intent.weight))
            throw RecordError(
                "intents",
                Tr::tr("the intent “%1” is already in the study with other answers or another weight")
                    .arg(excerpt(intent.goal)));
        m_keys[intent.key] = known ? known->key : intent.key;
        if (!known)
            m_added.intents.push_back(intent);
    }

    void add(Candidate candidate)
    {
        const Candidate* known = findBy(m_stored.query.candidates, &Candidate::id, candidate.id);
        if (known && known->system != candidate.system) {
            // Two runs may well both call their candidate "a".
            candidate.id += '@' + candidate.system;
            known = findBy(m_stored.query.candidates, &Candidate::id, candidate.id);
        }
        // A reader offers its derived candidate with every row, and the first row's stands.
        const bool rederived = known && known->derived && candidate.derived;
        if (known && !rederived && (known->text != candidate.text || known->toolCalls != candidate.toolCalls))
            contradiction("candidates", candidate.id, known->text, candidate.text);
        if (known && !rederived && known->kind != candidate.kind && !known->kindGuessed &&
            !candidate.kindGuessed)
            contradiction("candidates", candidate.id, idOf(known->kind), idOf(candidate.kind));

        const Key key = m_keys[candidate.key] = known ? known->key : candidate.key;
        if (known && known->kindGuessed && !candidate.kindGuessed)
            m_added.statedKinds.emplace_back(key, candidate.kind);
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
            return;
        const LabelledQuery own = labelsBy(judgment.annotator);
        for (const Judgment* current : currentJudgments(own)) {
            if (!revisesSameTask(*current, judgment))
                continue;
            if (!judgment.revision.time.isValid() && saysTheSame(*current, judgment))
                return; // as when the columns were swapped, or the name was spelt another way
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

    template <typename Label>
    static bool isKnown(const std::vector<Label>& labels, const Label& incoming)
    {
        for (const Label& known : labels) {
            if (known.revision.uuid != incoming.revision.uuid)
                continue;
            Label label = incoming;
            label.revision = known.revision;
            label.annotator = known.annotator; // who may have been renamed
            if constexpr (std::is_same_v<Label, FirstLook>)
                fillIn(label, known);
            if (label != known)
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

    void rekey(Ranks& ranks) const
    {
        for (const auto& [key, rank] : std::exchange(ranks, {}))
            ranks[m_keys.at(key)] = rank;
    }

    const LabelledQuery& m_stored;
    std::map<Key, Key> m_keys;
    std::set<Key> m_showable;
    Additions m_added;
};

} // namespace

bool Additions::isEmpty() const
{
    return intents.empty() && candidates.empty() && followUps.empty() && statedKinds.empty() &&
           gains.empty() && firstLooks.empty() && judgments.empty();
}

Additions join(const LabelledQuery& stored, LabelledQuery incoming)
{
    return Joiner(stored).run(std::move(incoming));
}

void recogniseCandidates(const Query& stored, Query& incoming)
{
    for (Candidate& candidate : incoming.candidates) {
        if (!candidate.id.startsWith(derivedCandidatePrefix) ||
            findBy(stored.candidates, &Candidate::id, candidate.id))
            continue;
        const QString text = candidate.text.normalized(QString::NormalizationForm_C);
        std::vector<const Candidate*> alike;
        for (const Candidate& other : stored.candidates) {
            const bool systemFits = candidate.system == other.system ||
                                    (candidate.system == unknownSystem && candidate.hasContent());
            if (systemFits && other.text.normalized(QString::NormalizationForm_C) == text &&
                other.toolCalls == candidate.toolCalls &&
                !findBy(incoming.candidates, &Candidate::id, other.id))
                alike.push_back(&other);
        }
        if (alike.size() == 1) {
            candidate.id = alike.front()->id;
            candidate.system = alike.front()->system;
            candidate.text = alike.front()->text;
        }
    }
}

Gold joinGold(const Gold& stored, const Gold& incoming, bool ambiguousWins)
{
    if (stored.ambiguous && incoming.ambiguous && stored.ambiguous != incoming.ambiguous && !ambiguousWins)
        throw RecordError("gold.ambiguous",
                          Tr::tr("another record gives this query the opposite gold label"));
    Gold joined{std::max(stored.ambiguous, incoming.ambiguous), stored.tags + incoming.tags};
    joined.tags.removeDuplicates();
    return joined;
}

void requireSameQuery(const Query& stored, const Query& incoming)
{
    if (stored.text != incoming.text)
        contradiction("query", stored.id, stored.text, incoming.text);
    // A later run need not repeat the context, history and tools, but it can't change what annotators saw.
    if (!incoming.context.isEmpty() && stored.context != incoming.context)
        contradiction("context", stored.id, stored.context, incoming.context);
    if (!incoming.history.empty() && stored.history != incoming.history)
        throw RecordError(
            "history",
            Tr::tr("the query “%1” is already in the study with other earlier messages").arg(stored.id));
    if (!incoming.tools.text.isEmpty() && stored.tools != incoming.tools)
        contradiction("tools", stored.id, stored.tools.text, incoming.tools.text);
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
    sortByTime(labelled);
}

} // namespace secondturn
