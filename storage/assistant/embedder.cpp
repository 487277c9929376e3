#include "storage/assistant/embedder.h"

#include "models/common/json.h"
#include "models/common/jsonview.h"
#include "models/common/tr.h"
#include "models/common/unicode.h"

#include <cmath>
#include <nlohmann/json.hpp>
#include <numeric>

namespace secondturn {

namespace {

/** Small embedding models refuse a long text. */
QString embeddedPartOf(const QueryText& each)
{
    constexpr qsizetype mostSent = 1000;
    return each.text.left(wholeCharacterOffset(each.text, mostSent));
}

} // namespace

Embedder::Embedder(const Endpoint& endpoint, const QString& key)
    : m_model(endpoint.model)
    , m_channel(endpoint, key, std::chrono::seconds(1))
{
}

void Embedder::fetch(const QStringList& texts, const JobControl& control)
{
    const Json request{{"model", toJson(m_model)}, {"input", toJson(texts)}, {"encoding_format", "float"}};
    std::vector<Embedding> found(texts.size());
    try {
        const JsonView reply(
            m_channel.postTo("/embeddings", QByteArray::fromStdString(dump(request)), control));
        for (int place = 0; const JsonView& item : reply["data"].items()) {
            const auto index = static_cast<size_t>(item["index"].integer(place++));
            for (const JsonView& value :
                 index < found.size() ? item["embedding"].items() : std::vector<JsonView>())
                found[index].push_back(static_cast<float>(value.number().value_or(qQNaN())));
        }
    } catch (const ChatError& error) {
        throw Error(Tr::tr("The server gave no embeddings. %1").arg(messageOf(m_channel.presentable(error))));
    }
    const size_t size = m_known.isEmpty() ? found.front().size() : m_known.begin()->size();
    const auto isWhole = [&](const Embedding& each) {
        return size > 0 && each.size() == size &&
               std::ranges::all_of(each, [](float value) { return qIsFinite(value); });
    };
    if (!std::ranges::all_of(found, isWhole))
        throw Error(
            Tr::tr(
                "The server's reply doesn't hold an embedding for each text. Check that “%1” is an embedding model.")
                .arg(m_model));
    for (qsizetype i = 0; i < texts.size(); ++i)
        m_known[texts[i]] = std::move(found[i]);
}

std::vector<Embedding> Embedder::embed(const std::vector<QueryText>& texts, const JobControl& control)
{
    constexpr qsizetype textsPerRequest = 32;
    if (texts.size() > mostTexts)
        throw Error(
            Tr::tr("Up to %L1 queries can be compared by embeddings. Narrow the filter, or compare by words.")
                .arg(mostTexts));
    const std::lock_guard lock(m_mutex);
    QStringList missing;
    std::ranges::transform(texts, std::back_inserter(missing), embeddedPartOf);
    missing.removeDuplicates();
    missing.removeIf([this](const QString& text) { return m_known.contains(text); });
    for (qsizetype done = 0; done < missing.size(); done += textsPerRequest) {
        control.report(done, missing.size());
        fetch(missing.mid(done, textsPerRequest), control);
    }
    std::vector<Embedding> embeddings;
    std::ranges::transform(texts, std::back_inserter(embeddings),
                           [this](const QueryText& each) { return m_known.value(embeddedPartOf(each)); });
    return embeddings;
}

double Embedder::likeness(const QString& a, const QString& b, const JobControl& control)
{
    const std::vector<Embedding> both = embed({{0, a}, {0, b}}, {{}, control.isCancelled});
    const auto dot = [&](size_t x, size_t y) {
        return std::inner_product(both[x].begin(), both[x].end(), both[y].begin(), 0.0);
    };
    const double lengths = std::sqrt(dot(0, 0) * dot(1, 1));
    return lengths > 0 ? dot(0, 1) / lengths : 0;
}

} // namespace secondturn
