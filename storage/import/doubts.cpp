#include "storage/import/doubts.h"

#include "models/common/tr.h"
#include "models/common/unicode.h"

namespace secondturn {

std::span<const Term> termsOf(Doubt)
{
    static constexpr Term terms[] = {
        {"left", QT_TRANSLATE_NOOP("Tr", "The field that Label Studio showed on the left")},
        {"best-bucket", QT_TRANSLATE_NOOP("Tr", "The bucket of Label Studio's Ranker that holds the best")},
        {"responses", QT_TRANSLATE_NOOP("Tr", "What Argilla's responses are, where the file doesn't say")}};
    return terms;
}

InDoubt::InDoubt(Doubt about, QStringList answers, const QString& why)
    : Error(why + ' ' +
            Tr::tr("Choose one of these (--%1): %2").arg(idOf(about), excerpt(answers.join(", "), 300)))
    , doubt(about)
    , options(std::move(answers))
{
}

} // namespace secondturn
