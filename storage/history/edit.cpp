#include "storage/history/edit.h"

#include "models/common/tr.h"
#include "models/study/kindguess.h"
#include "storage/history/corrections.h"
#include "storage/history/historystore.h"
#include "storage/search/studyindex.h"
#include "storage/sqlite/connection.h"
#include "storage/study/identity.h"
#include "storage/tables/batch.h"
#include "storage/tables/queryloader.h"

namespace secondturn {

namespace {

void requireTexts(const Query& shown, const Query& edited)
{
    bool isEmptied = edited.text.trimmed().isEmpty();
    for (const Intent& intent : edited.intents)
        isEmptied =
            isEmptied || (intent.goal.trimmed().isEmpty() && intent.goal != shown.intent(intent.key)->goal);
    for (const Candidate& candidate : edited.candidates)
        isEmptied = isEmptied || (!candidate.hasContent() && shown.candidate(candidate.key)->hasContent());
    if (isEmptied)
        throw Error(Tr::tr("A query, an intent and a candidate each need some text."));
}

} // namespace

void editQuery(Study& study, const Query& shown, Query edited, bool keepsLabels)
{
    refusePack(study);
    requireTexts(shown, edited);
    if (edited == shown)
        return;
    for (Candidate& candidate : edited.candidates) {
        if (candidate.kindGuessed && candidate.text != shown.candidate(candidate.key)->text)
            candidate.kind = guessKind(candidate);
    }
    Batch batch(study, {});
    study.write([&](Connection& db) {
        const Query now = QueryLoader(db).load(shown.key).query;
        if (!rewordedParts(shown, now).empty() || now.gold != shown.gold)
            throw Error(Tr::tr("This query has changed since it was shown. Look at it again."));
        batch.writer(db);
        noteCorrections(db, batch.id(), shown, edited, keepsLabels);
        markStale(db, shown.key, batch.id());
    });
    const HistoryEntry entry{.kind = ChangeKind::Edit,
                             .sources = {shown.id},
                             .added = {.corrections = std::ssize(rewordedParts(shown, edited))}};
    batch.finish({}, [&](Connection& db) { recordChange(db, batch.id(), entry); });
}

} // namespace secondturn
