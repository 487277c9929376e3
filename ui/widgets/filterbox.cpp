#include "ui/widgets/filterbox.h"

#include "models/common/tr.h"
#include "models/filter/filter.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QKeyEvent>
#include <QStringListModel>

namespace secondturn {

FilterBox::FilterBox()
    : m_terms(new QStringListModel(this))
    , m_completer(new QCompleter(m_terms, this))
{
    setObjectName("filter");
    setAccessibleName(Tr::tr("Filter"));
    setPlaceholderText(Tr::tr("Filter: words, tag:when, system:…"));
    setClearButtonEnabled(true);
    m_completer->setWidget(this);
    m_completer->setCaseSensitivity(Qt::CaseInsensitive);
    m_completer->setMaxVisibleItems(12);
    m_completer->popup()->setObjectName("completions");
    m_pause.setSingleShot(true);
    m_pause.setInterval(std::chrono::milliseconds(250));

    QStringList terms;
    const std::pair<Facet::Field, QStringList> vocabularies[] = {{Facet::Field::Case, idsOf<Case>()},
                                                                 {Facet::Field::Is, idsOf<Trait>()},
                                                                 {Facet::Field::Status, idsOf<Status>()},
                                                                 {Facet::Field::Kind, idsOf<Kind>()},
                                                                 {Facet::Field::Outcome, idsOf<Outcome>()}};
    for (const auto& [field, ids] : vocabularies) {
        for (const QString& id : ids)
            terms << Facet{field, id}.term();
    }
    offer(terms);

    connect(this, &QLineEdit::textEdited, this, [this] {
        m_pause.start();
        showCompletions();
    });
    connect(&m_pause, &QTimer::timeout, this, [this] {
        if (!m_completer->popup()->isVisible()) // a half-typed term is no mistake yet
            emit settled();
        else
            m_pause.start();
    });
    connect(this, &QLineEdit::returnPressed, this, [this] {
        m_pause.stop();
        emit settled();
    });
    connect(m_completer, qOverload<const QString&>(&QCompleter::activated), this,
            [this](const QString& term) {
                const int start = static_cast<int>(termStart());
                setSelection(start, cursorPosition() - start);
                insert(term.endsWith(':') || term.endsWith('>') ? term : term + ' ');
            });
}

void FilterBox::offer(const QStringList& terms)
{
    QStringList all = m_terms->stringList() + terms;
    all.removeDuplicates();
    if (all.size() != m_terms->rowCount())
        m_terms->setStringList(all);
}

qsizetype FilterBox::termStart() const
{
    qsizetype start = text().left(cursorPosition()).lastIndexOf(' ') + 1;
    while (start < cursorPosition() && (text().at(start) == '-' || text().at(start) == '('))
        ++start;
    return start;
}

void FilterBox::showCompletions()
{
    const QString typed = text().mid(termStart(), cursorPosition() - termStart());
    m_completer->setCompletionPrefix(typed);
    const bool isWhole = m_completer->completionCount() == 1 && m_completer->currentCompletion() == typed;
    if (typed.size() < 2 || isWhole || m_completer->completionCount() == 0)
        m_completer->popup()->hide();
    else
        m_completer->complete();
}

void FilterBox::keyPressEvent(QKeyEvent* event)
{
    const bool accepts =
        event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter || event->key() == Qt::Key_Tab;
    if (accepts && m_completer->popup()->isVisible())
        event->ignore(); // the completer takes it
    else
        QLineEdit::keyPressEvent(event);
}

} // namespace secondturn
