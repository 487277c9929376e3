#include "models/report/querydetail.h"

#include "models/common/containers.h"
#include "models/common/language.h"
#include "models/common/tr.h"
#include "models/common/unicode.h"
#include "models/filter/attributes.h"
#include "models/filter/cases.h"
#include "models/report/querywords.h"
#include "models/study/revisions.h"
#include "models/study/scores.h"
#include "models/study/sides.h"

namespace secondturn {

namespace {

/** Calls `add` for as many at a time as can be read side by side. */
template <typename T>
void inColumns(const std::vector<T>& all, const auto& add)
{
    constexpr size_t mostColumns = 4;
    for (size_t start = 0; start == 0 || start < all.size(); start += mostColumns)
        add(std::span(all).subspan(start, std::min(mostColumns, all.size() - start)));
}

class Detail
{
public:
    Detail(const LabelledQuery& labelled, const StudySetup& setup, const DetailOptions& options)
        : m_labelled(labelled)
        , m_query(labelled.query)
        , m_setup(setup)
        , m_words(labelled.query, setup, options.longestText)
        , m_labels(labelled, setup.counted)
        , m_current(currentJudgments(labelled))
        , m_depth(options.depth)
        , m_firstSystem(options.firstSystem)
    {
        for (const Intent& intent : m_query.intents)
            m_intents.emplace_back(intent.key);
        const auto hasLoose = [](const Candidate& candidate) {
            return findBy(candidate.followUps, &FollowUp::intent, std::nullopt) != nullptr;
        };
        if (std::ranges::any_of(m_query.candidates, hasLoose) ||
            std::ranges::any_of(m_current, [](const Judgment* each) { return !each->intent; }))
            m_intents.emplace_back();

        addQuery();
        inColumns(m_intents, [this](auto intents) { addOutcomes(intents); });
        if (m_depth == Depth::Outcomes)
            return;
        addFirstLooks();
        for (const std::optional<Key> intent : m_intents)
            addJudgments(intent);
        if (m_depth == Depth::Everything) {
            addRevisions();
            addSurroundings();
        }
    }

    Article article;

private:
    using Depth = DetailOptions::Depth;

    Prose markedText() const
    {
        const QString text = m_words.text(m_query.text);
        std::vector<bool> marked(text.size());
        for (const FirstLook* look : currentFirstLooks(m_labelled)) {
            for (const Span& span : look->tagging.spans)
                std::fill(marked.begin() + utf16Offset(text, span.start),
                          marked.begin() + utf16Offset(text, span.end), true);
        }
        Prose prose;
        for (qsizetype i = 0; i < text.size(); ++i) {
            if (i == 0 || marked[i] != marked[i - 1])
                prose.push_back({{}, marked[i] ? Ink::Marked : Ink::Strong});
            prose.back().text += text[i];
        }
        return prose;
    }

    Run scoresOf(Key part) const
    {
        Run run{{}, Ink::Muted};
        for (const auto& [name, values] : m_labelled.scores) {
            if (const std::optional<double> score = scoreOf(m_labelled, name, part))
                run.text += " · " + name + ' ' + QLocale().toString(*score, 'g', 3);
        }
        return run;
    }

    void addQuery()
    {
        QStringList facts{m_query.dataset + ' ' + m_query.id};
        if (const std::optional<bool> ambiguous = m_labels.isAmbiguous(m_setup.ambiguity))
            facts << (m_query.gold.ambiguous && m_setup.ambiguity != AmbiguitySource::Annotators
                          ? Tr::tr("gold: %1")
                          : Tr::tr("annotators: %1"))
                         .arg(*ambiguous ? Tr::tr("ambiguous") : Tr::tr("clear"));
        if (!m_query.gold.tags.isEmpty())
            facts << Tr::tr("gold tags: %1").arg(m_words.tags(m_query.gold.tags));
        Prose line{{facts.join(" · "), Ink::Muted}, scoresOf(wholeQuery)};
        for (const Case which : allOf<Case>()) {
            if (!isAboutACandidate(which) && queryIs(which, m_labels, m_setup))
                line.push_back({" · " + labelOf(which), Ink::Bad});
        }
        const Tombstones& stones = m_labelled.tombstones;
        if (!stones.withdrawnCandidates.empty())
            line.push_back({" · " + Tr::tr("%Ln candidate(s) withdrawn", nullptr,
                                           static_cast<int>(stones.withdrawnCandidates.size())),
                            Ink::Warning});
        if (!stones.setAside.empty())
            line.push_back({" · " + Tr::tr("labels on earlier text are set aside"), Ink::Warning});
        Prose prose = markedText();
        addLine(prose, line);
        if (!m_query.context.isEmpty())
            addLine(prose, {{Tr::tr("Context:") + ' ', Ink::Muted}, {m_words.text(m_query.context)}});
        article.add(prose);
    }

