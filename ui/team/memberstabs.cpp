// The two tabs that have a row for each annotator.

#include "models/team/teamtables.h"
#include "storage/tables/annotatorstore.h"
#include "storage/team/review.h"
#include "ui/team/teamtab.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/plaintable.h"

namespace secondturn {

QWidget* makeProgressTab(TeamDocument& document)
{
    QLabel* headline = makeParagraph();
    headline->setObjectName("headline");
    auto* members = new PlainTable("members", Tr::tr("Progress"));
    QObject::connect(&document, &TeamDocument::loaded, members, [&document, headline, members] {
        const TextTable table = progressTable(document.report);
        headline->setText(document.report.headline());
        members->display(table.header, table.rows);
    });
    return new Panel(column(
        {headline, members,
         makeParagraph(
             Tr::tr(
                 "People can label from a link under Share. Or assign the tasks, send everyone their pack, and merge what they hand in. If someone drops out, merge their work, assign again without them, and make new packs."),
             TextRole::Caption)},
        10));
}

QWidget* makeQualityTab(TeamDocument& document)
{
    auto* members = new PlainTable("quality", Tr::tr("Quality"));
    QLabel* evidence = makeParagraph();
    evidence->setObjectName("evidence");
    QPushButton* exclude = makeButton(Tr::tr("Exclude"), "exclude");
    QPushButton* accept = makeButton(Tr::tr("Accept"), "acceptFlags");
    const auto chosen = [&document, members]() -> const MemberProgress* {
        return members->current()
                   ? &std::next(document.report.members.begin(), static_cast<qsizetype>(*members->current()))
                          ->second
                   : nullptr;
    };
    QObject::connect(&document, &TeamDocument::loaded, members, [&document, members] {
        const TextTable table = qualityTable(document.report);
        members->display(table.header, table.rows);
    });
    QObject::connect(members, &PlainTable::currentMoved, evidence, [=] {
        QStringList lines;
        for (const auto& [flag, sentence] :
             chosen() ? chosen()->quality.flags() : std::map<QualityFlag, QString>())
            lines << sentence;
        evidence->setText(
            chosen() ? Tr::tr("%1: %2").arg(chosen()->annotator.name,
                                            lines.isEmpty() ? Tr::tr("Nothing stands out.") : lines.join(' '))
                     : QString());
        accept->setEnabled(chosen() && chosen()->flagged && !chosen()->annotator.excluded);
        accept->setText(accept->isEnabled() && chosen()->flagged->isAccepted
                            ? Tr::tr("Take Back the Acceptance")
                            : Tr::tr("Accept"));
        exclude->setEnabled(chosen());
        exclude->setText(chosen() && chosen()->annotator.excluded ? Tr::tr("Include Again")
                                                                  : Tr::tr("Exclude"));
    });
    QObject::connect(exclude, &QPushButton::clicked, exclude, [&document, chosen, exclude] {
        const Annotator annotator = chosen()->annotator;
        if (showingErrors(exclude,
                          [&] { setExcluded(*document.study, annotator.name, !annotator.excluded); }))
            emit document.changed();
    });
    QObject::connect(accept, &QPushButton::clicked, accept, [&document, chosen, accept] {
        const FlaggedAnnotator flagged = *chosen()->flagged;
        if (showingErrors(accept,
                          [&] { setShownFlagsAccepted(*document.study, flagged, !flagged.isAccepted); }))
            emit document.changed();
    });
    accept->setEnabled(false);
    exclude->setEnabled(false);
    return new Panel(column(
        {members, row({{evidence, 1}, accept, exclude}, 16),
         makeParagraph(
             Tr::tr(
                 "A flag is a reason to look at someone's work, not proof of a problem. No training set is written until you have excluded or accepted each flagged annotator. Excluding leaves their labels out of analyses and training sets. It deletes nothing, and both choices can be undone."),
             TextRole::Caption)},
        10));
}

} // namespace secondturn
