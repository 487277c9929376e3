#pragma once

#include "models/assistant/dialect.h"

namespace secondturn {

/** A model behind an OpenAI-compatible address. Its key is never part of it. */
struct Endpoint {
    QString id;
    QString address;
    QString model;
    double temperature = 0.7; // sent if the server takes one, since servers' defaults differ
    int maxTokens = 1024;
    int timeoutSeconds = 120;      // of silence
    QString instructions;          // a system prompt for continuing dialogues
    bool addsReasoningRoom = true; // to maxTokens, once the model turns out to reason
    Dialect dialect;

    /** "llama3.2 at localhost:11434" */
    QString title() const;
    bool operator==(const Endpoint&) const = default;
};

/** The base that "/chat/completions" follows. Throws Error unless it is plain http or https, with no secrets
 * in it. */
QString checkedAddress(const QString& typed);

} // namespace secondturn
