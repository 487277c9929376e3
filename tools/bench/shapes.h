#pragma once

#include "models/common/random.h"

#include <QStringList>

namespace secondturn {

/** Made-up words, with the frequencies of real ones. */
class Prose
{
public:
    Prose();

    std::string words(size_t length);
    std::string quoted(size_t length, const std::string& ending = ".")
    {
        return '"' + words(length) + ending + '"';
    }

private:
    SeededRandom m_random{1};
    std::vector<std::string> m_words;
};

/** Writes labelled queries in the native format. `changes` are such as "raters=100", and shapes.cpp lists
 * them. */
void generateShape(const QString& path, const QStringList& changes);

} // namespace secondturn
