#include "models/protocol/draft.h"

namespace secondturn {

std::span<const Term> termsOf(Step)
{
    static constexpr Term terms[] = {
        {"read", QT_TRANSLATE_NOOP("SecondTurn", "Read and tag")},
        {"first-impression", QT_TRANSLATE_NOOP("SecondTurn", "First impression")},
        {"role-play", QT_TRANSLATE_NOOP("SecondTurn", "Role-play")},
        {"rank", QT_TRANSLATE_NOOP("SecondTurn", "Rank")},
    };
    return terms;
}

} // namespace secondturn
