#pragma once

#include "storage/import/datasets/tooltexts.h"

namespace secondturn {

/** Works out from all of a file's answers what each of its questions is. */
class ToolQuestions
{
public:
    void survey(const ToolAnswer& answer, const ToolTexts& texts);
    /** After the survey. Adds the questions that the study lacks, and widens those that it has. */
    void settle(StudyQuestions& questions);

    bool isPreference(const ToolAnswer& answer) const { return answer.question == m_preference; }
    bool isNote(const ToolAnswer& answer) const;
    /** With the id of its question. Throws RecordError if the study's question can't take it. */
    std::pair<QString, Answer> answerOf(const ToolAnswer& answer, const StudyQuestions& questions) const;

private:
    struct Seen {
        QString name;
        QString id;
        std::set<ToolAnswer::Shape> shapes;
        QStringList values; // up to one more than a question can have
        bool takesSeveral = false;
        bool isAboutResponses = true;

        bool only(ToolAnswer::Shape shape) const { return shapes == std::set{shape}; }
        int claimToPreference() const;
        StudyQuestion question() const;
    };

    std::vector<Seen> m_seen;
    std::optional<QString> m_preference;
};

} // namespace secondturn
