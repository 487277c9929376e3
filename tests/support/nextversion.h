#pragma once

#include <QResource>

namespace secondturn {

/** While it lives, this process has one more version of the study file, which changes a table's shape. */
class NextVersion
{
public:
    static constexpr const char* resources = SECONDTURN_PLUGINS "/migration.rcc";

    NextVersion()
    {
        if (!QResource::registerResource(resources))
            qFatal("%s is missing", resources);
    }
    ~NextVersion() { QResource::unregisterResource(resources); }
    Q_DISABLE_COPY_MOVE(NextVersion)
};

} // namespace secondturn
