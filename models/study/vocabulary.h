#pragma once

#include <QStringList>

#include <optional>
#include <span>
#include <vector>

namespace secondturn {

enum class Kind { Clarify, Generic, Answer, Assume, Cover, Correct, Refuse, Tool };
enum class Outcome { Solved, Partly, Failed };
enum class AnswerSource { Live, Recorded, Gold, Written, None };
enum class AnnotatorKind { Person, Model, Simulated };

constexpr bool asks(Kind kind)
{
    return kind == Kind::Clarify || kind == Kind::Generic;
}

constexpr int ambiguityLevels = 4;
constexpr int lowestAmbiguousLevel = 3;
constexpr int ratingLevels = 5;
QString ambiguityLabel(int level);

/** An enum value's id in files and commands, and its untranslated label on screen. */
struct Term {
    const char* id;
    const char* label;
};

/** One term for each enumerator, in order. An enum gains the functions below by overloading this. */
std::span<const Term> termsOf(Kind);
std::span<const Term> termsOf(Outcome);
std::span<const Term> termsOf(AnswerSource);
std::span<const Term> termsOf(AnnotatorKind);

QString translatedLabel(const Term& term);

template <typename Enum>
QString idOf(Enum value)
{
    return QString::fromLatin1(termsOf(value)[static_cast<size_t>(value)].id);
}

template <typename Enum>
QString labelOf(Enum value)
{
    return translatedLabel(termsOf(value)[static_cast<size_t>(value)]);
}

template <typename Enum>
std::optional<Enum> fromId(QAnyStringView id)
{
    const auto terms = termsOf(Enum{});
    for (size_t i = 0; i < terms.size(); ++i) {
        if (id == QLatin1String(terms[i].id))
            return static_cast<Enum>(i);
    }
    return std::nullopt;
}

template <typename Enum>
std::vector<Enum> allOf()
{
    std::vector<Enum> values;
    for (size_t i = 0; i < termsOf(Enum{}).size(); ++i)
        values.push_back(static_cast<Enum>(i));
    return values;
}

template <typename Enum>
QStringList idsOf()
{
    QStringList ids;
    for (const Term& term : termsOf(Enum{}))
        ids << term.id;
    return ids;
}

/** The faults on offer. Not an enum, since imported labels may bring others. */
std::span<const Term> standardFaults();
QString faultLabel(const QString& id);

} // namespace secondturn
