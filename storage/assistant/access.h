#pragma once

#include "models/assistant/chat.h"
#include "models/assistant/endpoint.h"

#include <functional>

class QObject;

namespace secondturn {

// What this computer's user allows. It is kept apart from every study, so that no study can grant it.

bool isApproved(const QString& address);
void setApproved(const QString& address, bool approved);

/**
 * Gives `use` the address's own key, which is empty if it has none: the one saved in the keychain, else the
 * one that the environment assigns to it. `failed` is called instead if the keychain won't hand it over.
 */
void withKey(const QString& address, QObject* context, const std::function<void(const QString&)>& use,
             const std::function<void(const ChatError&)>& failed);
bool hasSavedKey(const QString& address);
/** An empty key deletes the saved one. `done` gets what went wrong, if anything. */
void saveKey(const QString& address, const QString& key, QObject* context,
             const std::function<void(const QString&)>& done);

} // namespace secondturn
