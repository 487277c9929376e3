// The part of StudyView that makes the lead's pages.

#include "ui/window/studyview.h"

#include "ui/analyze/analyzepage.h"
#include "ui/annotate/annotatepage.h"
#include "ui/browse/browsepage.h"
#include "ui/inquiry/auditpage.h"
#include "ui/inquiry/comparepage.h"
#include "ui/setup/studypage.h"
#include "ui/team/teampage.h"
#include "ui/widgets/dialogs.h"
#include "ui/window/leadgate.h"

#include <QAction>
#include <QStackedWidget>

namespace secondturn {

BrowsePage* StudyView::browsePage()
{
    if (!m_browse) {
        m_pages->addWidget(m_browse = new BrowsePage(m_study));
        connect(m_browse, &BrowsePage::dataChanged, this, &StudyView::reload);
        connect(m_browse, &BrowsePage::exportRequested, this, &StudyView::exportRequested);
    }
    return m_browse;
}

AnalyzePage* StudyView::analyzePage()
{
    if (!m_analyze) {
        m_pages->addWidget(m_analyze = new AnalyzePage(m_study));
        connect(m_analyze, &AnalyzePage::markOpened, this, &StudyView::openMark);
    }
    return m_analyze;
}

void StudyView::openMark(const Chart& chart, Mark mark, const StudySetup& setup)
{
    browsePage()->openMark(chart, mark, setup);
    m_showBrowse->trigger();
}

void StudyView::addInquiryPage(InquiryPage* page)
{
    m_pages->addWidget(page);
    connect(page, &InquiryPage::markOpened, this, &StudyView::openMark);
    connect(page, &InquiryPage::listOpened, this,
            [this](const QString& title, const std::vector<Key>& queries, const StudySetup& setup) {
                browsePage()->openList(title, queries, setup);
                m_showBrowse->trigger();
            });
}

ComparePage* StudyView::comparePage()
{
    if (!m_compare) {
        addInquiryPage(m_compare = new ComparePage(m_study));
        connect(m_compare, &ComparePage::compared, analyzePage(), &AnalyzePage::setComparedSystems);
    }
    return m_compare;
}

AuditPage* StudyView::auditPage()
{
    if (!m_audit) {
        addInquiryPage(m_audit = new AuditPage(m_study));
        connect(m_audit, &AuditPage::dataChanged, this, &StudyView::reload);
    }
    return m_audit;
}

TeamPage* StudyView::teamPage()
{
    if (!m_team) {
        m_pages->addWidget(m_team = new TeamPage(m_study));
        m_team->setLead(m_annotate->annotator());
        connect(m_annotate, &AnnotatePage::annotatorChanged, m_team,
                [this] { m_team->setLead(m_annotate->annotator()); });
        connect(m_team, &TeamPage::dataChanged, this, &StudyView::reload);
    }
    return m_team;
}

StudyPage* StudyView::studyPage()
{
    if (m_setup)
        return m_setup;
    m_pages->addWidget(m_setup = new StudyPage(m_study));
    connect(m_setup, &StudyPage::assignRequested, this, [this] {
        m_showTeam->trigger();
        m_team->assign();
    });
    connect(m_setup, &StudyPage::importRequested, this, &StudyView::importRequested);
    connect(m_setup, &StudyPage::exportRequested, this, [this] { emit exportRequested(); });
    connect(m_setup, &StudyPage::dataChanged, this,
            [this] { whenNoDialogIsOpen(this, [this] { reload(); }); });
    connect(m_setup, &StudyPage::setupChanged, m_annotate, &AnnotatePage::reload);
    connect(m_setup, &StudyPage::labelAsRequested, this, [this](const QString& name) {
        m_annotate->setAnnotator(name);
        m_showAnnotate->trigger();
    });
    connect(m_setup, &StudyPage::annotatorRenamed, this, [this](const QString& from, const QString& to) {
        if (from != m_annotate->annotator())
            return;
        m_gate->rename(to);
        m_annotate->setAnnotator(to);
    });
    return m_setup;
}

} // namespace secondturn
