#include "models/study/vocabulary.h"

#include "models/common/tr.h"

namespace secondturn {

QString translatedLabel(const Term& term)
{
    return Tr::tr(term.label);
}

QString ambiguityLabel(int level)
{
    switch (level) {
    case 1: return Tr::tr("Clear");
    case 2: return Tr::tr("Slightly ambiguous");
    case 3: return Tr::tr("Ambiguous");
    default: return Tr::tr("Can't be answered without asking");
    }
}

std::span<const Term> termsOf(Kind)
{
    static constexpr Term terms[] = {
        {"clarify", QT_TRANSLATE_NOOP("Tr", "Specific question")},
        {"generic", QT_TRANSLATE_NOOP("Tr", "Generic question")},
        {"answer", QT_TRANSLATE_NOOP("Tr", "Direct answer")},
        {"assume", QT_TRANSLATE_NOOP("Tr", "States its guess")},
        {"cover", QT_TRANSLATE_NOOP("Tr", "Covers every reading")},
        {"correct", QT_TRANSLATE_NOOP("Tr", "Corrects the premise")},
        {"refuse", QT_TRANSLATE_NOOP("Tr", "Refusal")},
        {"tool", QT_TRANSLATE_NOOP("Tr", "Tool call")},
    };
    return terms;
}

std::span<const Term> termsOf(Outcome)
{
    static constexpr Term terms[] = {
        {"solved", QT_TRANSLATE_NOOP("Tr", "Solved")},
        {"partly", QT_TRANSLATE_NOOP("Tr", "Partly solved")},
        {"failed", QT_TRANSLATE_NOOP("Tr", "Failed")},
    };
    return terms;
}

std::span<const Term> termsOf(AnswerSource)
{
    static constexpr Term terms[] = {
        {"live", QT_TRANSLATE_NOOP("Tr", "Live answer")},
        {"recorded", QT_TRANSLATE_NOOP("Tr", "Recorded answer")},
        {"gold", QT_TRANSLATE_NOOP("Tr", "Gold answer")},
        {"written", QT_TRANSLATE_NOOP("Tr", "Written answer")},
        {"none", QT_TRANSLATE_NOOP("Tr", "No final answer")},
    };
    return terms;
}

std::span<const Term> termsOf(AnnotatorKind)
{
    static constexpr Term terms[] = {
        {"person", QT_TRANSLATE_NOOP("Tr", "Person")},
        {"model", QT_TRANSLATE_NOOP("Tr", "Model")},
        {"simulated", QT_TRANSLATE_NOOP("Tr", "Simulated")},
    };
    return terms;
}

QString faultLabel(const QString& id)
{
    for (const Term& fault : standardFaults()) {
        if (id == fault.id)
            return translatedLabel(fault);
    }
    return id;
}

std::span<const Term> standardFaults()
{
    static constexpr Term terms[] = {
        {"guessed-wrong", QT_TRANSLATE_NOOP("Tr", "Guessed wrong")},
        {"needless-question", QT_TRANSLATE_NOOP("Tr", "Needless question")},
        {"irrelevant", QT_TRANSLATE_NOOP("Tr", "Irrelevant")},
        {"too-many-questions", QT_TRANSLATE_NOOP("Tr", "Too many questions")},
        {"ignored-reply", QT_TRANSLATE_NOOP("Tr", "Ignored the reply")},
        {"made-up-argument", QT_TRANSLATE_NOOP("Tr", "Made up an argument")},
    };
    return terms;
}

} // namespace secondturn
