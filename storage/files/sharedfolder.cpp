#include "storage/files/sharedfolder.h"

#include <QDir>
#include <QStorageInfo>

namespace secondturn {

bool isSharedFolder(const QString& folder)
{
    static const QRegularExpression remote(
        R"(^(nfs|cifs|smb|afp|afs|9p|v9fs|vboxsf|prl_fs|ceph|lustre|gpfs|beegfs|glusterfs|davfs|webdav|fuse($|\.(?!.*overlay))))");
    static const QRegularExpression synced(
        R"(^//|/(Dropbox|OneDrive|Google ?Drive|My Drive|Nextcloud|ownCloud|Seafile|pCloudDrive|MEGAsync|iCloud ?Drive|Mobile Documents|CloudStorage|Box Sync|Nutstore Files)( [-(][^/]*)?(/|$))",
        QRegularExpression::CaseInsensitiveOption);
    QDir dir(QDir(folder).canonicalPath());
    if (dir.path().contains(synced) ||
        QString::fromLatin1(QStorageInfo(dir).fileSystemType()).contains(remote))
        return true;
    // The home folder holds a client's settings under the same names.
    for (bool hasParent = true; hasParent; hasParent = dir.cdUp()) {
        for (const char* mark :
             {".dropbox", ".dropbox.cache", ".stfolder", ".nextcloudsync.log", ".owncloudsync.log"}) {
            if (dir.exists(mark) && dir != QDir::home())
                return true;
        }
    }
    return false;
}

} // namespace secondturn
