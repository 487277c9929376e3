#pragma once

#include "models/protocol/seat.h"
#include "models/study/vocabulary.h"

#include <QDateTime>
#include <QLocale>
#include <optional>

namespace secondturn {

enum class Language {
    System,
    English,
    German,
    Spanish,
    Chinese,
    // Only the annotator's screens are translated into these.
    French,
    Portuguese,
    Russian,
    Turkish,
    Indonesian,
    Arabic,
    Hindi,
    Japanese,
    Korean
};

std::span<const Term> termsOf(Language);

/** The first of `wanted`, such as "de-AT", that there is a translation for; else English. */
Language firstTranslatedOf(const QStringList& wanted);

/** The language that `reader` gets for this choice. A lead gets English in place of a partial translation. */
Language languageFor(Language chosen, Role reader);

/** From now on texts and numbers follow `language`. Widgets that exist already don't. */
void useLanguage(Language language, Role reader = Role::Lead);
Language currentLanguage();
Qt::LayoutDirection currentDirection();

/** While one lives, its thread writes English and plain numbers. Programs read exports and JSON. */
class NeutralLanguage
{
public:
    NeutralLanguage();
    ~NeutralLanguage();
    Q_DISABLE_COPY_MOVE(NeutralLanguage)
};

/** While one lives, its thread writes this language, whatever the program's own is. */
class LanguageScope
{
public:
    explicit LanguageScope(Language language);
    ~LanguageScope();
    Q_DISABLE_COPY_MOVE(LanguageScope)

private:
    std::optional<Language> m_outer;
};

/** English and plain numbers for every thread, for good. */
void useNeutralLanguage();

/** For numbers that may end up in an export as well as on screen. */
QLocale numberLocale();

/** In this computer's time zone. */
QString shownTime(const QDateTime& time);

/** The translation of a text that came with the program, such as a preset's tag. Any other stays as it is. */
QString translatedPreset(const QString& text);

} // namespace secondturn
