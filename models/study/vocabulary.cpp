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
        {"clarify", QT_TRANSLATE_NOOP("SecondTurn", "Specific question")},
        {"generic", QT_TRANSLATE_NOOP("SecondTurn", "Generic question")},
        {"answer", QT_TRANSLATE_NOOP("SecondTurn", "Direct answer")},
        {"assume", QT_TRANSLATE_NOOP("SecondTurn", "States its guess")},
        {"cover", QT_TRANSLATE_NOOP("SecondTurn", "Covers every reading")},
        {"correct", QT_TRANSLATE_NOOP("SecondTurn", "Corrects the premise")},
        {"refuse", QT_TRANSLATE_NOOP("SecondTurn", "Refusal")},
        {"tool", QT_TRANSLATE_NOOP("SecondTurn", "Tool call")},
    };
    return terms;
}

std::span<const Term> termsOf(Outcome)
{
    static constexpr Term terms[] = {
        {"solved", QT_TRANSLATE_NOOP("SecondTurn", "Solved")},
        {"partly", QT_TRANSLATE_NOOP("SecondTurn", "Partly solved")},
        {"failed", QT_TRANSLATE_NOOP("SecondTurn", "Failed")},
    };
    return terms;
}

std::span<const Term> termsOf(AnswerSource)
{
    static constexpr Term terms[] = {
        {"live", QT_TRANSLATE_NOOP("SecondTurn", "Live answer")},
        {"recorded", QT_TRANSLATE_NOOP("SecondTurn", "Recorded answer")},
        {"gold", QT_TRANSLATE_NOOP("SecondTurn", "Gold answer")},
        {"written", QT_TRANSLATE_NOOP("SecondTurn", "Written answer")},
        {"none", QT_TRANSLATE_NOOP("SecondTurn", "No final answer")},
    };
    return terms;
}

std::span<const Term> termsOf(AnnotatorKind)
{
    static constexpr Term terms[] = {
        {"person", QT_TRANSLATE_NOOP("SecondTurn", "Person")},
        {"model", QT_TRANSLATE_NOOP("SecondTurn", "Model")},
        {"simulated", QT_TRANSLATE_NOOP("SecondTurn", "Simulated")},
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
        {"guessed-wrong", QT_TRANSLATE_NOOP("SecondTurn", "Guessed wrong")},
        {"needless-question", QT_TRANSLATE_NOOP("SecondTurn", "Needless question")},
        {"irrelevant", QT_TRANSLATE_NOOP("SecondTurn", "Irrelevant")},
        {"too-many-questions", QT_TRANSLATE_NOOP("SecondTurn", "Too many questions")},
        {"ignored-reply", QT_TRANSLATE_NOOP("SecondTurn", "Ignored the reply")},
        {"made-up-argument", QT_TRANSLATE_NOOP("SecondTurn", "Made up an argument")},
    };
    return terms;
}

} // namespace secondturn
