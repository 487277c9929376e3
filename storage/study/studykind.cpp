#include "storage/study/studykind.h"

#include "storage/sqlite/connection.h"
#include "storage/study/identity.h"
#include "storage/tables/setupstore.h"

namespace secondturn {

StudyKind readKind(const Study& study)
{
    StudyKind kind = StudyKind::Whole;
    study.read([&](Connection& db) {
        // Only the demo comes with a notice, and its queries are its first batch.
        if (readIdentity(db).pack)
            kind = StudyKind::Pack;
        else if (!readSetup(db).notice.isEmpty() &&
                 db.integer("SELECT batch FROM queries WHERE NOT undone ORDER BY key DESC LIMIT 1") == 1)
            kind = StudyKind::Demo;
    });
    return kind;
}

} // namespace secondturn
