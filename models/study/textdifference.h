#pragma once

#include <QString>
#include <utility>

namespace secondturn {

/** The share of their runs of three characters that two texts have in common, from 0 to 1. */
double likeness(const QString& a, const QString& b);
/** Whether a text that is so alike to another is probably that one, reworded. */
bool looksReworded(double likeness, const QString& text);
/** An excerpt of each text around the place where they part, which in a long text is not its start. */
std::pair<QString, QString> whereTheyDiffer(const QString& a, const QString& b);

} // namespace secondturn
