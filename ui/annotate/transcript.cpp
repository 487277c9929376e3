#include "ui/annotate/transcript.h"

#include "ui/text/bubble.h"
#include "ui/widgets/controls.h"

#include <QScrollBar>

namespace secondturn {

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

void Transcript::refresh(const TranscriptView& wanted, TextStyle style)
{
    if (std::exchange(m_style, style) == style && wanted == m_shown)
        return;
    const TranscriptView before = std::exchange(m_shown, wanted);

    clearLayout(m_messages);
    m_stream = nullptr;
    if (wanted.response.role.isEmpty())
        return;
    m_messages->addWidget(makeMessage(wanted.response, style));
    QWidget* lastTurn = nullptr;
    for (const TurnView& turn : wanted.turns) {
        QBoxLayout* parts = column({}, 6);
        if (turn.reply)
            parts->addWidget(makeBubble(*turn.reply, Speaker::User, TextStyle::Plain));
        for (const Message& message : turn.side)
            parts->addWidget(makeMessage(message, style));
        if (turn.provenance.isEmpty())
            parts->addWidget(m_stream = makeParagraph({}, TextRole::Muted));
        else
            parts->addWidget(makeParagraph(turn.provenance, TextRole::Caption));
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
    if (!m_stream)
        return;
    const bool wasAtEnd =
        verticalScrollBar()->value() >= verticalScrollBar()->maximum() - 3 * fontMetrics().height();
    showText(m_stream, text.value_or(QString()));
    if (wasAtEnd)
        verticalScrollBar()->setValue(verticalScrollBar()->maximum());
}

} // namespace secondturn
