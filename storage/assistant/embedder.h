#pragma once

#include "models/themes/textspace.h"
#include "storage/assistant/chatchannel.h"

namespace secondturn {

/** Asks an OpenAI-compatible server for embeddings, and remembers them for as long as it lives. */
class Embedder
{
public:
    static constexpr size_t mostTexts = 20'000;

    Embedder(const Endpoint& endpoint, const QString& key);

    /** One for each text. Throws Error. Any thread may call it. */
    std::vector<Embedding> embed(const std::vector<QueryText>& texts, const JobControl& control);

    /** The cosine of their embeddings. */
    double likeness(const QString& a, const QString& b, const JobControl& control);

private:
    void fetch(const QStringList& texts, const JobControl& control);

    QString m_model;
    ChatChannel m_channel;
    std::mutex m_mutex;
    QHash<QString, Embedding> m_known;
};

} // namespace secondturn
