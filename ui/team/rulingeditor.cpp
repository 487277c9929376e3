#include "ui/team/rulingeditor.h"

#include "models/common/tr.h"
#include "models/protocol/ranking.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/flowlayout.h"

#include "ui/annotate/answerrow.h"
#include "ui/widgets/scroller.h"
#include <QCheckBox>
#include <QLineEdit>

namespace secondturn {

RulingEditor::RulingEditor()
    : m_flow(new FlowLayout({}, 10))
    , m_allBad(new QCheckBox(Tr::tr("All are bad")))
    , m_note(new QLineEdit)
    , m_questionLines(column({}, 2))
    , m_questionArea(new Scroller(m_questionLines))
{
    m_note->setObjectName("reason");
    m_note->setPlaceholderText(Tr::tr("Why (optional)"));
    m_note->setAccessibleName(m_note->placeholderText());
    m_questionArea->shrinkToFit(4);
    m_questionArea->setMaximumHeight(9 * fontMetrics().height());
    setLayout(column({m_flow, m_questionArea, row({m_allBad, {m_note, 1}}, 14)}));
    m_questionArea->hide();
    connect(m_allBad, &QCheckBox::clicked, this, &RulingEditor::edited);
}

void RulingEditor::addLine()
{
    const QString letter = cardLetter(m_lines.size());
    QComboBox* outcome = makeTermBox<Outcome>(qPrintable("outcome" + letter));
    auto* place = new QComboBox;
    place->setObjectName("place" + letter);
    outcome->setAccessibleName(Tr::tr("Outcome of %1").arg(letter));
    place->setAccessibleName(Tr::tr("Place of %1").arg(letter));
    outcome->insertItem(0, Tr::tr("Outcome?"));
    for (QComboBox* box : {outcome, place}) {
        box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        connect(box, &QComboBox::activated, this, &RulingEditor::edited);
    }
    QWidget* holder = widgetOf(row({makeLabel(letter, TextRole::Heading), outcome, place}, 4));
    m_flow->addWidget(holder);

    m_lines.push_back({holder, outcome, place});
}

void RulingEditor::offer(const std::vector<AskedOf>& questions, const CandidateSet& candidates)
{
    clearLayout(m_questionLines);
    m_questions.clear();
    for (const AskedOf& asked : questions) {
        StudyQuestion optional = asked.question;
        optional.required = false;
        auto* line = new AnswerRow(
            optional, asked.candidate
                          ? cardLetter(std::ranges::find(candidates, *asked.candidate) - candidates.begin())
                          : QString());
        connect(line, &AnswerRow::chosen, this, [this, asked](size_t level) {
            asked.question.toggle(
                asked.candidate ? m_answered.candidateAnswers[*asked.candidate] : m_answered.answers, level);
            showAnswers();
            emit edited();
        });
        m_questionLines->addWidget(line);
        m_questions.emplace_back(asked, line);
    }
    m_questionArea->setVisible(!questions.empty());
}

void RulingEditor::showAnswers()
{
    for (const auto& [asked, line] : m_questions)
        line->display(asked.answerIn(m_answered), false);
}

void RulingEditor::display(const CandidateSet& candidates, const Ruling& ruling)
{
    m_candidates = candidates;
    while (m_lines.size() < candidates.size())
        addLine();
    const Ranks ranks = withoutGaps(ruling.ranks);
    for (size_t card = 0; card < m_lines.size(); ++card) {
        const auto& [holder, outcome, place] = m_lines[card];
        holder->setVisible(card < candidates.size());
        if (card >= candidates.size())
            continue;
        const Key key = candidates[card];
        outcome->setCurrentIndex(ruling.outcomes.contains(key) ? static_cast<int>(ruling.outcomes.at(key)) + 1
                                                               : 0);
        place->clear();
        place->addItem(Tr::tr("Place?"));
        while (place->count() <= std::ssize(candidates))
            place->addItem(Tr::tr("Place %1").arg(place->count()));
        place->setCurrentIndex(ranks.contains(key) ? ranks.at(key) : 0);
        place->setVisible(candidates.size() > 1);
    }
    m_allBad->setChecked(ruling.allBad);
    m_note->setText(ruling.note);
    m_answered = ruling;
    showAnswers();
    emit edited();
}

Ruling RulingEditor::ruling() const
{
    Ruling ruling{.allBad = m_allBad->isChecked(), .note = m_note->text().trimmed()};
    for (size_t card = 0; card < m_candidates.size(); ++card) {
        if (const int outcome = m_lines[card].outcome->currentIndex(); outcome > 0)
            ruling.outcomes[m_candidates[card]] = static_cast<Outcome>(outcome - 1);
        if (const int place = m_lines[card].place->currentIndex(); place > 0)
            ruling.ranks[m_candidates[card]] = place;
    }
    for (const auto& [asked, line] : m_questions) {
        if (const std::optional<Answer> answer = asked.answerIn(m_answered))
            (asked.candidate ? ruling.candidateAnswers[*asked.candidate]
                             : ruling.answers)[asked.question.id] = *answer;
    }
    return ruling;
}

} // namespace secondturn
