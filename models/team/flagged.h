#pragma once

#include "models/study/setup.h"
#include "models/team/quality.h"

namespace secondturn {

/** The flags that the lead has looked at and accepted, by annotator. A flag raised later is not among them.
 */
using AcceptedFlags = std::map<QString, std::set<QualityFlag>>;

struct FlaggedAnnotator {
    QString name;
    std::map<QualityFlag, QString> flags; // each with its evidence
    bool isAccepted = false;
    QString realName; // where `name` may be a pseudonym

    /** Empty if nothing stands out. */
    static std::optional<FlaggedAnnotator> of(const QString& name, const Quality& quality,
                                              const AcceptedFlags& accepted);
    void noteAcceptance(const AcceptedFlags& accepted);
    std::set<QualityFlag> kinds() const;
    /** "ben is flagged (Too fast, One position)." */
    QString sentence() const;
};

/** Finds the annotators whose work raises a flag. It must see every query, whatever an analysis is limited
 * to. */
class FlagTally
{
public:
    void add(const LabelledQuery& labelled);
    /** None of them is accepted yet. */
    std::vector<FlaggedAnnotator> result() const;
    const std::map<QString, Quality>& work() const { return m_work; }
    auto fields() { return std::tie(m_work); }

private:
    std::map<QString, Quality> m_work;
};

/** Treats the flagged annotators as excluded. */
void leaveOut(const std::vector<FlaggedAnnotator>& flagged, LabelledQuery& labelled);
void leaveOut(const std::vector<FlaggedAnnotator>& flagged, Counted& counted);

} // namespace secondturn
