#pragma once

#include "models/study/vocabulary.h"

#include <QColor>
#include <QFont>
#include <functional>

namespace secondturn {

enum class ThemeChoice { System, Light, Dark };
std::span<const Term> termsOf(ThemeChoice);

/** What a colour means, wherever it is used. */
enum class Tone { Neutral, Accent, Good, Warning, Bad };

struct Colors {
    QColor window;
    QColor surface;
    QColor bubble;
    QColor border;
    QColor outline; // of controls
    QColor text;
    QColor muted;
    QColor faint; // disabled
    QColor accent;
    QColor accentSoft;
    QColor onAccent;
    QColor good;
    QColor goodSoft;
    QColor warning;
    QColor warningSoft;
    QColor bad;
    QColor badSoft;
    QColor mark;
    QColor secondSeries;

    QColor strong(Tone tone) const;
    QColor soft(Tone tone) const;
};

const Colors& colors();
Colors lightColors();
/** Black or white, whichever is easier to read on `background`. */
QColor inkOn(const QColor& background);

/** The application's font at another size or weight. */
QFont scaledFont(double scale, QFont::Weight weight = QFont::Normal);
QString monospaceFamily();

/** Widgets that keep colours of their own hear of it as QEvent::StyleChange. */
void applyTheme(ThemeChoice choice);
/** The same, with the style sheet held back while `build` runs: Qt restyles a widget at each new parent. */
void applyThemeAround(ThemeChoice choice, const std::function<void()>& build);
/** Sets the application's font, for widgets that are yet to be made. Call it again after a change of
 * language. */
void applyZoom(int percent);

} // namespace secondturn
