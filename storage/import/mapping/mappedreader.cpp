#include "storage/import/mapping/mappedreader.h"

#include "models/common/error.h"
#include "models/common/random.h"
#include "models/common/tr.h"
#include "storage/import/datasets/building.h"
#include "storage/import/datasets/dialogue.h"
#include "storage/import/mapping/columnside.h"
#include "storage/import/mapping/mappedcells.h"
#include "storage/import/mapping/mappedlabels.h"
#include "storage/json/chatjson.h"
#include "storage/json/document.h"
#include "storage/json/spelling.h"

#include <set>

namespace secondturn {

namespace {

/** Chat messages, or Alpaca's pairs of request and response; as a list, or as JSON in a cell. */
std::vector<Message> readHistory(const Field& cell)
{
    if (holdsMessages(cell))
        return messagesIn(cell, "user");
    if (cell.isText())
        return cell.code().isEmpty() ? Messages() : readHistory(Document::parseCell(cell.text()).root());
    std::vector<Message> messages;
    for (const Field& item : cell.items()) {
        if (item.isList() && item.items().size() == 2) {
            messages.push_back({.role = "user", .content = item.items()[0].text()});
            messages.push_back({.role = "assistant", .content = item.items()[1].text()});
        } else {
            messages.push_back(readMessage(item));
        }
    }
    return messages;
}

class MappedRecord : MappedCells
{
public:
    MappedRecord(const Mapping& mapping, const Field& record, FileContext& file)
        : MappedCells(mapping, record, file.path)
        , m_file(file)
    {
    }

    LabelledQuery read()
    {
        for (const Target target : {Target::Chosen, Target::Rejected, Target::Candidate})
            std::ranges::copy(m_mapping.bound(target), std::back_inserter(m_row.columns));
        Query& query = m_labelled.query;
        query = {.dataset = m_mapping.dataset,
                 .id = withoutZeroFraction(first(Target::Id).trimmed()),
                 .context = all(Target::Context).join("\n\n")};
        readOrKeep(Target::History, [&](const Field& cell) { query.history = readHistory(cell); });
        readOrKeep(Target::Tools, [&](const Field& cell) {
            query.tools = cell.isText() && cell.code().isEmpty() ? OpaqueJson() : readTools(cell);
        });
        readQueryText();
        if (query.context == query.text)
            query.context.clear();
        if (query.id.isEmpty() && !m_mapping.bound(Target::Id).empty())
            m_file.notice(Tr::tr("Some rows have no id, so they were joined by their text."));
        if (m_mapping.eachRowIsAQuery) {
            completeIdentity(query);
            if (const int seen = ++m_file.timesSeen[query.id]; seen > 1)
                query.id += '-' + QString::number(seen);
        }
        for (const Binding* binding : m_mapping.bound(Target::Ambiguous))
            query.gold.ambiguous = parsed(*binding, &Field::boolean);
        query.gold.tags = listed(Target::Tags, QRegularExpression("[,;|\n]"));
        readIntent();
        readCandidates();
        if (std::ranges::all_of(query.candidates, &std::vector<FollowUp>::empty, &Candidate::followUps) &&
            m_row.columns.size() > 1) {
            keepInMeta(Target::Reply);
            keepInMeta(Target::FinalAnswer);
        }
        readMappedLabels(m_mapping, m_record, m_file, m_row, m_labelled);
        readMeta();
        return std::move(m_labelled);
    }

private:
    void keepInMeta(Target target)
    {
        if (first(target).isEmpty())
            return;
        m_keptInMeta.insert(target);
        m_file.notice(Tr::tr("In some rows “%1” could not be used as the field “%2”, and went to meta.")
                          .arg(m_mapping.bound(target).front()->column, idOf(target)));
    }

    void readOrKeep(Target target, const std::function<void(const Field&)>& read)
    {
        for (const Binding* binding : m_mapping.bound(target)) {
            try {
                read(cellOf(*binding));
            } catch (const RecordError& error) {
                if (!cellOf(*binding).isText())
                    throw;
                if (const QChar first = cellOf(*binding).code().front(); first == u'[' || first == u'{')
                    throw RecordError(binding->column, messageOf(error));
                keepInMeta(target); // prose under an everyday name
            }
        }
    }

    bool holdsDialogue(const Binding* binding) const
    {
        return binding->isPlainColumn() && holdsMessages(cellOf(*binding));
    }

