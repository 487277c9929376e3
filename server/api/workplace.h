#pragma once

#include "models/common/language.h"
#include "storage/annotate/taskcontroller.h"
#include "storage/json/field.h"
#include "storage/team/links.h"

namespace secondturn {

/** One annotator's work through a browser. All of their tabs share it. */
class Workplace
{
public:
    Workplace(std::shared_ptr<Study> study, const LinkHolder& holder, Venue venue, int liveRequestsPerHour);

    const QString& name() const { return m_controller.annotator().name; }
    TaskController& controller() { return m_controller; }
    /** Takes up the language of the request in hand. */
    void followLanguage();

    /**
     * Does nothing and returns false unless `seq` is that of the last state, so that a retry or a second tab
     * does nothing twice. Throws RecordError, and does nothing, if an action can't be read.
     */
    bool perform(const Field& request);

    Json state();
    Json earlierTasks();

private:
    QString idOfTask(const Task& task) const;
    void followTask();
    void revise(const QString& id);
    Json endingJson() const;

    std::shared_ptr<Study> m_study;
    qint64 m_row;
    QString m_secret;
    Language m_language;
    TaskController m_controller;
    std::chrono::milliseconds m_heartbeat; // often enough to keep a lease
    qint64 m_sequence;
    std::optional<Task> m_shownTask;
    std::optional<Task> m_practised; // until the next action
};

} // namespace secondturn
