#pragma once

#include "models/team/crowd.h"
#include "storage/study/study.h"

#include <variant>

namespace secondturn {

// A token is 128 random bits. Only its hash is stored, so a link can be shown just once.

struct Invitation {
    QString annotator;
    QString token;
};

/** Gives each a new token, beside any that they have, and adds those who are new to the study. */
std::vector<Invitation> invite(Study& study, const QStringList& names);
/** Ends all of their links, and frees the tasks that they have in hand. Throws Error for a name that the
 * study lacks. */
void revoke(Study& study, const QStringList& names);

/** Returns the token of a new open link. */
QString inviteCrowd(Study& study, const Crowd& crowd);
/** No new participant gets in. Those who are in can finish. Returns how many links it ended. */
qint64 revokeOpenLinks(Study& study);

struct LinkHolder {
    qint64 row = 0;
    QString annotator;
};
struct OpenLink {
    qint64 id = 0;
    Crowd crowd;
    bool isFull = false;
};
/** Whose a token is; nobody's if it is unknown or revoked. */
using Bearer = std::variant<std::monostate, LinkHolder, OpenLink>;
Bearer bearerOf(const Study& study, const QString& token);
bool isToken(const QString& text);

enum class Admission { Admitted, BadId, IdTaken, Full };
/**
 * Gives a place to a new participant, who has consented. Their browser makes the token, so that it can ask
 * again if the reply is lost. An id that has a place is refused, since knowing it must not open that work.
 */
Admission admit(Study& study, qint64 crowd, const QString& platformId, const QString& token);
/** The terms under which an annotator takes part; empty for anyone who was invited by name. */
std::optional<Crowd> crowdOf(const Study& study, qint64 annotatorRow);

std::vector<Participant> readParticipants(const Study& study);
/** As CSV. */
void writePayments(const std::vector<Payment>& payments, const QString& path);

struct LinkState {
    QString annotator;
    bool hasLink = false;
    bool isWorking = false; // they hold a task just now
    qint64 judgments = 0;   // every revision
};

struct SharingState {
    std::vector<LinkState> people; // those at work first
    qint64 places = 0;             // of the open links
    qint64 placesTaken = 0;
    qint64 participants = 0; // of closed links too
};

SharingState readSharingState(const Study& study);
/** It grows with every label. */
qint64 labelCounter(const Study& study);

} // namespace secondturn