    /** Where cells hold chat messages, the query is the user's message that the responses answer. */
    void readQueryText()
    {
        Query& query = m_labelled.query;
        const Binding* column = m_mapping.bound(Target::Query).at(0);
        const auto holdsOne = [this](const Binding* binding) { return holdsDialogue(binding); };
        if (!holdsOne(column) && std::ranges::none_of(m_row.columns, holdsOne)) {
            query.text = first(Target::Query);
            if (query.text.trimmed().isEmpty())
                cellOf(*column).requiredText();
            return;
        }
        const Messages prompt = messagesIn(cellOf(*column), "user");
        std::vector<Messages> branches;
        for (const Binding* binding : m_row.columns) {
            const Field cell = cellOf(*binding);
            const bool isBlank = !cell.exists() || (cell.isText() && cell.text().trimmed().isEmpty());
            Messages response = isBlank ? Messages() : messagesIn(cell, "assistant");
            if (!continuesPrompt(response, prompt)) { // as when the query asks for a chat written as JSON
                if (!cell.isText())
                    cell.fail(Tr::tr(
                        "it holds a conversation in which no message from the user matches the query's column"));
                response = {{.role = "assistant", .content = cell.text()}};
            }
            m_dialogues.push_back(isBlank ? Messages() : branchOf(prompt, std::move(response)));
            if (!isBlank)
                branches.push_back(m_dialogues.back());
        }
        if (branches.empty() && !prompt.empty() && prompt.back().role != "user")
            cellOf(*column).fail(Tr::tr(
                "it holds a whole dialogue. To read the assistant's messages as the response, choose the format “chat” (--format chat)"));
        // A lone response may be a whole dialogue, in which the prompt tells where the query stands.
        const Messages& dialogue = branches.empty() ? prompt : branches.front();
        const bool beginsWithPrompt =
            !prompt.empty() && std::ranges::mismatch(prompt, dialogue).in1 == prompt.end();
        const bool goesByPrompt = branches.empty() || (branches.size() == 1 && beginsWithPrompt);
        const size_t position =
            queryBeforeParting(goesByPrompt ? std::vector<Messages>(1, prompt) : branches);
        setQueryFrom(query, dialogue, position);
        for (Messages& each : m_dialogues)
            each.erase(each.begin(),
                       each.begin() + static_cast<qsizetype>(std::min(position + 1, each.size())));
    }

    /** A missing weight is 1, which beside 0.9 and 0.1 would outweigh both. */
    std::optional<double> readWeight()
    {
        enum Seen : unsigned { Missing = 1, Stated = 2, Percentage = 4, AboveOne = 8 };
        const std::vector<const Binding*> bindings = m_mapping.bound(Target::Weight);
        if (bindings.empty())
            return std::nullopt;
        const Field cell = cellOf(*bindings.front());
        const std::optional<double> weight = weightIn(cell);
        const Query& query = m_labelled.query;
        unsigned& seen =
            m_file.weightsSeen[query.id.isEmpty() ? contentId({}, {query.text, query.context}) : query.id];
        const bool isPercentage = cell.text().contains('%');
        const unsigned all = seen | (!weight ? Missing
                                             : Stated | (isPercentage  ? Percentage
                                                         : *weight > 1 ? AboveOne
                                                                       : 0U));
        if ((all & Missing) && (all & Stated))
            cell.fail(
                Tr::tr("only some of this query's intents have a weight. Give each of them one, or none"));
        if ((all & Percentage) && (all & AboveOne))
            cell.fail(Tr::tr(
                "only some of this query's weights are percentages. Write all of them in the same way"));
        seen = all;
        return weight;
    }

    void readIntent()
    {
        const Intent intent{.id = first(Target::IntentId).trimmed(),
                            .goal = first(Target::Intent),
                            .answers = listed(Target::GoldAnswer, QRegularExpression(";"))};
        if (intent.goal.isEmpty() && intent.answers.isEmpty())
            return;
        const std::optional<double> weight = readWeight();
        // A gold answer with no intent is the answer to the query as it stands.
        m_row.intent =
            addIntent(m_labelled.query, {.id = intent.id,
                                         .goal = intent.goal.isEmpty() ? m_labelled.query.text : intent.goal,
                                         .answers = intent.answers,
                                         .weight = weight.value_or(1),
                                         .lacksWeight = !weight});
    }

    QString systemOf(size_t index)
    {
        const Binding& column = *m_row.columns[index];
        if (const Binding* system = beside(Target::System, m_row.columns, index))
            return valueOf(*system).trimmed();
        if (column.target != Target::Candidate)
            return {};
        if (m_row.columns.size() == 1) // its name may be any word for a response
            return namesASystem(column.column) ? column.column : QString();
        // Tools shuffle A and B from row to row, so a position names no system.
        if (!systemWordsOf(column.column).isEmpty())
            return column.column;
        if (!std::exchange(m_file.hasUnnamedSystems, true))
            m_file.notice(
                Tr::tr(
                    "The column “%1” doesn't say which system wrote its responses, so they count as “unknown”. To compare systems, add a column of their names for each response, such as model_a and model_b.")
                    .arg(column.column));
        return {};
    }

