#include "models/study/limits.h"

#include "models/common/tr.h"
#include "models/common/unicode.h"

namespace secondturn {

void requireWithinLimit(QueryPart part, size_t count, const Query& query)
{
    if (count <= limitOn(part))
        return;
    const QString texts[] = {
        Tr::tr("the query “%2” has more than the limit of %L1 candidates."),
        Tr::tr("the query “%2” has more than the limit of %L1 intents."),
        Tr::tr("the query “%2” has more than the limit of %L1 follow-ups."),
        Tr::tr("the query “%2” has more than the limit of %L1 judgments."),
        Tr::tr("the query “%2” has more than the limit of %L1 tags."),
        Tr::tr("a label of the query “%2” covers more than the limit of %L1 candidates.")};
    const QString cause =
        part == QueryPart::Tags
            ? Tr::tr("The likely cause is that the wrong column is read as the tags (--map tags=COLUMN)")
            : Tr::tr(
                  "The likely cause is that the wrong column is read as the id or the query, so that many queries count as one (--map id=COLUMN, --map query=COLUMN)");
    throw OverLimit({}, texts[static_cast<size_t>(part)].arg(limitOn(part)).arg(excerpt(query.text, 60)) +
                            ' ' + cause);
}

} // namespace secondturn
