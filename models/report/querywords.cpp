#include "models/report/querywords.h"

#include "models/assistant/conversation.h"
#include "models/common/containers.h"
#include "models/common/language.h"
#include "models/common/tr.h"
#include "models/common/unicode.h"
#include "models/filter/attributes.h"

namespace secondturn {

QString QueryWords::text(const QString& whole) const
{
    if (whole.size() <= m_longest)
        return whole;
    return whole.left(wholeCharacterOffset(whole, m_longest)) + Tr::tr("… (cut short)");
}

QString QueryWords::message(const QString& content, const std::vector<ToolCall>& calls) const
{
    return text(withCalls(content, calls));
}

QString QueryWords::nameOf(const Candidate& candidate) const
{
    const std::vector<Candidate>& all = m_query.candidates;
    if (std::ranges::count(all, candidate.system, &Candidate::system) == 1)
        return candidate.system;
    return candidate.system + ' ' + QString::number(m_query.candidate(candidate.key) - all.data() + 1);
}

QString QueryWords::nameOf(const Annotator& annotator) const
{
    QStringList asides;
    if (annotator.kind != AnnotatorKind::Person && !annotator.name.startsWith(idOf(annotator.kind)))
        asides << labelOf(annotator.kind);
    if (!m_setup.counted.includes(annotator))
        asides << Tr::tr("not counted");
    return asides.isEmpty() ? annotator.name : Tr::tr("%1 (%2)").arg(annotator.name, asides.join(", "));
}

QString QueryWords::nameOf(std::optional<Key> intent) const
{
    const Intent* known = m_query.intent(intent);
    if (!known)
        return Tr::tr("No particular intent");
    return text(known->goal.isEmpty() ? known->id : known->goal) +
           (known->author.startsWith(modelAuthorPrefix) ? ' ' + Tr::tr("(model-written)") : QString()) +
           (known->answers.isEmpty() ? QString() : " → " + text(known->answers.join(" / ")));
}

QString QueryWords::tags(const QStringList& ids) const
{
    QStringList names;
    for (const QString& id : ids)
        names << m_setup.taxonomy.nameOf(id);
    return names.join(", ");
}

QString QueryWords::ranking(const Ranks& ranks) const
{
    std::map<int, QStringList> byRank;
    for (const Candidate& candidate : m_query.candidates) {
        if (ranks.contains(candidate.key))
            byRank[ranks.at(candidate.key)] << nameOf(candidate);
    }
    QStringList places;
    for (const auto& [rank, names] : byRank)
        places << names.join(" = ");
    return places.join(" > ");
}

Run QueryWords::outcome(Outcome outcome, int times) const
{
    static const Run looks[] = {{"✓ ", Ink::Good}, {"~ ", Ink::Warning}, {"✗ ", Ink::Bad}};
    const Run& look = looks[static_cast<size_t>(outcome)];
    return {look.text + labelOf(outcome) + (times > 1 ? " ×" + QString::number(times) : QString()), look.ink};
}

Prose QueryWords::answers(const Answers& given) const
{
    Prose prose;
    for (const StudyQuestion& question : m_setup.questions) {
        if (given.contains(question.id))
            addLine(prose, {{question.id + ": ", Ink::Muted}, {text(textOf(given.at(question.id)))}});
    }
    return prose;
}

Prose QueryWords::messages(const std::vector<Message>& all) const
{
    Prose prose;
    for (const Message& each : all) {
        const QString speaker = each.role == "user"        ? Tr::tr("User:")
                                : each.role == "assistant" ? Tr::tr("Assistant:")
                                : each.role == "tool"      ? Tr::tr("Tool:")
                                                           : each.role + ':';
        addLine(prose, {{speaker + ' ', Ink::Muted}, {message(each.content, each.toolCalls)}});
    }
    return prose;
}

Prose QueryWords::exchange(const QString& reply, std::vector<Message> side) const
{
    if (!reply.isEmpty())
        side.insert(side.begin(), {.role = "user", .content = reply});
    return messages(side);
}

Prose QueryWords::meta(const OpaqueJson& object) const
{
    QStringList parts;
    for (const auto& [path, value] : metaEntries(object))
        parts << path + ": " + value;
    return parts.isEmpty() ? Prose() : Prose{{text(parts.join(" · ")), Ink::Muted}};
}

Prose QueryWords::play(const Play& play) const
{
    Prose prose;
    if (play.outcome)
        addLine(prose, {outcome(*play.outcome)});
    for (const Turn& turn : play.turns) {
        addLine(prose, exchange(turn.reply, sideOf(turn)));
        const bool sawAnother = turn.source == AnswerSource::Recorded && turn.recordedReply != turn.reply;
        addLine(prose, {{sawAnother ? Tr::tr("Recorded for the reply “%1”").arg(text(turn.recordedReply))
                                    : (labelOf(turn.source) + ' ' + turn.model).trimmed(),
                         Ink::Muted}});
    }
    QStringList faults(play.unanswerable ? 1 : 0, Tr::tr("Couldn't be answered"));
    for (const QString& fault : play.faults)
        faults << faultLabel(fault);
    addLine(prose, {{faults.join(", "), Ink::Warning}});
    QStringList details;
    if (play.correctedKind)
        details << Tr::tr("Kind: %1").arg(labelOf(*play.correctedKind));
    for (const auto& [id, value] : play.ratings) {
        const Criterion* criterion = findBy(m_setup.rubric, &Criterion::id, id);
        details << (criterion ? criterion->name : id) + ' ' + QString::number(value);
    }
    addLine(prose, {{details.join(", "), Ink::Muted}});
    addLine(prose, answers(play.answers));
    return prose;
}

Prose QueryWords::remarks(const Judgment& judgment) const
{
    Prose prose;
    if (judgment.adjudication)
        addLine(prose, {{Tr::tr("Adjudication"), Ink::Strong}});
    if (judgment.allBad)
        addLine(prose, {{Tr::tr("All are bad"), Ink::Bad}});
    if (judgment.skipped)
        addLine(prose,
                {{Tr::tr("Skipped: %1").arg(text(translatedPreset(*judgment.skipped))), Ink::Warning}});
    if (judgment.flag)
        addLine(prose, {{Tr::tr("Flagged: %1").arg(text(translatedPreset(*judgment.flag))), Ink::Bad}});
    addLine(prose, answers(judgment.answers));
    addLine(prose, meta(judgment.meta));
    if (!judgment.note.isEmpty())
        addLine(prose, {{Tr::tr("Note: %1").arg(text(judgment.note))}});
    return prose;
}

QStringList QueryWords::partsOf(const FirstLook& look) const
{
    QStringList spans;
    for (const Span& span : look.tagging.spans)
        spans << spanText(m_query.text, span);
    return {look.tagging.ambiguity ? ambiguityLabel(*look.tagging.ambiguity) : QString(),
            tags(look.tagging.tags.value_or(QStringList())), spans.join("; "), ranking(look.ranks)};
}

} // namespace secondturn