    void readCandidates()
    {
        for (size_t i = 0; i < m_row.columns.size(); ++i) {
            const Binding& column = *m_row.columns[i];
            Candidate candidate =
                m_dialogues.empty()      ? Candidate{.derived = column.derived, .text = valueOf(column)}
                : m_dialogues[i].empty() ? Candidate()
                                         : candidateFromDialogue(m_dialogues[i], m_row.intent);
            if (!candidate.hasContent() && !m_mapping.keepsEmptyCandidates &&
                column.target == Target::Candidate) {
                m_row.keys.emplace_back();
                continue;
            }
            candidate.system = systemOf(i);
            if (column.derived)
                candidate.id = candidate.system; // the same for every row, of which the first stands
            const Binding* kind = beside(Target::Kind, m_row.columns, i);
            const std::optional<Kind> stated = !candidate.hasContent() ? Kind::Answer
                                               : kind                  ? parsed(*kind, &Field::term<Kind>)
                                                                       : std::nullopt;
            Candidate& added = addCandidate(m_labelled.query, std::move(candidate), stated);
            readFollowUp(added, i);
            m_row.keys.emplace_back(added.key);
        }
    }

    void readFollowUp(Candidate& candidate, size_t index)
    {
        const std::vector<const Binding*> replies = m_mapping.bound(Target::Reply);
        const std::vector<const Binding*> answers = m_mapping.bound(Target::FinalAnswer);
        const auto nth = [this](const std::vector<const Binding*>& bindings, size_t n) {
            return n < bindings.size() ? valueOf(*bindings[n]) : QString();
        };
        const size_t count = std::max(replies.size(), answers.size());
        FollowUp followUp{.intent = m_row.intent};
        if (m_row.columns.size() == 1) {
            for (size_t turn = 0; turn < count; ++turn)
                followUp.turns.push_back({nth(replies, turn), nth(answers, turn)});
        } else if (count > 1 ||
                   asks(candidate.kind)) { // a reply in a column of its own is to whichever asked
            const auto own = [&](Target target) {
                const Binding* binding = beside(target, m_row.columns, index);
                return binding ? valueOf(*binding) : QString();
            };
            followUp.turns.push_back({own(Target::Reply), own(Target::FinalAnswer)});
        }
        std::erase(followUp.turns, Exchange());
        for (const Binding* source : m_mapping.bound(Target::AnswerSource))
            followUp.source = parsed(*source, &Field::term<AnswerSource>).value_or(followUp.source);
        if (!followUp.turns.empty())
            candidate.followUps.push_back(std::move(followUp));
    }

    void readMeta()
    {
        std::vector<std::string> used;
        std::vector<std::string> names;
        std::vector<std::string> values;
        for (const Binding& binding : m_mapping.bindings) {
            const bool isOfALabel = binding.target == Target::Annotator || binding.target == Target::Note;
            if (m_keptInMeta.contains(binding.target) || (isOfALabel && m_labelled.judgments.empty()))
                continue;
            if (binding.target != Target::Meta) {
                used.push_back(binding.column.toStdString());
            } else if (!binding.name.isEmpty()) {
                names.push_back(binding.name.toStdString());
                values.push_back(valueOf(binding).toStdString());
            }
        }
        for (const auto& [name, cell] : m_record.members()) {
            if (!cell.exists() || (cell.isText() && cell.text().isEmpty()))
                used.push_back(name.toStdString());
        }
        const bool hasOwnMeta = m_record["meta"].isObject();
        if (hasOwnMeta)
            used.emplace_back("meta");
        const std::vector<std::string_view> usedViews(used.begin(), used.end());
        m_labelled.query.meta =
            mergeObjects(m_record.without(usedViews), Document::ofCells(names, values).root().without({}));
        if (hasOwnMeta)
            m_labelled.query.meta = mergeObjects(m_record["meta"].without({}), m_labelled.query.meta);
    }

    FileContext& m_file;
    LabelledQuery m_labelled;
    std::set<Target> m_keptInMeta;
    RowCandidates m_row;
    std::vector<Messages> m_dialogues; // what follows the query in each column, where cells hold messages
};

} // namespace

LabelledQuery readMapped(const Mapping& mapping, const Field& record, FileContext& file)
{
    return MappedRecord(mapping, record, file).read();
}

} // namespace secondturn
