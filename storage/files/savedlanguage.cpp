#include "storage/files/savedlanguage.h"

#include <QSettings>

namespace secondturn {

Language savedLanguage()
{
    return fromId<Language>(QSettings().value("language").toString()).value_or(Language::System);
}

void saveLanguage(Language language)
{
    QSettings().setValue("language", idOf(language));
}

} // namespace secondturn
