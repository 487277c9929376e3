#include "models/team/repeatedreplies.h"

#include "models/common/unicode.h"

namespace secondturn {

void RepeatedReplies::addQuery(const std::set<QString>& replies)
{
    m_queries += !replies.empty();
    for (const QString& reply : replies) {
        if (const size_t hash = qHash(reply); 2 * ++m_counts[hash] >= m_queries)
            m_texts.try_emplace(hash, excerpt(reply, 60));
    }
    forgetTheRare();
}

void RepeatedReplies::merge(RepeatedReplies& later, const Merging& /*how*/)
{
    m_queries += later.m_queries;
    for (const auto& [hash, count] : later.m_counts)
        m_counts[hash] += count;
    m_texts.merge(later.m_texts);
    forgetTheRare();
}

void RepeatedReplies::forgetTheRare()
{
    constexpr size_t mostKept = 8192;
    if (m_counts.size() <= mostKept)
        return;
    for (int rare = 1; m_counts.size() > mostKept / 2; ++rare)
        boost::unordered::erase_if(m_counts, [rare](const auto& each) { return each.second <= rare; });
    std::erase_if(m_texts, [this](const auto& each) { return !m_counts.contains(each.first); });
}

RepeatedReplies::Commonest RepeatedReplies::commonest() const
{
    Commonest found;
    for (const auto& [hash, text] : m_texts) {
        if (const int count = m_counts.at(hash);
            count > found.queries || (count == found.queries && text < found.reply))
            found = {text, count};
    }
    return found;
}

} // namespace secondturn
