#pragma once

#include "models/study/query.h"
#include "storage/study/study.h"

#include <QPushButton>

namespace secondturn {

/** Returns whether the queries are now at the front of the queue, in this order. */
bool askToServeFirst(QWidget* parent, Study& study, const std::vector<Key>& queries);

/** A menu of what can be done to all the queries that match, or to those that are selected. */
class MatchActions : public QPushButton
{
    Q_OBJECT

public:
    using Queries = std::function<std::vector<Key>()>;

    MatchActions(std::shared_ptr<Study> study, const Queries& matches, const Queries& selected);

    void star(const std::vector<Key>& queries, bool starred);

signals:
    void starsChanged();
    void dataChanged();

private:
    void withdraw(const std::vector<Key>& queries);

    std::shared_ptr<Study> m_study;
};

} // namespace secondturn
