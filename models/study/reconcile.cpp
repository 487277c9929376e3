#include "models/study/reconcile.h"

#include "models/common/containers.h"
#include "models/common/tr.h"
#include "models/common/unicode.h"
#include "models/study/meta.h"
#include "models/study/textdifference.h"

namespace secondturn {

namespace {

QString comparedText(const Intent& intent)
{
    return intent.answers.isEmpty() ? intent.goal : intent.goal + " → " + intent.answers.join("; ");
}

QString comparedText(const Candidate& candidate)
{
    QString text = candidate.text.normalized(QString::NormalizationForm_C);
    for (const ToolCall& call : candidate.toolCalls)
        text += ' ' + call.name + call.arguments.text;
    return text;
}

QString comparedText(const FollowUp& followUp)
{
    QString text;
    for (const Exchange& turn : followUp.turns)
        text += turn.reply + '\n' + turn.answer + '\n';
    return text;
}

bool hasMessages(const FollowUp& followUp)
{
    return std::ranges::any_of(followUp.turns, [](const Exchange& turn) { return !turn.messages.empty(); });
}

bool saysTheSame(const Intent& stored, const Intent& incoming)
{
    return stored.goal == incoming.goal && (incoming.answers.isEmpty() || stored.answers == incoming.answers);
}

bool saysTheSame(const Candidate& stored, const Candidate& incoming)
{
    return stored.text == incoming.text && stored.toolCalls == incoming.toolCalls;
}

class Reconciler
{
public:
    Reconciler(const LabelledQuery& stored, Query& incoming, const ImportContext& context)
        : result{stored.query}
        , m_stored(stored)
        , m_query(result.query)
        , m_incoming(incoming)
        , m_context(context)
    {
        reconcileText();
        reconcileGold();
        result.givenParts.push_back(wholeQuery);
        recogniseCandidates(stored, incoming);
        for (Intent& intent : incoming.intents)
            reconcile(intent);
        for (Candidate& candidate : incoming.candidates)
            reconcile(candidate);
    }

    Reconciled result;

private:
    bool isOpen(Key part) const { return m_context.isEarlierQuery && !m_context.isSettled(part); }
    bool updates(Key part) const { return m_context.onRewording == OnRewording::Update && isOpen(part); }

    [[noreturn]] void refuse(const char* field, Key part, const QString& id, const QString& stored,
                             const QString& incoming) const
    {
        const auto [theirs, ours] = whereTheyDiffer(stored, incoming);
        if (!isOpen(part))
            throw RecordError(
                field,
                Tr::tr("the id “%1” is already used for “%2”, but here it is “%3”").arg(id, theirs, ours));
        const QString texts = Tr::tr("on the query “%1” the study has “%2”, but here it is “%3”.")
                                  .arg(excerpt(m_query.id), theirs, ours);
        throw Reworded(
            field,
            texts + ' ' +
                (part == wholeQuery
                     ? Tr::tr(
                           "To correct the study, import with --update. To keep both, give this query another id or dataset")
                     : Tr::tr(
                           "To correct the study, import with --update. To keep both, import with --add")));
    }

    void reconcileText()
    {
        // A later run need not repeat the context, history and tools.
        const auto take = [this](const char* field, auto member, auto shown) {
            const auto& given = m_incoming.*member;
            if (given == Query().*member || given == m_query.*member)
                return;
            if (!updates(wholeQuery))
                refuse(field, wholeQuery, m_query.id, shown(m_query.*member), shown(given));
            m_query.*member = given;
        };
        if (m_context.rules.firstWordingStands && !updates(wholeQuery) && m_incoming.text != m_query.text)
            m_incoming.meta =
                withMember(m_incoming.meta, "other_wording", std::exchange(m_incoming.text, m_query.text));
        take("query", &Query::text, std::identity());
        take("context", &Query::context, std::identity());
        take("tools", &Query::tools, [](const OpaqueJson& tools) { return tools.text; });
        take("history", &Query::history, [](const std::vector<Message>& messages) {
            QStringList lines;
            for (const Message& message : messages)
                lines << message.role + ": " +
                             comparedText(Candidate{.text = message.content, .toolCalls = message.toolCalls});
            return lines.join(' ');
        });
    }

