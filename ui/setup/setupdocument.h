#pragma once

#include "models/study/setup.h"
#include "storage/study/study.h"

#include <QObject>

namespace secondturn {

/** A study's set-up for its editors. Every change is saved at once. */
class SetupDocument : public QObject
{
    Q_OBJECT

public:
    explicit SetupDocument(std::shared_ptr<Study> study)
        : m_study(std::move(study))
    {
    }

    const StudySetup& setup() const { return m_setup; }
    const std::shared_ptr<Study>& study() const { return m_study; }

    /** Returns whether it was saved. `change` may throw Error to refuse. */
    bool change(const std::function<void(StudySetup&)>& change);
    /** Takes what a file of `secondturn setup` says. Returns a sentence on what that retired, if anything. */
    QString applyFile(const QString& path);
    void reload();

signals:
    /** The editors should show setup() again: it changed, or an edit was refused. */
    void loaded();
    void saved();
    void failed(const QString& why);

private:
    std::shared_ptr<Study> m_study;
    StudySetup m_setup;
};

} // namespace secondturn
