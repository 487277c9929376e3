#pragma once

#include "models/study/join.h"
#include "models/study/reconcile.h"
#include "storage/import/mapping/winnercodes.h"
#include "storage/json/field.h"

#include <QRegularExpression>

namespace secondturn {

/** The part of a query that a column fills. */
enum class Target {
    Id,
    Query,
    Context,
    Intent,
    GoldAnswer,
    Candidate,
    System,
    Kind,
    Reply,
    FinalAnswer,
    Ambiguous,
    Tags,
    Chosen,
    Rejected,
    Winner,
    Outcome,
    IntentId,
    Weight,
    AnswerSource,
    Annotator,
    AnnotatorKind,
    Note,
    History,
    Tools,
    Meta,
    Ignore,
};
std::span<const Term> termsOf(Target);
bool isRepeatable(Target target);

/** Where one value comes from. Users choose a column; the rest serves the presets. */
struct Binding {
    Target target = Target::Query;
    QString column;
    QString otherwise;               // the column to use where that one is empty
    std::optional<QString> constant; // in place of a column
    bool fromFileName = false;
    QString when;                      // empty unless this column is true
    QRegularExpression pattern;        // keeps its first group, where it matches
    std::map<QString, QString> values; // translates; "*" stands for any other
    QString name;                      // the key in meta
    bool derived = false;              // of a candidate

    /** Its value is the cell's, as it stands. */
    bool isPlainColumn() const
    {
        return !constant && !fromFileName && when.isEmpty() && pattern.pattern().isEmpty() && values.empty();
    }
    bool reads(const QString& columnName) const
    {
        return isSameName(column.toStdString(), columnName.toStdString());
    }
};

/**
 * How a flat record becomes a query. The nth system, kind, reply and final answer go with the nth
 * candidate; where there is one candidate, several replies are its turns.
 */
struct Mapping {
    std::vector<Binding> bindings;
    QString dataset;
    std::vector<std::string> required; // the columns that a preset is known by
    bool onlyRequired = false;         // and it has no others
    bool eachRowIsAQuery = false;
    bool keepsEmptyCandidates = false; // as logged decisions not to ask
    JoinRules joinRules;
    bool unescapesQuotes = false;
    WinnerCodes winnerCodes;

    std::vector<const Binding*> bound(Target target) const;
    /** Meta for a column that it doesn't name. */
    Target targetOf(const QString& column) const;
    void assign(const QString& column, Target target);
    /** "query=prompt, candidate=response_a" */
    QString summary() const;
};

/** A preset, or a mapping that a user saved. Both throw Error. */
Mapping parseMapping(const QString& json);
Mapping loadMapping(const QString& path);
void saveMapping(const Mapping& mapping, const QString& path);

/** Reads "FIELD=COLUMN". Throws Error. */
Binding parseBinding(const QString& text);

} // namespace secondturn
