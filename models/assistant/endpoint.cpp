#include "models/assistant/endpoint.h"

#include "models/common/error.h"
#include "models/common/tr.h"

#include <QRegularExpression>
#include <QUrl>

namespace secondturn {

QString Endpoint::title() const
{
    return Tr::tr("%1 at %2").arg(model.isEmpty() ? Tr::tr("No model") : model, QUrl(address).authority());
}

QString checkedAddress(const QString& typed)
{
    static const QRegularExpression tail("/*(chat/completions/*)?$");
    QUrl url(typed.trimmed(), QUrl::StrictMode);
    if (!url.isValid() || url.host().isEmpty() || (url.scheme() != "http" && url.scheme() != "https"))
        throw Error(Tr::tr("An address begins with http:// or https://, as in http://localhost:11434/v1."));
    if (!url.userInfo().isEmpty() || url.hasQuery() || url.hasFragment())
        throw Error(Tr::tr(
            "An address can't hold a password or anything after a “?”, since it is stored in the study. Give the key separately."));
    const QString path = url.path().remove(tail);
    url.setPath(path.isEmpty() ? "/v1" : path);
    return url.toString(QUrl::FullyEncoded);
}

} // namespace secondturn
