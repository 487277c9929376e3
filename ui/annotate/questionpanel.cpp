#include "ui/annotate/questionpanel.h"

#include "ui/annotate/answerrow.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/scroller.h"
#include "ui/widgets/viewport.h"

namespace secondturn {

QuestionPanel::QuestionPanel(TaskController& controller)
    : m_controller(controller)
    , m_lines(column({}, 10))
    , m_scroller(new Scroller(column({m_lines, Stretch()}, 0)))
{
    setObjectName("questionPanel");
    hold(column({makeLabel(Tr::tr("Questions"), TextRole::Caption), m_scroller}, 4));
}

void QuestionPanel::rebuild()
{
    clearLayout(m_lines);
    m_rows.clear();
    m_active = nullptr;
    for (const Shown& shown : m_shown) {
        AnswerRow* line = m_rows.emplace_back(
            new AnswerRow(shown.question, shown.card ? cardLetter(*shown.card) : QString()));
        const size_t place = shown.place;
        connect(line, &AnswerRow::chosen, this, [this, place](size_t level) {
            m_controller.edit([&](TaskSession& session) { session.chooseAnswer(place, level); });
        });
        connect(line, &AnswerRow::typed, this, [this, place](const QString& text) {
            const TaskSession& before = *m_controller.session();
            const auto type = [&](TaskSession& session) { session.typeAnswer(place, text); };
            // The footer changes only when the question becomes the active one, or gains or loses its answer.
            const bool changesMore =
                before.activeQuestion() != place || !before.blocker().isEmpty() || text.trimmed().isEmpty();
            changesMore ? m_controller.edit(type) : m_controller.editText(type);
        });
        connect(line, &AnswerRow::boxClicked, this, [this, place] {
            m_controller.edit([&](TaskSession& session) { session.activateQuestion(place); });
        });
        connect(line, &AnswerRow::sent, &m_controller, &TaskController::advance);
        m_lines->addWidget(line);
        line->show();
    }
}

void QuestionPanel::refresh()
{
    const TaskSession& session = *m_controller.session();
    const std::vector<TaskSession::Asked> asked = session.askedNow();
    std::vector<Shown> shown;
    for (size_t place = 0; place < asked.size(); ++place) {
        if (asked[place].card.value_or(session.draft().activeCard) == session.draft().activeCard)
            shown.push_back({place, asked[place].question, asked[place].card});
    }
    if (std::exchange(m_shown, shown) != shown)
        rebuild();
    setVisible(!asked.empty());
    const AnswerRow* before = std::exchange(m_active, nullptr);
    for (size_t line = 0; line < m_rows.size(); ++line) {
        const bool isActive = session.activeQuestion() == shown[line].place;
        m_rows[line]->display(asked[shown[line].place].answer, isActive);
        m_active = isActive ? m_rows[line] : m_active;
    }
    setHighlighted(m_active != nullptr);
    if (m_active && m_active != before) {
        m_digits.clear();
        m_scroller->reveal(m_active);
        Viewport::reveal(this);
    }
}

QWidget* QuestionPanel::editor() const
{
    return m_active ? m_active->editor() : nullptr;
}

void QuestionPanel::pressKey(const QString& key)
{
    const std::optional<size_t> active = m_controller.session()->activeQuestion();
    const std::optional<size_t> level =
        active ? levelOfDigits(m_controller.session()->askedNow()[*active].question, m_digits += key)
               : std::nullopt;
    if (level)
        m_controller.edit([&](TaskSession& session) { session.chooseAnswer(*active, *level); });
}

} // namespace secondturn
