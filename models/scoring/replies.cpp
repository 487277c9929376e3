#include "models/scoring/replies.h"

#include "models/common/tr.h"
#include "models/filter/words.h"
#include "models/protocol/recordeddialogue.h"
#include "models/protocol/taskplan.h"
#include "models/study/scores.h"

#include <QRegularExpression>

namespace secondturn {

namespace {

QStringList replyWordsOf(const QString& text)
{
    static const QRegularExpression gap(R"([^\p{L}\p{M}\p{N}+#]+)");
    return foldedForSearch(text).remove('\'').split(gap, Qt::SkipEmptyParts);
}

Replies repliesTo(const Query& query, const Candidate& question, const std::vector<const Intent*>& intents)
{
    Replies replies;
    for (const Intent* intent : intents) {
        replies.push_back({intent, {}});
        if (const std::optional<std::vector<Turn>> turns = recordedReplies(query, question, intent->key)) {
            const auto first =
                std::ranges::find_if(*turns, [](const Turn& turn) { return !turn.reply.isEmpty(); });
            replies.back().text = first == turns->end() ? QString() : first->reply;
        }
    }
    return replies;
}

bool areAllRecorded(const Replies& replies)
{
    return std::ranges::all_of(replies, [](const IntentsReply& reply) { return reply.text.has_value(); });
}

/** All of them if every question has a reply under each. Otherwise the planned ones, which simulating plays.
 */
std::vector<const Intent*> intentsToDivide(const Query& query, Protocol protocol)
{
    const std::vector<const Intent*> planned = plannedIntents(query, protocol);
    protocol.intentsPerQuery = maxIntentsPerQuery;
    const std::vector<const Intent*> all = plannedIntents(query, protocol);
    const bool isComplete =
        all.size() == planned.size() || std::ranges::all_of(query.candidates, [&](const Candidate& each) {
            return !isForPeople(each) || areAllRecorded(repliesTo(query, each, all));
        });
    return isComplete ? all : planned;
}

} // namespace

Stance stanceOf(const QString& reply)
{
    static const QRegularExpression unsure(
        "^$|^(sorry )?(im |i am |i )?(really )?(not sure|unsure|dont know|do not know|(have )?no idea|dont remember|dont understand|cant say)( |$)");
    static const QRegularExpression yes(
        "^(yes|yeah|yep|yup|sure|correct|exactly|ok|okay|thats (right|correct))( |$)");
    static const QRegularExpression no("^(no|nope|nah|not (really|exactly|quite))( |$)");
    const QString words = replyWordsOf(reply).join(' ');
    return words.contains(unsure) ? Stance::Unsure
           : words.contains(yes)  ? Stance::Yes
           : words.contains(no)   ? Stance::No
                                  : Stance::Other;
}

QString gistOf(const QString& reply, const QString& question)
{
    static const QStringList filler =
        QString(
            "a about am an are be correct do dont exactly find for great i id im in info information interested is it its just know like "
            "looking mean meant nah need no nope of ok okay on one please really right see sure thank thanks that thats the this to want wanted "
            "what would yeah yep yes you yup")
            .split(' ');
    const Stance stance = stanceOf(reply);
    const QStringList asked = stance == Stance::Yes ? replyWordsOf(question) : QStringList();
    QStringList words = stance == Stance::Unsure ? QStringList() : replyWordsOf(reply);
    const QStringList all = words;
    // With no yes or no before it, a negation is all that tells "I do" from "I don't".
    words.removeIf([&](const QString& word) {
        return (filler.contains(word) || asked.contains(word)) && (stance != Stance::Other || word != "dont");
    });
    return QString::number(static_cast<int>(stance)) +
           (words.isEmpty() && stance == Stance::Other ? all : words).join(' ');
}

Planner replyPlanner(const MeasureOptions& options, const ReplyMeasure& measure)
{
    return [=](const LabelledQuery& labelled, const StudySetup& setup) {
        const Query& query = labelled.query;
        const std::vector<const Intent*> intents = intentsToDivide(query, setup.protocol);
        std::vector<WorkItem> items;
        for (const Candidate* candidate : options.candidatesOf(query)) {
            const ScoredPart part{candidate->key};
            const Replies replies = repliesTo(query, *candidate, intents);
            if (intents.size() < 2) {
                items.push_back(waitingItem(query, part, Tr::tr("two or more intents")));
            } else if (!asks(candidate->kind)) {
                addIfChanged(items, labelled, part, options, 0);
            } else if (options.hasModel) {
                if (!storedScoreOf(labelled, options.scoreName(), part))
                    items.push_back(scoringItem(
                        query, part, options, measure.requests(replies), [=, &query](const Ask& ask) {
                            return NamedScores{{"", measure.byModel(query, *candidate, replies, ask)}};
                        }));
            } else if (!areAllRecorded(replies)) {
                items.push_back(
                    waitingItem(query, part, Tr::tr("a reply under each intent, or a model to give it")));
            } else if (const std::optional<double> value = measure.byWords(*candidate, replies)) {
                addIfChanged(items, labelled, part, options, *value);
            } else {
                items.push_back(waitingItem(query, part, Tr::tr("replies that begin with yes or no")));
            }
        }
        return items;
    };
}

} // namespace secondturn
