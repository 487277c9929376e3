#include "ui/widgets/theme.h"

#include "models/common/language.h"
#include "storage/files/resource.h"

#include <QApplication>
#include <QColorSpace>
#include <QColorTransform>
#include <QFontDatabase>
#include <QIcon>
#include <QPalette>
#include <QSettings>
#include <QTimer>
#include <QToolTip>

namespace secondturn {

namespace {

struct NamedColor {
    const char* name;
    QColor Colors::*member;
    QRgb light;
    QRgb dark;
};

constexpr NamedColor namedColors[] = {
    {"window", &Colors::window, 0xf3f4f7, 0x14171e},
    {"surface", &Colors::surface, 0xffffff, 0x1d212b},
    {"bubble", &Colors::bubble, 0xf0f1f5, 0x2a2f3c},
    {"border", &Colors::border, 0xdcdfe6, 0x333949},
    {"outline", &Colors::outline, 0xaeb5c3, 0x5d667b},
    {"text", &Colors::text, 0x1b2030, 0xe8eaf0},
    {"muted", &Colors::muted, 0x4b5365, 0xb4bbcb},
    {"faint", &Colors::faint, 0x626978, 0x98a0b1},
    {"accentSoft", &Colors::accentSoft, 0xe6edfd, 0x233357},
    {"accent", &Colors::accent, 0x2150c4, 0x8ab0ff},
    {"onAccent", &Colors::onAccent, 0xffffff, 0x0e1526},
    {"goodSoft", &Colors::goodSoft, 0xe2f4e9, 0x18382a},
    {"good", &Colors::good, 0x14663a, 0x7fd6a2},
    {"warningSoft", &Colors::warningSoft, 0xfff8e4, 0x352d19},
    {"warning", &Colors::warning, 0x805300, 0xeec470},
    {"badSoft", &Colors::badSoft, 0xfde8e1, 0x43231d},
    {"bad", &Colors::bad, 0xa3290f, 0xffa08a},
    {"mark", &Colors::mark, 0xffe9a8, 0x66521a},
    {"secondSeries", &Colors::secondSeries, 0xb85c00, 0xf5a54a},
};

Colors currentColors;

QPalette paletteOf(const Colors& c)
{
    QPalette palette(c.text, c.surface, c.surface, c.outline, c.border, c.text, c.onAccent, c.surface,
                     c.window);
    palette.setColor(QPalette::AlternateBase, c.bubble);
    palette.setColor(QPalette::Highlight, c.accent);
    palette.setColor(QPalette::HighlightedText, c.onAccent);
    palette.setColor(QPalette::PlaceholderText, c.muted);
    palette.setColor(QPalette::Link, c.accent);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText})
        palette.setColor(QPalette::Disabled, role, c.faint);
    return palette;
}

/** What the desktop asked for. Qt 6.4 tells of a dark one only through the palette that it starts with. */
struct DesktopLook {
    bool isDark = QApplication::palette().color(QPalette::Window).lightness() < 128;
    QFont font = QApplication::font();
};

/** The first call also sets up the style. */
const DesktopLook& desktopLook()
{
    static const DesktopLook look = [] {
        DesktopLook found;
        QApplication::setStyle("Fusion");
        QApplication::setWindowIcon(QIcon(":/icons/secondturn.svg"));
        return found;
    }();
    return look;
}

} // namespace

std::span<const Term> termsOf(ThemeChoice)
{
    static constexpr Term terms[] = {
        {"system", QT_TRANSLATE_NOOP("Tr", "Follow the System")},
        {"light", QT_TRANSLATE_NOOP("Tr", "Light")},
        {"dark", QT_TRANSLATE_NOOP("Tr", "Dark")},
    };
    return terms;
}

QColor Colors::strong(Tone tone) const
{
    return std::array{text, accent, good, warning, bad}[static_cast<size_t>(tone)];
}

QColor Colors::soft(Tone tone) const
{
    return std::array{bubble, accentSoft, goodSoft, warningSoft, badSoft}[static_cast<size_t>(tone)];
}

const Colors& colors()
{
    return currentColors;
}

Colors lightColors()
{
    Colors light;
    for (const NamedColor& color : namedColors)
        light.*color.member = color.light;
    return light;
}

QColor inkOn(const QColor& background)
{
    // WCAG's relative luminance, and the one at which black and white have the same contrast.
    const QColor linear =
        QColorSpace(QColorSpace::SRgb).transformationToColorSpace(QColorSpace::SRgbLinear).map(background);
    return 0.2126 * linear.redF() + 0.7152 * linear.greenF() + 0.0722 * linear.blueF() > 0.179 ? Qt::black
                                                                                               : Qt::white;
}

QFont scaledFont(double scale, QFont::Weight weight)
{
    QFont font = QApplication::font();
    font.setPointSizeF(font.pointSizeF() * scale);
    font.setWeight(weight);
    return font;
}

QString monospaceFamily()
{
    static const QString family = QFontDatabase::systemFont(QFontDatabase::FixedFont).family();
    return family;
}

void applyTheme(ThemeChoice choice)
{
    applyThemeAround(choice, [] {});
}

void applyThemeAround(ThemeChoice choice, const std::function<void()>& build)
{
    const bool dark = desktopLook().isDark ? choice != ThemeChoice::Light : choice == ThemeChoice::Dark;
    QString styleSheet = resourceText("theme.qss").replace("@theme", dark ? "dark" : "light");
    for (const NamedColor& color : namedColors) {
        currentColors.*color.member = QColor(dark ? color.dark : color.light);
        styleSheet.replace('@' + QString(color.name) + ';', (currentColors.*color.member).name() + ';');
    }
    QApplication::setPalette(paletteOf(currentColors));
    const auto style = [styleSheet] {
        if (qApp->styleSheet() != styleSheet)
            qApp->setStyleSheet(styleSheet);
    };
    const QObject building;
    QTimer::singleShot(0, &building, style); // in case it opens a dialog
    build();
    style();
}

void applyZoom(int percent)
{
    QFont font = desktopLook().font;
    QStringList families{QFontDatabase::hasFamily("Inter") ? "Inter" : font.family()};
    // These languages share characters, but draw them differently.
    static const std::map<Language, const char*> ownForms{{Language::Chinese, "Noto Sans CJK SC"},
                                                          {Language::Japanese, "Noto Sans CJK JP"},
                                                          {Language::Korean, "Noto Sans CJK KR"}};
    if (ownForms.contains(currentLanguage()))
        families << ownForms.at(currentLanguage());
    font.setFamilies(families);
    font.setPointSizeF(std::max(font.pointSizeF(), 10.0) * percent / 100);
    font.setHintingPreference(QFont::PreferVerticalHinting);
    font.setStyleStrategy(QFont::NoSubpixelAntialias); // coloured fringes take several times as long to draw
    QApplication::setFont(font);
    QToolTip::setFont(font);
}

} // namespace secondturn
