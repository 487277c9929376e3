#pragma once

#include "ui/widgets/theme.h"

#include <QAbstractButton>

namespace secondturn {

/** A pill-shaped button that shows its key. A click doesn't check it: whoever owns the state does. */
class Chip : public QAbstractButton
{
public:
    enum class Look {
        Choice, // outlined, and tinted with a tick when checked
        Tab,    // filled when checked
        Hint,   // bare text beside its key
    };

    explicit Chip(const QString& text, const QString& key = {}, Look look = Look::Choice);
    /** A hint that follows an action and triggers it. */
    Chip(const QString& text, QAction* action);

    void setKey(const QString& key);
    /** A key that does something else for now fades, and keeps its room so that nothing moves. */
    void setKeyWorks(bool works);
    void setTone(Tone tone);
    void setCompact(bool compact);
    /** What stands in the key's place when checked, so that no meaning rests on colour alone. */
    void setMark(const QString& mark);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void nextCheckState() override {}
    void paintEvent(QPaintEvent* event) override;

private:
    void paintOn(QPainter& painter) const;
    int padding() const;
    int keyWidth() const;
    bool showsMark() const;

    Look m_look;
    Tone m_tone = Tone::Accent;
    bool m_compact = false;
    bool m_keyWorks = true;
    QString m_key;
    QString m_mark = QStringLiteral("✓");
};

} // namespace secondturn
