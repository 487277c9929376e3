#include "ui/inquiry/comparepage.h"

#include "models/charts/inquirycharts.h"
#include "storage/analysis/comparatorfile.h"
#include "ui/analyze/sectionview.h"
#include "ui/inquiry/changeslist.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/flowlayout.h"
#include "ui/widgets/jobstatus.h"
#include "ui/widgets/tabrow.h"
#include "ui/widgets/waitdialog.h"

#include <QPushButton>
#include <QStackedWidget>

namespace secondturn {

ComparePage::ComparePage(const std::shared_ptr<Study>& study)
    : InquiryPage(study)
    , m_a(makeChoiceBox("systemA"))
    , m_b(makeChoiceBox("systemB"))
    , m_tabs(new TabRow)
    , m_worse(new ChangesList(study, "regressions", Tr::tr("Got worse")))
    , m_better(new ChangesList(study, "improvements", Tr::tr("Got better")))
{
    QPushButton* swap = makeButton(Tr::tr("Swap"), "swapSystems");
    QPushButton* comparator = makeButton(Tr::tr("Save for LLM Comparator…"), "saveComparator");
    m_tabs->addTab(Tr::tr("Differences"), "differencesTab", charts());
    m_tabs->addTab(Tr::tr("Got worse"), "worseTab", m_worse);
    m_tabs->addTab(Tr::tr("Got better"), "betterTab", m_better);
    arrange(new FlowLayout({labelled(Tr::tr("Baseline"), m_a),
                            labelled(Tr::tr("New"), m_b),
                            swap,
                            {status(), 1},
                            comparator},
                           10),
            widgetOf(column({row({m_tabs, Stretch()}), {m_tabs->pages(), 1}})));
    setFocusProxy(m_a);

    for (const QComboBox* box : {m_a, m_b})
        connect(box, &QComboBox::activated, this, &ComparePage::reload);
    connect(swap, &QPushButton::clicked, this, [this] {
        const int a = m_a->currentIndex();
        m_a->setCurrentIndex(m_b->currentIndex());
        m_b->setCurrentIndex(a);
        reload();
    });
    connect(comparator, &QPushButton::clicked, this, &ComparePage::saveForComparator);
    for (ChangesList* list : {m_worse, m_better}) {
        connect(list, &ChangesList::browseRequested, this, [this, list](const std::vector<Key>& queries) {
            const QString title = list == m_worse ? Tr::tr("Where %1 did worse than %2")
                                                  : Tr::tr("Where %1 did better than %2");
            emit listOpened(title.arg(findings().comparison->b, findings().comparison->a), queries,
                            findings().setup);
        });
    }
}

Inquiry ComparePage::offer(const Subjects& subjects)
{
    const auto [a, b] =
        subjects.likeliestPair.value_or(std::pair(subjects.systems.value(0), subjects.systems.value(1)));
    refill(m_a, subjects.systems, a);
    refill(m_b, subjects.systems, b);
    if (subjects.systems.size() < 2)
        throw Error(Tr::tr(
            "Comparing needs two systems. Import a second one's responses, or generate them under Study ▸ Models."));
    Inquiry inquiry;
    inquiry.systems = {m_a->currentText(), m_b->currentText()};
    return inquiry;
}

QStringList ComparePage::display()
{
    const SystemComparison& comparison = *findings().comparison;
    m_worse->display(comparison.regressions, comparison, findings().setup);
    m_better->display(comparison.improvements, comparison, findings().setup);
    m_tabs->setCount("worseTab", std::ssize(comparison.regressions));
    m_tabs->setCount("betterTab", std::ssize(comparison.improvements));
    emit compared({comparison.a, comparison.b});
    QStringList sentences = sentencesOf(findings());
    if (const Forecast forecast = forecastToTellApart(comparison.rows.front().difference, comparison.effort);
        forecast.labels > 0)
        sentences << Tr::tr("The rankings can't tell the two apart yet.") << forecast.sentence();
    return sentences;
}

void ComparePage::saveForComparator()
{
    Inquiry inquiry;
    inquiry.systems = {m_a->currentText(), m_b->currentText()};
    StatisticsOptions chosen;
    if (!showingErrors(this, [&] { chosen = options(); }))
        return;
    if (const QString path = askFileToSave(this, Tr::tr("Save for LLM Comparator"), "comparison.json");
        !path.isEmpty())
        WaitDialog(this, Tr::tr("Saving…")).await([&](const JobControl& control) {
            return writeComparatorFile(*study(), inquiry, chosen, path, control);
        });
}

} // namespace secondturn
