#pragma once

#include "storage/annotate/taskcontroller.h"
#include "storage/study/study.h"

namespace secondturn {

void editNote(QWidget* parent, TaskController& controller);
void skipOrFlag(QWidget* parent, TaskController& controller);
std::optional<Task> chooseEarlierTask(QWidget* parent, const std::vector<EarlierTask>& tasks);

/** The study's guidelines, what its tags mean, and every key. */
void showGuidelines(QWidget* parent, const StudySetup& setup);

/** The annotator's attempt at a practice task, beside the lead's answer. */
void showFeedback(QWidget* parent, const Study& study, const Task& task, const QString& annotator);

} // namespace secondturn
