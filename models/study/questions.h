#pragma once

#include "models/study/vocabulary.h"
#include <map>
#include <variant>

namespace secondturn {

enum class Subject { Query, Candidate, Task };
std::span<const Term> termsOf(Subject);

/** A response is the first response that the annotator would have wanted. It becomes a candidate. */
enum class QuestionType { Choice, Choices, Scale, Text, Response };
std::span<const Term> termsOf(QuestionType);

/** A point of a scale, an option or a text, or several options in the order of the alphabet. */
using Answer = std::variant<int, QString, QStringList>;
/** By the id of the question. */
using Answers = std::map<QString, Answer>;

/** "3", "yes", or "rude; vague". */
QString textOf(const Answer& answer);
/** The same, one by one. */
QStringList valuesOf(const Answer& answer);

/** Something that a study asks its annotators, besides what the protocol asks. */
struct StudyQuestion {
    QString id; // what labels store; it never changes
    QString text;
    Subject about = Subject::Query;
    QuestionType type = QuestionType::Choice;
    QStringList options;
    bool ordered = false; // of a choice: its options run from less to more
    int min = 1;
    int max = 5;
    QString minLabel;
    QString maxLabel;
    bool required = false;
    bool onlyAsking = false; // it is asked only about candidates that ask
    bool retired = false;

    bool hasOptions() const { return type == QuestionType::Choice || type == QuestionType::Choices; }
    /** Whether it is answered by choosing, and not by typing. */
    bool isClosed() const { return hasOptions() || type == QuestionType::Scale; }
    bool isOrdinal() const
    {
        return type == QuestionType::Scale || (type == QuestionType::Choice && ordered);
    }

    /** Its options, or the points of its scale. */
    QStringList values() const;
    /** Which of values() is the answer to a choice or a scale. */
    std::optional<size_t> levelOf(const Answer& answer) const;
    bool allows(const Answer& answer) const;
    /** Chooses one of values(), or takes it back if it was chosen. */
    void toggle(Answers& answers, size_t level) const;

    bool operator==(const StudyQuestion&) const = default;
};

using StudyQuestions = std::vector<StudyQuestion>;

constexpr size_t mostStudyQuestions = 200;

/** Throws RecordError, which names the key at fault, unless the question can be asked. */
void requireSound(const StudyQuestion& question);

/** An id made of the text's first words, which none of `others` has. */
QString questionIdFor(const QString& text, const StudyQuestions& others);

/** The answers that the questions allow, with their texts trimmed. */
Answers allowedAnswers(const Answers& answers, const StudyQuestions& questions);

} // namespace secondturn
