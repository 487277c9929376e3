#include "storage/import/mapping/columnguess.h"

#include "models/common/tr.h"
#include "models/common/unicode.h"

#include "models/common/containers.h"
#include "storage/import/mapping/columnside.h"
#include <set>

namespace secondturn {

namespace {

/**
 * Names in lower case without separators, as a pattern. Earlier rules win. "#" is an optional side, such as
 * a, 2 or left, and "@" is one that must be there.
 */
struct Rule {
    Target target;
    const char* names;
};

constexpr Rule rules[] = {
    {Target::Id, "(query|question|prompt)id|qid"},
    {Target::Id, "id"},
    {Target::Id, "(example|sample|item|task|conversation)id|uid"},
    {Target::Query, "(user|ambiguous|vague|original)?(query|question|prompt)#"},
    {Target::Query, "instruction|request|usermessage"},
    {Target::Query, "input|task|user"},
    {Target::Context, "context|systemprompt|passage|background"},
    {Target::Intent,
     "(user|true|hidden|real|actual)?(intent|intention|goal)|persona|(what)?(the)?user(really)?meant|intendedmeaning"},
    {Target::Weight, "intentweight"},
    {Target::GoldAnswer, "(gold|reference|expected|correct)answers?|gold|groundtruth"},
    {Target::Chosen, "chosen(response)?|preferred(response)?"},
    {Target::Rejected, "rejected(response)?|(non|dis)preferred(response)?"},
    {Target::Candidate,
     "(model|assistant)?(response|candidate|completion|output)(text)?#|modelanswer#|clarif(ying|ication)question#|"
     "(answer|responses|candidates|outputs)@|(model|system)?@(response|candidate|completion|output|answer)|(response|candidate)@text"},
    // A system's name before the word, as in gpt4_response. What follows the word is mostly only about it.
    {Target::Candidate,
     "(?!.*(user|final|gold|reference|expected|correct|ideal|target|chosen|rejected|preferred|best|time|^task|^has|^is|^num)).+(response|completion|output)"},
    {Target::Candidate, "conversation@"},
    {Target::Candidate, "answer"},
    {Target::GoldAnswer, "answers?"},
    {Target::System,
     "(system|model)(name)?#|(system|model|generator|llm)(name|id)?@|(system|model)@(name|id)|@(system|model)(name)?|"
     "(response|candidate|completion|output|answer)@(system|model|generator)|(chosen|rejected)(system|model)|(system|model)(chosen|rejected)"},
    {Target::System, "generator"},
    {Target::Kind, "kind#"},
    {Target::Reply, "(user)?reply#|clarification"},
    {Target::FinalAnswer, "final(answer|response)#"},
    {Target::Ambiguous, "(is)?(ambiguous|ambig|vague)"},
    {Target::Tags, "(gold)?tags?"},
    {Target::Winner,
     "winner(model|system)?|winning(model|system|response)|preference|preferred(model|system)"},
    {Target::Outcome, "outcome#"},
    {Target::Annotator, "(annotator|rater|labell?er|worker)(id|name)?"},
    {Target::AnnotatorKind, "annotatorkind"},
    {Target::History, "history"},
    {Target::Tools, "tools"},
};

constexpr Rule noteRule{
    Target::Note,
    "(annotator|rater|worker)?(comment|note|remark|rationale|reason|reasoning|justification|explanation|feedback)s?"};
/** Beside a winner, whoever voted may go by these names too. */
constexpr Rule voterRule{Target::Annotator, "(judge|reviewer|evaluator|voter|coder|participant)(id|name)?"};

QString plainName(const QString& column)
{
    constexpr qsizetype longestName = 200; // anything longer is a row of data
    if (column.size() > longestName)
        return {};
    static const QRegularExpression separators(R"([^\p{L}\p{N}])");
    return column.toLower().remove(separators);
}

bool usesColumn(const Mapping& mapping, const QString& column)
{
    return std::ranges::any_of(mapping.bindings,
                               [&](const Binding& binding) { return binding.reads(column); });
}

QRegularExpression patternOf(const Rule& rule)
{
    return QRegularExpression(QRegularExpression::anchoredPattern(
        QString(rule.names).replace('#', "@?").replace('@', "([a-h]|\\d+|left|right|first|second)")));
}

const std::vector<QRegularExpression>& rulePatterns()
{
    static const std::vector<QRegularExpression> patterns = [] {
        std::vector<QRegularExpression> compiled;
        std::ranges::transform(rules, std::back_inserter(compiled), patternOf);
        return compiled;
    }();
    return patterns;
}

/** Systems and kinds go with candidates by position, so "b" must follow "a" whatever the file's order. */
int placeAmongItsKind(const QString& column)
{
    const std::optional<ColumnSide> side = sideOf(column);
    return side ? side->number : plainName(column).contains(u"rejected") ? 0 : -1;
}

/** Who made a row's label, and what they said of it. */
void guessLabelColumns(const QStringList& columns, Mapping& mapping)
{
    static const QRegularExpression voter = patternOf(voterRule);
    const auto has = [&](Target target) { return !mapping.bound(target).empty(); };
    // A "chosen" or "preferred" column with no "rejected" says which of the candidates won.
    if (!has(Target::Rejected) && !has(Target::Winner) && mapping.bound(Target::Candidate).size() > 1) {
        if (Binding* chosen = findBy(mapping.bindings, &Binding::target, Target::Chosen))
            chosen->target = Target::Winner;
    }
    if (mapping.bound(Target::Winner).size() > 1 ||
        !(has(Target::Winner) || has(Target::Chosen) || has(Target::Outcome)))
        return;
    const bool takesNotes = !has(Target::Note);
    for (const QString& column : columns) {
        if (usesColumn(mapping, column))
            continue;
        if (takesNotes && isNamedLike(Target::Note, column))
            mapping.bindings.push_back({Target::Note, column});
        else if (!has(Target::Annotator) && plainName(column).contains(voter))
            mapping.bindings.push_back({Target::Annotator, column});
    }
}

/** Names that mean something only beside others. */
void guessFromCompany(const QStringList& columns, Mapping& mapping)
{
    const auto isOpen = [&](Target target) { return mapping.bound(target).empty(); };
    const auto take = [&](Target target, const char* name) {
        for (const QString& column : columns) {
            if (plainName(column) == name && (isOpen(target) || target == Target::Context) &&
                !usesColumn(mapping, column))
                mapping.bindings.push_back({target, column});
        }
    };
    const auto uses = [&](const char* name) { return usesColumn(mapping, name); };
    if (uses("instruction"))
        take(Target::Context, "input");
    if (!isOpen(Target::Intent))
        take(Target::Weight, "weight");
    if (uses("completion")) // TRL's unpaired rows
        take(Target::Outcome, "label");
    if (isOpen(Target::Query) && columns.size() <= 2)
        take(Target::Query, "text");
}

} // namespace

bool isNamedLike(Target target, const QString& column)
{
    static const QRegularExpression note = patternOf(noteRule);
    if (target == Target::Note)
        return plainName(column).contains(note);
    for (size_t i = 0; i < std::size(rules); ++i) {
        if (rules[i].target == target && plainName(column).contains(rulePatterns()[i]))
            return true;
    }
    return false;
}

Mapping guessColumns(const QStringList& columns, Mapping given, QStringList& doubts)
{
    Mapping mapping = std::move(given);
    std::set<Target> settled;
    for (const Binding& binding : mapping.bindings)
        settled.insert(binding.target);

    QStringList plainNames;
    for (const QString& column : columns)
        plainNames << plainName(column);
    for (size_t i = 0; i < std::size(rules); ++i) {
        Target target = rules[i].target;
        if (settled.contains(target) || (target == Target::Candidate && settled.contains(Target::Rejected)))
            continue;
        QStringList fitting;
        for (qsizetype column = 0; column < columns.size(); ++column) {
            if (plainNames[column].contains(rulePatterns()[i]) && !usesColumn(mapping, columns[column]))
                fitting << columns[column];
        }
        if (fitting.isEmpty())
            continue;
        // Beside a chosen and a rejected response, or an instruction, "system" is the system prompt.
        if (target == Target::System && fitting.size() == 1 &&
            (settled.contains(Target::Rejected) ||
             (usesColumn(mapping, "instruction") && plainName(fitting.front()) == "system")))
            target = plainName(fitting.front()) == "system" ? Target::Context : Target::Meta;
        settled.insert(target);
        if (fitting.size() > 1 && !isRepeatable(target)) {
            doubts << Tr::tr("“%1” and “%2” could each be the field “%3”. Choose one, as in --map %3=\"%1\"")
                          .arg(fitting[0], fitting[1], idOf(target));
            continue;
        }
        std::ranges::stable_sort(fitting, {}, placeAmongItsKind);
        for (const QString& column : fitting)
            mapping.bindings.push_back({target, column});
    }
    guessFromCompany(columns, mapping);
    guessLabelColumns(columns, mapping);
    std::erase_if(mapping.bindings, [](const Binding& binding) {
        return binding.column.isEmpty() && !binding.constant && !binding.fromFileName;
    });
    return mapping;
}

QString mappingProblem(const Mapping& mapping, const QStringList& columns)
{
    const QString listed = excerpt(columns.join(", "), 300);
    for (const Binding& binding : mapping.bindings) {
        const bool matters =
            !binding.column.isEmpty() && binding.target != Target::Meta && binding.target != Target::Ignore;
        if (matters &&
            std::ranges::none_of(columns, [&](const QString& column) { return binding.reads(column); }))
            return Tr::tr("there is no column “%1”. The columns are: %2").arg(binding.column, listed);
        if (!isRepeatable(binding.target) && mapping.bound(binding.target).size() > 1)
            return Tr::tr("only one column can be the field “%1”").arg(idOf(binding.target));
    }
    if (mapping.bound(Target::Query).empty())
        return Tr::
            tr("no column was recognised as the query. Choose one, as in --map query=COLUMN. The columns are: %1")
                .arg(listed);
    if (mapping.bound(Target::Chosen).empty() != mapping.bound(Target::Rejected).empty())
        return Tr::tr("“chosen” and “rejected” are needed together");

    const size_t candidates = mapping.bound(Target::Candidate).size() + mapping.bound(Target::Chosen).size() +
                              mapping.bound(Target::Rejected).size();
    if (const auto winners = mapping.bound(Target::Winner); !winners.empty() && candidates < 2)
        return Tr::
            tr("a winner needs its candidates side by side in one row. If “%1” says whether this row's response was good, use --map outcome=\"%1\"; else --map meta=\"%1\"")
                .arg(winners.front()->column);
    for (const Target target :
         {Target::System, Target::Kind, Target::Outcome, Target::Reply, Target::FinalAnswer}) {
        const size_t count = mapping.bound(target).size();
        const bool isTurn = target == Target::Reply || target == Target::FinalAnswer;
        const bool fits = count == 0 || count == candidates || (isTurn && candidates == 1) ||
                          (count == 1 && candidates > 0 && (isTurn || target == Target::System));
        if (!fits && candidates == 0)
            return noCandidatesHint();
        if (!fits)
            return Tr::
                tr("“%1” needs one column for each candidate column, but has %2 for %3. To keep a column in meta, use --map meta=COLUMN")
                    .arg(idOf(target))
                    .arg(count)
                    .arg(candidates);
    }
    return {};
}

QString noCandidatesHint()
{
    return Tr::tr(
        "No column was recognised as a response. If a column holds one, choose it as a candidate response (--map candidate=COLUMN).");
}

} // namespace secondturn
