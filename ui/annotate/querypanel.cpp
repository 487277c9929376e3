#include "ui/annotate/querypanel.h"

#include "models/common/unicode.h"
#include "storage/json/tooltext.h"
#include "ui/text/bubble.h"
#include "ui/text/pagedtext.h"
#include "ui/widgets/chip.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/flowlayout.h"
#include "ui/widgets/scroller.h"

#include "models/protocol/taskwords.h"

namespace secondturn {

namespace {

constexpr size_t messagesAtATime = 20;

} // namespace

QueryPanel::QueryPanel(TaskController& controller)
    : m_controller(controller)
    , m_background(column({}, 6))
    , m_text(new PagedText)
    , m_labels(new FlowLayout)
{
    setObjectName("queryPanel");
    m_text->view()->setObjectName("queryText");
    m_backgroundScroller = new Scroller(m_background);
    m_backgroundScroller->shrinkToFit();
    m_textScroller = new Scroller(column({m_text}));
    m_textScroller->shrinkToFit(4);
    QBoxLayout* content = column({m_backgroundScroller,
                                  row({makeLabel(Tr::tr("The user asked"), TextRole::Caption), Stretch()}),
                                  m_textScroller, m_labels},
                                 5);
    content->addStretch();
    hold(content);
    connect(m_text, &PagedText::partChanged, this, [this] {
        m_wordSelection.reset();
        showMarks();
    });
    connect(m_text->view(), &TextView::picked, this, [this](TextRange range) {
        const qsizetype offset = m_text->partOffset();
        m_wordSelection.reset();
        mark({range.start + offset, range.end + offset});
    });
}

void QueryPanel::refresh(const TaskViewState& task, TextStyle style)
{
    const Query& query = task.query;
    const bool isNew = query != m_query;
    m_spans = task.spans;
    if (isNew || style != m_style) {
        m_query = query;
        m_style = style;
        m_messagesShown = messagesAtATime;
        constexpr qsizetype shortQuery = 200;
        m_text->view()->setScale(query.text.size() <= shortQuery ? 1.4 : 1.1);
        showBackground(style);
    }
    if (isNew || task.step != Step::Read) {
        if (std::exchange(m_wordSelection, std::nullopt) || isNew)
            m_text->view()->select({});
    }
    if (isNew)
        m_textScroller->reveal(m_text);
    // The latest of the earlier messages is the one that the query follows on from.
    const bool stepChanged = std::exchange(m_step, task.step) != task.step;
    if ((isNew || stepChanged) && m_background->count() > 0)
        m_backgroundScroller->reveal(
            m_background->itemAt(query.history.empty() ? 0 : m_background->count() - 1)->widget());
    // Offsets are into the text as written, so that is what is shown while its words can be marked.
    m_text->setText(query.text,
                    style == TextStyle::Rendered && task.step == Step::Read ? TextStyle::Plain : style);
    showMarks();
    showLabels(isCramped() ? QStringList() : task.labels);
}

bool QueryPanel::scrollByKey(int key)
{
    return m_backgroundScroller->scrollByKey(key) && m_textScroller->scrollByKey(key);
}

void QueryPanel::showBackground(TextStyle style)
{
    m_backgroundScroller->setHidden(m_query.context.isEmpty() && m_query.tools.text.isEmpty() &&
                                    m_query.history.empty());
    clearLayout(m_background);
    const auto addSection = [this](const QString& caption, const QString& text, TextStyle shown) {
        m_background->addWidget(makeLabel(caption, TextRole::Caption));
        m_background->addWidget(makeBubble(text, Speaker::Other, shown));
    };
    if (!m_query.context.isEmpty())
        addSection(Tr::tr("Context"), m_query.context, style);
    if (!m_query.tools.text.isEmpty()) {
        const bool raw = style == TextStyle::Raw;
        addSection(Tr::tr("The assistant's tools"), raw ? m_query.tools.text : describeTools(m_query.tools),
                   raw ? style : TextStyle::Plain);
    }
    if (m_query.history.empty())
        return;

    m_background->addWidget(makeLabel(Tr::tr("Earlier in the conversation"), TextRole::Caption));
    const size_t hidden = m_query.history.size() - std::min(m_messagesShown, m_query.history.size());
    if (hidden > 0) {
        auto* more =
            new Chip(Tr::tr("Show more of the %n earlier message(s)", nullptr, static_cast<int>(hidden)));
        connect(more, &Chip::clicked, this, [this] {
            m_messagesShown += messagesAtATime;
            showBackground(m_style);
        });
        m_background->addWidget(more);
    }
    for (size_t i = hidden; i < m_query.history.size(); ++i)
        m_background->addWidget(makeMessage(m_query.history[i], style));
}

void QueryPanel::showMarks()
{
    const qsizetype offset = m_text->partOffset();
    std::vector<TextRange> marks;
    marks.reserve(m_spans.size());
    for (const Span& span : m_spans)
        marks.push_back(
            {utf16Offset(m_query.text, span.start) - offset, utf16Offset(m_query.text, span.end) - offset});
    m_text->view()->setMarks(marks);
}

void QueryPanel::showLabels(const QStringList& labels)
{
    if (std::exchange(m_shownLabels, labels) == labels)
        return;
    clearLayout(m_labels);
    for (const QString& label : labels) {
        auto* chip = new Chip(label);
        chip->setFocusPolicy(Qt::NoFocus);
        chip->setToolTip(Tr::tr("Correct your tags"));
        connect(chip, &Chip::clicked, this, [this] { m_controller.perform(action::Visit{Step::Read}); });
        m_labels->addWidget(chip);
    }
}

std::vector<TextRange> QueryPanel::words() const
{
    const qsizetype offset = m_text->partOffset();
    const QString part = m_query.text.mid(offset, PagedText::partLength);
    std::vector<TextRange> found;
    for (const auto& [start, end] : markableWords(part))
        found.push_back({offset + start, offset + end});
    return found;
}

TextRange QueryPanel::selectedWords() const
{
    const std::vector<TextRange> all = words();
    const auto [first, last] = std::minmax(m_wordSelection->first, m_wordSelection->second);
    return {all[first].start, all[last].end};
}

void QueryPanel::moveWord(int direction, bool extend)
{
    const qsizetype count = std::ssize(words());
    if (count == 0)
        return;
    const qsizetype from = m_wordSelection ? m_wordSelection->second : direction > 0 ? -1 : count;
    const qsizetype to = std::clamp<qsizetype>(from + direction, 0, count - 1);
    m_wordSelection = {extend && m_wordSelection ? m_wordSelection->first : to, to};
    const TextRange range = selectedWords();
    m_text->view()->select({range.start - m_text->partOffset(), range.end - m_text->partOffset()});
}

void QueryPanel::markSelection()
{
    if (m_wordSelection)
        mark(selectedWords());
}

void QueryPanel::mark(TextRange range)
{
    if (m_step != Step::Read)
        return;
    if (range.start == range.end) { // a click stands for the word under it
        for (const TextRange& word : words()) {
            if (word.start <= range.start && range.start < word.end)
                return mark(word);
        }
        return;
    }
    for (const TextRange& word : words()) { // a drag takes whole words, as the keys do
        range.start = word.start < range.start && range.start < word.end ? word.start : range.start;
        range.end = word.start < range.end && range.end < word.end ? word.end : range.end;
    }
    const QStringView text = m_query.text;
    const QStringView chosen = text.mid(range.start, range.end - range.start).trimmed();
    const qsizetype start = codePointCount(text.left(chosen.begin() - text.begin()));
    m_text->view()->select({});
    m_controller.perform(action::ToggleSpan{{start, start + codePointCount(chosen)}});
}

} // namespace secondturn
