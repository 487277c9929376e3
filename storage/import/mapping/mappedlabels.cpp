#include "storage/import/mapping/mappedlabels.h"

#include "storage/import/datasets/building.h"
#include "storage/import/mapping/mappedcells.h"
#include "storage/import/mapping/winnerreader.h"
#include "storage/json/spelling.h"

namespace secondturn {

namespace {

class MappedLabels : MappedCells
{
public:
    MappedLabels(const Mapping& mapping, const Field& record, FileContext& file, const RowCandidates& row,
                 LabelledQuery& labelled)
        : MappedCells(mapping, record, file.path)
        , m_file(file)
        , m_row(row)
        , m_labelled(labelled)
    {
    }

    void read()
    {
        const std::vector<const Binding*> winners = m_mapping.bound(Target::Winner);
        Ruling ruling{.outcomes = outcomes(), .note = all(Target::Note).join('\n').trimmed()};
        if (!m_mapping.bound(Target::Chosen).empty())
            rank(ruling, {Winner::First, 0});
        if (winners.size() == 1)
            rank(ruling, winnerIn(*winners.front()));
        // Several columns of winners are several annotators. A note goes with each, or with none.
        const std::vector<const Binding*> notes = m_mapping.bound(Target::Note);
        for (size_t i = 0; winners.size() > 1 && i < winners.size(); ++i) {
            Ruling vote{.note = notes.size() == winners.size() ? valueOf(*notes[i]) : ruling.note};
            rank(vote, winnerIn(*winners[i]));
            if (!vote.ranks.empty())
                addJudgment(m_labelled, labeller(winners[i]->column), m_row.intent, vote);
        }
        const QString annotator = withoutZeroFraction(first(Target::Annotator).trimmed());
        if (!ruling.ranks.empty() || !ruling.outcomes.empty()) {
            addJudgment(m_labelled, labeller(annotator), m_row.intent, ruling);
        } else if (winners.size() == 1 && !ruling.note.isEmpty()) { // someone said why they chose no winner
            rank(ruling, {Winner::Tie});
            addJudgment(m_labelled, labeller(annotator), m_row.intent, ruling);
            Judgment& skip = m_labelled.judgments.back();
            skip.ranks.clear();
            skip.skipped = QString();
            skip.revision.uuid = derivedUuid({skip.revision.uuid.toString(), "skipped"});
        }
    }

private:
    RowWinner winnerIn(const Binding& binding)
    {
        std::vector<Contender> contenders;
        for (size_t i = 0; i < m_row.columns.size(); ++i) {
            const Candidate* candidate = m_row.keys[i] ? m_labelled.query.candidate(*m_row.keys[i]) : nullptr;
            contenders.push_back(
                {m_row.columns[i]->column,
                 candidate && candidate->system != unknownSystem ? candidate->system : QString(),
                 candidate ? candidate->text : QString()});
        }
        m_file.winners.given.insert(m_mapping.winnerCodes.begin(), m_mapping.winnerCodes.end());
        if (binding.isPlainColumn())
            return readWinner(cellOf(binding), m_labelled.query.text, contenders, m_file.winners);
        const std::string column = binding.column.toStdString();
        return readWinner(Document::ofCells({column}, {valueOf(binding).toStdString()}).root()[column],
                          m_labelled.query.text, contenders, m_file.winners);
    }

    void rank(Ruling& ruling, const RowWinner& winner) const
    {
        if (winner.verdict == Winner::Blank)
            return;
        ruling.allBad = winner.verdict == Winner::BothBad;
        for (size_t i = 0; i < m_row.keys.size(); ++i) {
            if (m_row.keys[i])
                ruling.ranks[*m_row.keys[i]] =
                    winner.verdict != Winner::First || i == winner.contender ? 1 : 2;
        }
    }

    std::map<Key, Outcome> outcomes() const
    {
        std::map<Key, Outcome> found;
        for (size_t i = 0; i < m_row.keys.size(); ++i) {
            const Binding* binding = m_row.keys[i] ? beside(Target::Outcome, m_row.columns, i) : nullptr;
            if (const std::optional<Outcome> outcome = binding ? outcomeIn(*binding) : std::nullopt)
                found[*m_row.keys[i]] = *outcome;
        }
        return found;
    }

    std::optional<Outcome> outcomeIn(const Binding& binding) const
    {
        if (const std::optional<Outcome> named = fromId<Outcome>(valueOf(binding).trimmed().toLower()))
            return named;
        const std::optional<bool> good = parsed(binding, &Field::boolean);
        return good ? std::optional(*good ? Outcome::Solved : Outcome::Failed) : std::nullopt;
    }

    Annotator labeller(const QString& name)
    {
        Annotator annotator = m_file.labeller(name);
        for (const Binding* binding : m_mapping.bound(Target::AnnotatorKind))
            annotator.kind = parsed(*binding, &Field::term<AnnotatorKind>).value_or(annotator.kind);
        return annotator;
    }

    FileContext& m_file;
    const RowCandidates& m_row;
    LabelledQuery& m_labelled;
};

} // namespace

void readMappedLabels(const Mapping& mapping, const Field& record, FileContext& file,
                      const RowCandidates& row, LabelledQuery& labelled)
{
    MappedLabels(mapping, record, file, row, labelled).read();
}

} // namespace secondturn
