#include "ui/widgets/savedfilters.h"

#include "models/common/tr.h"
#include "models/common/unicode.h"
#include "models/filter/filter.h"
#include "storage/search/bookmarks.h"
#include "ui/widgets/dialogs.h"

#include <QLineEdit>
#include <QMenu>

namespace secondturn {

SavedFilters::SavedFilters(std::shared_ptr<Study> study, QLineEdit* filter,
                           std::function<bool()> isNarrowedToAMark)
    : QPushButton(Tr::tr("Saved Filters"))
    , m_study(std::move(study))
    , m_filter(filter)
    , m_isNarrowedToAMark(std::move(isNarrowedToAMark))
{
    setObjectName("savedFilters");
    setAutoDefault(false);
    setMenu(new QMenu(this));
    connect(menu(), &QMenu::aboutToShow, this, [this] { showingErrors(this, [this] { fillMenu(); }); });
}

void SavedFilters::fillMenu()
{
    const auto shown = [](const QString& name) { return excerpt(name).replace('&', "&&"); };
    const std::map<QString, QString> saved = readSavedFilters(*m_study);
    const QString current = m_filter->text().trimmed();
    menu()->clear();
    for (const auto& entry : saved)
        menu()->addAction(shown(entry.first), this, [this, entry] {
            m_filter->setText(entry.second);
            emit m_filter->returnPressed();
        });
    menu()->addSeparator();
    menu()
        ->addAction(Tr::tr("Save This Filter…"), this, &SavedFilters::saveCurrent)
        ->setEnabled(!current.isEmpty());
    for (const auto& entry : saved) {
        if (entry.second == current)
            menu()->addAction(Tr::tr("Delete “%1”").arg(shown(entry.first)), this, [this, entry] {
                showingErrors(this, [&] { deleteSavedFilter(*m_study, entry.first); });
            });
    }
}

void SavedFilters::saveCurrent()
{
    if (m_isNarrowedToAMark && m_isNarrowedToAMark() &&
        !confirm(
            this,
            Tr::tr(
                "A saved filter keeps only its text, not what you chose in the chart. To keep exactly these queries, select and star them."),
            Tr::tr("Save the Text")))
        return;
    showingErrors(this, [this] {
        const QString expression = Filter(m_filter->text()).expression();
        const QString name = askText(this, Tr::tr("Save This Filter"), Tr::tr("Name"), expression)
                                 .value_or(QString())
                                 .trimmed();
        const bool isTaken = readSavedFilters(*m_study).contains(name);
        if (!name.isEmpty() &&
            (!isTaken ||
             confirm(this, Tr::tr("There is already a filter called “%1”.").arg(name), Tr::tr("Replace It"))))
            saveFilter(*m_study, name, expression);
    });
}

} // namespace secondturn
