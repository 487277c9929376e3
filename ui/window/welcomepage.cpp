#include "ui/window/welcomepage.h"

#include "models/common/tr.h"
#include "ui/widgets/chip.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/scroller.h"
#include "ui/window/preferences.h"

#include <QApplication>
#include <QDir>
#include <QIcon>

namespace secondturn {

WelcomePage::WelcomePage()
    : m_recent(column({}, 2))
{
    const auto way = [this](QPushButton* button, const QString& explanation, void (WelcomePage::*signal)()) {
        button->setAutoDefault(true); // Enter presses it
        connect(button, &QPushButton::clicked, this, signal);
        return new Panel(column({button, makeParagraph(explanation, TextRole::Caption), Stretch()}, 10));
    };
    QPushButton* demo = makePrimaryButton(Tr::tr("Try the Demo"), "tryDemo");
    setFocusProxy(demo);
    QLayout* ways = panes(
        {{way(demo,
              Tr::tr(
                  "One task shows the idea in a minute. Its text is model-written and its labels are simulated."),
              &WelcomePage::demoRequested),
          1},
         {way(makeButton(Tr::tr("New Study from a File…"), "newStudy"),
              Tr::tr("Import queries and candidate responses. You can also drop a file on this window."),
              &WelcomePage::newStudyRequested),
          1},
         {way(makeButton(Tr::tr("Open a Study…"), "openStudy"),
              Tr::tr("A study is one file that holds the data and every label."),
              &WelcomePage::openRequested),
          1}},
        12);

    QLabel* logo = makeLabel();
    logo->setPixmap(QApplication::windowIcon().pixmap(44));
    QLabel* pitch = makeParagraph(
        Tr::tr(
            "At first sight, people prefer a confident guess to a good question. Here you play the user: answer the question, see where the conversation ends, and only then rank."),
        TextRole::Muted);
    pitch->setFont(scaledFont(1.2));
    QWidget* content = widgetOf(column(
        {row({logo, makeLabel(Tr::tr("SecondTurn"), TextRole::Title), Stretch()}, 12), pitch, ways, m_recent},
        22));
    content->setMaximumWidth(50 * fontMetrics().height());
    constexpr int takesTheRoom = 100;
    setLayout(column({new Scroller(padded(
        column({Stretch(), row({Stretch(), {content, takesTheRoom}, Stretch()}), Stretch()}), 20, 20))}));
}

void WelcomePage::showEvent(QShowEvent* /*event*/)
{
    clearLayout(m_recent);
    const QStringList paths = recentStudies();
    if (!paths.isEmpty())
        m_recent->addWidget(makeLabel(Tr::tr("Recent"), TextRole::Heading));
    for (const QString& path : paths) {
        const QFileInfo file(path);
        auto* chip = new Chip(file.completeBaseName(), {}, Chip::Look::Hint);
        chip->setObjectName("recent:" + file.fileName());
        connect(chip, &Chip::clicked, this, [this, path] { emit recentChosen(path); });
        m_recent->addLayout(
            row({{row({chip, Stretch()}), 1},
                 {makeParagraph(QDir::toNativeSeparators(file.path()), TextRole::Caption), 2}}));
    }
    setFocus();
}

} // namespace secondturn
