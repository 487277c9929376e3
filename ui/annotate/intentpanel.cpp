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

    const auto finish = [this] {
        m_controller.edit([](TaskSession& session) { session.setIntentDone(true); });
    };
    connect(m_box, &ReplyBox::sent, this, finish);
    connect(m_done, &Chip::clicked, this, finish);
    connect(m_box, &ReplyBox::edited, this, [this](const QString& text) {
        m_controller.editText([&](TaskSession& session) { session.typeIntent(text); });
    });
}

QWidget* IntentPanel::editor() const
{
    return m_box;
}

void IntentPanel::scrollByKey(int key)
{
    m_scroller->scrollByKey(key);
}

void IntentPanel::refresh(TextStyle style)
{
    const TaskSession& session = *m_controller.session();
    const Intent* intent = session.visibleIntent();
    const bool shown = session.showsUser();
    const bool writing = session.needsWrittenIntent();
    const QString written = shown ? session.draft().writtenIntent : QString();

    const auto [position, count] = session.intentPosition();
    const QString which =
        count > 1 ? Tr::tr("User %1 of %2 for this query.").arg(position).arg(count) + ' ' : QString();
    setVisible(shown);
    m_caption->setText(writing
                           ? Tr::tr("This query comes with no user. Make one up: what do they really want?")
                           : which + Tr::tr("You are this user. The assistant can't see this.") +
                                 (intent && intent->author.startsWith(modelAuthorPrefix)
                                      ? ' ' + Tr::tr("A model wrote it.")
                                      : QString()));
    m_goal->setText(intent ? intent->goal : writing ? QString() : written, style);
    m_goal->setVisible(!writing);
    const bool hasAnswers = intent && !intent->answers.isEmpty();
    showText(m_answers, hasAnswers
                            ? Tr::tr("A good answer says: %1").arg(excerpt(intent->answers.join(" / "), 2000))
                            : QString());
    m_box->showText(writing ? written : QString());
    m_box->setVisible(writing);
    m_done->setVisible(writing);
    m_change->setVisible(!intent && !writing && session.step() == Step::RolePlay);
}

} // namespace secondturn
