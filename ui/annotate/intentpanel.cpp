#include "ui/annotate/intentpanel.h"

#include "models/common/unicode.h"
#include "ui/annotate/replybox.h"
#include "ui/text/pagedtext.h"
#include "ui/widgets/chip.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/scroller.h"

namespace secondturn {

IntentPanel::IntentPanel(TaskController& controller, const TaskActions& actions)
    : m_controller(controller)
    , m_caption(makeParagraph({}, TextRole::Caption))
    , m_goal(new PagedText)
    , m_answers(makeParagraph({}, TextRole::Muted))
    , m_scroller(new Scroller(column({m_goal, m_answers}, 6)))
    , m_box(new ReplyBox("intentBox"))
    , m_done(new Chip(Tr::tr("that's who I am"), Tr::tr("Enter"), Chip::Look::Hint))
    , m_change(new Chip(Tr::tr("change"), actions.editIntent))
{
    setObjectName("intentPanel");
    setTint(Tone::Warning);

    m_box->setAccessibleName(Tr::tr("What this user wants"));
    m_goal->setObjectName("intentGoal");
    m_box->setPlaceholderText(Tr::tr("You have… and you want…"));
    m_scroller->shrinkToFit();
    QBoxLayout* content = column({m_caption, m_scroller, m_box, m_done, m_change}, 4);
    content->addStretch();
    hold(content);

    const auto finish = [this] { m_controller.perform(TaskCommand::FinishIntent); };
    connect(m_box, &ReplyBox::sent, this, finish);
    connect(m_done, &Chip::clicked, this, finish);
    connect(m_box, &ReplyBox::edited, this,
            [this](const QString& text) { m_controller.performQuietly(action::TypeIntent{text}); });
}

QWidget* IntentPanel::editor() const
{
    return m_box;
}

void IntentPanel::scrollByKey(int key)
{
    m_scroller->scrollByKey(key);
}

void IntentPanel::refresh(const TaskViewState& task, TextStyle style)
{
    const IntentView intent = task.intent.value_or(IntentView());
    setVisible(task.intent.has_value());
    m_caption->setText(intent.caption);
    m_goal->setText(intent.isWriting ? QString() : intent.goal, style);
    m_goal->setVisible(!intent.isWriting);
    showText(m_answers, intent.answers);
    m_box->showText(intent.isWriting ? intent.goal : QString());
    m_box->setVisible(intent.isWriting);
    m_done->setVisible(intent.isWriting);
    m_change->setVisible(intent.canChange);
}

} // namespace secondturn
