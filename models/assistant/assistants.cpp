#include "models/assistant/assistants.h"

#include "models/assistant/conversation.h"
#include "models/common/jsonview.h"
#include "models/common/tr.h"

namespace secondturn {

Assistants Assistants::of(const StudySetup& setup)
{
    Assistants assistants;
    for (const auto& [system, id] : setup.continuers) {
        if (const Endpoint* endpoint = system.isEmpty() ? nullptr : setup.endpointFor(system))
            assistants.own[system] = *endpoint;
    }
    return assistants;
}

ChatRequest Assistants::next(const Query& query, const Candidate& candidate,
                             std::span<const Turn> turns) const
{
    const auto endpoint = own.find(candidate.system);
    const bool hasOwn = endpoint != own.end();
    const QString told = JsonView(candidate.origin)["instructions"].text(
        hasOwn ? endpoint->second.instructions : instructions);
    ChatRequest request = continuation(query, candidate, turns, told);
    if (hasOwn)
        request.system = candidate.system;
    else
        request.model = model;
    return request;
}

QString noticeOfAnotherModel(const Candidate& candidate, const ChatReply& answer)
{
    const QString author = JsonView(candidate.origin)["model"].text(answer.model);
    if (author == answer.model || candidate.derived)
        return {};
    return Tr::
        tr("The dialogues of the system “%1” were begun by %2 and continued by %3. To measure %2 alone, undo this job and give the system its own endpoint.")
            .arg(candidate.system, author, answer.model);
}

} // namespace secondturn
