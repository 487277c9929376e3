#pragma once

#include "models/common/json.h"

#include <memory>
#include <optional>

namespace secondturn {

/** Reads JSON of no fixed shape, such as a server's reply. What is missing, or of another type, is empty. */
class JsonView
{
public:
    JsonView() = default;
    /** Text that is no JSON, or is nested too deeply, gives an empty view. */
    explicit JsonView(const QByteArray& utf8);
    explicit JsonView(const OpaqueJson& opaque);

    JsonView operator[](const QString& name) const;
    JsonView first() const;
    std::vector<JsonView> items() const;
    std::vector<std::pair<QString, JsonView>> members() const;

    /** False for null too. */
    bool exists() const;
    bool isObject() const;
    bool isList() const;
    bool isText() const;

    QString text(const QString& otherwise = {}) const;
    /** A text, a number or a truth value, as it would be typed. */
    QString spelling() const;
    std::optional<double> number() const;
    int integer(int otherwise = 0) const;
    bool truth(bool otherwise = false) const;
    const Json& value() const;

private:
    JsonView inner(const Json& part) const;

    std::shared_ptr<const Json> m_value; // which keeps the whole document alive
};

} // namespace secondturn
