#include "ui/annotate/questionpanel.h"

#include "models/common/containers.h"
#include "models/protocol/taskwords.h"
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
    for (const QuestionView& shown : m_shown) {
        AnswerRow* line = m_rows.emplace_back(new AnswerRow(shown.question, shown.letter));
        const size_t place = shown.place;
        connect(line, &AnswerRow::chosen, this, [this, place](size_t level) {
            m_controller.perform(action::ChooseAnswer{place, level});
        });
        connect(line, &AnswerRow::typed, this, [this, place](const QString& text) {
            const TaskViewState before = m_controller.view();
            // The footer changes only when the question becomes the active one, or gains or loses its answer.
            const bool changesMore = !before.activeQuestion() || before.activeQuestion()->place != place ||
                                     !before.blocker.isEmpty() || text.trimmed().isEmpty();
            const action::TypeAnswer typing{place, text};
            changesMore ? m_controller.perform(typing) : m_controller.performQuietly(typing);
        });
        connect(line, &AnswerRow::boxClicked, this,
                [this, place] { m_controller.perform(action::ActivateQuestion{place}); });
        connect(line, &AnswerRow::sent, this, [this] { m_controller.perform(TaskCommand::Advance); });
        m_lines->addWidget(line);
        line->show();
    }
}

void QuestionPanel::refresh(const TaskViewState& task)
{
    const auto isSameRow = [](const QuestionView& a, const QuestionView& b) {
        return a.place == b.place && a.question == b.question && a.letter == b.letter;
    };
    if (!std::ranges::equal(std::exchange(m_shown, task.questions), task.questions, isSameRow))
        rebuild();
    setVisible(task.hasQuestions);

    const AnswerRow* before = std::exchange(m_active, nullptr);
    for (size_t line = 0; line < m_rows.size(); ++line) {
        m_rows[line]->display(m_shown[line].answer, m_shown[line].isActive);
        m_active = m_shown[line].isActive ? m_rows[line] : m_active;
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
    const QuestionView* active = findBy(m_shown, &QuestionView::isActive, true);
    if (const std::optional<size_t> level =
            active ? levelOfDigits(active->question, m_digits += key) : std::nullopt)
        m_controller.perform(action::ChooseAnswer{active->place, *level});
}

} // namespace secondturn
