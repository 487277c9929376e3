#include "ui/setup/setupdocument.h"

#include "models/common/error.h"
#include "storage/study/setupfile.h"
#include "storage/tables/setupstore.h"

namespace secondturn {

bool SetupDocument::change(const std::function<void(StudySetup&)>& change)
{
    bool wasSaved = false;
    try {
        m_setup = changeSetup(*m_study, change);
        wasSaved = true;
        emit saved();
    } catch (const std::exception& error) {
        emit failed(messageOf(error));
    }
    emit loaded();
    return wasSaved;
}

QString SetupDocument::applyFile(const QString& path)
{
    QString retired;
    try {
        retired = applySetupFile(*m_study, path);
        emit saved();
    } catch (const std::exception& error) {
        emit failed(messageOf(error));
    }
    reload();
    return retired;
}

void SetupDocument::reload()
{
    try {
        m_setup = readSetup(*m_study);
        emit loaded();
    } catch (const std::exception& error) {
        emit failed(messageOf(error));
    }
}

} // namespace secondturn
