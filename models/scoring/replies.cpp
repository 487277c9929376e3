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
            "a about am an are be correct do exactly find for great i id im in info information interested is it its just know like "
            "looking mean meant nah need no nope of ok okay on one please really right see sure thank thanks that thats the this to want wanted "
            "what would yeah yep yes you yup")
            .split(' ');
    const Stance stance = stanceOf(reply);
    QStringList asked = replyWordsOf(question);
    if (stance != Stance::Yes || asked.contains("or")) // "yes" alone doesn't choose between options
        asked.clear();
    QStringList words = stance == Stance::Unsure ? QStringList() : replyWordsOf(reply);
    const QStringList all = words;
    words.removeIf([&](const QString& word) { return filler.contains(word) || asked.contains(word); });
    if (stance == Stance::No && words == QStringList{"dont"})
        words.clear();
    return QString::number(static_cast<int>(stance)) +
           (words.isEmpty() && stance == Stance::Other ? all : words).join(' ');
}

Planner replyPlanner(const MeasureOptions& options, const ReplyMeasure& measure)
{
    return [=](const LabelledQuery& labelled, const StudySetup& setup) {
        const Query& query = labelled.query;
        Protocol ofAll = setup.protocol; // so that every question of a query divides the same intents
        ofAll.intentsPerQuery = maxIntentsPerQuery;
        const std::vector<const Intent*> intents = plannedIntents(query, ofAll);
        std::vector<WorkItem> items;
        for (const Candidate* candidate : options.candidatesOf(query)) {
            const ScoredPart part{candidate->key, allIntents};
            const Replies replies = repliesTo(query, *candidate, intents);
            if (intents.size() < 2) {
                items.push_back(waitingItem(query, part, Tr::tr("two or more intents")));
            } else if (!asks(candidate->kind)) {
                addIfChanged(items, labelled, part, options, {}, 0);
            } else if (options.hasModel) {
                if (!storedScoreOf(labelled, options.scoreName(), {candidate->key}))
                    items.push_back(scoringItem(
                        query, part, options, measure.requests(replies), [=, &query](const Ask& ask) {
                            return NamedScores{{"", measure.byModel(query, *candidate, replies, ask)}};
                        }));
            } else if (!areAllRecorded(replies)) {
                items.push_back(
                    waitingItem(query, part, Tr::tr("a reply under each intent, or a model to give it")));
            } else if (const std::optional<double> value = measure.byWords(*candidate, replies)) {
                addIfChanged(items, labelled, part, options, {}, *value);
            } else {
                items.push_back(waitingItem(
                    query, part, Tr::tr("replies that all begin with yes or no, or a model to read them")));
            }
        }
        return items;
    };
}

} // namespace secondturn
