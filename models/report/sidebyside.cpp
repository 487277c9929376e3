#include "models/report/sidebyside.h"

#include "models/common/containers.h"
#include "models/common/language.h"
#include "models/common/tr.h"
#include "models/protocol/ranking.h"
#include "models/report/querywords.h"
#include "models/study/revisions.h"
#include "models/team/blinding.h"
#include "models/team/disputes.h"
#include "models/team/quality.h"

namespace secondturn {

namespace {

class SideBySide
{
public:
    SideBySide(const Query& query, const StudySetup& setup, std::vector<Key> order, bool showsNames)
        : m_query(query)
        , m_order(std::move(order))
        , m_showsNames(showsNames)
        , m_words(m_query, setup, 2000)
    {
        for (size_t card = 0; card < m_order.size(); ++card) {
            QString& name = findBy(m_query.candidates, &Candidate::key, m_order[card])->system;
            name = showsNames ? Tr::tr("%1 (%2)").arg(cardLetter(card), name) : cardLetter(card);
        }
    }

    const QueryWords& words() const { return m_words; }

    Prose heading(std::optional<Key> intent) const
    {
        Prose prose{{m_words.text(m_query.text), Ink::Strong}};
        if (!m_query.context.isEmpty())
            addLine(prose, {{Tr::tr("Context:") + ' ', Ink::Muted}, {m_words.text(m_query.context)}});
        addLine(prose, m_words.messages(m_query.history));
        if (intent)
            addLine(prose, {{Tr::tr("Intent:") + ' ', Ink::Muted}, {m_words.nameOf(intent)}});
        return prose;
    }

