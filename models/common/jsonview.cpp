#include "models/common/jsonview.h"

#include <QLocale>

#include <nlohmann/json.hpp>

namespace secondturn {

JsonView::JsonView(const QByteArray& utf8)
{
    bool isTooDeep = false;
    const auto keeps = [&](int depth, Json::parse_event_t, const Json&) {
        isTooDeep = isTooDeep || depth > maxNesting;
        return !isTooDeep;
    };
    Json parsed = Json::parse(utf8.begin(), utf8.end(), keeps, false);
    if (!parsed.is_discarded() && !isTooDeep)
        m_value = std::make_shared<const Json>(std::move(parsed));
}

JsonView::JsonView(const OpaqueJson& opaque)
    : JsonView(opaque.text.isEmpty() ? JsonView() : JsonView(opaque.text.toUtf8()))
{
}

const Json& JsonView::value() const
{
    static const Json null;
    return m_value ? *m_value : null;
}

JsonView JsonView::inner(const Json& part) const
{
    JsonView view;
    view.m_value = {m_value, &part};
    return view;
}

JsonView JsonView::operator[](const QString& name) const
{
    const auto found = value().find(name.toStdString());
    return found == value().end() ? JsonView() : inner(*found);
}

JsonView JsonView::first() const
{
    return isList() && !value().empty() ? inner(value().front()) : JsonView();
}

std::vector<JsonView> JsonView::items() const
{
    std::vector<JsonView> views;
    for (size_t place = 0; isList() && place < value().size(); ++place)
        views.push_back(inner(value()[place]));
    return views;
}

std::vector<std::pair<QString, JsonView>> JsonView::members() const
{
    std::vector<std::pair<QString, JsonView>> views;
    for (auto member = value().begin(); isObject() && member != value().end(); ++member)
        views.emplace_back(QString::fromStdString(member.key()), inner(member.value()));
    return views;
}

bool JsonView::exists() const
{
    return !value().is_null();
}

bool JsonView::isObject() const
{
    return value().is_object();
}

bool JsonView::isList() const
{
    return value().is_array();
}

bool JsonView::isText() const
{
    return value().is_string();
}

QString JsonView::text(const QString& otherwise) const
{
    return isText() ? QString::fromStdString(value().get_ref<const std::string&>()) : otherwise;
}

QString JsonView::spelling() const
{
    if (value().is_number_float()) // so that 3.0 is 3
        return QString::number(value().get<double>(), 'g', QLocale::FloatingPointShortest);
    return value().is_number() || value().is_boolean() ? dumpText(value()) : text();
}

std::optional<double> JsonView::number() const
{
    return value().is_number() ? std::optional(value().get<double>()) : std::nullopt;
}

int JsonView::integer(int otherwise) const
{
    const double given = number().value_or(otherwise);
    return std::abs(given) <= std::numeric_limits<int>::max() ? static_cast<int>(given) : otherwise;
}

bool JsonView::truth(bool otherwise) const
{
    return value().is_boolean() ? value().get<bool>() : otherwise;
}

} // namespace secondturn
