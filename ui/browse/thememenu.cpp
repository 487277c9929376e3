#include "ui/browse/thememenu.h"

#include "models/common/unicode.h"
#include "storage/assistant/access.h"
#include "storage/assistant/embedder.h"
#include "storage/search/likeness.h"
#include "storage/search/search.h"
#include "storage/tables/setupstore.h"
#include "ui/assistant/approval.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/formdialog.h"
#include "ui/widgets/waitdialog.h"

#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QSettings>

namespace secondturn {

ThemeMenu::ThemeMenu(std::shared_ptr<Study> study, std::function<QueryKeys()> matches,
                     std::function<std::optional<Key>()> current)
    : QPushButton(Tr::tr("Themes"))
    , m_study(std::move(study))
    , m_matches(std::move(matches))
    , m_current(std::move(current))
{
    setObjectName("themeMenu");
    setMenu(new QMenu(this));
    const auto add = [this](const char* name, const QString& text, const std::function<void()>& act) {
        QAction* action = menu()->addAction(text, this, act);
        action->setObjectName(name);
        return action;
    };
    add("groupByTheme", Tr::tr("Group These by Theme"),
        [this] { group(Tr::tr("Themes"), &TextSpace::themes); });
    add("nearDuplicates", Tr::tr("Find Near Duplicates Among These"),
        [this] { group(Tr::tr("Near duplicates"), &TextSpace::nearDuplicates); });
    add("moreLikeThis", Tr::tr("More Like This One"), [this] { findAlike(); });
    menu()->addSeparator();
    QAction* byWords = add("byWords", Tr::tr("Compare by Words"), [this] { m_embedder.reset(); });
    QAction* byEmbeddings =
        add("byEmbeddings", Tr::tr("Compare by Embeddings…"), [this] { chooseEmbeddings(); });
    connect(menu(), &QMenu::aboutToShow, this, [this, byWords, byEmbeddings] {
        for (QAction* action : {byWords, byEmbeddings}) {
            action->setCheckable(true);
            action->setChecked((action == byWords) == !m_embedder);
        }
    });
}

void ThemeMenu::group(const QString& title, std::vector<Theme> (TextSpace::*find)(const JobControl&) const)
{
    const auto themes =
        WaitDialog(this, Tr::tr("Computing…"))
            .await([this, find, queries = m_matches()](const JobControl& control) {
                return std::invoke(find,
                                   readTextSpace(*m_study, queries, m_embedder.get(), control.part(0, 0.5)),
                                   control.part(0.5, 1));
            });
    if (themes && themes->empty())
        showLines(this, title, {Tr::tr("Nothing was found.")});
    else if (themes)
        emit grouped(title, *themes);
}

void ThemeMenu::findAlike()
{
    constexpr size_t mostListed = 50;
    const std::optional<Key> query = m_current();
    if (!query)
        return;
    const auto alike = WaitDialog(this, Tr::tr("Searching…")).await([&](const JobControl& control) {
        return Theme{readQuery(*m_study, *query).query.text,
                     readTextSpace(*m_study, {}, m_embedder.get(), control).like(*query, mostListed)};
    });
    if (alike)
        emit found(Tr::tr("Most like “%1”").arg(excerpt(alike->title, 100)), alike->queries);
}

void ThemeMenu::chooseEmbeddings()
{
    constexpr const char* modelSetting = "embeddingModel";
    std::vector<Endpoint> endpoints;
    if (!showingErrors(this, [&] { endpoints = readSetup(*m_study).endpoints; }))
        return;
    if (endpoints.empty())
        return showError(this, Tr::tr("Embeddings come from a server. Add one under Study ▸ Models first."));
    FormDialog dialog(this, Tr::tr("Compare by Embeddings"), Tr::tr("Use It"));
    auto* server = new QComboBox;
    for (const Endpoint& each : endpoints)
        server->addItem(each.title());
    auto* model = new QLineEdit(QSettings().value(modelSetting).toString());
    model->setObjectName("embeddingModel");
    model->setPlaceholderText(Tr::tr("The endpoint's own model"));
    QFormLayout* form = makeFormLayout();
    form->addRow(Tr::tr("Endpoint"), server);
    form->addRow(Tr::tr("Embedding model"), model);
    dialog.setContent(column({form, makeParagraph(Tr::tr("The texts of the queries are sent to this server."),
                                                  TextRole::Caption)}));
    if (dialog.exec() != QDialog::Accepted)
        return;
    Endpoint endpoint = endpoints[server->currentIndex()];
    if (!model->text().trimmed().isEmpty())
        endpoint.model = model->text().trimmed();
    QSettings().setValue(modelSetting, model->text().trimmed());
    if (askToApprove(this, {endpoint}))
        withKey(
            endpoint.address, this,
            [this, endpoint](const QString& key) {
                showingErrors(this, [&] { m_embedder = std::make_shared<Embedder>(endpoint, key); });
            },
            [this](const ChatError& error) { showError(this, messageOf(error)); });
}

} // namespace secondturn
