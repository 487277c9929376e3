#pragma once

#include <QHash>
#include <QTextCursor>
#include <QTextDocument>
#include <QWidget>

namespace secondturn {

enum class TextStyle {
    Rendered, // as Markdown, if it looks like that
    Plain,
    Raw, // plain, in a fixed-width font
};

/** A range of the text as it was given, in UTF-16 units; `end` is exclusive. */
struct TextRange {
    qsizetype start = 0;
    qsizetype end = 0;
    bool operator==(const TextRange&) const = default;
};

/** Selectable text that is as tall as it needs to be. It lays out all that it is given; PagedText limits
 * that. */
class TextView : public QWidget
{
    Q_OBJECT

public:
    TextView();

    void setText(const QString& text, TextStyle style);
    /** The size of the text against the application's. */
    void setScale(double scale);
    QString shownText() const { return m_document.toPlainText(); }

    // Ranges apply only while the text is shown plain.
    bool isPlain() const { return !m_isMarkdown; }
    void setMarks(const std::vector<TextRange>& marks);
    void select(TextRange range);
    QRectF characterRect(qsizetype offset);

    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {20, fontMetrics().height()}; }

signals:
    /** The mouse was released over plain text; the range is empty after a click. */
    void picked(secondturn::TextRange range);

protected:
    void paintEvent(QPaintEvent* event) override;
    void changeEvent(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    void rebuild();
    void layOut(int width) const;
    int positionAt(const QPointF& point) const;
    int toDocument(qsizetype offset) const;
    qsizetype toText(int position) const;
    QTextCursor cursorFor(TextRange range);

    QString m_text;
    TextStyle m_style = TextStyle::Plain;
    double m_scale = 1.05;
    bool m_isMarkdown = false;
    std::vector<TextRange> m_marks;
    mutable QTextDocument m_document;
    mutable QHash<int, int> m_heightByWidth;
    QSize m_naturalSize;
    QTextCursor m_selection;
};

} // namespace secondturn
