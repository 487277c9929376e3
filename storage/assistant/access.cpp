#include "storage/assistant/access.h"

#include "models/common/tr.h"
#include "storage/assistant/apikey.h"

#include <QFutureWatcher>
#include <QPromise>
#include <QSettings>
#include <qt6keychain/keychain.h>

namespace secondturn {

namespace {

constexpr const char* keychainService = "SecondTurn";
constexpr const char* approvedSetting = "approvedAddresses";
constexpr const char* keyedSetting = "addressesWithKeys"; // so that no keychain is unlocked for nothing

bool isListed(const char* setting, const QString& address)
{
    return QSettings().value(setting).toStringList().contains(address);
}

void setListed(const char* setting, const QString& address, bool listed)
{
    QStringList addresses = QSettings().value(setting).toStringList();
    addresses.removeAll(address);
    QSettings().setValue(setting, listed ? addresses << address : addresses);
}

} // namespace

bool isApproved(const QString& address)
{
    return isListed(approvedSetting, address);
}

void setApproved(const QString& address, bool approved)
{
    setListed(approvedSetting, address, approved);
}

bool hasSavedKey(const QString& address)
{
    return isListed(keyedSetting, address);
}

void withKey(const QString& address, QObject* context, const std::function<void(const QString&)>& use,
             const std::function<void(const ChatError&)>& failed)
{
    if (!hasSavedKey(address))
        return use(environmentKeyFor(address, AddressSource::Study));
    struct Reading {
        QString key;
        QString problem;
    };
    const auto promise = std::make_shared<QPromise<Reading>>();
    auto* watcher = new QFutureWatcher<Reading>(context);
    QObject::connect(watcher, &QFutureWatcherBase::resultReadyAt, context, [watcher, use, failed] {
        const Reading reading = watcher->result();
        watcher->deleteLater();
        // Some keychains say only that they found nothing when they are locked.
        reading.key.isEmpty() ? failed(ChatError(ChatFault::KeychainLocked, reading.problem))
                              : use(reading.key);
    });
    watcher->setFuture(promise->future());
    promise->start();
    // The keychain's jobs share one queue on the main thread, and the server asks from another.
    QMetaObject::invokeMethod(QCoreApplication::instance(), [address, promise] {
        auto* job = new QKeychain::ReadPasswordJob(keychainService);
        job->setKey(address);
        QObject::connect(job, &QKeychain::Job::finished, job, [job, promise] {
            promise->addResult(Reading{job->error() == QKeychain::NoError ? job->textData() : QString(),
                                       job->errorString()});
            promise->finish();
        });
        job->start();
    });
}

void saveKey(const QString& address, const QString& key, QObject* context,
             const std::function<void(const QString&)>& done)
{
    if (!key.isEmpty() && !mayCarryKey(address))
        return done(Tr::tr(
            "A key can't be saved for this address, since http:// would carry it over the network unencrypted. Use an https:// address or a tunnel to localhost."));
    QKeychain::Job* job = nullptr;
    if (key.isEmpty()) {
        job = new QKeychain::DeletePasswordJob(keychainService);
    } else {
        auto* writing = new QKeychain::WritePasswordJob(keychainService);
        writing->setTextData(key);
        job = writing;
    }
    job->setKey(address);
    QObject::connect(job, &QKeychain::Job::finished, context, [job, address, keeps = !key.isEmpty(), done] {
        const bool failed =
            job->error() != QKeychain::NoError && (keeps || job->error() != QKeychain::EntryNotFound);
        if (!failed || !keeps)
            setListed(keyedSetting, address, keeps);
        if (!failed)
            done({});
        else if (keeps)
            done(
                Tr::tr(
                    "The key could not be saved in the system's keychain (%1). Unlock the keychain and try again. Or clear the field, and start SecondTurn with the key in %2 and this address in %3.")
                    .arg(job->errorString(), keyVariable, keyAddressVariable));
        else
            done(
                Tr::tr(
                    "The key will not be used again, but it could not be deleted from the system's keychain, which may be locked (%1).")
                    .arg(job->errorString()));
    });
    job->start();
}

} // namespace secondturn
