// Chatbot Arena's votes: with whole conversations, or as the 55k set's table.

#include "models/common/tr.h"
#include "models/common/utc.h"
#include "storage/import/datasets/building.h"
#include "storage/import/datasets/dialogue.h"
#include "storage/import/datasets/format.h"
#include "storage/import/mapping/winnerreader.h"
#include "storage/json/spelling.h"

namespace secondturn {

namespace {

bool isArenaTable(const Field& record)
{
    return record.hasAll(
        {"prompt", "response_a", "response_b", "winner_model_a", "winner_model_b", "winner_tie"});
}

size_t arenaFit(const Field& record)
{
    return isArenaTable(record) || (record.hasAll({"model_a", "model_b", "winner"}) &&
                                    holdsMessages(record["conversation_a"]) && record.has("conversation_b"))
               ? 6
               : 0;
}

/** The table spells a list of turns as JSON. */
QStringList arenaTurns(const Field& cell)
{
    if (!cell.isList() && !cell.text().startsWith('['))
        return {cell.text()};
    try {
        const Document list = Document::parseCell(cell.isList() ? cell.opaque().text : cell.text());
        QStringList turns;
        for (const Field& turn : list.root().items())
            turns << turn.text();
        return turns;
    } catch (const RecordError& error) {
        cell.fail(messageOf(error));
    }
}

Messages arenaSide(const Field& record, const std::string& side)
{
    if (!isArenaTable(record)) {
        // MT-Bench judges each turn apart, and stores the whole conversation with each vote.
        Messages messages = messagesIn(record["conversation_" + side], "assistant");
        int turnsLeft = record["turn"].integer(1, 10'000).value_or(10'000);
        messages.erase(
            std::ranges::find_if(
                messages, [&](const Message& message) { return message.role == "user" && turnsLeft-- == 0; }),
            messages.end());
        return messages;
    }
    const QStringList responses = arenaTurns(record["response_" + side]);
    Messages messages;
    for (const QString& prompt : arenaTurns(record["prompt"])) {
        messages.push_back({.role = "user", .content = prompt});
        messages.push_back({.role = "assistant", .content = responses.value(std::ssize(messages) / 2)});
    }
    return messages;
}

RowWinner arenaWinner(const Field& record, const Query& query, FileContext& file)
{
    if (!isArenaTable(record))
        return readWinner(record["winner"], query.text,
                          {{"model_a", query.candidates[0].system, query.candidates[0].text},
                           {"model_b", query.candidates[1].system, query.candidates[1].text}},
                          file.winners);
    const auto isSet = [&](const char* name) { return record[name].boolean().value_or(false); };
    const int marks = isSet("winner_model_a") + isSet("winner_model_b") + isSet("winner_tie");
    if (marks > 1)
        record["winner_tie"].fail(Tr::tr("only one of the three winner columns can be 1"));
    return {marks == 0            ? Winner::Blank
            : isSet("winner_tie") ? Winner::Tie
                                  : Winner::First,
            isSet("winner_model_b") ? 1U : 0U};
}

std::optional<LabelledQuery> readArena(const Field& record, FileContext& file)
{
    static constexpr std::string_view known[] = {"id",
                                                 "question_id",
                                                 "model_a",
                                                 "model_b",
                                                 "winner",
                                                 "judge",
                                                 "tstamp",
                                                 "turn",
                                                 "conversation_a",
                                                 "conversation_b",
                                                 "full_conversation",
                                                 "prompt",
                                                 "response_a",
                                                 "response_b",
                                                 "winner_model_a",
                                                 "winner_model_b",
                                                 "winner_tie"};
    const std::vector<Messages> sides{arenaSide(record, "a"), arenaSide(record, "b")};
    QString id =
        withoutZeroFraction((record.has("question_id") ? record["question_id"] : record["id"]).code());
    if (!id.isEmpty() && record["turn"].number() > 1.0)
        id += '/' + record["turn"].text();
    LabelledQuery labelled{{.dataset = "arena", .id = id, .meta = record.without(known)}};
    Query& query = labelled.query;
    // Conversations that never part are judged on their first turn.
    const size_t position = sides[0] == sides[1] ? firstQueryIn(sides[0]) : queryBeforeParting(sides);
    setQueryFrom(query, sides[0], position);
    for (const Messages& side : sides) {
        Candidate candidate = side.size() > position + 1
                                  ? candidateFromDialogue(std::span(side).subspan(position + 1))
                                  : Candidate();
        candidate.system = record[query.candidates.empty() ? "model_a" : "model_b"].code();
        addCandidate(query, std::move(candidate), std::nullopt);
    }
    const RowWinner winner = arenaWinner(record, query, file);
    if (winner.verdict == Winner::Blank)
        return labelled;
    std::map<Key, double> scores;
    for (size_t side = 0; side < sides.size(); ++side)
        scores[query.candidates[side].key] = winner.verdict == Winner::First && winner.contender == side;
    const QString judge =
        record["judge"].isList() ? record["judge"].texts().join(' ') : record["judge"].code();
    addJudgment(labelled,
                judge.startsWith("gpt") ? Annotator{judge, AnnotatorKind::Model} : file.labeller(judge), {},
                {.ranks = ranksByScore(scores), .allBad = winner.verdict == Winner::BothBad});
    if (const std::optional<double> seconds = record["tstamp"].number();
        seconds > 0.0 && seconds < 1e11 && !judge.isEmpty()) {
        Revision& revision = labelled.judgments.back().revision;
        revision.time = QDateTime::fromMSecsSinceEpoch(qRound64(*seconds * 1000), utc);
        revision.uuid = derivedUuid({toText(revision.uuid), toText(revision.time)});
    }
    return labelled;
}

} // namespace

Format arenaFormat()
{
    return {"arena", arenaFit, readArena};
}

} // namespace secondturn