    void reconcileGold()
    {
        Gold& gold = m_query.gold;
        const Gold& given = m_incoming.gold;
        if (updates(wholeQuery)) {
            gold = {given.ambiguous ? given.ambiguous : gold.ambiguous,
                    given.tags.isEmpty() ? gold.tags : given.tags};
            m_query.meta = overwritten(m_query.meta, m_incoming.meta);
            return;
        }
        if (gold.ambiguous && given.ambiguous && gold.ambiguous != given.ambiguous &&
            !m_context.rules.ambiguousWins) {
            if (isOpen(wholeQuery))
                throw Reworded(
                    "gold.ambiguous",
                    Tr::tr(
                        "the study gives this query the opposite gold label. To correct it, import with --update"));
            throw RecordError("gold.ambiguous",
                              Tr::tr("another record gives this query the opposite gold label"));
        }
        gold = {std::max(gold.ambiguous, given.ambiguous), gold.tags + given.tags};
        gold.tags.removeDuplicates();
        // What another system's row says otherwise, such as its score, goes under that system's name.
        const std::vector<Candidate>& candidates = m_incoming.candidates;
        const bool isAnotherRun = candidates.size() == 1 && !m_query.candidates.empty() &&
                                  candidates.front().system != m_query.candidates.front().system;
        result.unevenMeta = clashingKeys(m_query.meta, m_incoming.meta);
        m_query.meta =
            mergeObjects(m_query.meta, isAnotherRun ? withClashesUnder(candidates.front().system,
                                                                       m_query.meta, m_incoming.meta)
                                                    : m_incoming.meta);
    }

    /**
     * A part with no id of its own rewords the stored one that is most like it, among those that `mayBe` it
     * and that no record of the import has. `isObvious` takes that one even if it is not alike.
     */
    template <typename Part, typename Test>
    Part* rewordedBy(const Part& part, std::vector<Part>& stored, const std::vector<Part>& incoming,
                     Test mayBe, bool isObvious)
    {
        Part* best = nullptr;
        double bestLikeness = -1;
        for (Part& other : stored) {
            if (!isOpen(other.key) || findBy(incoming, &Part::id, other.id) || !mayBe(other))
                continue;
            const double alike = likeness(comparedText(other), comparedText(part));
            if (alike > bestLikeness && (isObvious || looksReworded(alike, comparedText(part))) &&
                !isInFiles(other))
                std::tie(best, bestLikeness) = std::pair(&other, alike);
        }
        return best;
    }

    bool isInFiles(const Candidate& candidate) const { return m_context.isInFiles(comparedText(candidate)); }
    bool isInFiles(const Intent& intent) const
    {
        return m_context.isInFiles(comparedText(intent)) || m_context.isInFiles(intent.goal);
    }

    /** Settles what a part is whose id is that of `known`, and returns the stored one that it stands for, if
     * any. */
    template <typename Part>
    Part* settle(const char* field, Part& part, Part* known, std::vector<Part>& stored,
                 const std::vector<Part>& incoming)
    {
        if (!known || saysTheSame(*known, part))
            return known;
        for (Part& added : stored) { // with --add, before
            if (added.id.startsWith(known->id + '-') && saysTheSame(added, part) &&
                !findBy(incoming, &Part::id, added.id))
                return &added;
        }
        if (updates(known->key) && !comparedText(part).trimmed().isEmpty())
            return known;
        if (m_context.onRewording != OnRewording::Add || !m_context.isEarlierQuery)
            refuse(field, known->key, known->id, comparedText(*known), comparedText(part));
        QString id = known->id;
        for (int number = 2; findBy(stored, &Part::id, id) || findBy(incoming, &Part::id, id); ++number)
            id = known->id + '-' + QString::number(number);
        part.id = id;
        return nullptr;
    }

