#include "app/commands/command.h"
#include "models/common/backgroundjob.h"
#include "models/common/containers.h"
#include "models/common/unicode.h"
#include "server/studyserver.h"
#include "storage/assistant/access.h"
#include "storage/files/inputfile.h"
#include "storage/search/studyindex.h"
#include "storage/study/automaticbackup.h"
#include "storage/study/identity.h"
#include "storage/tables/batch.h"
#include "storage/tables/setupstore.h"
#include "storage/team/links.h"

#include <QEventLoop>
#include <QTimer>
#include <nlohmann/json.hpp>

namespace secondturn {

// The commands by which people label from a link.

namespace {

void applyOverlap(const Invocation& invocation, Study& study)
{
    if (invocation.isSet("overlap")) {
        const int overlap = invocation.integer("overlap", 0, 0, 1000);
        changeSetup(study, [overlap](StudySetup& setup) { setup.protocol.overlap = overlap; });
    }
    catchUpIndex(study, invocation.console.progress(Tr::tr("Working")));
}

ServeOptions readServeOptions(const Invocation& invocation)
{
    if (invocation.isSet("cert") != invocation.isSet("key"))
        throw UsageError(Tr::tr("--cert and --key go together."));
    ServeOptions options;
    options.listening = {invocation.isSet("host") ? invocation.value("host") : options.listening.host,
                         static_cast<quint16>(invocation.integer("port", 0, defaultPort, 65535)),
                         invocation.value("cert"), invocation.value("key")};
    options.allowsPlainHttp = invocation.isSet("plain-http");
    options.leaseTime = std::chrono::seconds(
        invocation.integer("lease-seconds", 1, static_cast<int>(defaultLeaseTime.count()), 86'400));
    options.liveRequestsPerHour = invocation.integer("live-per-hour", 1, defaultLiveRequestsPerHour);
    options.warn = [](const QString& problem) { Console().warn({problem}); };
    return options;
}

/** A study can name any address, so only whoever runs the server can allow one. */
void approveEndpoints(const Invocation& invocation, const Study& study)
{
    const std::vector<Endpoint> endpoints = readSetup(study).endpoints;
    for (const QString& address : invocation.values("approve")) {
        if (!findBy(endpoints, &Endpoint::address, address))
            throw UsageError(Tr::tr("The study has no endpoint at %1.").arg(address));
        setApproved(address, true);
    }
    for (const Endpoint& endpoint : endpoints) {
        if (!isApproved(endpoint.address))
            invocation.console.warn(
                {Tr::tr("Annotators get no live answers from %1 until you allow it with --approve.")
                     .arg(endpoint.address)});
    }
}

void runServe(const Invocation& invocation)
{
    using namespace std::chrono_literals;
    const ServeOptions options = readServeOptions(invocation);
    const std::shared_ptr<Study> study = invocation.study(Study::Access::Write);
    const JobControl control = invocation.console.progress(Tr::tr("Working"));
    approveEndpoints(invocation, *study);
    sweepDeadBatch(*study, control);
    applyOverlap(invocation, *study);
    const StudyServer server(study, options);
    invocation.answerWith({{"url", toJson(server.url())}},
                          {Tr::tr("Serving at %1. Make links with “secondturn invite”, and stop with Ctrl+C.")
                               .arg(server.url())});

    AutomaticBackup backup(study, 500ms, [&](const QString& problem) { invocation.console.warn({problem}); });

    QEventLoop loop;
    QTimer signalTimer; // a signal's handler may do no more than set a flag
    QObject::connect(&signalTimer, &QTimer::timeout, &loop, [&] {
        if (control.isCancelled())
            loop.quit();
    });
    signalTimer.start(50ms);
    loop.exec();
}

Crowd readCrowdTerms(const Invocation& invocation)
{
    Crowd crowd;
    crowd.idParameter = invocation.isSet("id-param") ? invocation.value("id-param") : "PROLIFIC_PID";
    invocation.required("tasks");
    invocation.required("places");
    crowd.tasks = invocation.integer("tasks", 1, 1);
    crowd.places = invocation.integer("places", 1, 1);
    crowd.passShare = invocation.number("pass", 0, 1, crowd.passShare);
    crowd.finishUrl = invocation.value("finish-url");
    crowd.screenedUrl = invocation.value("screened-url");
    blamingUsage([&] { requireSound(crowd); });
    try {
        if (invocation.isSet("consent"))
            crowd.consent = readTextFile(invocation.value("consent"), 1);
    } catch (const RecordError& error) {
        throw Error(invocation.value("consent") + ": " + messageOf(error));
    }
    return crowd;
}

void runRevoke(const Invocation& invocation, const QStringList& names)
{
    const std::shared_ptr<Study> study = invocation.study(Study::Access::Write);
    revoke(*study, names);
    if (names.isEmpty() && revokeOpenLinks(*study) == 0)
        throw Error(Tr::tr("The study has no open link."));
    invocation.answerWith(
        {{"links", Json::array()}, {"revoked", toJson(names)}},
        {names.isEmpty()
             ? Tr::tr(
                   "The open link now accepts no new participants. Those who have already joined can finish.")
             : Tr::tr("The links of %1 no longer work. Their labels are kept.").arg(names.join(", "))});
}

void runInvite(const Invocation& invocation)
{
    const QStringList names = namesIn(invocation.arguments().mid(1).join(','));
    const bool isOpen = invocation.isSet("open");
    if (isOpen != names.isEmpty())
        throw UsageError(Tr::tr("Give either the names of annotators or --open."));
    for (const char* option :
         {"id-param", "tasks", "places", "pass", "consent", "finish-url", "screened-url"}) {
        if (invocation.isSet(option) && !isOpen)
            throw UsageError(Tr::tr("--%1 goes with --open.").arg(option));
    }
    if (invocation.isSet("revoke"))
        return runRevoke(invocation, names);

    const QString address = blamingUsage([&] { return pageAddress(invocation.required("url")); });
    const Crowd crowd = isOpen ? readCrowdTerms(invocation) : Crowd();
    const std::shared_ptr<Study> study = invocation.study(Study::Access::Write);
    refusePack(*study);
    applyOverlap(invocation, *study);
    Json links = Json::array();
    QList<QStringList> rows;
    for (const auto& [annotator, token] :
         isOpen ? std::vector<Invitation>{{{}, inviteCrowd(*study, crowd)}} : invite(*study, names)) {
        const QString url =
            isOpen ? openLink(address, token, crowd.idParameter) : personalLink(address, token);
        links.push_back({{"annotator", isOpen ? Json() : toJson(annotator)},
                         {"token", toJson(token)},
                         {"url", toJson(url)}});
        rows << QStringList{annotator, url};
    }
    invocation.answerWith({{"links", links}}, inColumns(rows));
}

} // namespace

std::vector<Command> sharingCommands()
{
    const QCommandLineOption overlap(
        "overlap", Tr::tr("Set how many labels each task gets. With 0 there is no limit."), "K");
    return {
        {"serve",
         "STUDY",
         Tr::tr("Serve the study to annotators' browsers."),
         "pilot.secondturn --overlap 2",
         {{"host", Tr::tr("The IP address to listen on. By default only this computer can connect."),
           "ADDRESS"},
          {"port", Tr::tr("By default %1. With 0 a free one is picked.").arg(defaultPort), "N"},
          {"cert", Tr::tr("Serve HTTPS with this certificate, in PEM."), "FILE"},
          {"key", Tr::tr("The certificate's private key."), "FILE"},
          {"plain-http", Tr::tr("Allow unencrypted HTTP beyond this computer.")},
          overlap,
          {"lease-seconds",
           Tr::tr(
               "How long a task stays reserved after the annotator's page stops responding. By default %1.")
               .arg(defaultLeaseTime.count()),
           "N"},
          {"approve", Tr::tr("Allow live answers from this endpoint of the study, from now on."), "ADDRESS"},
          {"live-per-hour",
           Tr::tr("The most live answers for one annotator. By default %1.").arg(defaultLiveRequestsPerHour),
           "N"}},
         runServe},
        {"invite",
         "STUDY [NAME...]",
         Tr::tr("Make or revoke the links by which people label."),
         "pilot.secondturn ana ben --url https://label.example.org/",
         {{"url", Tr::tr("The address at which annotators reach the server."), "BASE"},
          {"revoke", Tr::tr("Revoke these people's links or, with --open, the open links.")},
          overlap,
          {"open", Tr::tr("Make one link for a crowd, which gives a place to each new participant.")},
          {"id-param",
           Tr::tr("The parameter in which the platform gives a participant's id. By default PROLIFIC_PID."),
           "NAME"},
          {"tasks", Tr::tr("How many tasks each participant does. --open needs it."), "N"},
          {"places", Tr::tr("How many participants it takes. --open needs it."), "N"},
          {"consent", Tr::tr("A text or Markdown file that participants must agree to first."), "FILE"},
          {"pass", Tr::tr("The share of the practice tasks that a participant must pass. By default 0.5."),
           "SHARE"},
          {"finish-url", Tr::tr("Where participants go when they have finished."), "URL"},
          {"screened-url", Tr::tr("Where participants go if they don't pass the practice."), "URL"}},
         runInvite}};
}

} // namespace secondturn
