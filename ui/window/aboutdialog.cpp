#include "ui/window/aboutdialog.h"

#include "models/common/tr.h"
#include "storage/files/resource.h"
#include "ui/text/articleview.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/formdialog.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/tabrow.h"

#include <QApplication>
#include <QPlainTextEdit>
#include <QStackedWidget>

namespace secondturn {

namespace {

Article credits()
{
    Article article;
    for (
        const QString& paragraph :
        {Tr::tr(
             "Double-turn preference labelling is from Zhang, Knox and Choi (ICLR 2025). The default taxonomy follows CLAMBER (Zhang, Qin et al. 2024), and the one for tool use NoisyToolBench (Wang et al. 2024)."),
         Tr::tr(
             "All translations were made by a model, and no native speaker has checked them. The demo's text is model-written and its labels are simulated."),
         Tr::tr(
             "SecondTurn is free software under the GNU General Public License, version 3 or later, and comes with no warranty. It is built on these libraries:")})
        article.add(Prose{{paragraph}});

    const std::pair<QString, QString> libraries[] = {{"Qt " + QString(qVersion()), "LGPL-3.0"},
                                                     {"SQLite", Tr::tr("public domain")},
                                                     {"QCustomPlot", "GPL-3.0-or-later"},
                                                     {"QtKeychain", "BSD-2-Clause, BSD-3-Clause"},
                                                     {"libarchive", "BSD-2-Clause"},
                                                     {"uchardet", "LGPL-2.1-or-later"},
                                                     {"nlohmann/json", "MIT"},
                                                     {"MD4C", "MIT"},
                                                     {"Boost", "BSL-1.0"},
                                                     {"Eigen", "MPL-2.0"},
                                                     {"cereal", "BSD-3-Clause"},
                                                     {"jemalloc", "BSD-2-Clause"},
                                                     {"libxlsxwriter", "BSD-2-Clause"},
                                                     {"Apache Arrow", "Apache-2.0"},
                                                     {"OpenSSL", "Apache-2.0"},
                                                     {"zlib", "Zlib"}};
    for (const auto& [name, licence] : libraries)
        article.add(Prose{{name + "  ", Ink::Strong}, {licence, Ink::Muted}});
    return article;
}

} // namespace

void showAbout(QWidget* parent)
{
    FormDialog dialog(parent, Tr::tr("About SecondTurn"), Tr::tr("Close"), FormDialog::Buttons::One);
    QLabel* logo = makeLabel();
    logo->setPixmap(QApplication::windowIcon().pixmap(3 * dialog.fontMetrics().height()));

    auto* creditsView = new ArticleView("credits", Tr::tr("Credits"));
    creditsView->display(credits());
    QPlainTextEdit* licence = makeReadOnlyText("licence", Tr::tr("Licence"));
    licence->setPlainText(resourceText("manual/LICENSE"));
    auto* tabs = new TabRow;
    tabs->addTab(creditsView->accessibleName(), "creditsTab", new Panel(column({creditsView})));
    tabs->addTab(licence->accessibleName(), "licenceTab", licence);

    dialog.setContent(
        column({row({logo,
                     {column({makeLabel("SecondTurn " + QApplication::applicationVersion(), TextRole::Title),
                              makeParagraph(Tr::tr("Label clarification dialogues by playing the user."),
                                            TextRole::Muted)},
                             0),
                      1}},
                    14),
                tabs,
                {tabs->pages(), 1}},
               12));
    dialog.setSizeInLines(42, 38);
    dialog.acceptButton()->setFocus();
    dialog.exec();
}

} // namespace secondturn
