#include "ui/inquiry/auditpage.h"

#include "models/charts/inquirycharts.h"
#include "storage/import/scorefile.h"
#include "ui/analyze/sectionview.h"
#include "ui/browse/matchactions.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/flowlayout.h"
#include "ui/widgets/jobstatus.h"
#include "ui/widgets/waitdialog.h"

#include <QFileInfo>
#include <QPushButton>

namespace secondturn {

AuditPage::AuditPage(const std::shared_ptr<Study>& study)
    : InquiryPage(study)
    , m_subject(makeChoiceBox("subject"))
    , m_people(new QComboBox)
    , m_forJudges(widgetOf(labelled(Tr::tr("In place of"), m_people)))
{
    m_people->setObjectName("epsilon");
    m_people->addItem(Tr::tr("skilled annotators"), usualEpsilon);
    m_people->addItem(Tr::tr("experts"), 0.2);
    m_people->addItem(Tr::tr("a crowd"), 0.1);
    QPushButton* browse = makeButton(Tr::tr("Browse Its Mistakes"), "browseMistakes");
    QPushButton* serve = makeButton(Tr::tr("Serve Them First…"), "serveMistakes");
    QPushButton* add = makePrimaryButton(Tr::tr("Add Scores…"), "addScores");
    m_forScores = widgetOf(panes({browse, serve}, 10));
    arrange(new FlowLayout(
                {labelled(Tr::tr("Audit"), m_subject), m_forJudges, m_forScores, {status(), 1}, add}, 10),
            charts());
    m_forJudges->hide();
    m_forScores->hide();
    setFocusProxy(m_subject);

    for (const QComboBox* box : {m_subject, m_people})
        connect(box, &QComboBox::activated, this, &AuditPage::reload);
    connect(add, &QPushButton::clicked, this, &AuditPage::addScores);
    connect(browse, &QPushButton::clicked, this, [this] {
        emit listOpened(Tr::tr("The mistakes of %1, the worst first").arg(findings().scores.front().name),
                        mistakes(), findings().setup);
    });
    connect(serve, &QPushButton::clicked, this, [this] {
        if (askToServeFirst(this, *this->study(), mistakes()))
            emit dataChanged();
    });
}

std::vector<Key> AuditPage::mistakes() const
{
    std::vector<Key> queries;
    std::ranges::transform(findings().scores.front().mistakes, std::back_inserter(queries),
                           &ScoreAudit::Mistake::query);
    return queries;
}

Inquiry AuditPage::offer(const Subjects& subjects)
{
    QStringList items;
    for (const QString& judge : subjects.judges)
        items << Tr::tr("Judge: %1").arg(judge);
    for (const QString& score : subjects.scores)
        items << Tr::tr("Score: %1").arg(score);
    const QString all = Tr::tr("All scores, side by side");
    if (subjects.scores.size() > 1)
        items << all;
    refill(m_subject, items, all);
    if (!m_added.isEmpty())
        m_subject->setCurrentText(Tr::tr("Score: %1").arg(std::exchange(m_added, {})));
    const qsizetype chosen = m_subject->currentIndex();
    m_forJudges->setVisible(chosen >= 0 && chosen < subjects.judges.size());
    const bool isAll = chosen == subjects.judges.size() + subjects.scores.size();
    m_forScores->setVisible(chosen >= subjects.judges.size() && !isAll);
    m_forScores->setEnabled(false);
    if (chosen < 0)
        throw Error(Tr::tr(
            "There is nothing to audit yet. Let a model judge under Study ▸ Models, or export the candidates for a reward model to score, and add its scores here."));
    Inquiry inquiry;
    inquiry.epsilon = m_people->currentData().toDouble();
    inquiry.allScores = isAll;
    if (!isAll)
        (chosen < subjects.judges.size() ? inquiry.judges : inquiry.scores)
            << (subjects.judges + subjects.scores).at(chosen);
    return inquiry;
}

QStringList AuditPage::display()
{
    m_forScores->setEnabled(!findings().scores.empty() && !findings().scores.front().mistakes.empty());
    return sentencesOf(findings());
}

void AuditPage::addScores()
{
    const QString path = askFileToOpen(this, Tr::tr("Add Scores"), {});
    const QString name = path.isEmpty()
                             ? QString()
                             : askText(this, Tr::tr("Add Scores"), Tr::tr("Name"), QFileInfo(path).baseName())
                                   .value_or(QString())
                                   .trimmed();
    if (name.isEmpty())
        return;
    const auto added = WaitDialog(this, Tr::tr("Saving…")).await([&](const JobControl& control) {
        return importScores(*study(), path, name, {}, control);
    });
    if (!added)
        return;
    if (added->replaced > 0 || added->number == 0)
        showLines(this, Tr::tr("Add Scores"), added->describe(name));
    m_added = name;
    emit dataChanged();
}

} // namespace secondturn
