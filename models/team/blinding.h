#pragma once

#include "models/study/setup.h"

namespace secondturn {

/** Makes the copies of a study's parts that one annotator may hold. */
class Blinding
{
public:
    /** `secret` never leaves the lead's study, so nobody can try names until an alias fits. */
    Blinding(QString secret, QString annotator)
        : m_secret(std::move(secret))
        , m_annotator(std::move(annotator))
    {
    }

    /** With what `tasks` and the annotator's own labels need, and the answers of practice tasks. */
    LabelledQuery queryFor(const LabelledQuery& labelled, const std::vector<Task>& tasks);
    /** With the endpoints of the systems that queryFor() has met. */
    StudySetup setupFor(const StudySetup& setup) const;

private:
    QString aliasOf(const QString& system) const;
    Candidate blinded(const Query& query, const Candidate& candidate,
                      const std::set<std::optional<Key>>& intents);

    QString m_secret;
    QString m_annotator;
    std::set<QString> m_systems;
};

/** The id that a query goes by in a pack. */
QString packedId(const QString& secret, const QString& dataset, const QString& id);
/** Without the vendor's mark that their ids carry. */
std::vector<ToolCall> withoutIds(std::vector<ToolCall> calls);
std::vector<Message> withoutIds(std::vector<Message> messages);
/** Without the names of the models that answered. */
Judgment withoutModels(Judgment judgment);

} // namespace secondturn
