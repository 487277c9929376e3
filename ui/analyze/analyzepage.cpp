#include "ui/analyze/analyzepage.h"

#include "storage/analysis/studystatistics.h"
#include "storage/tables/setupstore.h"
#include "ui/analyze/plandialog.h"
#include "ui/analyze/reportfile.h"
#include "ui/analyze/sectionview.h"
#include "ui/share/following.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/filterbox.h"
#include "ui/widgets/flowlayout.h"
#include "ui/widgets/jobstatus.h"
#include "ui/widgets/tabrow.h"
#include "ui/widgets/waitdialog.h"

#include <QCheckBox>
#include <QFileInfo>
#include <QStackedWidget>

namespace secondturn {

namespace {

QStringList termsFrom(const Statistics& statistics)
{
    QStringList terms;
    for (const auto& [name, system] : statistics.systems)
        terms << Facet{Facet::Field::System, name}.term();
    for (const QString& dataset : statistics.datasets)
        terms << Facet{Facet::Field::Dataset, dataset}.term();
    for (const Tag& tag : statistics.setup.taxonomy.tags())
        terms << Facet{Facet::Field::Tag, tag.id}.term() << "any-" + Facet{Facet::Field::Tag, tag.id}.term();
    for (const AnnotatorSummary& each : statistics.annotators)
        terms << Facet{Facet::Field::Annotator, each.member.annotator.name}.term();
    for (const QString& key : statistics.metaKeys)
        terms << metaField(key);
    return terms + answerTerms(statistics.setup.questions);
}

} // namespace

AnalyzePage::AnalyzePage(std::shared_ptr<Study> study)
    : m_study(std::move(study))
    , m_tabs(new TabRow)
    , m_scope(this, m_study, [this] { reload(); })
    , m_pseudonyms(new QCheckBox(Tr::tr("Pseudonyms")))
    , m_plan(makeButton(Tr::tr("How Many More?…"), "planLabels"))
    , m_report(makePrimaryButton(Tr::tr("Report…"), "report"))
    , m_status(new JobStatus)
    , m_notes(new Banner("notes"))
{
    for (const Section section : allOf<Section>()) {
        auto* view = m_sections.emplace_back(new SectionView);
        m_tabs->addTab(labelOf(section), qPrintable(idOf(section) + "Tab"), view);
        connect(view, &SectionView::markOpened, this, &AnalyzePage::openMark);
        connect(view, &SectionView::picked, this, &AnalyzePage::pick);
    }

    m_pseudonyms->setObjectName("hideNames");
    setFocusProxy(m_scope.filter);
    setLayout(column({new FlowLayout({m_tabs, {m_scope.filter, 1}, m_scope.saved, m_plan, m_report}, 10),
                      new FlowLayout({{m_status, 1}, m_scope.whose, m_scope.source, m_pseudonyms}, 10),
                      m_notes,
                      {m_tabs->pages(), 1}},
                     8));

    connect(m_report, &QPushButton::clicked, this, &AnalyzePage::saveReport);
    connect(m_plan, &QPushButton::clicked, this, [this] {
        if (m_statistics)
            showPlanDialog(this, figuresToPlan(*m_statistics), m_statistics->counts.effort);
    });
    connect(m_pseudonyms, &QCheckBox::clicked, this, &AnalyzePage::reload);
    connect(m_tabs->pages(), &QStackedWidget::currentChanged, this, &AnalyzePage::showSection);
    m_status->follow(m_job, Tr::tr("Computing… %1%"));
    m_status->follow(m_reportJob, Tr::tr("Writing the report… %1%"));
    followLabels(this, m_study, [this] {
        const bool isFree = !isComputing() && !m_reportJob.isRunning();
        if (isFree)
            reload();
        return isFree;
    });
}

bool AnalyzePage::isComputing() const
{
    return m_job.isRunning() || std::ranges::any_of(m_sections, &SectionView::isFilling);
}

void AnalyzePage::showEvent(QShowEvent* /*event*/)
{
    reload();
}

StatisticsOptions AnalyzePage::options() const
{
    StatisticsOptions chosen = m_scope.options();
    if (const auto grouping = m_choices.find(Choice::Grouping);
        grouping != m_choices.end() && grouping->second.startsWith(metaPrefix))
        chosen.metaKey = grouping->second.mid(metaPrefix.size());
    chosen.byDataset =
        m_choices.contains(Choice::Grouping) && m_choices.at(Choice::Grouping) == datasetGrouping();
    chosen.pseudonyms = m_pseudonyms->isChecked();
    for (const Choice choice : {Choice::Pair, Choice::Partner}) {
        const auto isChosen = [&](const AnnotatorSummary& each) {
            return each.member.annotator.name == m_choices.at(choice);
        };
        if (m_statistics && !m_statistics->hasAllPairs && m_choices.contains(choice) &&
            m_statistics->options.pseudonyms == chosen.pseudonyms &&
            std::ranges::any_of(m_statistics->annotators, isChosen))
            chosen.paired << m_choices.at(choice);
    }
    if (chosen.paired.size() < 2)
        chosen.paired.clear();
    return chosen;
}

void AnalyzePage::reload()
{
    if (!isVisible())
        return;
    const auto fail = [this](const std::exception_ptr& failure) {
        m_status->setText({});
        m_notes->say(messageOf(failure), failureIs<Cancelled>(failure) ? Tone::Neutral : Tone::Bad);
        m_tabs->pages()->setEnabled(false); // its numbers are those of an earlier filter
    };
    try {
        const StatisticsOptions chosen = options();
        // Sent from the job's thread, which ends before the page does.
        const auto showFirst = [this, chosen, run = ++m_runs](const Statistics& sample) {
            QMetaObject::invokeMethod(this, [this, chosen, run, sample] {
                if (run == m_runs && m_job.isRunning())
                    display(sample, chosen);
            });
        };
        m_job.start(
            [study = m_study, chosen, showFirst](const JobControl& control) {
                return computeStatistics(*study, chosen, control, showFirst);
            },
            [this, chosen](Statistics statistics) { display(std::move(statistics), chosen); }, fail);
        m_status->setText(Tr::tr("Computing…"));
    } catch (const Error&) {
        m_job.abandon();
        fail(std::current_exception());
    }
}

void AnalyzePage::pick(Choice choice, const QString& option)
{
    m_choices[choice] = option;
    const bool namesAPair =
        m_statistics && !m_statistics->hasAllPairs && (choice == Choice::Pair || choice == Choice::Partner);
    choice == Choice::Grouping || namesAPair ? reload() : showSection();
}

/** In a large study an estimate only counts its queries, so they are found now. */
void AnalyzePage::openMark(const Chart& chart, Mark mark)
{
    if (m_statistics->sampledShare)
        return m_notes->say(m_statistics->notes().join(' ') + ' ' +
                                Tr::tr("You can open a mark's queries once the whole study has been read."),
                            Tone::Warning);
    if (const Evidence& known = *chart.at(mark).evidence;
        known.queries.isListed() && (!known.hits || known.hits->isListed()))
        return emit markOpened(chart, mark, m_statistics->setup);
    StatisticsOptions listing = m_shownOptions;
    listing.listsQueries = true;
    const auto section = static_cast<Section>(m_tabs->pages()->currentIndex());
    const auto found =
        WaitDialog(this, Tr::tr("Finding the queries…"))
            .await([study = m_study, listing, section, choices = m_choices, chart,
                    mark](const JobControl& control) {
                const std::optional<std::pair<Chart, Mark>> again = sameMarkIn(
                    chartsOf(section, computeStatistics(*study, listing, control), choices), chart, mark);
                if (!again)
                    throw Error(
                        Tr::tr("The figures have changed since they were shown. Look at them again."));
                return *again;
            });
    if (found)
        emit markOpened(found->first, found->second, m_statistics->setup);
}

void AnalyzePage::display(Statistics statistics, const StatisticsOptions& chosen)
{
    m_shownOptions = chosen;
    m_status->setText(Tr::tr("%Ln query(s). Click any mark to browse those behind it.", nullptr,
                             static_cast<int>(statistics.counts.queries)));
    m_notes->say(statistics.notes().join(' '), Tone::Warning);
    m_scope.filter->offer(termsFrom(statistics));
    m_plan->setEnabled(!statistics.sampledShare);
    for (SectionView* section : m_sections)
        section->setProvisional(statistics.sampledShare.has_value());
    m_statistics = std::move(statistics);
    m_tabs->pages()->setEnabled(true);
    showSection();
}

void AnalyzePage::showSection()
{
    const auto section = static_cast<Section>(m_tabs->pages()->currentIndex());
    if (m_statistics)
        m_sections[static_cast<size_t>(section)]->display(
            chartsOf(section, *m_statistics, m_choices),
            section == Section::Overview ? headlinesOf(*m_statistics) : std::vector<Headline>());
}

void AnalyzePage::saveReport()
{
    StatisticsOptions chosen;
    if (!showingErrors(this, [&] { chosen = options(); }))
        return;
    const QString path = askFileToSave(
        this, Tr::tr("Save the Report"), QFileInfo(m_study->path()).completeBaseName() + "-report.html",
        Existing::Confirm, {Tr::tr("Web page (*.html)"), Tr::tr("PDF (*.pdf)")});
    if (path.isEmpty() || !showingErrors(this, [&] { m_study->refuseAsOutput(path); }))
        return;
    m_report->setEnabled(false);
    m_status->setText(Tr::tr("Writing the report…"));
    m_reportJob.start(
        [study = m_study, chosen, choices = m_choices, compared = m_compared,
         path](const JobControl& control) {
            const QStringList systems = compared ? readSystems(*study, control) : QStringList();
            const bool stillExist =
                compared && systems.contains(compared->first) && systems.contains(compared->second);
            ReportData data = gatherReport(*study, chosen, control, stillExist ? compared : std::nullopt);
            data.choices = choices;
            return std::make_shared<ReportFile>(std::move(data), path);
        },
        [this](const std::shared_ptr<ReportFile>& file) { drawReport(file); },
        [this](const std::exception_ptr& failure) { reportFailed(failure); });
}

/** A chart at a time, so that the window goes on answering. */
void AnalyzePage::drawReport(const std::shared_ptr<ReportFile>& file)
{
    if (file->drawNext())
        return QTimer::singleShot(1, this, [this, file] { drawReport(file); });
    m_reportJob.start(
        [file](const JobControl& control) {
            file->write(control);
            return QFileInfo(file->path()).fileName();
        },
        [this](const QString& name) {
            m_report->setEnabled(true);
            m_status->setText(Tr::tr("Wrote %1.").arg(name));
        },
        [this](const std::exception_ptr& failure) { reportFailed(failure); });
}

bool AnalyzePage::holdsUnsavedWork() const
{
    return !m_report->isEnabled();
}

void AnalyzePage::reportFailed(const std::exception_ptr& failure)
{
    m_report->setEnabled(true);
    m_status->setText({});
    if (!failureIs<Cancelled>(failure))
        showError(this, messageOf(failure));
}

} // namespace secondturn