    Intent* meantBy(const Intent& intent)
    {
        if (Intent* known = findBy(m_query.intents, &Intent::id, intent.id);
            known || !intent.id.startsWith(derivedIntentPrefix))
            return known;
        for (Intent& other : m_query.intents) {
            if (m_context.isEarlierQuery && saysTheSame(other, intent) &&
                !findBy(m_incoming.intents, &Intent::id, other.id))
                return &other;
        }
        if (m_context.onRewording == OnRewording::Add)
            return nullptr;
        const auto isOfDataset = [](const Intent& other) { return other.author.isEmpty(); };
        const bool isOnlyOne = m_context.onRewording == OnRewording::Update &&
                               m_incoming.intents.size() == 1 &&
                               std::ranges::count_if(m_query.intents, isOfDataset) == 1;
        return rewordedBy(intent, m_query.intents, m_incoming.intents, isOfDataset, isOnlyOne);
    }

    void reconcile(Intent& intent)
    {
        Intent* known = settle("intents", intent, meantBy(intent), m_query.intents, m_incoming.intents);
        if (!known)
            return;
        intent.id = known->id;
        known->goal = intent.goal;
        known->answers = intent.answers.isEmpty() ? known->answers : intent.answers;
        if (!intent.lacksWeight && intent.weight != known->weight && !updates(known->key)) {
            const QString problem = Tr::tr("the intent “%1” is already in the study with another weight")
                                        .arg(excerpt(intent.goal));
            if (isOpen(known->key))
                throw Reworded("intents", problem + ". " + Tr::tr("To correct it, import with --update"));
            throw RecordError("intents", problem);
        }
        known->weight = intent.lacksWeight ? known->weight : intent.weight;
        known->meta = updates(known->key) ? overwritten(known->meta, intent.meta)
                                          : mergeObjects(known->meta, intent.meta);
        result.givenParts.push_back(known->key);
    }

    Candidate* meantBy(Candidate& candidate)
    {
        Candidate* known = findBy(m_query.candidates, &Candidate::id, candidate.id);
        if (known && known->system != candidate.system) { // two runs may well both call their candidate "a"
            const auto own = std::ranges::find_if(m_query.candidates, [&](const Candidate& other) {
                return other.system == candidate.system && other.id.startsWith(candidate.id + '@');
            });
            candidate.id += '@' + candidate.system;
            return own == m_query.candidates.end() ? nullptr : &*own;
        }
        if (known || !candidate.id.startsWith(derivedCandidatePrefix) || !candidate.hasContent() ||
            m_context.onRewording == OnRewording::Add)
            return known;
        const bool isNamed = candidate.system != unknownSystem;
        const auto mayBeIt = [&](const Candidate& other) {
            return (!isNamed || other.system == candidate.system) && other.hasContent() && !other.derived &&
                   !contains(m_stored.tombstones.withdrawnCandidates, other.key);
        };
        return rewordedBy(candidate, m_query.candidates, m_incoming.candidates, mayBeIt, isNamed);
    }

    void reconcile(Candidate& candidate)
    {
        Candidate* known = meantBy(candidate);
        // A reader offers its derived candidate with every row, and the first row's stands.
        const bool isRederived = known && known->derived && candidate.derived;
        if (!isRederived)
            known = settle("candidates", candidate, known, m_query.candidates, m_incoming.candidates);
        if (!known)
            return;
        candidate.id = known->id;
        candidate.system = known->system;
        if (!isRederived)
            correct(*known, candidate);
        known->meta = updates(known->key) ? overwritten(known->meta, candidate.meta)
                                          : mergeObjects(known->meta, candidate.meta);
        if (m_context.isEarlierQuery)
            correctFollowUps(*known, candidate);
        result.givenParts.push_back(known->key);
    }

