#include "ui/transfer/rewordingdialog.h"

#include "models/common/tr.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/formdialog.h"
#include "ui/widgets/waitdialog.h"

#include <QPushButton>
#include <QRadioButton>

namespace secondturn {

std::optional<ImportOptions> askAboutRewording(QWidget* parent, const QString& studyPath,
                                               const QStringList& files, ImportOptions options)
{
    options.onRewording = OnRewording::Update;
    const std::optional<ImportReport> trial =
        WaitDialog(parent, Tr::tr("Comparing…")).await([&](const JobControl& control) {
            return tryImport(studyPath, files, options, control);
        });
    if (!trial)
        return std::nullopt;
    const ImportCounts& counts = trial->added;
    QStringList lines;
    for (const TextCorrection& each : counts.corrections)
        lines << each.query + "\n−  " + each.before + "\n+  " + each.after;
    if (const qint64 more = counts.correctedTexts - std::ssize(counts.corrections); more > 0)
        lines << Tr::tr("%Ln more text(s)", nullptr, static_cast<int>(more));
    if (lines.isEmpty() || counts.updatedQueries > 0)
        lines << Tr::tr("Gold labels, weights, kinds or meta differ.");

    FormDialog dialog(parent, Tr::tr("The File Differs from the Study"), Tr::tr("Import"));
    QPlainTextEdit* differences = makeReadOnlyText("differences", Tr::tr("The study's text and the file's"));
    differences->setPlainText(lines.join("\n\n"));
    const auto option = [&](const char* name, const QString& text) {
        auto* button = new QRadioButton(text);
        button->setObjectName(name);
        QObject::connect(button, &QRadioButton::toggled, dialog.acceptButton(),
                         [&dialog] { dialog.acceptButton()->setEnabled(true); });
        return button;
    };
    QRadioButton* keep =
        option("keepLabels", Tr::tr("Correct the study. The meaning is the same, so keep the labels"));
    QRadioButton* reopen =
        option("reopenTasks", Tr::tr("Correct the study. Set the labels aside, and reopen their tasks"));
    QRadioButton* add = option("addBeside", Tr::tr("Add them as further intents and candidates"));
    dialog.setContent(column(
        {makeLabel(Tr::tr("The study's text (−) and the file's (+)"), TextRole::Caption),
         {differences, 1},
         makeParagraph(
             counts.setAside.isEmpty()
                 ? Tr::tr(
                       "The study has no labels on the old text, but packs that you have sent out may have some.")
                 : Tr::tr("Labels were made on the old text: %1.").arg(describe(counts.setAside))),
         keep,
         reopen,
         add}));
    dialog.setSizeInLines(44, 26);
    dialog.acceptButton()->setEnabled(false);
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    options.onRewording = add->isChecked() ? OnRewording::Add : OnRewording::Update;
    options.keepsLabels = keep->isChecked();
    return options;
}

} // namespace secondturn
