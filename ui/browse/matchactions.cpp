#include "ui/browse/matchactions.h"

#include "models/common/tr.h"
#include "storage/history/withdrawal.h"
#include "storage/import/scorefile.h"
#include "storage/search/bookmarks.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/waitdialog.h"

#include <QMenu>

namespace secondturn {

bool askToServeFirst(QWidget* parent, Study& study, const std::vector<Key>& queries)
{
    QString limits;
    return showingErrors(parent, [&] { limits = limitsOfServingFirst(study); }) &&
           confirm(
               parent,
               (Tr::tr(
                    "Put %Ln query(s) at the front of the queue? The labelled queries will then not be a random sample. You can undo this under Study ▸ History.",
                    nullptr, static_cast<int>(queries.size())) +
                ' ' + limits)
                   .trimmed(),
               Tr::tr("Serve Them First")) &&
           WaitDialog(parent, Tr::tr("Saving…")).await([&](const JobControl& control) {
               return serveFirst(study, queries, control);
           });
}

MatchActions::MatchActions(std::shared_ptr<Study> study, const Queries& matches, const Queries& selected)
    : QPushButton(Tr::tr("Change"))
    , m_study(std::move(study))
{
    setObjectName("matchActions");
    auto* menu = new QMenu(this);
    const auto add = [&](const char* name, const std::function<void()>& act) {
        QAction* action = menu->addAction(QString(), this, act);
        action->setObjectName(name);
        return action;
    };
    QAction* starAll = add("starMatches", [this, matches] { star(matches(), true); });
    QAction* unstarAll = add("unstarMatches", [this, matches] { star(matches(), false); });
    QAction* serveAll = add("serveMatches", [this, matches] {
        if (askToServeFirst(this, *m_study, matches()))
            emit dataChanged();
    });
    menu->addSeparator();
    QAction* withdrawSelected = add("withdrawSelected", [this, selected] { withdraw(selected()); });
    QAction* withdrawAll = add("withdrawMatches", [this, matches] { withdraw(matches()); });
    connect(menu, &QMenu::aboutToShow, this, [=] {
        const size_t count = matches().size();
        starAll->setText(Tr::tr("Star All That Match (%L1)").arg(count));
        unstarAll->setText(Tr::tr("Unstar All That Match (%L1)").arg(count));
        serveAll->setText(Tr::tr("Serve All That Match First (%L1)…").arg(count));
        withdrawSelected->setText(Tr::tr("Withdraw the Selected (%L1)…").arg(selected().size()));
        withdrawAll->setText(Tr::tr("Withdraw All That Match (%L1)…").arg(count));
    });
    setMenu(menu);
}

void MatchActions::star(const std::vector<Key>& queries, bool starred)
{
    const auto save = [&](const JobControl& control) {
        setStarred(*m_study, queries, starred, control);
        return true;
    };
    if (WaitDialog(this, Tr::tr("Saving…")).await(save))
        emit starsChanged();
}

void MatchActions::withdraw(const std::vector<Key>& queries)
{
    if (!confirm(
            this,
            Tr::tr(
                "Withdraw %Ln query(s)? They will no longer be served, counted or exported. Their labels are kept, and you can restore them under Study ▸ History.",
                nullptr, static_cast<int>(queries.size())),
            Tr::tr("Withdraw")))
        return;
    if (WaitDialog(this, Tr::tr("Saving…")).await([&](const JobControl& control) {
            return setQueriesWithdrawn(*m_study, queries, true, control);
        }))
        emit dataChanged();
}

} // namespace secondturn
