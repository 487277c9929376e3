#include "models/protocol/taskwords.h"

#include "models/common/language.h"
#include "models/common/tr.h"

#include <QTextBoundaryFinder>

namespace secondturn {

/** A scale's point is typed as it is. Other values go by their place, and past the tenth are reached with
 * Tab. */
QString keyOfLevel(const StudyQuestion& question, size_t level)
{
    constexpr size_t digits = 10;
    if (question.type == QuestionType::Scale && question.min >= 0)
        return QString::number(question.min + level);
    return level < digits ? QString::number((level + 1) % digits) : QString();
}

std::optional<size_t> levelOfDigits(const StudyQuestion& question, const QString& typed)
{
    // From the top down, so that "10" is found before "0".
    for (size_t level = question.values().size(); level-- > 0;) {
        if (const QString key = keyOfLevel(question, level); !key.isEmpty() && typed.endsWith(key))
            return level;
    }
    return std::nullopt;
}

QString headingOf(const StudyQuestion& question, const QString& letter)
{
    return letter.isEmpty() ? question.text : Tr::tr("%1: %2").arg(letter, question.text);
}

QString asideOf(const StudyQuestion& question)
{
    QStringList asides(question.type == QuestionType::Choices ? 1 : 0, Tr::tr("any that apply"));
    for (const auto& [point, name] :
         {std::pair{question.min, question.minLabel}, {question.max, question.maxLabel}}) {
        if (question.type == QuestionType::Scale && !name.isEmpty())
            asides << QString("%1 = %2").arg(QString::number(point), name);
    }
    if (!question.required)
        asides << Tr::tr("optional");
    return asides.join(" · ");
}

QString invitationOf(const StudyQuestion& question)
{
    return question.type == QuestionType::Response
               ? Tr::tr("Write it as the assistant would. Other annotators will get it as a response.")
               : QString();
}

QStringList presetReasons()
{
    return {QT_TRANSLATE_NOOP("Presets", "I don't know the subject"),
            QT_TRANSLATE_NOOP("Presets", "I can't read the language"),
            QT_TRANSLATE_NOOP("Presets", "The task is broken"),
            QT_TRANSLATE_NOOP("Presets", "The gold answer is wrong"),
            QT_TRANSLATE_NOOP("Presets", "The content is offensive")};
}

QString storedReason(const QString& shown)
{
    const QStringList presets = presetReasons();
    const auto found = std::ranges::find(presets, shown.trimmed(), translatedPreset);
    return found == presets.end() ? shown.trimmed() : *found;
}

QString captionOf(const Message& message)
{
    if (message.role == "system")
        return Tr::tr("System prompt");
    if (message.role == "tool")
        return message.name.isEmpty() ? Tr::tr("Tool result") : Tr::tr("Result of %1").arg(message.name);
    return message.role == "user" || message.role == "assistant" ? QString() : message.role;
}

std::vector<std::pair<qsizetype, qsizetype>> markableWords(const QString& text)
{
    std::vector<std::pair<qsizetype, qsizetype>> words;
    QTextBoundaryFinder finder(QTextBoundaryFinder::Word, text);
    for (qsizetype start = 0, end = 0; (end = finder.toNextBoundary()) >= 0; start = end) {
        if (!QStringView(text).mid(start, end - start).trimmed().isEmpty())
            words.emplace_back(start, end);
    }
    return words;
}

} // namespace secondturn
