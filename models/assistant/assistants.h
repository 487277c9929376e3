#pragma once

#include "models/assistant/chat.h"
#include "models/study/setup.h"

namespace secondturn {

/** Who continues each system's dialogues in a job. */
struct Assistants {
    std::map<QString, Endpoint> own; // by system
    // For all other systems, at the job's endpoint:
    QString model; // in place of the endpoint's
    QString instructions;

    /** With the endpoints that the study has chosen for single systems. */
    static Assistants of(const StudySetup& setup);

    /** Asks for what follows the last turn. */
    ChatRequest next(const Query& query, const Candidate& candidate, std::span<const Turn> turns) const;
};

/** A sentence if one model generated the candidate and another gave `answer`; otherwise empty. */
QString noticeOfAnotherModel(const Candidate& candidate, const ChatReply& answer);

} // namespace secondturn
