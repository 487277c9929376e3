#include "storage/import/datasets/tooltexts.h"

#include "models/common/containers.h"
#include "models/common/tr.h"
#include "storage/import/datasets/building.h"
#include "storage/import/datasets/dialogue.h"
#include "storage/import/mapping/columnguess.h"
#include "storage/import/mapping/columnside.h"
#include "storage/import/mapping/mappedreader.h"

#include <nlohmann/json.hpp>

namespace secondturn {

namespace {

Field textOfListed(const Field& item)
{
    for (const char* name : {"text", "body", "content", "response", "html"}) {
        if (item.has(name))
            return item[name];
    }
    return item;
}

/** The name of the field that holds the responses as a list; empty if none does. */
QString listOfResponses(const Field& fields, const Mapping& given)
{
    static const QRegularExpression likely(
        "^(text|options|items)s?$|response|candidate|completion|output|answers",
        QRegularExpression::CaseInsensitiveOption);
    const std::vector<const Binding*> chosen = given.bound(Target::Candidate);
    for (const auto& [name, field] : fields.members()) {
        if (!field.isList() || field.size() < 2 || holdsMessages(field) ||
            !textOfListed(field.items().front()).isText())
            continue;
        const bool isChosen = std::ranges::any_of(
            chosen, [wanted = name](const Binding* binding) { return binding->reads(wanted); });
        if (isChosen || (chosen.empty() && given.targetOf(name) == Target::Meta &&
                         (field.items().front().has("id") || name.contains(likely)) &&
                         !isNamedLike(Target::GoldAnswer, name)))
            return name;
    }
    return {};
}

/** Texts whose names differ only in a last digit or letter, such as pairText1 and pairText2. */
QStringList twinsAmong(const Field& fields, const Mapping& mapping)
{
    static const QRegularExpression numbered(
        R"(^(?:(.+?)(?:[ _-]?\d|[ _-][a-hA-H]|[A-H]|[ _-](?:left|right))|[a-hA-H]|left|right)$)");
    std::map<QString, QStringList> byStem;
    for (const auto& [name, field] : fields.members()) {
        if (const auto match = numbered.match(name);
            match.hasMatch() && field.isText() && mapping.targetOf(name) == Target::Meta)
            byStem[match.captured(1)] << name;
    }
    std::erase_if(byStem, [](const auto& entry) { return entry.second.size() < 2; });
    QStringList twins = byStem.size() == 1 ? byStem.begin()->second : QStringList();
    twins.sort();
    return twins;
}

Mapping mappingOf(const Field& fields, Mapping given, const QString& list)
{
    const QStringList names = fields.namesOtherThan({});
    if (!list.isEmpty())
        given.assign(list, Target::Ignore);
    QStringList doubts;
    Mapping mapping = guessColumns(names, given, doubts);
    if (mapping.bound(Target::Query).empty() && fields["text"].isText())
        mapping.assign("text", Target::Query);
    for (const QString& name : list.isEmpty() && mapping.bound(Target::Candidate).empty()
                                   ? twinsAmong(fields, mapping)
                                   : QStringList())
        mapping.assign(name, Target::Candidate);
    if (const QString problem = doubts.isEmpty() ? mappingProblem(mapping, names) : doubts.join(". ");
        !problem.isEmpty())
        throw RecordError({}, problem);
    return mapping;
}

} // namespace

ToolTexts::ToolTexts(const ToolItem& item, FileContext& file)
    : m_file(file)
{
    const Field fields = item.fields.root();
    const QString list = listOfResponses(fields, file.options->mapping);
    const Mapping mapping = mappingOf(fields, file.options->mapping, list);
    labelled = readMapped(mapping, fields, file);
    Query& query = labelled.query;
    query.id = query.id.isEmpty() ? item.id : query.id;
    if (!list.isEmpty())
        addListed(fields[list.toStdString()]);
    else
        addColumns(fields, mapping);
}

void ToolTexts::addColumns(const Field& fields, const Mapping& mapping)
{
    const std::vector<Candidate>& candidates = labelled.query.candidates;
    size_t filled = 0;
    for (const Binding& binding : mapping.bindings) {
        if (binding.target != Target::Candidate && binding.target != Target::Chosen &&
            binding.target != Target::Rejected)
            continue;
        const Field cell = fields[binding.column.toStdString()];
        if (!cell.exists() || (cell.isText() && cell.text().trimmed().isEmpty())) {
            m_contenders.push_back({binding.column}); // it keeps its letter
            m_keys.emplace_back();
        } else if (filled++ < candidates.size()) {
            const Candidate& own = candidates[filled - 1];
            m_contenders.push_back(
                {binding.column, own.system == unknownSystem ? QString() : own.system, own.text});
            m_keys.emplace_back(own.key);
        }
    }
    if (filled != candidates.size()) // a label could go to the wrong response, so none is known by name
        m_contenders.clear();
}

void ToolTexts::addListed(const Field& list)
{
    labelled.query.candidates.clear();
    for (const Field& item : list.items()) {
        const QString id =
            item.has("id") ? item["id"].text() : QString("response_%1").arg(m_contenders.size() + 1);
        if (const std::optional<RowWinner> meant = meaningOf(id);
            meant && (meant->verdict == Winner::Tie || meant->verdict == Winner::BothBad))
            continue; // an option such as "tie" is no response
        const QString system =
            item.isObject() ? (item.has("model") ? item["model"] : item["system"]).code() : QString();
        const Candidate& added =
            addCandidate(labelled.query, {.system = system, .text = textOfListed(item).text()}, std::nullopt);
        m_contenders.push_back({id, system, added.text});
        m_keys.emplace_back(added.key);
    }
}

bool ToolTexts::isSide(const QString& value) const
{
    static const QRegularExpression side(R"(\b(left|right)\b)", QRegularExpression::CaseInsensitiveOption);
    return value.contains(side) && std::ranges::none_of(m_contenders, [](const Contender& each) {
               return QString(each.column).replace('_', ' ').contains(side);
           });
}

RowWinner ToolTexts::sideMeant(const QString& value) const
{
    if (m_contenders.size() != 2)
        throw RecordError(
            {},
            Tr::tr("“%1” needs two responses side by side. Name their fields, as in --map candidate=FIELD")
                .arg(value));
    const QStringList fields{m_contenders[0].column, m_contenders[1].column};
    const QString left = m_file.settle(
        Doubt::LeftField, fields,
        Tr::tr(
            "its labels say “left” or “right”, and the file doesn't say which field was shown on the left."));
    return {Winner::First, (left == fields[0]) == value.contains("left", Qt::CaseInsensitive) ? 0U : 1U};
}

std::optional<RowWinner> ToolTexts::meaningOf(const QString& value) const
{
    for (size_t i = 0; i < m_contenders.size(); ++i) {
        if (isSameName(m_contenders[i].column.toStdString(), value.toStdString()))
            return RowWinner{Winner::First, i};
    }
    try {
        WinnerTally tally{m_file.options->winnerCodes};
        const RowWinner winner = readWinner(Document(toJson(value)).root(), {}, m_contenders, tally);
        return std::ranges::any_of(tally.codes, [](const auto& code) { return code.second.isInDoubt; })
                   ? std::nullopt
                   : std::optional(winner);
    } catch (const RecordError&) {
        return std::nullopt;
    }
}

bool ToolTexts::isAboutResponses(const ToolAnswer& answer) const
{
    return m_contenders.size() > 1 && std::ranges::all_of(answer.values, [this](const QString& value) {
               return meaningOf(value).has_value();
           });
}

std::optional<Ruling> ToolTexts::rulingOf(const ToolAnswer& answer) const
{
    const std::vector<Candidate>& candidates = labelled.query.candidates;
    const bool isOrder = answer.shape == ToolAnswer::Shape::Ranking ||
                         (answer.mayBeOrdered && answer.values.size() >= std::ssize(candidates));
    Ruling ruling;
    int last = 0;
    for (qsizetype i = 0; i < answer.values.size(); ++i) {
        const QString& value = answer.values[i];
        std::optional<RowWinner> winner = m_contenders.size() > 1 ? meaningOf(value) : std::nullopt;
        if (!winner)
            throw RecordError(
                answer.question,
                Tr::tr(
                    "“%1” names none of the responses. Name their fields, as in --map candidate=FIELD, or say what it means, as in --winner-codes \"%1=first\"")
                    .arg(value));
        if (winner->verdict == Winner::Blank)
            return std::nullopt;
        if (winner->verdict == Winner::First && isSide(value) &&
            !m_file.options->winnerCodes.contains(plainCode(value)))
            winner = sideMeant(value);
        ruling.allBad = ruling.allBad || winner->verdict == Winner::BothBad;
        if (winner->verdict != Winner::First)
            continue;
        const std::optional<Key> key = m_keys.at(winner->contender);
        if (candidates.size() < 2 || (!key && answer.values.size() == 1))
            return std::nullopt; // it says nothing of the responses that have a text
        if (key)
            last = std::max(last, ruling.ranks[*key] = !answer.ranks.empty() ? answer.ranks.at(i)
                                                       : isOrder             ? static_cast<int>(i) + 1
                                                                             : 1);
    }
    for (const Candidate& candidate : candidates)
        ruling.ranks.try_emplace(candidate.key, last + 1);
    if (isOrder && !answer.mayBeOrdered && answer.ranks.empty() && answer.values.size() > 1 &&
        std::ranges::is_sorted(candidates, std::less(),
                               [&](const Candidate& each) { return ruling.ranks.at(each.key); }))
        m_file.count(Tr::tr(
            "Rankings that match the order of the input, which some tools also store when nobody changed the ranking: %L1."));
    return ruling;
}

} // namespace secondturn
