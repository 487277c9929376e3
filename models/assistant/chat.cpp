#include "models/assistant/chat.h"

#include "models/common/tr.h"

namespace secondturn {

ChatError::ChatError(ChatFault fault, const QString& detail)
    : Error(detail.isEmpty() ? adviceFor(fault) : Tr::tr("%1 (%2)").arg(adviceFor(fault), detail))
    , m_fault(fault)
    , m_detail(detail)
{
}

QString adviceFor(ChatFault fault)
{
    switch (fault) {
    case ChatFault::Unreachable:
        return Tr::tr(
            "The model's server can't be reached. Check that it is running and that its address is right.");
    case ChatFault::Unauthorized:
        return Tr::tr(
            "The server refused the key. Set it in SECONDTURN_API_KEY or, for the window, under Study ▸ Models.");
    case ChatFault::KeyWithheld:
        return Tr::tr(
            "The key was not sent, since http:// would carry it over the network unencrypted. If the server needs it, use an https:// address or a tunnel to localhost.");
    case ChatFault::KeychainLocked:
        return Tr::tr(
            "Nothing was sent, since the system's keychain is locked or no longer has the key. Unlock it and try again, or enter the key again under Study ▸ Models.");
    case ChatFault::NotFound:
        return Tr::tr("The server doesn't know that model or address. An address usually ends in /v1.");
    case ChatFault::OutOfQuota:
        return Tr::tr("The account has no quota left, and waiting won't help. Check its billing.");
    case ChatFault::Redirected:
        return Tr::tr(
            "The server redirected to another address, which was not followed. If you trust that one, enter it instead.");
    case ChatFault::LongWait:
        return Tr::tr("The server asks for a wait of over two minutes. Try again later.");
    case ChatFault::NotApproved:
        return Tr::tr("Nothing was sent, since you haven't approved this study's model addresses.");
    case ChatFault::RefusesAll:
        return Tr::tr(
            "The server refuses even the simplest request. Check the key, the account's balance and the model's name.");
    case ChatFault::Forbidden:
        return Tr::tr(
            "The server forbade this request. Its filter may have flagged the text, or the key may lack a permission.");
    case ChatFault::Limited:
        return Tr::tr("The server's rate limit did not lift, even after waiting. Try again later.");
    case ChatFault::Busy: return Tr::tr("The server is busy or still loading. Try again in a while.");
    case ChatFault::ServerError: return Tr::tr("The server failed. Try again, or look at its log.");
    case ChatFault::Rejected:
        return Tr::tr(
            "The server rejected the request. The dialogue may be too long, or a parameter unsupported.");
    case ChatFault::Stalled: return Tr::tr("The server took too long. Try again, or raise the timeout.");
    case ChatFault::CutOff: return Tr::tr("The answer broke off before its end. Try again.");
    case ChatFault::TooLong:
        return Tr::tr("The answer reached the token limit before its end. Try again, or raise the limit.");
    case ChatFault::PromptCut:
        return Tr::tr(
            "The server dropped part of the dialogue to fit its context, so the answer was not kept. Give the model a longer context.");
    case ChatFault::Refused: return Tr::tr("The server's filter stopped the answer.");
    case ChatFault::Empty: return Tr::tr("The model gave an empty answer. Try again.");
    case ChatFault::Malformed:
        return Tr::tr("The output was not in the form asked for. Try again, or use a stronger model.");
    }
    return {};
}

} // namespace secondturn
