#include "storage/assistant/providers.h"

#include "models/common/jsonview.h"
#include "storage/files/resource.h"
#include <QDir>
#include <QUrl>

namespace secondturn {

namespace {

Provider readProvider(const QString& path)
{
    const JsonView json(resourceText(path).toUtf8());
    Provider provider{json["name"].text(), json["address"].text()};
    provider.hosts.setPattern(QRegularExpression::wildcardToRegularExpression(
        json["hosts"].text(QUrl(provider.address).authority())));
    provider.dialect.tokenLimitField =
        fromId<TokenLimitField>(json["token_limit_field"].text()).value_or(TokenLimitField::MaxTokens);
    provider.dialect.sendsStreamOptions = json["stream_options"].truth(true);
    if (json["reasoning_models"].exists())
        provider.reasoningModels.emplace(json["reasoning_models"].text());
    provider.refusesOverflow = json["refuses_overflow"].truth();
    return provider;
}

} // namespace

const std::vector<Provider>& providers()
{
    static const std::vector<Provider> all = [] {
        std::vector<Provider> read;
        for (const QFileInfo& file : QDir(":/providers").entryInfoList(QDir::Files, QDir::Name))
            read.push_back(readProvider("providers/" + file.fileName()));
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
