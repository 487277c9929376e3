#pragma once

#include "models/protocol/taskviewstate.h"
#include "storage/annotate/taskcontroller.h"
#include "ui/widgets/panel.h"

class QGridLayout;

namespace secondturn {

class Chip;

/** Step 1: how ambiguous the query is, and why. */
class TaggingPanel : public Panel
{
public:
    explicit TaggingPanel(TaskController& controller);

    void refresh(const TaskViewState& task);
    /** Toggles the tag with this key, if there is one. */
    bool pressTagKey(const QString& key);

private:
    void showTags(const std::vector<Taxonomy::Group>& groups);

    TaskController& m_controller;
    std::vector<Chip*> m_levels;
    QGridLayout* m_groups;
    std::vector<std::pair<Tag, Chip*>> m_tags;
    std::vector<Taxonomy::Group> m_shownGroups;
};

} // namespace secondturn
