#include "ui/assistant/approval.h"

#include "models/common/tr.h"
#include "storage/assistant/access.h"
#include "ui/widgets/dialogs.h"

namespace secondturn {

bool askToApprove(QWidget* parent, const std::vector<Endpoint>& endpoints)
{
    QStringList addresses;
    for (const Endpoint& endpoint : endpoints) {
        if (isApproved(endpoint.address) || addresses.contains(endpoint.address))
            continue;
        // What is approved must be what it looks like, and a study's file can hold anything.
        if (!showingErrors(parent, [&] {
                if (checkedAddress(endpoint.address) != endpoint.address)
                    throw Error(Tr::tr(
                        "This study holds an oddly written address. Enter it again under Study ▸ Models."));
            }))
            return false;
        addresses << endpoint.address;
    }
    addresses.sort();
    QStringList paragraphs{Tr::tr("This study would send its queries, and the replies that you type, to:"),
                           addresses.join('\n')};
    if (!addresses.isEmpty() &&
        !confirm(parent, (paragraphs << Tr::tr("Approve only addresses that you trust.")).join("\n\n"),
                 Tr::tr("Approve")))
        return false;
    for (const QString& address : addresses)
        setApproved(address, true);
    return true;
}

} // namespace secondturn
