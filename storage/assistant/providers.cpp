#include "storage/assistant/providers.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QUrl>

namespace secondturn {

namespace {

Provider readProvider(const QString& path)
{
    QFile file(path);
    const QJsonObject json =
        QJsonDocument::fromJson(file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray()).object();
    Provider provider{json["name"].toString(), json["address"].toString()};
    provider.hosts.setPattern(QRegularExpression::wildcardToRegularExpression(
        json["hosts"].toString(QUrl(provider.address).authority())));
    provider.dialect.tokenLimitField =
        fromId<TokenLimitField>(json["token_limit_field"].toString()).value_or(TokenLimitField::MaxTokens);
    provider.dialect.sendsStreamOptions = json["stream_options"].toBool(true);
    if (json.contains("reasoning_models"))
        provider.reasoningModels.emplace(json["reasoning_models"].toString());
    provider.refusesOverflow = json["refuses_overflow"].toBool();
    return provider;
}

} // namespace

const std::vector<Provider>& providers()
{
    static const std::vector<Provider> all = [] {
        std::vector<Provider> read;
        for (const QFileInfo& file : QDir(":/providers").entryInfoList(QDir::Files, QDir::Name))
            read.push_back(readProvider(file.filePath()));
        return read;
    }();
    return all;
}

const Provider* providerAt(const QString& address)
{
    const QString host = QUrl(address).authority();
    const auto found = std::ranges::find_if(
        providers(), [&](const Provider& provider) { return provider.hosts.match(host).hasMatch(); });
    return found == providers().end() ? nullptr : &*found;
}

Dialect presetDialect(const QString& address, const QString& model)
{
    const Provider* provider = providerAt(address);
    if (!provider)
        return {};
    Dialect dialect = provider->dialect;
    if (provider->reasoningModels && provider->reasoningModels->match(model).hasMatch())
        dialect.reasoningRoom = fullReasoningRoom;
    return dialect;
}

} // namespace secondturn
