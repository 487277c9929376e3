#include "models/common/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QPointer>
#include <QTranslator>
#include <mutex>

namespace secondturn {

namespace {

thread_local int neutralScopes = 0;
thread_local std::optional<Language> scopedLanguage;

/** The catalogues of one language, over English with its "%n task(s)" resolved. */
class Translator : public QTranslator
{
public:
    Translator(Language chosen, QObject* parent)
        : QTranslator(parent)
        , language(chosen)
    {
        if (language == Language::English)
            return;
        if (!m_own.load(":/i18n/secondturn_" + idOf(language)))
            qWarning("The translation is missing from this build.");
        // Without Qt's own catalogue, only its standard dialogs stay English.
        std::ignore =
            m_qt.load("qtbase_" + idOf(language), QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    }

    bool isEmpty() const override { return false; }

    QString translate(const char* context, const char* source, const char* disambiguation,
                      int n) const override
    {
        if (neutralScopes > 0)
            return english(source, n).replace("%L", "%");
        if (scopedLanguage && *scopedLanguage != language)
            return of(*scopedLanguage).translate(context, source, disambiguation, n);
        for (const QTranslator* catalogue : {&m_own, &m_qt}) {
            if (QString text = catalogue->translate(context, source, disambiguation, n); !text.isEmpty())
                return text;
        }
        return english(source, n);
    }

    const Language language;

private:
    static const Translator& of(Language wanted)
    {
        static std::mutex mutex;
        static std::map<Language, const Translator*>
            loaded; // kept for good, since any thread may be using one
        const std::lock_guard lock(mutex);
        const Translator*& translator = loaded[wanted];
        if (!translator)
            translator = new Translator(wanted, nullptr);
        return *translator;
    }

    static QString english(const char* source, int n)
    {
        QString text = QString::fromUtf8(source);
        return n < 0 ? text : n == 1 ? text.remove("(s)") : text.replace("ry(s)", "ries").replace("(s)", "s");
    }

    QTranslator m_own;
    QTranslator m_qt;
};

QPointer<Translator> installedTranslator;

/** The keys and the cards' places are Western digits, so Arabic takes a country that writes those. */
QLocale localeOf(Language language)
{
    return language == Language::Arabic ? QLocale(QLocale::Arabic, QLocale::Tunisia)
                                        : QLocale(idOf(language));
}

} // namespace

std::span<const Term> termsOf(Language)
{
    // A language goes by its own name, so that anyone can find theirs.
    static constexpr Term terms[] = {
        {"system", QT_TRANSLATE_NOOP("Tr", "Follow the System")},
        {"en", "English"},
        {"de", "Deutsch"},
        {"es", "Español"},
        {"zh_CN", "简体中文"},
        {"fr", "Français"},
        {"pt_BR", "Português"},
        {"ru", "Русский"},
        {"tr", "Türkçe"},
        {"id", "Bahasa Indonesia"},
        {"ar", "العربية"},
        {"hi", "हिन्दी"},
        {"ja", "日本語"},
        {"ko", "한국어"},
    };
    return terms;
}

Language firstTranslatedOf(const QStringList& wanted)
{
    for (const QString& name : wanted) {
        for (const Language language : allOf<Language>()) {
            if (language != Language::System &&
                QLocale(idOf(language)).language() == QLocale(name).language())
                return language;
        }
    }
    return Language::English;
}

Language languageFor(Language chosen, Role reader)
{
    const Language language =
        chosen == Language::System ? firstTranslatedOf(QLocale::system().uiLanguages()) : chosen;
    return reader == Role::Lead && language > Language::Chinese ? Language::English : language;
}

void useLanguage(Language language, Role reader)
{
    const Language spoken = languageFor(language, reader);
    const QLocale system = QLocale::system();
    const bool keepsOwnNumbers = // as the Swiss do
        spoken != Language::Arabic &&
        (language == Language::System || localeOf(spoken).language() == system.language());
    QLocale::setDefault(keepsOwnNumbers ? system : localeOf(spoken));

    if (installedTranslator && installedTranslator->language == spoken)
        return;
    QCoreApplication::removeTranslator(installedTranslator); // first, since another thread may be using it
    delete installedTranslator;
    installedTranslator = new Translator(spoken, QCoreApplication::instance());
    QCoreApplication::installTranslator(installedTranslator);
}

Language currentLanguage()
{
    return scopedLanguage.value_or(installedTranslator ? installedTranslator->language : Language::English);
}

Qt::LayoutDirection currentDirection()
{
    return localeOf(currentLanguage()).textDirection();
}

LanguageScope::LanguageScope(Language language)
    : m_outer(std::exchange(scopedLanguage, language))
{
}

LanguageScope::~LanguageScope()
{
    scopedLanguage = m_outer;
}

NeutralLanguage::NeutralLanguage()
{
    ++neutralScopes;
}

NeutralLanguage::~NeutralLanguage()
{
    --neutralScopes;
}

void useNeutralLanguage()
{
    useLanguage(Language::English);
    QLocale::setDefault(QLocale::c());
}

QLocale numberLocale()
{
    return neutralScopes > 0 ? QLocale::c() : scopedLanguage ? localeOf(*scopedLanguage) : QLocale();
}

QString shownTime(const QDateTime& time)
{
    return QLocale().toString(time.toLocalTime(), QLocale::ShortFormat);
}

QString translatedPreset(const QString& text)
{
    return text.isEmpty() ? text : QCoreApplication::translate("Presets", text.toUtf8().constData());
}

} // namespace secondturn
