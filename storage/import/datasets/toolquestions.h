#pragma once

#include "storage/import/datasets/tooltexts.h"

#include <set>

namespace secondturn {

/** Works out from all of a file's answers what each of its questions is. */
class ToolQuestions
{
public:
    void survey(const ToolAnswer& answer, const ToolTexts& texts);
    /** After the survey. Adds the questions that the study lacks, and widens those that it has. */
    void settle(StudyQuestions& questions);

    bool isPreference(const ToolAnswer& answer) const { return answer.question == m_preference; }
    /** The name of the question that ranks the responses. */
    const std::optional<QString>& preference() const { return m_preference; }
    std::optional<Ruling> rulingOf(ToolAnswer answer, const ToolTexts& texts) const;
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
        bool listsAllAlways = true;
        qint64 answers = 0;
        qint64 answersAboutResponses = 0;

        bool only(ToolAnswer::Shape shape) const { return shapes == std::set{shape}; }
        int claimToPreference() const;
        StudyQuestion question() const;
    };

    std::vector<Seen> m_seen;
    std::optional<QString> m_preference;
};

} // namespace secondturn