    Prose candidateCell(const Candidate& candidate) const
    {
        const QString kind = labelOf(m_labels.kindOf(candidate));
        Prose prose{{m_words.nameOf(candidate), Ink::Strong},
                    {" · " + (candidate.kindGuessed ? Tr::tr("%1 (guessed)").arg(kind) : kind), Ink::Muted}};
        if (const std::optional<double> gain = m_query.expectedGain(candidate))
            prose.push_back({" · " + Tr::tr("gains %L1 bits").arg(*gain, 0, 'f', 2), Ink::Muted});
        prose.push_back(scoresOf(candidate.key));
        for (const Case which : allOf<Case>()) {
            if (candidateIs(which, candidate, m_labels, m_setup))
                prose.push_back({" · " + labelOf(which), Ink::Bad});
        }
        addLine(prose, {candidate.hasContent() ? Run{m_words.message(candidate.text, candidate.toolCalls)}
                                               : Run{Tr::tr("A logged decision, with no text"), Ink::Muted}});
        if (m_depth == Depth::Everything)
            addLine(prose, m_words.meta(candidate.meta));
        return prose;
    }

    /** The counted outcomes or, failing any, what was recorded. */
    Prose outcomeCell(const Candidate& candidate, std::optional<Key> intent) const
    {
        std::map<Outcome, int> outcomes;
        for (const Judgment* judgment : m_labels.judgments) {
            if (const Play* play = judgment->play(candidate.key);
                play && play->outcome && judgment->intent == intent)
                ++outcomes[*play->outcome];
        }
        Prose prose;
        for (const auto& [outcome, times] : outcomes)
            addLine(prose, {m_words.outcome(outcome, times)});
        for (const FollowUp& followUp : candidate.followUps) {
            if (!outcomes.empty() || followUp.intent != intent)
                continue;
            for (const Exchange& turn : followUp.turns)
                addLine(prose, m_words.exchange(turn.reply, sideOf(turn)));
            addLine(prose, {{followUp.isAbstention()
                                 ? Tr::tr("The user, simulated by %1, couldn't answer").arg(followUp.model)
                             : followUp.model.isEmpty() ? labelOf(followUp.source)
                                                        : Tr::tr("Simulated by %1").arg(followUp.model),
                             Ink::Muted}});
            if (followUp.leaked)
                addLine(prose, {{Tr::tr("The reply gives the answer away"), Ink::Warning}});
        }
        return prose;
    }

    void addOutcomes(std::span<const std::optional<Key>> intents)
    {
        Article::Table table{{Tr::tr("Candidate")}, {}, {3}};
        for (const std::optional<Key> intent : intents) {
            table.header << m_words.nameOf(intent);
            table.widths.push_back(intents.size() == 1 ? 3 : 2);
        }
        std::vector<Candidate> candidates = m_query.candidates;
        std::ranges::stable_partition(
            candidates, [this](const Candidate& candidate) { return candidate.system == m_firstSystem; });
        for (const Candidate& candidate : candidates) {
            table.rows.push_back({candidateCell(candidate)});
            for (const std::optional<Key> intent : intents)
                table.rows.back().push_back(outcomeCell(candidate, intent));
        }
        if (!table.rows.empty()) {
            article.add(table);
            return;
        }
        for (const std::optional<Key> intent : intents) {
            if (intent)
                article.add(Prose{{Tr::tr("Intent:") + ' ', Ink::Muted}, {m_words.nameOf(intent)}});
        }
    }

    bool asksAboutTheQuery() const
    {
        return findBy(m_setup.questions, &StudyQuestion::about, Subject::Query) != nullptr;
    }

    std::vector<Prose> cellsOf(const FirstLook& look) const
    {
        Prose name{{m_words.nameOf(look.annotator)}};
        if (look.afterIntent)
            addLine(name, {{Tr::tr("corrected after the intent was shown"), Ink::Muted}});
        std::vector<Prose> cells{name};
        for (const QString& part : m_words.partsOf(look))
            cells.push_back({{part}});
        if (asksAboutTheQuery())
            cells.push_back(m_words.answers(look.tagging.answers));
        return cells;
    }

    void addFirstLooks()
    {
        Article::Table table{{Tr::tr("Annotator"), Tr::tr("How ambiguous?"), Tr::tr("Tags"),
                              Tr::tr("Marked words"), Tr::tr("First impression")}};
        if (asksAboutTheQuery())
            table.header << Tr::tr("Answers");
        for (const FirstLook* look : currentFirstLooks(m_labelled))
            table.rows.push_back(cellsOf(*look));
        if (!table.rows.empty())
            article.append({{Article::Heading{3, Tr::tr("At first sight")}, table}});
    }

