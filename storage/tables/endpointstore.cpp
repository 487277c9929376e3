#include "storage/tables/endpointstore.h"

#include "storage/sqlite/connection.h"

namespace secondturn {

namespace {

/** Visits what has no column in `endpoints`. Each is a row of `settings`, and has its default without one. */
template <typename AnyEndpoint, typename Visit>
void forEachEndpointSetting(AnyEndpoint& endpoint, const Visit& visit)
{
    const QString prefix = "endpoint:" + endpoint.id + ':';
    visit(prefix + "adds_reasoning_room", endpoint.addsReasoningRoom);
    visit(prefix + "reasoning_room", endpoint.dialect.reasoningRoom);
    visit(prefix + "stream", endpoint.dialect.streams);
    visit(prefix + "stream_options", endpoint.dialect.sendsStreamOptions);
    visit(prefix + "temperature", endpoint.dialect.sendsTemperature);
    visit(prefix + "response_format", endpoint.dialect.sendsSchema);
}

} // namespace

void readEndpoints(Connection& db, StudySetup& setup)
{
    for (Rows rows =
             db.select("SELECT id, address, model, temperature, max_tokens, timeout_seconds, instructions, "
                       "token_limit_field FROM endpoints ORDER BY rowid");
         rows.next();) {
        Endpoint endpoint{rows.text(),         rows.text(),         rows.text(), rows.real(),
                          rows.smallInteger(), rows.smallInteger(), rows.text()};
        endpoint.dialect.tokenLimitField = rows.term<TokenLimitField>();
        setup.endpoints.push_back(std::move(endpoint));
    }
    for (Endpoint& endpoint : setup.endpoints) {
        forEachEndpointSetting(endpoint, [&]<typename Value>(const QString& name, Value& value) {
            if (Rows rows = db.select("SELECT value FROM settings WHERE name = ?", {name}); rows.next())
                value = static_cast<Value>(rows.smallInteger());
        });
    }
    for (Rows rows = db.select("SELECT system, endpoint FROM continuers"); rows.next();) {
        const QString system = rows.text();
        setup.continuers[system] = rows.text();
    }
}

void writeEndpoints(Connection& db, const StudySetup& setup)
{
    db.runScript(
        "DELETE FROM endpoints; DELETE FROM continuers; DELETE FROM settings WHERE name GLOB 'endpoint:*'");
    for (const Endpoint& each : setup.endpoints) {
        db.run(
            "INSERT INTO endpoints (id, address, model, temperature, max_tokens, token_limit_field, timeout_seconds, instructions) VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
            {each.id, each.address, each.model, each.temperature, each.maxTokens,
             each.dialect.tokenLimitField, each.timeoutSeconds, each.instructions});
        forEachEndpointSetting(each, [&](const QString& name, auto value) {
            db.run("INSERT INTO settings (name, value) VALUES (?, ?)", {name, value});
        });
    }
    for (const auto& [system, endpoint] : setup.continuers)
        db.run("INSERT INTO continuers (system, endpoint) VALUES (?, ?)", {system, endpoint});
}

} // namespace secondturn
