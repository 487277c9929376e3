#include "ui/analyze/analyzepage.h"

#include "models/common/containers.h"
#include "storage/analysis/studystatistics.h"
#include "ui/analyze/stattile.h"
#include "ui/charts/chartcard.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/scroller.h"

namespace secondturn {

AnalyzePage::AnalyzePage(std::shared_ptr<Study> study)
    : m_study(std::move(study))
    , m_ambiguity(makeTermBox<AmbiguitySource>("ambiguitySource"))
    , m_status(makeLabel({}, TextRole::Muted))
    , m_notes(new Banner("notes"))
    , m_queries(new StatTile(Tr::tr("Queries")))
    , m_tasks(new StatTile(Tr::tr("Tasks judged")))
    , m_judgments(new StatTile(Tr::tr("Judgments counted")))
    , m_ranking(new StatTile(Tr::tr("Ranking agreement, α")))
    , m_clarification(new ChartCard(
          "clarificationChart", Tr::tr("Who asks, and when?"), Tr::tr("Clarification rate, 95% interval"),
          Tr::tr(
              "A good system asks on ambiguous queries and not on clear ones, so its two marks lie far apart. n counts queries.")))
    , m_agreement(new ChartCard(
          "agreementChart", Tr::tr("Do annotators agree?"),
          Tr::tr("Krippendorff's α per question, 95% interval"),
          Tr::tr(
              "1 is full agreement and 0 is chance. Outcomes, rankings and ratings are compared only under the same intent. n counts queries.")))
{
    QLabel* sourceLabel = makeLabel(Tr::tr("Ambiguous according to"), TextRole::Muted);
    m_ambiguity->setAccessibleName(sourceLabel->text());
    QPushButton* exportButton = makePrimaryButton(Tr::tr("Export…"), "exportFromAnalyze");
    auto* content =
        new Scroller(column({row({{m_queries, 1}, {m_tasks, 1}, {m_judgments, 1}, {m_ranking, 1}}, 12),
                             {row({{m_clarification, 1}, {m_agreement, 1}}, 12), 1}},
                            12));
    setLayout(column({row({makeLabel(Tr::tr("Overview"), TextRole::Heading), m_status, Stretch(), sourceLabel,
                           m_ambiguity, exportButton},
                          10),
                      m_notes,
                      {content, 1}},
                     12));

    connect(exportButton, &QPushButton::clicked, this, &AnalyzePage::exportRequested);
    connect(m_ambiguity, &QComboBox::currentIndexChanged, this, &AnalyzePage::reload);
    connect(&m_job, &BackgroundJob::progressed, this,
            [this](int percent) { m_status->setText(Tr::tr("Computing… %1%").arg(percent)); });
}

void AnalyzePage::showEvent(QShowEvent* /*event*/)
{
    reload();
}

void AnalyzePage::reload()
{
    if (!isVisible())
        return;
    m_status->setText(Tr::tr("Computing…"));
    const StatisticsOptions options{.ambiguity = static_cast<AmbiguitySource>(m_ambiguity->currentIndex())};
    m_job.start([study = m_study,
                 options](const JobControl& control) { return computeStatistics(*study, options, control); },
                [this](const Statistics& statistics) { display(statistics); },
                [this](const std::exception_ptr& failure) {
                    m_status->clear();
                    m_notes->say(messageOf(failure), Tone::Bad);
                });
}

void AnalyzePage::display(const Statistics& statistics)
{
    const StudyCounts& counts = statistics.counts;
    const QLocale locale;
    m_status->clear();
    m_notes->say(statistics.notes().join(' '), Tone::Warning);
    m_queries->setValue(locale.toString(counts.queries),
                        Tr::tr("with %Ln intent(s)", nullptr, static_cast<int>(counts.intents)));
    m_tasks->setValue(locale.toString(counts.tasksJudged), Tr::tr("of %L1").arg(counts.tasks));
    m_judgments->setValue(
        locale.toString(counts.countedJudgments),
        Tr::tr("by %Ln annotator(s)", nullptr, static_cast<int>(statistics.labellers.counted.size())));
    const Estimate& ranking =
        findBy(statistics.agreement, &QuestionAgreement::question, Question::Ranking)->alpha;
    m_ranking->setValue(ranking.value ? formatValue(*ranking.value, Scale::Coefficient) : "–",
                        ranking.value ? formatInterval(ranking, Scale::Coefficient) : Tr::tr("undefined"));
    m_ranking->setToolTip(plainToolTip(describeEstimate(ranking, Scale::Coefficient)));
    m_clarification->setTable(clarificationTable(statistics));
    m_agreement->setTable(agreementTable(statistics));
}

} // namespace secondturn
