#pragma once

#include "models/team/teamreport.h"
#include "models/team/teamtables.h"

namespace secondturn {

/** The terms of an open link. */
struct Crowd {
    QString idParameter; // the part of the link that the platform fills with a participant's id
    int tasks = 20;      // for each participant
    int places = 100;
    double passShare = 0.5; // of the practice tasks
    QString consent;        // Markdown
    QString finishUrl;
    QString screenedUrl; // for those who don't pass the practice
};

/** Throws Error, which names the term at fault. */
void requireSound(const Crowd& crowd);
/** Whether it could be a platform's id, and is no placeholder that was left unfilled. */
bool isParticipantId(const QString& id);

/** The address of the page, ending in a slash. Throws Error unless it is an http or https address. */
QString pageAddress(const QString& typed);
QString personalLink(const QString& address, const QString& token);
/** With the placeholder that Prolific fills, if the parameter is one of its own. */
QString openLink(const QString& address, const QString& token, const QString& idParameter);

struct Participant {
    QString annotator;
    QString platformId;
    qint64 quota = 0;
};

/** What paying one participant needs. */
struct Payment {
    Participant participant;
    qint64 tasks = 0;   // without practice
    double minutes = 0; // of activity, with practice
    Score practice;
    std::set<QualityFlag> flags;

    QStringList flagIds() const;
    bool isComplete() const { return tasks >= participant.quota; }
};

std::vector<Payment> paymentsOf(const std::vector<Participant>& participants, const TeamReport& report);
TextTable paymentTable(const std::vector<Payment>& payments);

} // namespace secondturn
