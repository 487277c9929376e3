#pragma once

#include "models/common/error.h"
#include "models/study/vocabulary.h"

namespace secondturn {

/** What some tools' files leave unsaid. Each id is the option that says it. */
enum class Doubt { LeftField, BestBucket, Responses };
std::span<const Term> termsOf(Doubt);

/** An import that stopped because only the user can settle a doubt. */
class InDoubt : public Error
{
public:
    InDoubt(Doubt about, QStringList answers, const QString& why);

    Doubt doubt;
    QStringList options;
};

} // namespace secondturn
