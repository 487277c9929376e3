#include "ui/browse/browsepage.h"

#include "models/report/querydetail.h"
#include "storage/search/bookmarks.h"
#include "storage/search/search.h"
#include "ui/browse/columnwidths.h"
#include "ui/browse/detailpane.h"
#include "ui/browse/facetlist.h"
#include "ui/browse/markbanner.h"
#include "ui/browse/matchactions.h"
#include "ui/browse/querytable.h"
#include "ui/browse/themelist.h"
#include "ui/browse/thememenu.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/filterbox.h"
#include "ui/widgets/flowlayout.h"
#include "ui/widgets/jobstatus.h"
#include "ui/widgets/savedfilters.h"
#include "ui/window/keymap.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QResizeEvent>
#include <QSettings>
#include <QShortcut>
#include <QSplitter>
#include <QTableView>

namespace secondturn {

namespace {

/** It remembers its place under `name`. */
QSplitter* split(const QString& name, Qt::Orientation orientation, QWidget* first, QWidget* second,
                 const QList<int>& sizes)
{
    auto* splitter = new QSplitter(orientation);
    splitter->addWidget(first);
    splitter->addWidget(second);
    splitter->setHandleWidth(10);
    splitter->setChildrenCollapsible(false);
    splitter->setObjectName(name);
    splitter->setSizes(sizes);
    splitter->restoreState(QSettings().value("splitters/" + name).toByteArray());
    QObject::connect(splitter, &QSplitter::splitterMoved, splitter,
                     [splitter, name] { QSettings().setValue("splitters/" + name, splitter->saveState()); });
    return splitter;
}

} // namespace

BrowsePage::BrowsePage(const std::shared_ptr<Study>& study)
    : m_study(study)
    , m_filter(new FilterBox)
    , m_status(new JobStatus)
    , m_export(makePrimaryButton(Tr::tr("Export…"), "exportSelection"))
    , m_actions(new MatchActions(
          study, [this] { return m_queries->queries(); }, [this] { return selectedQueries(); }))
    , m_problem(new Banner("problem"))
    , m_mark(new MarkBanner)
    , m_facets(new FacetList)
    , m_themeMenu(new ThemeMenu(
          study, [this] { return m_queries->queries(); }, [this] { return m_detail->query(); }))
    , m_themes(new ThemeList)
    , m_queries(new QueryTable(study, this))
    , m_table(new QTableView)
    , m_detail(new DetailPane(study))
{
    auto* saved = new SavedFilters(study, m_filter, [this] { return m_mark->scope() != nullptr; });

    setUpTable();
    setUpThemes();
    setLayout(
        column({new FlowLayout({{m_filter, 5}, {m_status, 1}, saved, m_themeMenu, m_actions, m_export}, 10),
                m_problem,
                m_mark,
                {split("rowsSplitter", Qt::Vertical, m_table,
                       split("lowerSplitter", Qt::Horizontal, widgetOf(column({m_facets, m_themes})),
                             m_detail, {isCramped() ? 4000 : 2400, 7600}),
                       {3800, 6200}),
                 1}}));
    setFocusProxy(m_table);

    connect(m_filter, &FilterBox::settled, this, &BrowsePage::reload);
    connect(m_mark, &MarkBanner::scopeChanged, this, &BrowsePage::reload);
    connect(m_mark, &MarkBanner::closed, this, [this] {
        m_table->setFocus();
        setExpression({});
    });
    connect(m_detail, &DetailPane::noteFinished, this, &BrowsePage::reload);
    connect(m_facets, &FacetList::toggled, this,
            [this](const QString& term) { setExpression(withTermToggled(m_filter->text(), term)); });
    connect(m_detail, &DetailPane::starRequested, this, &BrowsePage::toggleStar);
    connect(m_detail, &DetailPane::copyRequested, this, &BrowsePage::copySelection);
    connect(m_detail, &DetailPane::noteSaved, m_queries, &QueryTable::refresh);
    connect(m_detail, &DetailPane::edited, this, &BrowsePage::dataChanged);
    connect(m_actions, &MatchActions::dataChanged, this, &BrowsePage::dataChanged);
    connect(m_actions, &MatchActions::starsChanged, this, [this] {
        m_queries->refresh();
        showCurrent();
        reload();
    });
    connect(m_export, &QPushButton::clicked, this, &BrowsePage::exportSelection);
    m_status->follow(m_job, Tr::tr("Searching… %1%"));
}

void BrowsePage::setUpTable()
{
    m_table->setObjectName("queries");
    m_table->setAccessibleName(Tr::tr("Queries"));
    m_table->setModel(m_queries);
    makeRowsSelectable(m_table);
    m_table->setSelectionMode(QAbstractItemView::ExtendedSelection);
    QHeaderView* header = m_table->horizontalHeader();
    header->setMinimumSectionSize(fontMetrics().height());
    m_table->viewport()->installEventFilter(this);
    header->setSortIndicator(-1, Qt::AscendingOrder);
    header->setSortIndicatorShown(true);
    header->setSortIndicatorClearable(true);

    connect(header, &QHeaderView::sortIndicatorChanged, this, &BrowsePage::reload);
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            &BrowsePage::showCurrent);
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &BrowsePage::showSelectionSize);
    for (const auto& [key, slot] :
         {std::pair{KeyMap::saved().keysOf(Action::Star).value(0), &BrowsePage::toggleStar},
          std::pair{QKeySequence(QKeySequence::Copy), &BrowsePage::copySelection}})
        connect(new QShortcut(key, m_table, nullptr, nullptr, Qt::WidgetShortcut), &QShortcut::activated,
                this, slot);
}

