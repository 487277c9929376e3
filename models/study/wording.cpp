#include "models/study/wording.h"

#include "models/common/containers.h"
#include "models/common/random.h"
#include "models/common/unicode.h"
#include "models/study/revisions.h"
#include "models/study/tombstones.h"

namespace secondturn {

namespace {

QStringList partsOf(const std::vector<ToolCall>& calls)
{
    QStringList parts; // without their ids, which a pack hides
    for (const ToolCall& call : calls)
        parts << call.name << call.arguments.text;
    return parts;
}

/** Empty if the query lacks the part. */
QStringList textsOf(const Query& query, Key part)
{
    if (const Intent* intent = query.intent(part))
        return QStringList{intent->goal} + intent->answers;
    if (const Candidate* candidate = query.candidate(part))
        return QStringList{candidate->text} + partsOf(candidate->toolCalls);
    if (part != wholeQuery)
        return {};
    QStringList parts{query.text, query.context, query.tools.text};
    for (const Message& message : query.history)
        parts << message.role << message.content << partsOf(message.toolCalls);
    return parts;
}

} // namespace

QString wordingOf(const Query& query, Key part)
{
    const QStringList texts = textsOf(query, part);
    return texts.isEmpty() ? QString() : contentId({}, texts);
}

bool hasSameWording(const Query& a, const Query& b, Key part)
{
    return textsOf(a, part) == textsOf(b, part);
}

std::vector<Key> rewordedParts(const Query& before, const Query& after)
{
    std::vector<Key> parts{wholeQuery};
    std::ranges::transform(before.intents, std::back_inserter(parts), &Intent::key);
    std::ranges::transform(before.candidates, std::back_inserter(parts), &Candidate::key);
    std::erase_if(parts, [&](Key part) { return hasSameWording(before, after, part); });
    return parts;
}

SetAsideCounts labelsAffected(const LabelledQuery& labelled, const Query& edited)
{
    std::vector<QUuid> affected;
    for (const Key part : rewordedParts(labelled.query, edited))
        std::ranges::transform(labelsOn(part, labelled.firstLooks, labelled.judgments),
                               std::back_inserter(affected), &SetAside::label);
    const auto isAffected = [&](const auto* label) { return contains(affected, label->revision.uuid); };
    return {std::ranges::count_if(currentJudgments(labelled), isAffected),
            std::ranges::count_if(currentFirstLooks(labelled), isAffected)};
}

std::optional<std::vector<qint64>> correctionsSince(const QString& seen, const Query& query, Key part,
                                                    const std::vector<Rewording>& rewordings)
{
    std::vector<qint64> batches;
    if (seen == wordingOf(query, part))
        return batches;
    for (size_t place = rewordings.size(); place-- > 0;) {
        const Rewording* each = &rewordings[place];
        if (each->part != part || each->isUndone)
            continue;
        if (!each->keepsLabels)
            batches.push_back(each->batch);
        if (each->before == seen)
            return batches;
    }
    // It may have been made while a correction stood that has been undone since.
    for (auto each = rewordings.rbegin(); each != rewordings.rend(); ++each) {
        if (each->part != part || !each->isUndone || each->after != seen)
            continue;
        if (!each->keepsLabels)
            return std::vector{each->batch};
        std::vector<Rewording> others = rewordings;
        std::erase_if(others, [&](const Rewording& other) { return other.batch == each->batch; });
        return correctionsSince(each->before, query, part, others);
    }
    return std::nullopt;
}

std::vector<Span> movedSpans(const std::vector<Span>& spans, const QString& from, const QString& to)
{
    const std::u32string old = from.toStdU32String();
    const std::u32string now = to.toStdU32String();
    const qsizetype sameStart = std::ranges::mismatch(old, now).in1 - old.begin();
    const qsizetype sameEnd = std::min<qsizetype>(
        std::mismatch(old.rbegin(), old.rend(), now.rbegin(), now.rend()).first - old.rbegin(),
        std::min(std::ssize(old), std::ssize(now)) - sameStart);
    const qsizetype changeEnd = std::ssize(old) - sameEnd;
    const qsizetype shift = std::ssize(now) - std::ssize(old);
    std::vector<Span> moved;
    for (const Span& span : spans) {
        if (span.start < 0 || span.end > std::ssize(old) || span.end <= span.start || span.end <= sameStart) {
            moved.push_back(span); // one that never fitted is left for the check to find
        } else if (span.start >= changeEnd) {
            moved.push_back({span.start + shift, span.end + shift});
        } else if (span.start <= sameStart && span.end >= changeEnd && span.end + shift > span.start) {
            moved.push_back({span.start, span.end + shift});
        } else {
            const std::u32string words = old.substr(span.start, span.end - span.start);
            const size_t before = now.rfind(words, span.start);
            const size_t after = now.find(words, span.start);
            const auto distance = [&](size_t place) {
                return place == std::u32string::npos ? std::ssize(now) + span.start
                                                     : std::abs(static_cast<qsizetype>(place) - span.start);
            };
            if (const size_t place = distance(before) <= distance(after) ? before : after;
                place != std::u32string::npos)
                moved.push_back(
                    {static_cast<qsizetype>(place), static_cast<qsizetype>(place + words.size())});
        }
    }
    return moved;
}

} // namespace secondturn
