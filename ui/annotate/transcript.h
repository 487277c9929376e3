#pragma once

#include "models/protocol/taskviewstate.h"
#include "ui/text/textview.h"
#include "ui/widgets/scroller.h"

class QBoxLayout;
class QLabel;

namespace secondturn {

/** A card's conversation so far, with where each final answer came from. */
class Transcript : public Scroller
{
public:
    Transcript();

    void refresh(const TranscriptView& wanted, TextStyle style);
    /** Keeps the first response in view, and not the latest turn. */
    void stayAtStart() { m_followsTurns = false; }
    /** The answer that is arriving, after the last reply; empty while none is. */
    void showStream(const std::optional<QString>& text);

private:
    explicit Transcript(QBoxLayout* messages);

    QBoxLayout* m_messages;
    QLabel* m_stream = nullptr;
    TranscriptView m_shown;
    TextStyle m_style = TextStyle::Rendered;
    bool m_followsTurns = true;
};

} // namespace secondturn
