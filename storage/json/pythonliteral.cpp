#include "storage/json/pythonliteral.h"

#include "storage/json/json.h"
#include <QRegularExpression>
#include <nlohmann/json.hpp>

namespace secondturn {

namespace {

/** Takes a string from the start of `text`, which is its opening quote. Empty if it is never closed. */
std::optional<QString> takeString(QStringView& text)
{
    static const std::map<QChar, QChar> controls{
        {'n', '\n'}, {'r', '\r'}, {'t', '\t'}, {'b', '\b'}, {'f', '\f'}};
    static const std::map<QChar, qsizetype> hexDigits{{'x', 2}, {'u', 4}, {'U', 8}};
    QString value;
    qsizetype at = 1;
    for (; at < text.size() && text[at] != text.front(); ++at) {
        if (text[at] != u'\\' || at + 1 == text.size()) {
            value += text[at];
        } else if (const QChar code = text[++at]; hexDigits.contains(code)) {
            const char32_t character = text.mid(at + 1, hexDigits.at(code)).toUInt(nullptr, 16);
            value += QStringView(QChar::fromUcs4(character));
            at += hexDigits.at(code);
        } else {
            value += controls.contains(code) ? controls.at(code) : code;
        }
    }
    if (at >= text.size())
        return std::nullopt;
    text = text.sliced(at + 1);
    return value;
}

} // namespace

QString pythonLiteralAsJson(const QString& text)
{
    static const QRegularExpression numpyArray(R"((array|np\.\w+)\(|(,\s*dtype=[^)]*)?\))");
    static const QRegularExpression missingComma(R"((?<=[}\]])\s+(?=[{\[]))");
    QString json;
    for (QStringView rest = text; !rest.isEmpty();) {
        const auto quote =
            std::ranges::find_if(rest, [](QChar each) { return each == u'\'' || each == u'"'; });
        QString between = rest.first(quote - rest.begin()).toString();
        rest = rest.sliced(between.size());
        json += between.replace("None", "null")
                    .replace("nan", "null")
                    .replace("True", "true")
                    .replace("False", "false")
                    .remove(numpyArray)
                    .replace(missingComma, ",");
        if (rest.isEmpty())
            break;
        const std::optional<QString> value = takeString(rest);
        if (!value)
            return text;
        json += dumpText(toJson(*value));
    }
    return json;
}

} // namespace secondturn