    void addJudgments(std::optional<Key> intent)
    {
        std::vector<const Judgment*> judgments = m_current;
        std::erase_if(judgments, [intent](const Judgment* judgment) { return judgment->intent != intent; });
        if (judgments.empty())
            return;
        article.add(Article::Heading{3, intent ? Tr::tr("Played as: %1").arg(m_words.nameOf(intent))
                                               : Tr::tr("Judgments")});
        inColumns(judgments, [this](std::span<const Judgment* const> some) {
            Article::Table table{{QString()}, {{{{Tr::tr("Ranking"), Ink::Muted}}}}, {1}};
            for (const Judgment* judgment : some) {
                table.header << m_words.nameOf(judgment->annotator);
                table.widths.push_back(2);
                Prose& verdict = table.rows.front().emplace_back();
                addLine(verdict, {{m_words.ranking(judgment->ranks), Ink::Strong}});
                addLine(verdict, m_words.remarks(*judgment));
            }
            for (const Candidate& candidate : m_query.candidates) {
                std::vector<Prose> row{{{m_words.nameOf(candidate), Ink::Muted}}};
                for (const Judgment* judgment : some)
                    row.push_back(judgment->play(candidate.key) ? m_words.play(*judgment->play(candidate.key))
                                                                : Prose());
                if (m_depth == Depth::Everything &&
                    !std::all_of(row.begin() + 1, row.end(), std::mem_fn(&Prose::empty)))
                    table.rows.push_back(std::move(row));
            }
            article.add(table);
        });
    }

    void addRevisions()
    {
        Article::Table table{{Tr::tr("Annotator"), Tr::tr("Made"), Tr::tr("It said")}, {}, {1, 1, 4}};
        const auto add = [&](const auto& label, const Prose& content) {
            table.rows.push_back(
                {{{m_words.nameOf(label.annotator)}}, {{shownTime(label.revision.time)}}, content});
        };
        for (const FirstLook& look : m_labelled.firstLooks) {
            if (contains(currentFirstLooks(m_labelled), &look))
                continue;
            Prose content;
            const std::vector<Prose> cells = cellsOf(look);
            std::for_each(cells.begin() + 1, cells.end(), [&](const Prose& cell) { addLine(content, cell); });
            add(look, content);
        }
        for (const Judgment& judgment : m_labelled.judgments) {
            if (contains(m_current, &judgment))
                continue;
            Prose content{{m_words.nameOf(judgment.intent), Ink::Muted}};
            addLine(content, {{m_words.ranking(judgment.ranks), Ink::Strong}});
            for (const Play& play : judgment.plays) {
                if (Prose played = m_words.play(play); !played.empty()) {
                    played.insert(played.begin(),
                                  {m_words.nameOf(*m_query.candidate(play.candidate)) + ": ", Ink::Muted});
                    addLine(content, played);
                }
            }
            addLine(content, m_words.remarks(judgment));
            add(judgment, content);
        }
        if (!table.rows.empty())
            article.append({{Article::Heading{3, Tr::tr("Earlier revisions")}, table}});
    }

    void addSurroundings()
    {
        Prose meta;
        auto entries = metaEntries(m_query.meta);
        std::ranges::stable_partition(
            entries, [this](const auto& entry) { return entry.first.startsWith(m_firstSystem + '.'); });
        for (const auto& [path, value] : entries)
            addLine(meta, {{path + ": ", Ink::Muted}, {m_words.text(value)}});

        for (const Intent& intent : m_query.intents) {
            if (Prose own = m_words.meta(intent.meta); !own.empty())
                addLine(meta, {{m_words.nameOf(intent.key) + ' '}, own.front()});
        }
        const std::pair<QString, Prose> parts[] = {
            {Tr::tr("Earlier messages"), m_words.messages(m_query.history)},
            {Tr::tr("Tools"), {{m_words.text(m_query.tools.text), Ink::Muted}}},
            {Tr::tr("Meta"), meta}};
        for (const auto& [title, prose] : parts) {
            if (!prose.empty() && !prose.front().text.isEmpty())
                article.append({{Article::Heading{3, title}, prose}});
        }
    }

    const LabelledQuery& m_labelled;
    const Query& m_query;
    const StudySetup& m_setup;
    QueryWords m_words;
    CountedLabels m_labels;
    std::vector<const Judgment*> m_current;
    Depth m_depth;
    QString m_firstSystem;
    std::vector<std::optional<Key>> m_intents;
};

} // namespace

Article detailOf(const LabelledQuery& labelled, const StudySetup& setup, const DetailOptions& options)
{
    return Detail(labelled, setup, options).article;
}

} // namespace secondturn
