// Conversations and preference rows: TRL's conversational and implicit shapes, OpenAI's, ShareGPT's and
// hh-rlhf's.

#include "models/common/error.h"
#include "models/common/tr.h"
#include "storage/import/datasets/building.h"
#include "storage/import/datasets/dialogue.h"
#include "storage/import/datasets/format.h"
#include "storage/import/mapping/columnguess.h"
#include "storage/json/chatjson.h"
#include "storage/json/spelling.h"

#include <QRegularExpression>

namespace secondturn {

namespace {

Field firstOf(const Field& record, std::initializer_list<std::string_view> names)
{
    const auto name =
        std::ranges::find_if(names, [&](std::string_view each) { return record[each].exists(); });
    return record[name == names.end() ? *names.begin() : *name];
}

Field promptOf(const Field& record)
{
    return record["input"].has("messages")
               ? record["input"]["messages"]
               : firstOf(record, {"prompt", "conversations", "conversation", "messages"});
}

size_t chatFit(const Field& record)
{
    if (!record.isObject() || record["query"].isText())
        return 0;
    // A table's labels and its responses side by side are read by their columns' names.
    QStringList doubts;
    const Mapping table = guessColumns(record.namesOtherThan({}), {}, doubts);
    if (!table.bound(Target::Query).empty() && table.bound(Target::Candidate).size() > 1 &&
        table.bound(Target::Chosen).empty())
        return 0;
    const Field chosen = firstOf(record, {"chosen", "preferred_output", "completion"});
    const bool isImplicitText = record.hasAll({"chosen", "rejected"}) &&
                                record.namesOtherThan({}).size() <= 3 &&
                                (record.has("margin") || record.namesOtherThan({}).size() == 2);
    return holdsMessages(promptOf(record)) || holdsMessages(chosen) || isImplicitText ? 2 : 0;
}

/** Two whole texts, whose prompt is the words that they begin with. */
std::vector<Messages> splitImplicitText(const Field& record)
{
    const QString chosen = record["chosen"].text();
    const QString rejected = record["rejected"].text();
    qsizetype same =
        std::mismatch(chosen.begin(), chosen.end(), rejected.begin(), rejected.end()).first - chosen.begin();
    while (same > 0 && !chosen[same - 1].isSpace())
        --same;
    // Both responses may begin alike, so the end of a line or a sentence is the likelier border.
    static const QRegularExpression border(R"(\n|[?:.!]\s)");
    if (const qsizetype end = chosen.left(same).lastIndexOf(border); end > 0)
        same = end + 1;
    if (chosen.left(same).trimmed().isEmpty())
        record["chosen"].fail(Tr::tr("there is no prompt, and “chosen” and “rejected” don't begin with one"));
    const Message prompt{.role = "user", .content = chosen.left(same).trimmed()};
    return {{prompt, {.role = "assistant", .content = chosen.mid(same).trimmed()}},
            {prompt, {.role = "assistant", .content = rejected.mid(same).trimmed()}}};
}

/** Each response of the record as a whole conversation, the preferred one first. */
std::vector<Messages> readBranches(const Field& record)
{
    const Messages prompt = messagesIn(promptOf(record), "user");
    const Field chosen = firstOf(record, {"chosen", "preferred_output", "completion", "response", "output"});
    if (prompt.empty() && chosen.isText() && !holdsMessages(chosen))
        return splitImplicitText(record);
    std::vector<Messages> branches;
    for (const Field& side : {chosen, firstOf(record, {"rejected", "non_preferred_output"})}) {
        if (Messages response = messagesIn(side, "assistant"); !response.empty())
            branches.push_back(branchOf(prompt, std::move(response)));
    }
    if (branches.empty())
        branches.push_back(prompt);
    for (Messages& branch : branches) {
        if (const QString system = record["system"].text(); !system.isEmpty())
            branch.insert(branch.begin(), {.role = "system", .content = system});
    }
    return branches;
}

/** The first of the record's fields that would be `target` in a table, and holds plain text. */
std::string fieldFor(Target target, const Field& record)
{
    for (const auto& [name, value] : record.members()) {
        if (isNamedLike(target, name) && !value.isList() && !value.isObject())
            return name.toStdString();
    }
    return {};
}

std::optional<LabelledQuery> readChat(const Field& record, FileContext& file)
{
    std::vector<std::string_view> known{"id",
                                        "prompt",
                                        "conversations",
                                        "conversation",
                                        "messages",
                                        "input",
                                        "chosen",
                                        "rejected",
                                        "preferred_output",
                                        "non_preferred_output",
                                        "completion",
                                        "label",
                                        "kto_tag",
                                        "tools",
                                        "system",
                                        "response",
                                        "output",
                                        "model",
                                        "chosen_model",
                                        "rejected_model"};
    const std::vector<Messages> branches = readBranches(record);
    if (record["prompt"].isText() && !continuesPrompt(branches.front(), messagesIn(record["prompt"], "user")))
        std::erase(known, "prompt"); // it says something else than the conversations, so meta keeps it
    const std::optional<bool> good =
        branches.size() == 1 ? firstOf(record, {"label", "kto_tag"}).boolean() : std::nullopt;
    const bool isJudged = branches.size() > 1 || good;
    const size_t position = isJudged || firstOf(record, {"completion", "response", "output"}).exists()
                                ? queryBeforeParting(branches)
                                : firstQueryIn(branches.front());
    const std::string annotator = isJudged ? fieldFor(Target::Annotator, record) : std::string();
    const std::string note = isJudged ? fieldFor(Target::Note, record) : std::string();
    const auto textOf = [&](const std::string& name) {
        if (!name.empty())
            known.push_back(name);
        return name.empty() || marksNoText(record[name].text()) ? QString() : record[name].text().trimmed();
    };
    const QString annotatorName = withoutZeroFraction(textOf(annotator));
    Ruling ruling{.note = textOf(note)};

    LabelledQuery labelled{
        {.id = withoutZeroFraction(record["id"].text().trimmed()),
         .tools = readTools(record["input"].has("tools") ? record["input"]["tools"] : record["tools"]),
         .meta = record.without(known)}};
    setQueryFrom(labelled.query, branches.front(), position);
    for (const Messages& branch : branches) {
        const std::span afterQuery = std::span(branch).subspan(position + 1);
        if (afterQuery.empty() && branches.size() == 1)
            return labelled;
        Candidate candidate = afterQuery.empty() ? Candidate() : candidateFromDialogue(afterQuery);
        candidate.system = firstOf(record, {ruling.ranks.empty() ? "chosen_model" : "rejected_model",
                                            ruling.ranks.empty() ? "chosen_system" : "rejected_system",
                                            "candidate_system", "model"})
                               .text()
                               .trimmed();
        ruling.ranks.emplace(addCandidate(labelled.query, std::move(candidate), std::nullopt).key,
                             ruling.ranks.size() + 1);
    }
    if (good)
        ruling.outcomes[std::exchange(ruling.ranks, {}).begin()->first] =
            *good ? Outcome::Solved : Outcome::Failed;
    if (isJudged)
        addJudgment(labelled, file.labeller(annotatorName), {}, ruling);
    return labelled;
}

} // namespace

Format chatFormat()
{
    return {"chat", chatFit, readChat};
}

} // namespace secondturn
