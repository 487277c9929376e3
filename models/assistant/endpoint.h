#pragma once

#include "models/study/vocabulary.h"

namespace secondturn {

/** Ollama reads only the first, and some hosted models take only the second. */
enum class TokenLimitField { MaxTokens, MaxCompletionTokens };
std::span<const Term> termsOf(TokenLimitField);

/** A model behind an OpenAI-compatible address. Its key is never part of it. */
struct Endpoint {
    QString id;
    QString address;
    QString model;
    double temperature = 0.7; // always sent, since servers' defaults differ
    int maxTokens = 1024;
    TokenLimitField tokenLimitField = TokenLimitField::MaxTokens;
    int timeoutSeconds = 120; // of silence
    QString instructions;     // a system prompt for continuing dialogues

    /** "llama3.2 at localhost:11434" */
    QString title() const;
    bool operator==(const Endpoint&) const = default;
};

/** The base that "/chat/completions" follows. Throws Error unless it is plain http or https, with no secrets
 * in it. */
QString checkedAddress(const QString& typed);

} // namespace secondturn
