#pragma once

#include <QTranslator>

namespace secondturn {

/** Resolves "%n task(s)" in the source language, for which no translation file exists. */
class EnglishPlurals : public QTranslator
{
public:
    bool isEmpty() const override { return false; }
    QString translate(const char* context, const char* sourceText, const char* disambiguation,
                      int n) const override;
};

} // namespace secondturn
