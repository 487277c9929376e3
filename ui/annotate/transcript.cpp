#include "ui/annotate/transcript.h"

#include "models/common/tr.h"
#include "models/common/unicode.h"
#include "ui/text/bubble.h"
#include "ui/widgets/controls.h"

#include "models/study/sides.h"
#include <QScrollBar>

namespace secondturn {

namespace {

QString provenanceOf(const Turn& turn)
{
    if (continuesFirstResponse(turn) && turn.source == AnswerSource::Recorded)
        return Tr::tr("Recorded with the response");
    switch (turn.source) {
    case AnswerSource::Live: return Tr::tr("Live answer");
    case AnswerSource::Recorded:
        return turn.recordedReply.isEmpty() ? Tr::tr("Recorded answer, given to a reply other than yours")
                                            : Tr::tr("Recorded answer, given to the reply “%1”")
                                                  .arg(excerpt(turn.recordedReply, 2000));
    case AnswerSource::Gold:
        return Tr::tr(
            "The dataset's gold answer: the best that asking could get you. Would your reply have led here?");
    case AnswerSource::Written: return Tr::tr("Written by you");
    case AnswerSource::None: break;
    }
    return Tr::tr("There is no final answer to show, so the outcome is what you expect would happen");
}

QString endingOf(const TaskSession& session, size_t card)
{
    if (!session.converses(card))
        return Tr::tr("Asks nothing, so this is its final answer");
    return session.draft().cards[card].play.unanswerable
               ? Tr::tr("You couldn't answer that, so the outcome is what you expect would happen")
               : QString();
}

} // namespace

Transcript::Transcript()
    : Transcript(column({}, 6))
{
}

Transcript::Transcript(QBoxLayout* messages)
    : Scroller(messages)
    , m_messages(messages)
{
    shrinkToFit();
}

void Transcript::refresh(const TaskSession& session, size_t card, TextStyle style)
{
    Shown wanted{.response = session.response(card), .style = style};
    if (session.step() >= Step::RolePlay && card < session.visibleCardCount()) {
        wanted.turns = session.draft().cards[card].play.turns;
        wanted.awaitingAnswer = session.draft().cards[card].awaitingAnswer;
        wanted.ending = endingOf(session, card);
    }
    if (wanted == m_shown)
        return;
    const Shown before = std::exchange(m_shown, wanted);

    clearLayout(m_messages);
    m_stream = nullptr;
    if (wanted.response.role.isEmpty())
        return;
    m_messages->addWidget(makeMessage(wanted.response, style));
    QWidget* lastTurn = nullptr;
    for (const Turn& turn : wanted.turns) {
        QBoxLayout* parts = column({}, 6);
        if (!continuesFirstResponse(turn))
            parts->addWidget(makeBubble(turn.reply, Speaker::User, TextStyle::Plain));
        for (const Message& message : sideOf(turn))
            parts->addWidget(makeMessage(message, style));
        if (wanted.awaitingAnswer && &turn == &wanted.turns.back())
            parts->addWidget(m_stream = makeParagraph({}, TextRole::Muted));
        else
            parts->addWidget(makeParagraph(provenanceOf(turn), TextRole::Caption));
        m_messages->addWidget(lastTurn = widgetOf(parts));
    }
    if (!wanted.ending.isEmpty())
        m_messages->addWidget(makeParagraph(wanted.ending, TextRole::Caption));

    for (int i = 0; i < m_messages->count(); ++i) // now, and not after a frame without them
        m_messages->itemAt(i)->widget()->show();
    if (wanted.response != before.response)
        verticalScrollBar()->setValue(0);
    if (lastTurn && m_followsTurns)
        reveal(lastTurn);
}

void Transcript::showStream(const std::optional<QString>& text)
{
    constexpr qsizetype longestShown = 4000; // laying out more for every word would be slow
    if (!m_stream)
        return;
    const bool wasAtEnd =
        verticalScrollBar()->value() >= verticalScrollBar()->maximum() - 3 * fontMetrics().height();
    showText(m_stream, !text             ? QString()
                       : text->isEmpty() ? Tr::tr("Waiting for the answer…")
                                         : text->right(longestShown) + " …");
    if (wasAtEnd)
        verticalScrollBar()->setValue(verticalScrollBar()->maximum());
}

} // namespace secondturn
