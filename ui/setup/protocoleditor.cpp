#include "models/common/containers.h"
#include "models/common/tr.h"
#include "storage/tables/scorestore.h"
#include "ui/setup/editors.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/scroller.h"

#include <QCheckBox>
#include <QSpinBox>

namespace secondturn {

namespace {

QLayout* protocolSwitch(SetupDocument& document, bool Protocol::*member, const char* name,
                        const QString& text, const QString& explanation)
{
    auto* box = new QCheckBox(text);
    box->setObjectName(name);
    QObject::connect(&document, &SetupDocument::loaded, box,
                     [&document, box, member] { box->setChecked(document.setup().protocol.*member); });
    QObject::connect(box, &QCheckBox::clicked, box, [&document, member](bool on) {
        document.change([&](StudySetup& setup) { setup.protocol.*member = on; });
    });
    return column({wrappingSwitch(box), makeParagraph(explanation, TextRole::Caption)}, 2);
}

QLayout* protocolNumber(SetupDocument& document, int Protocol::*member, const char* name, const QString& text,
                        const QString& explanation)
{
    const ProtocolNumber& range = *findBy(protocolNumbers, &ProtocolNumber::member, member);
    QSpinBox* box = makeSpinBox(text, range.lowest, range.highest, range.lowest);
    box->setObjectName(name);
    QObject::connect(&document, &SetupDocument::loaded, box,
                     [&document, box, member] { box->setValue(document.setup().protocol.*member); });
    QObject::connect(box, &QSpinBox::valueChanged, box, [&document, member](int value) {
        if (value != document.setup().protocol.*member)
            document.change([&](StudySetup& setup) { setup.protocol.*member = value; });
    });
    return column({row({box, {makeParagraph(text), 1}}), makeParagraph(explanation, TextRole::Caption)}, 2);
}

QLayout* orderingScoreBox(SetupDocument& document)
{
    auto* box = new QComboBox;
    box->setObjectName("orderByScore");
    QObject::connect(&document, &SetupDocument::loaded, box, [&document, box] {
        const QString chosen = document.setup().protocol.orderScore;
        QStringList names;
        showingErrors(box, [&] { names = readScoreNames(*document.study()) << chosen; });
        names.removeDuplicates();
        names.removeAll(QString());
        box->clear();
        box->addItems(QStringList{Tr::tr("no score")} + names);
        box->setCurrentIndex(static_cast<int>(names.indexOf(chosen)) + 1);
    });
    QObject::connect(box, &QComboBox::activated, box, [&document, box](int index) {
        document.change([name = index > 0 ? box->itemText(index) : QString()](StudySetup& setup) {
            setup.protocol.orderScore = name;
        });
    });
    return labelled(Tr::tr("Highest first by"), box);
}

} // namespace

QWidget* makeProtocolEditor(SetupDocument& document)
{
    QLayout* switches = column(
        {makeLabel(Tr::tr("Steps"), TextRole::Heading),
         protocolSwitch(document, &Protocol::tagging, "tagging",
                        Tr::tr("Ask how ambiguous the query is, and why"),
                        Tr::tr("With the other three steps off, the study is for tagging alone.")),
         protocolSwitch(
             document, &Protocol::firstImpression, "firstImpression", Tr::tr("Ask for a first impression"),
             Tr::tr(
                 "A ranking made before the intent is shown. It is the single-turn label, kept for comparison.")),
         protocolSwitch(
             document, &Protocol::rolePlay, "rolePlay", Tr::tr("Have annotators play the user"),
             Tr::tr("If this is off, the responses are ranked once as they are, and no intent is shown.")),
         protocolSwitch(document, &Protocol::ranking, "ranking", Tr::tr("Ask for a final ranking"),
                        Tr::tr("Preference pairs are made from it.")),
         protocolSwitch(
             document, &Protocol::goldAnswers, "goldAnswers",
             Tr::tr("Show the gold answer where no final answer was recorded"),
             Tr::tr(
                 "The gold answer is the best case, so it makes questions look better. It is always marked as gold.")),
         protocolSwitch(document, &Protocol::writtenAnswers, "writtenAnswers",
                        Tr::tr("Let annotators write a missing final answer"),
                        Tr::tr("The answer is stored as the annotator's.")),
         protocolSwitch(document, &Protocol::tips, "tips", Tr::tr("Explain each step"),
                        Tr::tr("A line above the task, for people who are new to the protocol.")),
         Stretch()},
        16);
    QLayout* numbers = column(
        {makeLabel(Tr::tr("Tasks"), TextRole::Heading),
         protocolNumber(document, &Protocol::intentsPerQuery, "intentsPerQuery",
                        Tr::tr("intents per query, at most"),
                        Tr::tr("The highest weights are played, one task per intent.")),
         protocolNumber(
             document, &Protocol::candidatesPerTask, "candidatesPerTask",
             Tr::tr("candidates per task, at most"),
             Tr::tr(
                 "Extra candidates go into further rounds of tasks. A set that already has a label stays as it is.")),
         protocolNumber(document, &Protocol::turnsPerPlay, "turnsPerPlay",
                        Tr::tr("replies to a live or simulated assistant, at most"),
                        Tr::tr("A further question continues the dialogue, up to this limit.")),
         protocolNumber(
             document, &Protocol::overlap, "labelsPerTask",
             Tr::tr("labels per task, for people with no assignment"),
             Tr::tr("Each missing label is then reserved for one person at a time. 0 sets no limit.")),
         protocolNumber(document, &Protocol::idleSeconds, "idleSeconds",
                        Tr::tr("seconds without input count as idle"),
                        Tr::tr("Such a pause is left out of the time on task.")),
         protocolNumber(document, &Protocol::seed, "seed", Tr::tr("seed"),
                        Tr::tr("The seed decides how candidates are sampled and cards are ordered.")),
         makeLabel(Tr::tr("Order of the queue"), TextRole::Heading),
         protocolSwitch(
             document, &Protocol::randomOrder, "randomOrder", Tr::tr("Serve the queries in random order"),
             Tr::tr(
                 "What is labelled so far is then a fair sample. Any other order biases the figures of an unfinished study.")),
         protocolSwitch(document, &Protocol::disagreementFirst, "disagreementFirst",
                        Tr::tr("Serve first the queries whose sampled answers differ most"),
                        Tr::tr("This takes effect once you have sampled answers under Models.")),
         orderingScoreBox(document), Stretch()},
        16);
    return new Panel(column({new Scroller(panes({{switches, 1}, {numbers, 1}}, 32))}));
}

} // namespace secondturn
