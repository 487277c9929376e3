#include "ui/text/textview.h"

#include "models/common/tr.h"
#include "models/filter/words.h"
#include "ui/text/markdown.h"
#include "ui/widgets/theme.h"

#include <QAbstractTextDocumentLayout>
#include <QApplication>
#include <QClipboard>
#include <QMenu>
#include <QMouseEvent>
#include <QPainter>
#include <QTextBlock>
#include <QtMath>

namespace secondturn {

TextView::TextView()
{
    m_document.setUndoRedoEnabled(false);
    m_document.setDocumentMargin(0);
    m_document.setIndentWidth(18);
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    m_document.setDefaultTextOption(option);
    setCursor(Qt::IBeamCursor);
}

void TextView::setText(const QString& text, TextStyle style)
{
    if (text == m_text && style == m_style)
        return;
    m_text = text;
    m_style = style;
    m_isMarkdown = style == TextStyle::Rendered && looksLikeMarkdown(text);
    m_marks.clear();
    setAccessibleName(text);
    rebuild();
}

void TextView::setScale(double scale)
{
    if (std::exchange(m_scale, scale) != scale)
        rebuild();
}

void TextView::rebuild()
{
    const int widestLine = 56 * QFontMetrics(scaledFont(1)).height();
    QFont textFont = scaledFont(m_style == TextStyle::Raw ? m_scale * 0.9 : m_scale);
    if (m_style == TextStyle::Raw)
        textFont.setFamily(monospaceFamily());
    if (isAscii(m_text)) // which needs no shaping, the slowest part of showing a task
        textFont.setStyleStrategy(
            static_cast<QFont::StyleStrategy>(textFont.styleStrategy() | QFont::PreferNoShaping));
    m_document.clear();
    m_document.setDefaultFont(textFont);
    m_document.setTextWidth(widestLine);
    if (m_isMarkdown)
        m_document.setHtml(markdownToHtml(m_text));
    else
        m_document.setPlainText(m_text);
    m_selection = QTextCursor(&m_document);

    // Right-to-left lines are flush right, which makes the document's own ideal width useless.
    double natural = m_isMarkdown ? m_document.idealWidth() : 0;
    const int height = qCeil(m_document.size().height());
    for (QTextBlock block = m_document.begin(); block.isValid(); block = block.next()) {
        const QTextLayout* layout = block.layout();
        natural =
            layout->lineCount() == 1 ? std::max(natural, layout->lineAt(0).naturalTextWidth()) : widestLine;
    }
    m_naturalSize = {qCeil(natural) + 1, height};
    m_heightByWidth.clear();
    updateGeometry();
    update();
}

void TextView::layOut(int width) const
{
    if (qRound(m_document.textWidth()) != width)
        m_document.setTextWidth(width);
}

int TextView::heightForWidth(int width) const
{
    if (!m_heightByWidth.contains(width)) {
        layOut(width);
        m_heightByWidth[width] = qCeil(m_document.size().height());
    }
    return m_heightByWidth[width];
}

QSize TextView::sizeHint() const
{
    return m_naturalSize;
}

// The document holds a CRLF as one character; everything else keeps its length.
int TextView::toDocument(qsizetype offset) const
{
    return static_cast<int>(offset - QStringView(m_text).left(offset).count(u"\r\n"));
}

qsizetype TextView::toText(int position) const
{
    qsizetype offset = 0;
    for (; position > 0 && offset < m_text.size(); --position)
        offset += QStringView(m_text).mid(offset).startsWith(u"\r\n") ? 2 : 1;
    return offset;
}

QTextCursor TextView::cursorFor(TextRange range)
{
    QTextCursor cursor(&m_document);
    if (isPlain()) {
        cursor.setPosition(toDocument(std::clamp<qsizetype>(range.start, 0, m_text.size())));
        cursor.setPosition(toDocument(std::clamp<qsizetype>(range.end, 0, m_text.size())),
                           QTextCursor::KeepAnchor);
    }
    return cursor;
}

void TextView::setMarks(const std::vector<TextRange>& marks)
{
    m_marks = marks;
    update();
}

void TextView::select(TextRange range)
{
    m_selection = cursorFor(range);
    update();
}

QRectF TextView::characterRect(qsizetype offset)
{
    layOut(width());
    const QTextCursor cursor = cursorFor({offset, offset});
    const QPointF origin = m_document.documentLayout()->blockBoundingRect(cursor.block()).topLeft();
    const QTextLine line = cursor.block().layout()->lineForTextPosition(cursor.positionInBlock());
    return {origin + QPointF(line.cursorToX(cursor.positionInBlock()), line.y()), QSizeF(0, line.height())};
}

void TextView::paintEvent(QPaintEvent* event)
{
    layOut(width());
    QAbstractTextDocumentLayout::PaintContext context;
    context.clip = event->rect();
    context.palette.setColor(QPalette::Text, colors().text);
    const auto highlight = [&](const QTextCursor& cursor, const QColor& background, const QColor& ink) {
        QTextCharFormat format;
        format.setBackground(background);
        format.setForeground(ink);
        format.setFontUnderline(background == colors().mark); // which must not rest on its colour
        context.selections.append({cursor, format});
    };
    for (const TextRange& mark : m_marks)
        highlight(cursorFor(mark), colors().mark, colors().text);
    if (m_selection.hasSelection())
        highlight(m_selection, colors().accent, colors().onAccent);
    QPainter painter(this);
    m_document.documentLayout()->draw(&painter, context);
}

void TextView::changeEvent(QEvent* event)
{
    if (m_isMarkdown && event->type() == QEvent::StyleChange) // its colours are part of the document
        rebuild();
}

int TextView::positionAt(const QPointF& point) const
{
    layOut(width());
    return std::max(0, m_document.documentLayout()->hitTest(point, Qt::FuzzyHit));
}

void TextView::mousePressEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton || m_selection.isNull())
        return;
    m_selection.setPosition(positionAt(event->position()));
    if (event->type() == QEvent::MouseButtonDblClick)
        m_selection.select(QTextCursor::WordUnderCursor);
    update();
}

void TextView::mouseMoveEvent(QMouseEvent* event)
{
    if (!(event->buttons() & Qt::LeftButton) || m_selection.isNull())
        return;
    m_selection.setPosition(positionAt(event->position()), QTextCursor::KeepAnchor);
    update();
}

void TextView::mouseReleaseEvent(QMouseEvent* event)
{
    if (event->button() == Qt::LeftButton && isPlain() && !m_selection.isNull())
        emit picked({toText(m_selection.selectionStart()), toText(m_selection.selectionEnd())});
    event->ignore(); // the card around it takes the click too
}

void TextView::contextMenuEvent(QContextMenuEvent* event)
{
    const QString copied = m_selection.hasSelection()
                               ? m_selection.selectedText().replace(QChar::ParagraphSeparator, '\n')
                               : m_text;
    QMenu menu;
    menu.addAction(m_selection.hasSelection() ? Tr::tr("Copy") : Tr::tr("Copy All"),
                   [copied] { QApplication::clipboard()->setText(copied); });
    menu.exec(event->globalPos());
}

} // namespace secondturn
