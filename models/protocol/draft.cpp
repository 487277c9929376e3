#include "models/protocol/draft.h"

namespace secondturn {

std::span<const Term> termsOf(Step)
{
    static constexpr Term terms[] = {
        {"read", QT_TRANSLATE_NOOP("Tr", "Read and tag")},
        {"first-impression", QT_TRANSLATE_NOOP("Tr", "First impression")},
        {"role-play", QT_TRANSLATE_NOOP("Tr", "Role-play")},
        {"rank", QT_TRANSLATE_NOOP("Tr", "Rank")},
    };
    return terms;
}

} // namespace secondturn