    void correct(Candidate& known, const Candidate& candidate) const
    {
        const bool isStatedTwice = !known.kindGuessed && !candidate.kindGuessed;
        if (isStatedTwice && known.kind != candidate.kind && !updates(known.key))
            refuse("candidates", known.key, known.id, idOf(known.kind), idOf(candidate.kind));
        if (!candidate.kindGuessed || (known.kindGuessed && !saysTheSame(known, candidate)))
            std::tie(known.kind, known.kindGuessed) = std::pair(candidate.kind, candidate.kindGuessed);
        known.text = candidate.text;
        known.toolCalls = candidate.toolCalls;
    }

    void correctFollowUps(Candidate& known, const Candidate& candidate)
    {
        for (FollowUp followUp : candidate.followUps) {
            const Intent* given = m_incoming.intent(followUp.intent);
            const Intent* intent = given ? findBy(m_query.intents, &Intent::id, given->id) : nullptr;
            if (!followUp.model.isEmpty() || (given && !intent))
                continue;
            followUp.intent = intent ? std::optional(intent->key) : std::nullopt;
            const auto isRival = [&](const FollowUp& other) {
                return other.intent == followUp.intent && other.model.isEmpty();
            };
            const auto isStillGiven = [&](const FollowUp& other) {
                return isRival(other) &&
                       (other == followUp || (comparedText(other) != comparedText(followUp) &&
                                              m_context.isInFiles(comparedText(other))));
            };
            // Version 1 kept a dialogue with tools only as text, which its messages now replace.
            const auto isItsText = [&](const FollowUp& other) {
                return isRival(other) &&
                       std::ranges::equal(other.turns, followUp.turns, {}, &Exchange::reply,
                                          &Exchange::reply) &&
                       !hasMessages(other) && hasMessages(followUp);
            };
            if (m_context.onRewording != OnRewording::Update &&
                std::ranges::none_of(known.followUps, isItsText))
                continue;
            if (std::ranges::none_of(known.followUps, isStillGiven) &&
                std::erase_if(known.followUps, isRival) > 0)
                result.correctedFollowUps.emplace_back(known.key, followUp.intent);
        }
    }

    const LabelledQuery& m_stored;
    Query& m_query;
    Query& m_incoming;
    const ImportContext& m_context;
};

} // namespace

Reconciled reconcile(const LabelledQuery& stored, Query& incoming, const ImportContext& context)
{
    return Reconciler(stored, incoming, context).result;
}

void recogniseCandidates(const LabelledQuery& stored, Query& incoming)
{
    for (Candidate& candidate : incoming.candidates) {
        for (const auto& [key, former] : stored.formerSystems) {
            const Candidate* renamed = stored.query.candidate(key);
            if (renamed && former == candidate.system &&
                !findBy(stored.query.candidates, &Candidate::system, former) &&
                looksReworded(likeness(renamed->text, candidate.text), candidate.text)) {
                candidate.system = renamed->system;
                candidate.id = renamed->id == candidate.id + '@' + former ? renamed->id : candidate.id;
            }
        }
        if (!candidate.id.startsWith(derivedCandidatePrefix) ||
            findBy(stored.query.candidates, &Candidate::id, candidate.id))
            continue;
        const QString text = candidate.text.normalized(QString::NormalizationForm_C);
        std::vector<const Candidate*> alike;
        for (const Candidate& other : stored.query.candidates) {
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

QStringList textsIn(const Query& query)
{
    QStringList texts;
    for (const Intent& intent : query.intents)
        texts << comparedText(intent);
    for (const Candidate& candidate : query.candidates) {
        texts << comparedText(candidate);
        for (const FollowUp& followUp : candidate.followUps)
            texts << comparedText(followUp);
    }
    return texts;
}

} // namespace secondturn
