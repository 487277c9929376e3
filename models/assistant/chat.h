#pragma once

#include "models/common/error.h"
#include "models/study/query.h"

namespace secondturn {

struct ChatRequest {
    std::vector<Message> messages;
    OpaqueJson tools;
    OpaqueJson schema;                 // that the reply is to follow; servers may ignore it
    std::optional<double> temperature; // in place of the endpoint's
    QString model;                     // likewise
    QString system;                    // whose own endpoint is to answer; empty for the job's
    bool operator==(const ChatRequest&) const = default;
};

struct TokenUsage {
    qint64 prompt = 0;
    qint64 completion = 0;
};

/** A reply that the model finished. */
struct ChatReply {
    QString text; // without its reasoning
    std::vector<ToolCall> toolCalls;
    QString model;
    OpaqueJson request;                // as it was sent
    std::optional<double> temperature; // empty if none was sent
    QString finishReason;
};

enum class ChatFault {
    // The endpoint's fault:
    Unreachable,
    Unauthorized,
    KeyWithheld,
    KeychainLocked,
    Redirected,
    LongWait,
    NotApproved,
    // Most often the endpoint's, though one request can cause them:
    NotFound,
    OutOfQuota,
    Limited,
    // The endpoint's or the request's, which only other requests can tell:
    RefusesAll,
    Forbidden,
    Busy,
    ServerError,
    Rejected,
    Stalled,
    CutOff,
    // The fault of one answer:
    TooLong,
    PromptCut,
    Refused,
    Empty,
    Malformed
};

class ChatError : public Error
{
public:
    explicit ChatError(ChatFault fault, const QString& detail = {});

    ChatFault fault() const { return m_fault; }
    const QString& detail() const { return m_detail; }
    /** Whether every other request would fail in the same way. */
    bool endsEverything() const { return m_fault <= ChatFault::NotApproved; }
    /** Whether they most likely would. */
    bool pointsAtEndpoint() const { return m_fault <= ChatFault::Limited; }
    /** Whether the server did answer, and so is in working order. */
    bool cameWithAnAnswer() const { return m_fault >= ChatFault::TooLong; }

private:
    ChatFault m_fault;
    QString m_detail;
};

/** What happened and what to do, in words that name no server or model, and so may be shown to an annotator.
 */
QString adviceFor(ChatFault fault);

} // namespace secondturn
