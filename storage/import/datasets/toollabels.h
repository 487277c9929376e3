#pragma once

#include "storage/import/datasets/format.h"

namespace secondturn {

// What the readers of other labelling tools' files share. Each turns a record into a ToolItem.

/** One annotator's answer to one question, in the tool's own words. */
struct ToolAnswer {
    enum class Shape { Choice, Number, Text, Ranking };

    QString question;
    Shape shape = Shape::Choice;
    QStringList values;
    bool mayBeOrdered = false; // it is a ranking if it lists every response
    std::vector<int>
        ranks; // of a ranking's values, where it can have ties. Responses that it doesn't list come last
};

struct ToolLabel {
    Annotator annotator;
    std::vector<ToolAnswer> answers;
    QDateTime time;
    std::optional<double> seconds;
};

struct ToolItem {
    QString id;      // empty if the tool's own means nothing elsewhere
    Document fields; // the texts that were shown, under the user's names
    std::vector<ToolLabel> labels;
};

/** A number, a text or a list of them. A text may turn out to be a choice. Empty if there is no answer. */
std::optional<ToolAnswer> toolAnswerIn(const QString& question, const Field& value);
/** One object with the members of all, except those named. */
Document fieldsFrom(std::initializer_list<Field> objects, const QStringList& except = {});

/**
 * The file is read twice. The first pass finds the question that ranks the responses, and what the others
 * take, which become the study's own. `readItem` is given a FileContext whose notices count only in the
 * second.
 */
Format toolFormat(const QString& id, std::function<size_t(const Field&)> fit,
                  const std::function<ToolItem(const Field&, FileContext&)>& readItem);

} // namespace secondturn
