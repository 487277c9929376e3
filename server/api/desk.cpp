#include "server/api/desk.h"

#include "models/common/tr.h"
#include "server/api/pagetexts.h"
#include "server/api/richjson.h"
#include "storage/json/document.h"
#include "storage/search/studyindex.h"
#include "storage/tables/setupstore.h"

#include <QFile>
#include <QRegularExpression>
#include <QUrl>
#include <QUrlQuery>
#include <nlohmann/json.hpp>

namespace secondturn {

namespace {

WebResponse refusal(unsigned status, const QString& why)
{
    return {status, dump({{"error", toJson(why)}})};
}

WebResponse notFound()
{
    return refusal(404, Tr::tr("There is nothing at this address."));
}

WebResponse badLink()
{
    return refusal(
        401, Tr::tr("The link may be incomplete, or it was withdrawn. Ask the study's lead for a new one."));
}

QString tokenOf(const WebRequest& request)
{
    const QString credentials = QString::fromStdString(request.authorization).simplified();
    return credentials.startsWith("Bearer ", Qt::CaseInsensitive) ? credentials.section(' ', 1) : QString();
}

WebResponse tooFrequent()
{
    return refusal(429, Tr::tr("There were too many requests. Wait a moment."));
}

Language languageOf(const WebRequest& request)
{
    static const QRegularExpression weightOrSpace(R"(;[^,]*|\s)");
    return firstTranslatedOf(
        QString::fromStdString(request.languages).left(200).remove(weightOrSpace).split(','));
}

WebResponse pageFile(const QString& path)
{
    static const QRegularExpression plainName(R"(\A/[a-z]+\.(html|css|js|svg)\z)");
    static const std::map<QString, const char*> types{
        {"html", "text/html"}, {"css", "text/css"}, {"js", "text/javascript"}, {"svg", "image/svg+xml"}};
    const QRegularExpressionMatch name = plainName.match(path == "/" ? "/index.html" : path);
    QFile file(":/web" + name.captured());
    return name.hasMatch() && file.open(QIODevice::ReadOnly)
               ? WebResponse{200, file.readAll().toStdString(), types.at(name.captured(1))}
               : notFound();
}

Json guidelinesJson(const StudySetup& setup)
{
    Json tags = Json::array();
    for (const Taxonomy::Group& group :
         setup.protocol.tagging ? setup.taxonomy.offeredGroups() : std::vector<Taxonomy::Group>()) {
        for (const Tag& tag : group.tags)
            tags.push_back({{"text", toJson(setup.taxonomy.pathOf(tag.id))},
                            {"explanation", toJson(tagExplanation(tag))}});
    }
    return {{"guidelines", markdownJson(setup.guidelines)}, {"tags", tags}};
}

} // namespace

Desk::Desk(std::shared_ptr<Study> study, Venue venue, int liveRequestsPerHour, Warn warn)
    : m_study(std::move(study))
    , m_venue(venue)
    , m_liveRequestsPerHour(liveRequestsPerHour)
    , m_warn(std::move(warn))
{
    connect(&m_tidyTimer, &QTimer::timeout, this, &Desk::tidy);
    m_tidyTimer.start(std::chrono::seconds(1));
}

void Desk::tidy()
{
    // Nothing is lost, since every action is saved before it is answered. An hour outlasts the limit on live
    // answers.
    std::erase_if(m_visitors, [now = Throttle::Clock::now()](const auto& entry) {
        return now - entry.second.throttle.lastRequest() > std::chrono::hours(1);
    });
    if (m_indexing.isRunning())
        return;
    m_indexing.start(
        [study = m_study](const JobControl& control) {
            catchUpIndex(*study, control);
            return true;
        },
        [](bool) {}, [this](const std::exception_ptr& failure) { warnOnce(messageOf(failure)); });
}

void Desk::warnOnce(const QString& problem)
{
    if (!problem.isEmpty() && std::exchange(m_lastWarning, problem) != problem)
        m_warn(problem);
}

std::optional<WebResponse> Desk::answerWithoutStudy(const WebRequest& request)
{
    const LanguageScope language(languageOf(request));
    const QString path = QUrl(QString::fromStdString(request.target)).path();
    if (request.method != "GET" && request.method != "POST")
        return refusal(405, Tr::tr("There is nothing at this address."));
    if (!path.startsWith("/api/"))
        return request.method == "GET" ? pageFile(path) : notFound();
    if (path == "/api/texts")
        return WebResponse{200, dump(pageTexts())};
    return isToken(tokenOf(request)) ? std::nullopt : std::optional(badLink());
}

WebResponse Desk::answer(const WebRequest& request)
{
    const LanguageScope language(languageOf(request));
    try {
        return route(request);
    } catch (const RecordError& error) {
        return refusal(400,
                       error.field().isEmpty() ? messageOf(error) : error.field() + ": " + messageOf(error));
    } catch (const std::exception& error) {
        warnOnce(messageOf(error));
        return refusal(
            503,
            Tr::tr(
                "The study could not be saved or read just now. Try again, and tell the study's lead if this keeps happening."));
    }
}

WebResponse Desk::route(const WebRequest& request)
{
    const QUrl url(QString::fromStdString(request.target));
    // It is looked up for every request, so that a revoked link stops at once.
    const Bearer bearer = bearerOf(*m_study, tokenOf(request));
    if (const auto* holder = std::get_if<LinkHolder>(&bearer))
        return serve(request, url, *holder);
    if (const auto* link = std::get_if<OpenLink>(&bearer))
        return welcome(request, url, *link);
    return m_strangers.allows() ? badLink() : tooFrequent();
}

WebResponse Desk::serve(const WebRequest& request, const QUrl& url, const LinkHolder& holder)
{
    Visitor& visitor = m_visitors[holder.row];
    if (!visitor.throttle.allows())
        return tooFrequent();
    const QString asked = QString::fromStdString(request.method) + ' ' + url.path();
    if (asked == "GET /api/guidelines")
        return {200, dump(guidelinesJson(readSetup(*m_study)))};
    if (asked != "GET /api/task" && asked != "GET /api/earlier" && asked != "POST /api/actions")
        return notFound();

    if (!visitor.workplace || visitor.workplace->name() != holder.annotator)
        visitor.workplace = std::make_unique<Workplace>(m_study, holder, m_venue, m_liveRequestsPerHour);
    Workplace& workplace = *visitor.workplace;
    TaskController& controller = workplace.controller();
    workplace.followLanguage();
    if (asked == "GET /api/earlier")
        return {200, dump(workplace.earlierTasks())};

    bool isCurrent = true;
    if (asked == "POST /api/actions") {
        isCurrent = workplace.perform(Document::parse(QString::fromStdString(request.body)).root());
    } else if (const QString presence = QUrlQuery(url).queryItemValue("presence"); presence == "away") {
        controller.pauseClock();
    } else if (presence != "idle") {
        controller.noteInput();
    }
    if (controller.hasTask() || asked == "GET /api/task")
        controller.keepAlive();
    warnOnce(controller.problem());
    for (const auto& [card, live] : controller.live().states())
        warnOnce(live.fault ? Tr::tr("An annotator got no live answer. %1").arg(adviceFor(*live.fault))
                            : QString());
    return {isCurrent ? 200U : 409U, dump(workplace.state())};
}

WebResponse Desk::welcome(const WebRequest& request, const QUrl& url, const OpenLink& link)
{
    if (!m_openLinks[link.id].allows())
        return tooFrequent();
    const QString full = Tr::tr("All places in this study are taken.");
    if (request.method == "GET" && url.path() == "/api/task")
        return {200, dump({{"task", nullptr},
                           {"welcome",
                            {{"idParameter", toJson(link.crowd.idParameter)},
                             {"consent", markdownJson(link.crowd.consent)},
                             {"refusal", toJson(link.isFull ? full : QString())}}}})};
    if (request.method != "POST" || url.path() != "/api/join")
        return badLink();

    const Document body = Document::parse(QString::fromStdString(request.body));
    switch (admit(*m_study, link.id, body.root()["id"].text().trimmed(), body.root()["token"].text())) {
    case Admission::Admitted: break;
    case Admission::BadId:
        return refusal(
            400, Tr::tr("This link lacks your participant id. Open it from the platform that invited you."));
    case Admission::IdTaken:
        return refusal(
            403,
            Tr::tr(
                "Someone has already joined with this id. If that was you, go on in the browser where you began, or ask the study's lead for a link of your own."));
    case Admission::Full: return refusal(403, full);
    }
    return {200, "{}"};
}

} // namespace secondturn