void BrowsePage::setUpThemes()
{
    connect(m_themeMenu, &ThemeMenu::grouped, this,
            [this](const QString& title, const std::vector<Theme>& themes) {
                m_facets->hide();
                m_themes->display(title, themes);
            });
    connect(
        m_themeMenu, &ThemeMenu::found, this,
        [this](const QString& title, const std::vector<Key>& queries) { openList(title, queries, m_setup); });
    connect(m_themes, &ThemeList::chosen, this,
            [this](const QString& title, const std::vector<Key>& queries) {
                m_markSetup = m_setup;
                m_mark->open(title, queries);
            });
    const auto closeThemes = [this] {
        m_themes->hide();
        m_facets->show();
    };
    connect(m_themes, &ThemeList::closed, this, closeThemes);
    connect(m_mark, &MarkBanner::closed, this, closeThemes);
}

bool BrowsePage::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Resize && static_cast<QResizeEvent*>(event)->size().width() !=
                                               static_cast<QResizeEvent*>(event)->oldSize().width())
        fitBrowseColumns(*m_table);
    return false;
}

void BrowsePage::openList(const QString& title, const std::vector<Key>& queries, const StudySetup& setup)
{
    m_markSetup = setup;
    m_filter->clear();
    m_table->horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    m_queries->setQueries({}, m_setup);
    showCurrent();
    m_mark->open(title, queries);
}

void BrowsePage::showEvent(QShowEvent* /*event*/)
{
    reload();
}

bool BrowsePage::flush()
{
    return m_detail->flush();
}

void BrowsePage::openMark(const Chart& chart, Mark mark, const StudySetup& setup)
{
    m_markSetup = setup;
    // It leaves the same rows, and makes the counts and the detail speak of that system.
    const QString& system = chart.rows[mark.row].system;
    m_filter->setText(system.isEmpty() ? QString() : Facet{Facet::Field::System, system}.term());
    m_queries->setQueries({}, m_setup);
    showCurrent();
    m_mark->open(chart, mark);
}

void BrowsePage::setExpression(const QString& expression)
{
    m_filter->setText(expression);
    reload();
}

void BrowsePage::reload()
{
    if (!isVisible())
        return;
    flush();
    const auto fail = [this](const std::exception_ptr& failure) {
        m_firstRows.cancel();
        m_status->setText({});
        offerActions(false);
        m_problem->say(messageOf(failure), failureIs<Cancelled>(failure) ? Tone::Neutral : Tone::Bad);
    };
    try {
        SearchRequest request{Filter(m_filter->text(), m_mark->scope())};
        if (m_mark->scope()) {
            request.counted = m_markSetup.counted;
            request.ambiguity = m_markSetup.ambiguity;
            request.ranking = m_mark->ranking();
        }
        if (const QHeaderView* header = m_table->horizontalHeader();
            header->sortIndicatorSection() >= 0 && header->sortIndicatorSection() < header->count())
            request.order = m_queries->orderOf(header->sortIndicatorSection(),
                                               header->sortIndicatorOrder() == Qt::DescendingOrder);
        m_job.start([study = m_study,
                     request](const JobControl& control) { return searchStudy(*study, request, control); },
                    [this, filter = request.filter](const SearchResult& result) {
                        m_shownFilter = filter;
                        display(result);
                    },
                    fail);
        // The same filter again keeps its rows, and with them the reader's place.
        const bool isSame = request.filter.expression() == m_shownFilter.expression() &&
                            request.filter.scope() == m_shownFilter.scope() && !m_queries->queries().empty();
        m_firstRows.start(
            [study = m_study, request, limit = isSame || !request.ranking.empty() ? 0U : 30U](
                const JobControl& control) { return findFirst(*study, request, limit, control); },
            [this, isSame, filter = request.filter](const SearchResult& first) {
                if (isSame || !m_job.isRunning())
                    return;
                m_shownFilter = filter;
                offerActions(false);
                m_problem->hide();
                showRows(first);
            },
            [](const std::exception_ptr&) {}); // the whole search fails too, and says why
    } catch (const Error&) {
        m_job.abandon();
        fail(std::current_exception());
    }
}

