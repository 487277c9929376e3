#pragma once

#include "models/assistant/dialect.h"

#include <QRegularExpression>

namespace secondturn {

/** What is known of a provider before any request, from its file in resources/providers. */
struct Provider {
    QString name;
    QString address;          // empty where each customer has their own
    QRegularExpression hosts; // with the port, if the address has one
    Dialect dialect;
    std::optional<QRegularExpression> reasoningModels;
    bool refusesOverflow = false; // it never shortens a prompt that is too long
};

const std::vector<Provider>& providers();
/** Null for an address that no preset knows. */
const Provider* providerAt(const QString& address);
/** The dialect to try first. The server has the last word. */
Dialect presetDialect(const QString& address, const QString& model);

} // namespace secondturn
