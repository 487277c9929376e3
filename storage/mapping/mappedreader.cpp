#include "storage/mapping/mappedreader.h"

#include "models/common/error.h"
#include "models/common/tr.h"
#include "storage/formats/building.h"
#include "storage/json/chatjson.h"
#include "storage/json/document.h"
#include "storage/mapping/columnguess.h"
#include "storage/mapping/mappedcells.h"

#include <set>

namespace secondturn {

namespace {

/** Chat messages, or Alpaca's pairs of request and response; as a list, or as JSON in a cell. */
std::vector<Message> readHistory(const Field& cell)
{
    if (cell.isText())
        return cell.text().isEmpty() ? std::vector<Message>()
                                     : readHistory(Document::parse(cell.text()).root());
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
        // One gap in a column of whole numbers makes pandas write them all as 1.0, 2.0 and so on.
        static const QRegularExpression wholeNumber(R"(^(\d+)\.0$)");
        Query& query = m_labelled.query;
        query = {.dataset = m_mapping.dataset,
                 .id = first(Target::Id).trimmed().replace(wholeNumber, "\\1"),
                 .text = first(Target::Query),
                 .context = all(Target::Context).join("\n\n")};
        if (query.text.trimmed().isEmpty())
            cellOf(*m_mapping.bound(Target::Query).at(0)).requiredText();
        readOrKeep(Target::History, [&](const Field& cell) { query.history = readHistory(cell); });
        readOrKeep(Target::Tools, [&](const Field& cell) { query.tools = readTools(cell); });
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
            m_columns.size() > 1) {
            keepInMeta(Target::Reply);
            keepInMeta(Target::FinalAnswer);
        }
        readJudgments();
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
            } catch (const RecordError&) {
                if (!cellOf(*binding).isText())
                    throw;
                keepInMeta(target); // prose under an everyday name
            }
        }
    }

    void readIntent()
    {
        const Intent intent{.id = first(Target::IntentId).trimmed(),
                            .goal = first(Target::Intent),
                            .answers = listed(Target::GoldAnswer, QRegularExpression(";"))};
        if (intent.goal.isEmpty() && intent.answers.isEmpty())
            return;
        double weight = 1;
        readOrKeep(Target::Weight, [&](const Field& cell) { weight = cell.number().value_or(weight); });
        if (weight < 0)
            cellOf(*m_mapping.bound(Target::Weight).front()).failExpecting(Tr::tr("0 or more"));
        // A gold answer with no intent is the answer to the query as it stands.
        m_intent =
            addIntent(m_labelled.query, {.id = intent.id,
                                         .goal = intent.goal.isEmpty() ? m_labelled.query.text : intent.goal,
                                         .answers = intent.answers,
                                         .weight = weight});
    }

    void readCandidates()
    {
        for (const Target target : {Target::Chosen, Target::Rejected, Target::Candidate})
            std::ranges::copy(m_mapping.bound(target), std::back_inserter(m_columns));
        for (size_t i = 0; i < m_columns.size(); ++i) {
            const Binding& column = *m_columns[i];
            Candidate candidate{.derived = column.derived, .text = valueOf(column)};
            if (!candidate.hasContent() && !m_mapping.keepsEmptyCandidates &&
                column.target == Target::Candidate) {
                m_keys.emplace_back();
                continue;
            }
            if (const Binding* system = beside(Target::System, i))
                candidate.system = valueOf(*system).trimmed();
            else if (column.target == Target::Candidate && m_columns.size() > 1)
                candidate.system = column.column;
            if (column.derived)
                candidate.id = candidate.system; // the same for every row, of which the first stands
            const Binding* kind = beside(Target::Kind, i);
            const std::optional<Kind> stated = !candidate.hasContent() ? Kind::Answer
                                               : kind                  ? parsed(*kind, &Field::term<Kind>)
                                                                       : std::nullopt;
            Candidate& added = addCandidate(m_labelled.query, std::move(candidate), stated);
            readFollowUp(added, i);
            m_keys.emplace_back(added.key);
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
        FollowUp followUp{.intent = m_intent};
        if (m_columns.size() == 1) {
            for (size_t turn = 0; turn < count; ++turn)
                followUp.turns.push_back({nth(replies, turn), nth(answers, turn)});
        } else if (count > 1 ||
                   asks(candidate.kind)) { // a reply in a column of its own is to whichever asked
            followUp.turns.push_back({nth(replies, replies.size() == 1 ? 0 : index),
                                      nth(answers, answers.size() == 1 ? 0 : index)});
        }
        std::erase(followUp.turns, Exchange());
        for (const Binding* source : m_mapping.bound(Target::AnswerSource))
            followUp.source = parsed(*source, &Field::term<AnswerSource>).value_or(followUp.source);
        if (!followUp.turns.empty())
            candidate.followUps.push_back(std::move(followUp));
    }

    /** The winning column's index, or -1 for a tie. */
    qsizetype winnerIn(const Binding& binding, const QString& value) const
    {
        static const QRegularExpression tie("^(tie.*|equal|same|both|draw)$");
        static const QRegularExpression position(
            R"(^(?:(?:model|response|candidate|answer|output)[\W_]*)?([a-h0-8])(?:\.0)?$)");
        const QString place = position.match(value).captured(1);
        const QString firstSuffix = columnSuffix(m_columns.front()->column);
        if (value.contains(tie) || (place == "0" && firstSuffix == "1"))
            return -1;
        for (qsizetype i = 0; i < std::ssize(m_columns); ++i) {
            const Candidate* candidate = m_keys[i] ? m_labelled.query.candidate(*m_keys[i]) : nullptr;
            if (place == QChar('a' + static_cast<int>(i)) ||
                place == QString::number(firstSuffix == "0" ? i : i + 1) ||
                (candidate && candidate->system.toLower() == value))
                return i;
        }
        if (place == "0")
            cellOf(binding).fail(Tr::tr(
                "0 could be a tie or the first candidate. Write a, b or tie, or end the candidates' columns in their numbers"));
        QStringList systems;
        std::ranges::transform(m_labelled.query.candidates, std::back_inserter(systems), &Candidate::system);
        cellOf(binding).failExpecting(
            Tr::tr("a candidate's number or letter, “tie”, or one of: %1").arg(systems.join(", ")));
    }

    Annotator labeller(const QString& columnName = {})
    {
        Annotator annotator =
            m_file.labeller(columnName.isEmpty() ? first(Target::Annotator).trimmed() : columnName);
        for (const Binding* binding : m_mapping.bound(Target::AnnotatorKind))
            annotator.kind = parsed(*binding, &Field::term<AnnotatorKind>).value_or(annotator.kind);
        return annotator;
    }

    void readJudgments()
    {
        const auto ranksWith = [this](qsizetype winner) {
            Ranks ranks;
            for (qsizetype i = 0; i < std::ssize(m_keys); ++i) {
                if (m_keys[i])
                    ranks[*m_keys[i]] = winner < 0 || i == winner ? 1 : 2;
            }
            return ranks;
        };
        for (const Binding* binding : m_mapping.bound(Target::Winner)) {
            const QString value = valueOf(*binding).trimmed().toLower();
            const QString name = m_mapping.bound(Target::Winner).size() > 1 ? binding->column : QString();
            if (!value.isEmpty())
                addJudgment(m_labelled, labeller(name), m_intent, ranksWith(winnerIn(*binding, value)));
        }
        std::map<Key, Outcome> outcomes;
        for (size_t i = 0; i < m_keys.size(); ++i) {
            const Binding* binding = beside(Target::Outcome, i);
            if (const std::optional<Outcome> outcome =
                    binding && m_keys[i] ? outcomeIn(*binding) : std::nullopt)
                outcomes[*m_keys[i]] = *outcome;
        }
        const bool hasChosen = !m_mapping.bound(Target::Chosen).empty();
        if (hasChosen || !outcomes.empty())
            addJudgment(m_labelled, labeller(), m_intent, hasChosen ? ranksWith(0) : Ranks(), outcomes);
    }

    std::optional<Outcome> outcomeIn(const Binding& binding) const
    {
        if (const std::optional<Outcome> named = fromId<Outcome>(valueOf(binding).trimmed().toLower()))
            return named;
        const std::optional<bool> good = parsed(binding, &Field::boolean);
        return good ? std::optional(*good ? Outcome::Solved : Outcome::Failed) : std::nullopt;
    }

    void readMeta()
    {
        std::vector<std::string> used;
        std::vector<std::string> names;
        std::vector<std::string> values;
        for (const Binding& binding : m_mapping.bindings) {
            if (m_keptInMeta.contains(binding.target) ||
                (binding.target == Target::Annotator && m_labelled.judgments.empty()))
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
    std::optional<Key> m_intent;
    std::set<Target> m_keptInMeta;
    std::vector<const Binding*> m_columns;  // of the candidates
    std::vector<std::optional<Key>> m_keys; // one for each of those; empty for an empty cell
};

} // namespace

LabelledQuery readMapped(const Mapping& mapping, const Field& record, FileContext& file)
{
    return MappedRecord(mapping, record, file).read();
}

} // namespace secondturn
