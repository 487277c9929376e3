#include "ui/inquiry/inquirypage.h"

#include "models/charts/inquirycharts.h"
#include "ui/analyze/sectionview.h"
#include "ui/share/following.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/filterbox.h"
#include "ui/widgets/flowlayout.h"
#include "ui/widgets/jobstatus.h"

namespace secondturn {

InquiryPage::InquiryPage(std::shared_ptr<Study> study)
    : m_study(std::move(study))
    , m_scope(this, m_study, [this] { reload(); })
    , m_status(new JobStatus)
    , m_summary(new Banner("summary"))
    , m_notes(new Banner("notes"))
    , m_charts(new SectionView)
{
    connect(m_charts, &SectionView::markOpened, this,
            [this](const Chart& chart, Mark mark) { emit markOpened(chart, mark, m_findings.setup); });
    m_status->follow(m_job, Tr::tr("Computing… %1%"));
    followLabels(this, m_study, [this] {
        const bool isFree = !m_job.isRunning() && !m_charts->isFilling();
        if (isFree)
            reload();
        return isFree;
    });
}

void InquiryPage::arrange(QLayout* choices, QWidget* body)
{
    m_body = body;
    m_body->hide();
    setLayout(column({choices,
                      new FlowLayout({{m_scope.filter, 3}, m_scope.saved, m_scope.whose, m_scope.source}, 10),
                      m_summary,
                      m_notes,
                      {body, 1000},
                      Stretch()}));
}

QComboBox* InquiryPage::makeChoiceBox(const char* name)
{
    auto* box = new QComboBox;
    box->setObjectName(name);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(isCramped() ? 10 : 22);
    return box;
}

void InquiryPage::refill(QComboBox* box, const QStringList& items, const QString& otherwise)
{
    const QString chosen = items.contains(box->currentText()) ? box->currentText() : otherwise;
    QStringList shown;
    for (int i = 0; i < box->count(); ++i)
        shown << box->itemText(i);
    if (shown == items) // an open list stays open
        return;
    box->clear();
    box->addItems(items);
    box->setCurrentText(chosen);
}

void InquiryPage::showEvent(QShowEvent* /*event*/)
{
    reload();
}

void InquiryPage::fail(const std::exception_ptr& failure)
{
    m_status->setText({});
    m_summary->hide();
    m_notes->say(messageOf(failure), Tone::Warning);
    m_body->hide(); // its numbers answer an earlier question
}

void InquiryPage::reload()
{
    if (!isVisible())
        return;
    m_listing.start([study = m_study](const JobControl& control) { return readSubjects(*study, control); },
                    [this](const Subjects& subjects) { ask(subjects); },
                    [this](const std::exception_ptr& failure) { fail(failure); });
}

void InquiryPage::ask(const Subjects& subjects)
{
    try {
        m_job.start([study = m_study, inquiry = offer(subjects), options = m_scope.options()](
                        const JobControl& control) { return inquire(*study, inquiry, options, control); },
                    [this](Findings found) {
                        m_findings = std::move(found);
                        m_status->setText({});
                        m_body->show();
                        m_charts->display(chartsOf(m_findings));
                        m_summary->say(display().join(' '), Tone::Accent);
                        m_notes->say(m_findings.notes.join(' '), Tone::Warning);
                    },
                    [this](const std::exception_ptr& failure) { fail(failure); });
    } catch (const Error&) {
        m_job.abandon();
        fail(std::current_exception());
    }
}

} // namespace secondturn
