#include "models/report/systemspair.h"

#include "models/common/tr.h"
#include "models/filter/cases.h"
#include "models/report/querywords.h"
#include "models/study/sides.h"

namespace secondturn {

namespace {

class SystemsPair
{
public:
    SystemsPair(const LabelledQuery& labelled, const StudySetup& setup, const QStringList& systems)
        : m_query(labelled.query)
        , m_setup(setup)
        , m_labels(labelled, setup.counted)
        , m_words(labelled.query, setup, 2000)
        , m_table{QStringList{QString()} + systems, {}, {1, 3, 3}}
    {
    }

    Article article()
    {
        Prose top = m_words.messages(m_query.history);
        addLine(top, {{m_words.text(m_query.text), Ink::Strong}});
        const std::optional<bool> ambiguous = m_labels.isAmbiguous(m_setup.ambiguity);
        addLine(top,
                {{m_query.dataset + ' ' + m_query.id +
                      (!ambiguous ? QString() : " · " + (*ambiguous ? Tr::tr("ambiguous") : Tr::tr("clear"))),
                  Ink::Muted}});
        addLine(top, {{m_words.text(m_query.context), Ink::Muted}});
        addRow(Tr::tr("First response"),
               [this](const Candidate& candidate) { return responseOf(candidate); });
        Article article{{top}};
        closeTable(article, std::nullopt);
        for (const Intent& intent : m_query.intents)
            addDialogues(article, intent.key);
        addDialogues(article, std::nullopt);
        return article;
    }

private:
    /** As they were played, or else as they were recorded. */
    void addDialogues(Article& article, std::optional<Key> intent)
    {
        for (const Judgment* judgment : m_labels.judgments) {
            if (judgment->intent == intent)
                addRow(m_words.nameOf(judgment->annotator),
                       [&](const Candidate& candidate) { return playOf(*judgment, candidate); });
        }
        if (m_table.rows.empty())
            addRow(Tr::tr("Then"), [&](const Candidate& candidate) { return recordedOf(candidate, intent); });
        closeTable(article, intent);
    }

    void closeTable(Article& article, std::optional<Key> intent)
    {
        if (m_table.rows.empty())
            return;
        if (intent)
            article.add(Article::Heading{3, m_words.nameOf(intent)});
        article.add(m_table);
        m_table.rows.clear();
    }

    /** Unless both of its cells are empty. */
    void addRow(const QString& title, const std::function<Prose(const Candidate&)>& cellOf)
    {
        std::vector<Prose> row{{{title, Ink::Muted}}, {}, {}};
        for (const Candidate& candidate : m_query.candidates) {
            if (const qsizetype column = m_table.header.lastIndexOf(candidate.system); column > 0)
                addLine(row[column], cellOf(candidate));
        }
        if (!row[1].empty() || !row[2].empty())
            m_table.rows.push_back(std::move(row));
    }

    Prose responseOf(const Candidate& candidate) const
    {
        Prose prose{{labelOf(m_labels.kindOf(candidate)), Ink::Muted}};
        for (const Case which : allOf<Case>()) {
            if (candidateIs(which, candidate, m_labels, m_setup))
                prose.push_back({" · " + labelOf(which), Ink::Bad});
        }
        addLine(prose, {{m_words.message(candidate.text, candidate.toolCalls)}});
        return prose;
    }

    Prose playOf(const Judgment& judgment, const Candidate& candidate) const
    {
        Prose prose;
        if (judgment.ranks.contains(candidate.key))
            prose.push_back({Tr::tr("Rank %1").arg(judgment.ranks.at(candidate.key)), Ink::Strong});
        if (const Play* play = judgment.play(candidate.key))
            addLine(prose, m_words.play(*play));
        return prose;
    }

    Prose recordedOf(const Candidate& candidate, std::optional<Key> intent) const
    {
        Prose prose;
        for (const FollowUp& followUp : candidate.followUps) {
            for (const Exchange& turn : followUp.intent == intent ? followUp.turns : std::vector<Exchange>())
                addLine(prose, m_words.exchange(turn.reply, sideOf(turn)));
        }
        return prose;
    }

    const Query& m_query;
    const StudySetup& m_setup;
    CountedLabels m_labels;
    QueryWords m_words;
    Article::Table m_table;
};

} // namespace

Article pairArticle(const LabelledQuery& labelled, const StudySetup& setup, const QString& a,
                    const QString& b)
{
    return SystemsPair(labelled, setup, {a, b}).article();
}

} // namespace secondturn