void BrowsePage::display(const SearchResult& result)
{
    m_firstRows.cancel();
    m_problem->say(result.advice, Tone::Warning);
    m_status->setText(
        Tr::tr("%L1 of %Ln query(s)", nullptr, static_cast<int>(result.total)).arg(result.queries.size()));
    offerActions(!result.queries.empty());
    if (!result.queries.empty())
        m_queries->setScores({result.scores.begin(), result.scores.end()});
    m_table->setColumnHidden(static_cast<int>(QueryColumn::Ambiguous),
                             !result.facets.contains({Facet::Field::Is, idOf(Trait::Ambiguous)}) &&
                                 !result.facets.contains({Facet::Field::Is, idOf(Trait::Clear)}));
    m_table->setColumnHidden(static_cast<int>(QueryColumn::Tags),
                             std::ranges::none_of(result.facets, [](const auto& entry) {
                                 return entry.first.field == Facet::Field::Tag;
                             }));
    m_facets->display(result, m_shownFilter.expression());
    QStringList terms;
    for (const auto& [facet, count] : result.facets)
        terms << facet.term();
    std::ranges::transform(result.metaKeys, std::back_inserter(terms), metaField);
    for (const QString& name : result.scores)
        terms << "score." + name + '>';
    m_filter->offer(terms + answerTerms(result.setup.questions));
    showRows(result);
    fitBrowseColumns(*m_table);
}

void BrowsePage::showRows(const SearchResult& result)
{
    m_setup = result.setup;
    m_detail->putFirst(m_shownFilter.system());

    const auto before = std::ranges::find(result.queries, m_detail->query());
    m_queries->setQueries(result.queries, m_setup, m_shownFilter.system());
    if (!m_table->currentIndex().isValid())
        m_table->setCurrentIndex(m_queries->index(
            before == result.queries.end() ? 0 : static_cast<int>(before - result.queries.begin()), 0));
    showCurrent();
    showSelectionSize();
}

/** Not while the table holds only the first matches. */
void BrowsePage::offerActions(bool offered)
{
    m_actions->setEnabled(offered);
    m_themeMenu->setEnabled(offered);
    m_export->setEnabled(offered);
}

void BrowsePage::showCurrent()
{
    const QModelIndex current = m_table->currentIndex();
    m_detail->display(current.isValid() ? std::optional(m_queries->queries()[current.row()]) : std::nullopt,
                      m_setup, Tr::tr("No query matches."));
}

std::vector<Key> BrowsePage::selectedQueries() const
{
    std::vector<int> rows;
    for (const QItemSelectionRange& range : m_table->selectionModel()->selection()) {
        for (int line = range.top(); line <= range.bottom(); ++line)
            rows.push_back(line);
    }
    if (rows.empty() && m_table->currentIndex().isValid())
        rows.push_back(m_table->currentIndex().row());
    std::ranges::sort(rows);
    rows.erase(std::unique(rows.begin(), rows.end()), rows.end());
    std::vector<Key> queries;
    std::ranges::transform(rows, std::back_inserter(queries),
                           [this](int line) { return m_queries->queries()[line]; });
    return queries;
}

void BrowsePage::showSelectionSize()
{
    const size_t selected = selectedQueries().size();
    m_export->setText(selected > 1 ? Tr::tr("Export %L1 Selected…").arg(selected)
                      : m_queries->queries().size() < 2
                          ? Tr::tr("Export…")
                          : Tr::tr("Export These %L1…").arg(m_queries->queries().size()));
}

void BrowsePage::toggleStar()
{
    m_actions->star(selectedQueries(), !m_detail->isStarred());
}

void BrowsePage::copySelection()
{
    constexpr size_t mostCopied = 200;
    flush();
    showingErrors(this, [this] {
        const std::vector<Key> queries = selectedQueries();
        if (queries.size() > mostCopied)
            throw Error(
                Tr::tr("Up to %1 queries can be copied at a time. Export them instead.").arg(mostCopied));
        Article article;
        for (const Key query : queries) {
            const LabelledQuery labelled = readQuery(*m_study, query);
            article.add(Article::Heading{2, labelled.query.id});
            if (!labelled.bookmark.note.isEmpty())
                article.add(Prose{{Tr::tr("Note: %1").arg(labelled.bookmark.note)}});
            article.append(detailOf(labelled, m_setup));
        }
        QGuiApplication::clipboard()->setText(toMarkdown(article));
        m_status->setText(Tr::tr("Copied %Ln query(s)", nullptr, static_cast<int>(queries.size())));
    });
}

void BrowsePage::exportSelection()
{
    std::vector<Key> queries = selectedQueries();
    if (queries.size() < 2 && !m_shownFilter.scope())
        return emit exportRequested(m_shownFilter);
    if (queries.size() < 2)
        queries = m_queries->queries();
    std::ranges::sort(queries);
    emit exportRequested(Filter({}, std::make_shared<const std::vector<Key>>(queries)));
}

} // namespace secondturn
