#pragma once

#include "models/protocol/taskviewstate.h"
#include "storage/annotate/taskcontroller.h"
#include "ui/text/textview.h"
#include "ui/widgets/panel.h"

class QBoxLayout;

namespace secondturn {

class FlowLayout;
class PagedText;
class Scroller;

/** What the user asked, after its context, tools and earlier messages. In step 1 its words can be marked. */
class QueryPanel : public Panel
{
public:
    explicit QueryPanel(TaskController& controller);

    void refresh(const TaskViewState& task, TextStyle style);
    /** Moves the keyboard's selection by one word, or extends it. */
    void moveWord(int direction, bool extend);
    void markSelection();
    bool scrollByKey(int key);

private:
    void showBackground(TextStyle style);
    void showMarks();
    void showLabels(const QStringList& labels);
    void mark(TextRange range);
    std::vector<TextRange> words() const;
    TextRange selectedWords() const;

    TaskController& m_controller;
    QBoxLayout* m_background;
    PagedText* m_text;
    FlowLayout* m_labels;
    Scroller* m_backgroundScroller;
    Scroller* m_textScroller;
    Query m_query;
    std::vector<Span> m_spans;
    TextStyle m_style = TextStyle::Rendered;
    Step m_step = Step::Read;
    QStringList m_shownLabels;
    size_t m_messagesShown = 0;
    std::optional<std::pair<qsizetype, qsizetype>> m_wordSelection; // anchor and moving end
};

} // namespace secondturn
