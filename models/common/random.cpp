#include "models/common/random.h"

#include <QCryptographicHash>
#include <QtEndian>

namespace secondturn {

quint64 stableHash(const QStringList& parts)
{
    const QByteArray digest =
        QCryptographicHash::hash(parts.join(QChar(0)).toUtf8(), QCryptographicHash::Sha1);
    return qFromBigEndian<quint64>(digest.constData());
}

QString contentId(const QString& prefix, const QStringList& parts)
{
    return prefix + QString::number(stableHash(parts), 16).rightJustified(16, '0');
}

} // namespace secondturn
