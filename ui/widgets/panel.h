#pragma once

#include "ui/widgets/theme.h"

#include <QWidget>

namespace secondturn {

/** A rounded surface: white with a border, or tinted. */
class Panel : public QWidget
{
public:
    explicit Panel(QLayout* content = nullptr);

    /** Gives the panel `content`, with the usual margins. */
    void hold(QLayout* content);
    void setTint(std::optional<Tone> tone, bool bordered = true);
    /** For a panel that lies along the window's edge. */
    void squareCorners() { m_radius = 0; }
    void setHighlighted(bool highlighted);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::optional<Tone> m_tint;
    double m_radius = 8;
    bool m_bordered = true;
    bool m_highlighted = false;
};

} // namespace secondturn
