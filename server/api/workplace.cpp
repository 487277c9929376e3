#include "server/api/workplace.h"

#include "models/common/random.h"
#include "models/common/tr.h"
#include "models/common/unicode.h"
#include "server/api/actionjson.h"
#include "server/api/richjson.h"
#include "server/api/viewjson.h"
#include "server/limits.h"
#include "storage/annotate/feedback.h"
#include "storage/json/columns.h"
#include "storage/study/identity.h"

#include <nlohmann/json.hpp>

namespace secondturn {

Workplace::Workplace(std::shared_ptr<Study> study, const LinkHolder& holder, Venue venue,
                     int liveRequestsPerHour)
    : m_study(std::move(study))
    , m_row(holder.row)
    , m_secret(readIdentity(*m_study).secret)
    , m_language(currentLanguage())
    , m_controller(m_study, holder.annotator, venue)
    , m_heartbeat(std::min<std::chrono::milliseconds>(std::chrono::seconds(20), venue.leaseTime / 4))
    // No number from before a restart comes again, and JavaScript still counts exactly.
    , m_sequence(QDateTime::currentMSecsSinceEpoch() * 1000)
{
    m_controller.live().limitTo(liveRequestsPerHour);
    QObject::connect(&m_controller, &TaskController::practised, &m_controller,
                     [this](const Task& task) { m_practised = task; });
}

void Workplace::followLanguage()
{
    if (std::exchange(m_language, currentLanguage()) != currentLanguage())
        m_controller.reload(); // the session holds the presets as they were translated
}

QString Workplace::idOfTask(const Task& task) const
{
    return contentId({}, {m_secret, name(), QString::number(task.query),
                          QString::number(task.intent.value_or(0)), toColumn(task.candidates)});
}

bool Workplace::perform(const Field& request)
{
    if (request["actions"].size() > mostActionsAtOnce)
        request["actions"].fail(Tr::tr("it has more than %1 entries").arg(mostActionsAtOnce));
    std::vector<std::variant<TaskAction, QString>> steps; // a text is the id of a task to revise
    for (const Field& action : request["actions"].items()) {
        if (action["do"].text() == "revise")
            steps.emplace_back(action["id"].requiredText());
        else
            steps.emplace_back(readAction(action));
    }
    m_controller.noteInput();
    if (m_controller.hasTask()) // others may have filled it while the page slept
        m_controller.keepAlive();
    followTask();
    if (request["seq"].requiredText() != QString::number(m_sequence))
        return false;

    ++m_sequence;
    m_practised.reset();
    for (const auto& step : steps) {
        if (const auto* action = std::get_if<TaskAction>(&step))
            m_controller.perform(*action);
        else
            revise(std::get<QString>(step));
        if (!m_controller.problem().isEmpty())
            break;
    }
    return true;
}

/** A lapsed lease changes the task with no action, and what was meant for the old one must not reach the new.
 */
void Workplace::followTask()
{
    const std::optional<Task> task = m_controller.task();
    m_sequence += std::exchange(m_shownTask, task) != task;
}

void Workplace::revise(const QString& id)
{
    for (const EarlierTask& earlier : m_controller.earlierTasks()) {
        if (idOfTask(earlier.task) == id)
            return m_controller.revise(earlier.task);
    }
}

Json Workplace::endingJson() const
{
    const QueueEnd end = m_controller.end();
    const Ending ending = endingOf(end, m_controller.progress().value_or(TaskProgress()));
    const Crowd crowd = crowdOf(*m_study, m_row).value_or(Crowd());
    static constexpr const char* kinds[] = {"finished", "waiting", "screened"};
    return {{"kind", kinds[static_cast<size_t>(end)]},
            {"title", toJson(ending.title)},
            {"text", toJson(ending.text)},
            {"url", toJson(end == QueueEnd::Finished      ? crowd.finishUrl
                           : end == QueueEnd::NotAdmitted ? crowd.screenedUrl
                                                          : QString())}};
}

Json Workplace::state()
{
    const TaskProgress progress = m_controller.progress().value_or(TaskProgress());
    Json json{{"heartbeat", m_heartbeat.count()},
              {"annotator", toJson(name())},
              {"progress",
               {{"done", progress.done},
                {"total", progress.isOpenEnded ? Json() : Json(progress.total)},
                {"text", toJson(progress.text())}}},
              {"canUndo", m_controller.canUndo()},
              {"task", nullptr}};
    // The problem itself names the study's file.
    if (!m_controller.problem().isEmpty())
        json["problem"] = toJson(Tr::tr(
            "The study could not be saved or read just now. Try again, and tell the study's lead if this keeps happening."));
    followTask();
    json["seq"] = m_sequence;
    if (m_controller.hasTask()) {
        const TaskViewState view = m_controller.view();
        json["task"] = taskJson(view, idOfTask(view.task));
    } else if (m_controller.problem().isEmpty()) {
        json["ending"] = endingJson();
    }
    if (const std::optional<Article> feedback =
            m_practised ? readFeedback(*m_study, *m_practised, name()) : std::nullopt)
        json["feedback"] = articleJson(*feedback);
    return json;
}

Json Workplace::earlierTasks()
{
    Json list = Json::array();
    for (const EarlierTask& each : m_controller.earlierTasks())
        list.push_back({{"id", toJson(idOfTask(each.task))},
                        {"query", toJson(excerpt(each.queryText, 200))},
                        {"intent", toJson(excerpt(each.intentGoal, 200))},
                        {"state", toJson(each.state())}});
    return {{"tasks", list}};
}

} // namespace secondturn
