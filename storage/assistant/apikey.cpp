#include "storage/assistant/apikey.h"

#include "models/assistant/endpoint.h"
#include "models/common/error.h"

#include <QHostAddress>
#include <QUrl>

namespace secondturn {

bool isOnThisComputer(const QUrl& url)
{
    // Any other name could be made to point anywhere.
    return url.host() == "localhost" || QHostAddress(url.host()).isLoopback();
}

bool mayCarryKey(const QString& address)
{
    const QUrl url(address);
    return url.scheme() == "https" || isOnThisComputer(url);
}

QString environmentKeyFor(const QString& address, AddressSource source)
{
    const QString owner = qEnvironmentVariable(keyAddressVariable);
    try {
        const bool belongs = owner.isEmpty() ? source == AddressSource::CommandLine
                                             : checkedAddress(owner) == checkedAddress(address);
        return belongs ? qEnvironmentVariable(keyVariable) : QString();
    } catch (const Error&) {
        return {}; // what is no address has no key
    }
}

} // namespace secondturn
