#include "models/team/packedlabels.h"

#include "models/common/containers.h"
#include "models/common/error.h"
#include "models/common/tr.h"
#include "models/common/unicode.h"
#include "models/study/labelrules.h"
#include "models/study/tombstones.h"
#include "models/study/writtenresponses.h"
#include "models/team/blinding.h"

namespace secondturn {

namespace {

template <typename Label>
const Label* revisionIn(const std::vector<Label>& labels, const QUuid& uuid)
{
    const auto found =
        std::ranges::find_if(labels, [&](const Label& label) { return label.revision.uuid == uuid; });
    return found == labels.end() ? nullptr : &*found;
}

class PackedLabels
{
public:
    PackedLabels(const LabelledQuery& stored, const LabelledQuery& packed, const Annotator& owner,
                 const StudySetup& setup, const OnText& onText)
        : m_stored(stored)
        , m_packed(packed)
        , m_owner(owner)
        , m_setup(setup)
    {
        takeNew(stored.firstLooks, packed.firstLooks, added.firstLooks);
        takeNew(stored.judgments, packed.judgments, added.judgments);
        if (added.isEmpty())
            return;
        onText(added);
        for (Judgment& judgment : added.judgments)
            admit(judgment);
        for (const FirstLook& look : added.firstLooks)
            admit(look);
        LabelledQuery merged = stored;
        append(merged, added);
        if (const QStringList broken = brokenRules(merged); broken.size() > brokenRules(stored).size())
            refuse(broken.back());
        if (!stored.isPractice())
            added.candidates =
                newWrittenResponses(stored.query, added.firstLooks, added.judgments, setup.questions);
    }

    Additions added;

private:
    [[noreturn]] void refuse(const QString& why) const
    {
        throw Error(Tr::tr("On the query “%1”: %2").arg(excerpt(m_stored.query.id), why));
    }

    void require(bool holds) const
    {
        if (!holds)
            refuse(Tr::tr("it holds a label that SecondTurn could not have made."));
    }

    template <typename Label>
    void takeNew(const std::vector<Label>& stored, const std::vector<Label>& packed,
                 std::vector<Label>& taken) const
    {
        for (Label label : packed) {
            label.annotator = m_owner; // who may have been renamed
            const Label* known = revisionIn(stored, label.revision.uuid);
            label.revision.overruled = false;
            label.revision.undone = false;
            if (!known)
                taken.push_back(std::move(label));
            else if (!isSameLabel(*known, label))
                refuse(Tr::tr("a label differs from the study's own copy of it."));
        }
    }

    bool isSameLabel(const FirstLook& known, const FirstLook& packed) const
    {
        return isCopyOf(known, packed, m_packed.query, m_stored.tombstones);
    }

    bool isSameLabel(const Judgment& known, const Judgment& packed) const
    {
        return isCopyOf(withoutModels(known), withoutModels(packed), m_packed.query);
    }

    void admit(const Answers& answers, Subject about) const
    {
        for (const auto& [id, answer] : answers) {
            const StudyQuestion* question = findBy(m_setup.questions, &StudyQuestion::id, id);
            require(question && question->about == about && question->allows(answer));
        }
    }

    void admit(const FirstLook& look) const
    {
        admit(look.tagging.answers, Subject::Query);

        for (const QString& tag : look.tagging.tags.value_or(QStringList()))
            require(m_setup.taxonomy.find(tag) != nullptr);
    }

    void admit(Judgment& judgment)
    {
        const CandidateSet set = judgment.candidates();
        require(!judgment.adjudication && judgment.meta.text.isEmpty() &&
                std::ssize(set) <= maxCandidatesPerTask);
        admit(judgment.answers, Subject::Task);
        // The pack had that one without a withdrawn candidate, whose label must not go with it.
        if (const Judgment* earlier = revisionIn(m_stored.judgments, judgment.revision.replaces);
            earlier && earlier->plays.size() > judgment.plays.size())
            judgment.revision.replaces = {};
        if (judgment.intent && !m_stored.query.intent(judgment.intent))
            admitIntent(*judgment.intent);
        for (Play& play : judgment.plays) {
            const Candidate* candidate = m_stored.query.candidate(play.candidate);
            require(candidate && candidate->hasContent());
            admit(play.answers, Subject::Candidate);
            for (const auto& [criterion, value] : play.ratings)
                require(findBy(m_setup.rubric, &Criterion::id, criterion) != nullptr);
            for (Turn& turn : play.turns)
                restoreModel(turn, *candidate, judgment);
        }
        // A study restored from a backup may not know the round.
        if (contains(m_packed.rounds, set) && !contains(m_stored.rounds, set) && !contains(added.rounds, set))
            added.rounds.push_back(set);
    }

    void admitIntent(Key key)
    {
        if (findBy(added.intents, &Intent::key, key))
            return;
        const Intent* written = m_packed.query.intent(key);
        require(written && !findBy(m_stored.query.intents, &Intent::id, written->id) &&
                !findBy(added.intents, &Intent::id, written->id));
        added.intents.push_back(
            {.key = key, .id = written->id, .goal = written->goal, .author = m_owner.name});
    }

    /** The pack knew a recorded answer's model only as "model" and its calls without ids, and likewise
     * revised turns. */
    void restoreModel(Turn& turn, const Candidate& candidate, const Judgment& judgment) const
    {
        if (!turn.request.text.isEmpty())
            return;
        for (const FollowUp& followUp : candidate.followUps) {
            for (const Exchange& recorded : followUp.turns) {
                if (recorded.reply != turn.recordedReply || recorded.answer != turn.answer ||
                    withoutIds(recorded.messages) != withoutIds(turn.messages))
                    continue;
                turn.messages = recorded.messages;
                turn.model = turn.model.isEmpty() || followUp.model.isEmpty() ? turn.model : followUp.model;
            }
        }
        for (const Judgment& earlier : m_stored.judgments) {
            const Play* play =
                earlier.annotator == judgment.annotator ? earlier.play(candidate.key) : nullptr;
            for (const Turn& same : play ? play->turns : std::vector<Turn>()) {
                if (turn.source == AnswerSource::Live && same.source == turn.source &&
                    same.reply == turn.reply && same.answer == turn.answer)
                    turn = same;
            }
        }
    }

    const LabelledQuery& m_stored;
    const LabelledQuery& m_packed;
    const Annotator& m_owner;
    const StudySetup& m_setup;
};

} // namespace

Additions newLabelsIn(const LabelledQuery& stored, const LabelledQuery& packed, const Annotator& owner,
                      const StudySetup& setup, const OnText& onText)
{
    return PackedLabels(stored, packed, owner, setup, onText).added;
}

} // namespace secondturn