    Article::Table table(const QStringList& titles, const std::vector<Judgment>& judgments) const
    {
        Article::Table table{QStringList{QString()} + titles,
                             {{{{Tr::tr("Ranking"), Ink::Muted}}}},
                             std::vector<int>(judgments.size() + 1, 1)};
        for (const Judgment& judgment : judgments) {
            Prose& verdict = table.rows.front().emplace_back();
            addLine(verdict, {{m_words.ranking(judgment.ranks), Ink::Strong}});
            addLine(verdict, m_words.remarks(judgment));
        }
        for (const Key key : m_order) {
            const Candidate& candidate = *m_query.candidate(key);
            std::vector<Prose> row{{{candidate.system + ' ', Ink::Strong},
                                    {m_words.message(candidate.text, candidate.toolCalls)}}};
            for (const Judgment& judgment : judgments)
                row.push_back(m_words.play(*(m_showsNames ? judgment : withoutModels(judgment)).play(key)));
            table.rows.push_back(std::move(row));
        }
        return table;
    }

private:
    Query m_query;
    std::vector<Key> m_order;
    bool m_showsNames;
    QueryWords m_words;
};

Judgment asJudgment(const KnownAnswer& known)
{
    Judgment judgment{.ranks = known.ruling.ranks, .allBad = known.ruling.allBad};
    for (const Key key : known.task.candidates)
        judgment.plays.push_back({key, known.ruling.outcomes.contains(key)
                                           ? std::optional(known.ruling.outcomes.at(key))
                                           : std::nullopt});
    return judgment;
}

Prose ambiguityCell(std::optional<int> level)
{
    return {{level ? ambiguityLabel(*level) : QString()}};
}

template <typename Label>
std::vector<Label> versionsIn(const std::vector<Label>& labels, const Conflict& conflict, QStringList& titles)
{
    std::vector<Label> versions;
    for (const QUuid& uuid : conflict.revisions) {
        versions.push_back(
            *std::ranges::find_if(labels, [&](const Label& label) { return label.revision.uuid == uuid; }));
        const QString time = shownTime(versions.back().revision.time);
        titles << (titles.isEmpty() ? Tr::tr("Version %1, %2 (counts for now)") : Tr::tr("Version %1, %2"))
                      .arg(versions.size())
                      .arg(time);
    }
    return versions;
}

} // namespace

Article disputeArticle(const LabelledQuery& labelled, const StudySetup& setup, const Task& task,
                       bool showsNames)
{
    const SideBySide view(labelled.query, setup, task.candidates, showsNames);
    const std::vector<const Judgment*> opinions = opinionsOn(CountedLabels(labelled, setup.counted), task);
    Article article{{view.heading(task.intent)}};
    constexpr size_t mostColumns = 4;
    for (size_t start = 0; start < opinions.size(); start += mostColumns) {
        QStringList titles;
        std::vector<Judgment> some;
        for (size_t i = start; i < std::min(start + mostColumns, opinions.size()); ++i) {
            titles << (showsNames ? Tr::tr("%1: %2").arg(i + 1).arg(opinions[i]->annotator.name)
                                  : Tr::tr("Annotator %1").arg(i + 1));
            some.push_back(*opinions[i]);
        }
        article.add(view.table(titles, some));
    }
    return article;
}

Article conflictArticle(const LabelledQuery& labelled, const StudySetup& setup, const Conflict& conflict)
{
    QStringList titles;
    if (conflict.label == Conflict::Of::Judgment) {
        const std::vector<Judgment> versions = versionsIn(labelled.judgments, conflict, titles);
        const SideBySide view(labelled.query, setup, versions.front().candidates(), true);
        return {{view.heading(versions.front().intent), view.table(titles, versions)}};
    }
    const SideBySide view(labelled.query, setup, {}, true);
    const std::vector<FirstLook> versions = versionsIn(labelled.firstLooks, conflict, titles);
    Article::Table table{QStringList{QString()} + titles, {}, std::vector<int>(versions.size() + 1, 1)};
    for (const QString& title :
         {Tr::tr("How ambiguous?"), Tr::tr("Tags"), Tr::tr("Marked words"), Tr::tr("First impression")})
        table.rows.push_back({{{title, Ink::Muted}}});
    for (const FirstLook& look : versions) {
        const QStringList parts = view.words().partsOf(look);
        for (qsizetype part = 0; part < parts.size(); ++part)
            table.rows[part].push_back({{parts[part]}});
    }
    if (findBy(setup.questions, &StudyQuestion::about, Subject::Query)) {
        table.rows.push_back({{{Tr::tr("Answers"), Ink::Muted}}});
        for (const FirstLook& look : versions)
            table.rows.back().push_back(view.words().answers(look.tagging.answers));
    }
    return {{view.heading({}), table}};
}

Article feedbackArticle(const LabelledQuery& labelled, const StudySetup& setup, const Judgment& attempt,
                        const KnownAnswer& known)
{
    const SideBySide view(labelled.query, setup, attempt.shownOrder(), false);
    Article article;
    article.add(Prose{passes(labelled, attempt, known)
                          ? Run{Tr::tr("✓ You and the study's lead agree on what matters."), Ink::Good}
                          : Run{Tr::tr("✗ The study's lead sees this task differently."), Ink::Bad}});
    if (!known.ruling.note.isEmpty())
        article.add(Prose{{Tr::tr("The lead explains:") + ' ', Ink::Strong}, {known.ruling.note}});
    article.add(Article::Heading{3, Tr::tr("Side by side")});
    article.add(view.heading(attempt.intent));
    Article::Table table = view.table({Tr::tr("You"), Tr::tr("The lead")}, {attempt, asJudgment(known)});
    if (const FirstLook* look = labelBy(currentFirstLooks(labelled), attempt.annotator.name);
        look && known.ambiguity)
        table.rows.insert(table.rows.begin(), {{{Tr::tr("How ambiguous?"), Ink::Muted}},
                                               ambiguityCell(look->tagging.ambiguity),
                                               ambiguityCell(known.ambiguity)});
    article.add(table);
    return article;
}

Article knownAnswerArticle(const LabelledQuery& labelled, const StudySetup& setup, const KnownAnswer& known)
{
    const SideBySide view(labelled.query, setup, known.task.candidates, false);
    Article::Table table = view.table({Tr::tr("The answer, from %1").arg(known.author)}, {asJudgment(known)});
    if (known.ambiguity)
        table.rows.insert(table.rows.begin(),
                          {{{Tr::tr("How ambiguous?"), Ink::Muted}}, ambiguityCell(known.ambiguity)});
    return {{view.heading(known.task.intent), table}};
}

} // namespace secondturn
