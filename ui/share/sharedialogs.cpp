#include "ui/share/sharedialogs.h"

#include "models/common/random.h"
#include "storage/tables/setupstore.h"
#include "ui/assistant/approval.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"

#include <QApplication>
#include <QClipboard>
#include <QFormLayout>
#include <QLineEdit>
#include <QSettings>
#include <QSpinBox>

namespace secondturn {

namespace {

template <typename Control>
Control* addField(QFormLayout* form, const QString& label, const char* name, Control* control)
{
    control->setObjectName(name);
    control->setAccessibleName(label);
    form->addRow(makeLabel(label), control);
    return control;
}

/** It stays open, and says why, for as long as `take` throws. */
class CheckedDialog : public FormDialog
{
public:
    using FormDialog::FormDialog;

    void accept() override
    {
        try {
            take();
            FormDialog::accept();
        } catch (const std::exception& error) {
            problem->setText(messageOf(error));
            fit();
        }
    }

    std::function<void()> take;
    QLabel* problem = makeParagraph({}, TextRole::Error);
};

enum class Reach { ThisComputer, PlainNetwork, EncryptedNetwork };

QString remarkOn(Reach reach)
{
    switch (reach) {
    case Reach::ThisComputer:
        return Tr::tr(
            "Others can connect only through a tunnel or a proxy that you set up. Enter its address as the address for the links.");
    case Reach::PlainNetwork:
        return Tr::tr(
            "Anyone who can listen in on this network could read the tasks and use the links. Choose this only on a network that you trust.");
    case Reach::EncryptedNetwork: break;
    }
    return Tr::tr(
        "Give the paths of a certificate and its key in PEM, and the address that the certificate is for.");
}

} // namespace

std::optional<Sharing> askAndShare(QWidget* parent, const std::shared_ptr<Study>& study,
                                   const std::function<void(const QString&)>& warn)
{
    QSettings last; // so that the links that are out work again
    last.beginGroup(contentId("sharing/", {study->path()}));
    const StudySetup setup = readSetup(*study);
    CheckedDialog dialog(parent, Tr::tr("Share the Study"), Tr::tr("Start Sharing"));
    QFormLayout* form = makeFormLayout();
    auto* reach = addField(form, Tr::tr("Who can connect"), "reach", new QComboBox);
    reach->addItems({Tr::tr("This computer only"), Tr::tr("The network, unencrypted"),
                     Tr::tr("The network, with a certificate")});
    QLabel* remark = makeParagraph({}, TextRole::Caption);
    form->addRow(remark);
    auto* certificate = addField(form, Tr::tr("Certificate"), "certificate",
                                 new QLineEdit(last.value("certificate").toString()));
    auto* key = addField(form, Tr::tr("Private key"), "key", new QLineEdit(last.value("key").toString()));
    auto* port = addField(form, Tr::tr("Port"), "port",
                          makeSpinBox({}, 0, 65535, last.value("port", defaultPort).toInt()));
    auto* address = addField(form, Tr::tr("Address for the links"), "address",
                             new QLineEdit(last.value("address").toString()));
    address->setPlaceholderText(Tr::tr("This computer's own"));
    auto* overlap = addField(form, Tr::tr("Labels for each task"), "overlap",
                             makeSpinBox({}, 0, 1000, setup.protocol.overlap));
    overlap->setSpecialValueText(Tr::tr("No limit"));
    const auto chosen = [reach] { return static_cast<Reach>(reach->currentIndex()); };
    const auto showReach = [=] {
        remark->setText(remarkOn(chosen()));
        for (QLineEdit* path : {certificate, key})
            path->setEnabled(chosen() == Reach::EncryptedNetwork);
    };
    reach->setCurrentIndex(last.value("reach").toInt());
    QObject::connect(reach, &QComboBox::currentIndexChanged, &dialog, showReach);
    showReach();
    dialog.setContent(column({form, dialog.problem}));
    dialog.setSizeInLines(36);

    std::optional<Sharing> sharing;
    dialog.take = [&] {
        const QString given = address->text().trimmed().isEmpty() ? QString() : pageAddress(address->text());
        ServeOptions options;
        options.listening.port = static_cast<quint16>(port->value());
        if (chosen() != Reach::ThisComputer)
            options.listening.host = "0.0.0.0";
        if (chosen() == Reach::EncryptedNetwork && (certificate->text().isEmpty() || key->text().isEmpty()))
            throw Error(remarkOn(chosen()));
        if (chosen() == Reach::EncryptedNetwork)
            std::tie(options.listening.certificate, options.listening.key) =
                std::pair(certificate->text(), key->text());
        options.allowsPlainHttp = chosen() == Reach::PlainNetwork;
        options.warn = warn;
        changeSetup(*study, [&](StudySetup& changed) { changed.protocol.overlap = overlap->value(); });
        auto server = std::make_unique<StudyServer>(study, options);
        const QString url = given.isEmpty() ? server->url() : given;
        sharing = Sharing{std::move(server), url};
    };
    if (dialog.exec() != QDialog::Accepted)
        return std::nullopt;
    for (const QLineEdit* line : {certificate, key, address})
        last.setValue(line->objectName(), line->text());
    last.setValue("port", port->value());
    last.setValue("reach", reach->currentIndex());
    askToApprove(parent, setup.endpoints); // without it, annotators get the recorded answers
    return sharing;
}

std::optional<Crowd> askForCrowd(QWidget* parent)
{
    Crowd crowd;
    CheckedDialog dialog(parent, Tr::tr("Link for a Crowd"), Tr::tr("Make the Link"));
    QFormLayout* form = makeFormLayout();
    auto* parameter = addField(form, Tr::tr("Parameter with the participant's id"), "idParameter",
                               new QLineEdit("PROLIFIC_PID"));
    auto* places = addField(form, Tr::tr("Places"), "places", makeSpinBox({}, 1, 1'000'000, crowd.places));
    auto* tasks = addField(form, Tr::tr("Tasks for each participant"), "tasks",
                           makeSpinBox({}, 1, 1'000'000, crowd.tasks));
    auto* pass = addField(form, Tr::tr("Practice tasks to pass, in percent"), "pass",
                          makeSpinBox({}, 0, 100, qRound(crowd.passShare * 100)));
    auto* finish = addField(form, Tr::tr("Address after finishing"), "finishUrl", new QLineEdit);
    auto* screened =
        addField(form, Tr::tr("Address after failing the practice"), "screenedUrl", new QLineEdit);
    auto* consent = new QPlainTextEdit;
    consent->setObjectName("consent");
    consent->setTabChangesFocus(true);
    consent->setAccessibleName(Tr::tr("What participants must agree to first"));
    dialog.setContent(column({form, makeLabel(consent->accessibleName()), {consent, 1}, dialog.problem}));
    dialog.setSizeInLines(42, 30);
    dialog.take = [&] {
        crowd = {parameter->text().trimmed(), tasks->value(),         places->value(),
                 pass->value() / 100.0,       consent->toPlainText(), finish->text().trimmed(),
                 screened->text().trimmed()};
        requireSound(crowd);
    };
    return dialog.exec() == QDialog::Accepted ? std::optional(crowd) : std::nullopt;
}

void showLinks(QWidget* parent, const QString& links)
{
    QApplication::clipboard()->setText(links);
    FormDialog dialog(parent, Tr::tr("Links"), Tr::tr("Close"), FormDialog::Buttons::One);
    QPlainTextEdit* text = makeReadOnlyText("links", Tr::tr("Links"));
    text->setPlainText(links);
    dialog.setContent(column(
        {makeParagraph(Tr::tr(
             "The text below has been copied to the clipboard. A link works like a password, so send it only to those it is for. The study keeps no copy, but you can make another link.")),
         {text, 1}}));
    dialog.setSizeInLines(42, 16);
    dialog.exec();
}

} // namespace secondturn
