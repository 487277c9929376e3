#include "ui/browse/detailpane.h"

#include "models/report/querydetail.h"
#include "storage/search/bookmarks.h"
#include "storage/search/search.h"
#include "ui/browse/editdialog.h"
#include "ui/text/articleview.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/flowlayout.h"
#include "ui/window/actions.h"

#include <QLineEdit>

namespace secondturn {

DetailPane::DetailPane(std::shared_ptr<Study> study)
    : m_study(std::move(study))
    , m_star(makeButton({}, "star"))
    , m_note(new QLineEdit)
    , m_problem(makeParagraph({}, TextRole::Error))
    , m_text(new ArticleView("detail", Tr::tr("The query and its labels")))
{
    QPushButton* copy = makeButton(Tr::tr("Copy as Markdown"), "copyMarkdown");
    QPushButton* edit = makeButton(Tr::tr("Edit…"), "editQuery");
    m_star->setToolTip(Tr::tr("%1, in the table").arg(keyText(Action::Star)));
    m_note->setObjectName("note");
    m_note->setPlaceholderText(Tr::tr("Your note on this query"));
    m_note->setAccessibleName(m_note->placeholderText());

    m_problem->hide();
    m_tools = widgetOf(new FlowLayout({m_star, {m_note, 1}, edit, copy}));
    hold(column({m_tools, m_problem, {m_text, 1}}, 6));
    m_saveTimer.setSingleShot(true);
    m_saveTimer.setInterval(std::chrono::milliseconds(500));

    connect(m_star, &QPushButton::clicked, this, &DetailPane::starRequested);
    connect(edit, &QPushButton::clicked, this, [this] {
        if (EditDialog(this, m_study, *m_shown, m_setup.taxonomy).exec() == QDialog::Accepted)
            emit edited();
    });
    connect(copy, &QPushButton::clicked, this, &DetailPane::copyRequested);
    connect(m_note, &QLineEdit::editingFinished, this, &DetailPane::noteFinished, Qt::QueuedConnection);
    connect(&m_saveTimer, &QTimer::timeout, this, &DetailPane::flush);
    connect(m_note, &QLineEdit::textEdited, this, [this](const QString& note) {
        m_unsavedNotes[m_shown->query.key] = note.trimmed();
        m_saveTimer.start();
    });
    render();
}

std::optional<Key> DetailPane::query() const
{
    return m_shown ? std::optional(m_shown->query.key) : std::nullopt;
}

bool DetailPane::flush()
{
    if (m_unsavedNotes.empty())
        return true;
    try {
        for (const auto& [query, note] : m_unsavedNotes)
            setNote(*m_study, query, note);
    } catch (const Error& error) {
        showText(m_problem, Tr::tr("The note is not saved yet. %1").arg(messageOf(error)));
        return false;
    }
    m_unsavedNotes.clear();
    m_problem->hide();
    emit noteSaved();
    return true;
}

void DetailPane::display(std::optional<Key> query, const StudySetup& setup, const QString& otherwise)
{
    flush();
    m_setup = setup;
    m_otherwise = otherwise;
    m_shown.reset();
    try {
        if (query)
            m_shown = readQuery(*m_study, *query);
    } catch (const Error& error) {
        m_otherwise = messageOf(error);
    }
    const QString note = !m_shown                          ? QString()
                         : m_unsavedNotes.contains(*query) ? m_unsavedNotes[*query]
                                                           : m_shown->bookmark.note;
    if (note != m_note->text().trimmed())
        m_note->setText(note);
    render();
}

void DetailPane::render()
{
    constexpr qsizetype longestText = 2000;
    m_tools->setHidden(!m_shown);
    m_star->setText(isStarred() ? Tr::tr("★ Starred") : Tr::tr("☆ Star"));
    if (m_shown)
        m_text->display(
            detailOf(*m_shown, m_setup, {.longestText = longestText, .firstSystem = m_firstSystem}));
    else
        m_text->displayNote(m_otherwise);
}

} // namespace secondturn
