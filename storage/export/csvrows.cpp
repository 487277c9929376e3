#include "storage/export/csvrows.h"

#include "models/assistant/conversation.h"
#include "models/common/containers.h"
#include "models/study/revisions.h"
#include "storage/files/csvcells.h"
#include "storage/json/json.h"

namespace secondturn {

namespace {

template <typename Map, typename Name>
QString numberAt(const Map& numbers, const Name& name)
{
    return numbers.contains(name) ? numberCell(numbers.at(name)) : QString();
}

QString flagCell(bool value)
{
    return value ? "true" : "false";
}

QString reasonCell(const std::optional<QString>& reason)
{
    return !reason ? QString() : reason->isEmpty() ? flagCell(true) : textCell(*reason);
}

QString answerCell(const Answers& answers, const QString& id)
{
    if (!answers.contains(id))
        return {};
    const int* point = std::get_if<int>(&answers.at(id));
    return point ? numberCell(*point) : textCell(textOf(answers.at(id)));
}

using Cells = std::vector<std::pair<QString, QString>>;

/** Names and values together, so that the header can't drift from the rows. */
Cells cellsOf(const Query& query, const Judgment& judgment, const FirstLook& look, const Play& play,
              const StudySetup& setup)
{
    const Candidate* candidate = query.candidate(play.candidate);
    const Candidate shown = candidate ? *candidate : Candidate();
    const Intent intent = query.intent(judgment.intent) ? *query.intent(judgment.intent) : Intent();
    const auto ofTurns = [&](const auto& part) {
        QStringList parts;
        for (const Turn& turn : play.turns)
            parts << std::invoke(part, turn);
        return textCell(parts.join("\n\n").trimmed());
    };
    QStringList marked;
    for (const Span& span : look.tagging.spans)
        marked << spanText(query.text, span);
    const qsizetype position =
        std::ranges::find(judgment.plays, play.candidate, &Play::candidate) - judgment.plays.begin() + 1;

    Cells cells{{"dataset", textCell(query.dataset)},
                {"query_id", textCell(query.id)},
                {"query", textCell(query.text)},
                {"context", textCell(query.context)},
                {"intent_id", textCell(intent.id)},
                {"intent", textCell(intent.goal)},
                {"annotator", textCell(judgment.annotator.name)},
                {"annotator_kind", idOf(judgment.annotator.kind)},
                {"ambiguity", numberCell(look.tagging.ambiguity)},
                {"annotator_tags", textCell(look.tagging.tags.value_or(QStringList()).join("; "))},
                {"spans", textCell(marked.join("; "))},
                {"candidate_id", textCell(shown.id)},
                {"system", textCell(shown.system)},
                {"kind", candidate ? idOf(play.correctedKind.value_or(shown.kind)) : QString()},
                {"candidate", textCell(withCalls(shown.text, shown.toolCalls))},
                {"shown", judgment.playsInShownOrder && candidate ? QString::number(position) : QString()},
                {"first_rank", numberAt(look.ranks, play.candidate)},
                {"rank", numberAt(judgment.ranks, play.candidate)},
                {"outcome", play.outcome ? idOf(*play.outcome) : QString()},
                {"reply", ofTurns(&Turn::reply)},
                {"recorded_reply", ofTurns(&Turn::recordedReply)},
                {"final_answer", ofTurns([](const Turn& turn) { return sideAsText(sideOf(turn)); })},
                {"source", ofTurns([](const Turn& turn) { return idOf(turn.source); })},
                {"unanswerable", flagCell(play.unanswerable)},
                {"faults", textCell(play.faults.join("; "))},
                {"all_bad", flagCell(judgment.allBad)},
                {"adjudication", flagCell(judgment.adjudication)},
                {"skipped", reasonCell(judgment.skipped)},
                {"flag", reasonCell(judgment.flag)},
                {"note", textCell(judgment.note)},
                {"seconds", numberCell(judgment.seconds)},
                {"time", toText(judgment.revision.time)},
                {"uuid", toText(judgment.revision.uuid)}};
    for (const Criterion& criterion : setup.rubric)
        cells.emplace_back(textCell("rating_" + criterion.id), numberAt(play.ratings, criterion.id));
    for (const StudyQuestion& question : setup.questions) {
        const Answers& answers = question.about == Subject::Query  ? look.tagging.answers
                                 : question.about == Subject::Task ? judgment.answers
                                                                   : play.answers;
        cells.emplace_back(textCell("answer_" + question.id), answerCell(answers, question.id));
    }
    return cells;
}

std::string csvLine(const Cells& cells, QString Cells::value_type::*part)
{
    QStringList parts;
    for (const auto& cell : cells)
        parts << cell.*part;
    return parts.join(',').toStdString() + "\r\n";
}

} // namespace

std::string csvHeader(const StudySetup& setup)
{
    return byteOrderMark + csvLine(cellsOf({}, {}, {}, {}, setup), &Cells::value_type::first);
}

std::vector<std::string> csvRows(const LabelledQuery& labelled, const StudySetup& setup)
{
    std::vector<std::string> rows;
    for (const Judgment* judgment : currentJudgments(labelled)) {
        if (!setup.counted.includes(judgment->annotator) || labelled.isPractice())
            continue;
        const FirstLook* look = labelBy(currentFirstLooks(labelled), judgment->annotator.name);
        const auto add = [&](const Play& play) {
            rows.push_back(
                csvLine(cellsOf(labelled.query, *judgment, look ? *look : FirstLook(), play, setup),
                        &Cells::value_type::second));
        };
        if (judgment->plays.empty())
            add({});
        for (const Candidate& candidate : labelled.query.candidates) {
            if (const Play* play = judgment->play(candidate.key))
                add(*play);
        }
    }
    return rows;
}

} // namespace secondturn
