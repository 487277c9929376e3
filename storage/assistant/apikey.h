#pragma once

#include <QString>

class QUrl;

namespace secondturn {

constexpr const char* keyVariable = "SECONDTURN_API_KEY";
/** Names the one address that the key in the environment belongs to. */
constexpr const char* keyAddressVariable = "SECONDTURN_API_KEY_URL";

bool isOnThisComputer(const QUrl& url);
/** Whether a key would get there encrypted, or without leaving this computer. */
bool mayCarryKey(const QString& address);

/** A study can name any address, whereas one on the command line is the user's own choice. */
enum class AddressSource { Study, CommandLine };
/** The key in the environment if it belongs to this address; otherwise empty. */
QString environmentKeyFor(const QString& address, AddressSource source);

} // namespace secondturn
