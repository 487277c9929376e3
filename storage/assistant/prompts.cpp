#include "storage/assistant/prompts.h"

#include "models/common/containers.h"
#include "models/common/tr.h"
#include "storage/files/resource.h"
#include "storage/json/document.h"

#include "storage/files/inputfile.h"
#include <QDir>

namespace secondturn {

namespace {

Strategy::Step readStep(const Field& field, const std::vector<Strategy::Step>& earlier)
{
    static constexpr std::string_view known[] = {"name", "prompt", "instructions", "choices",
                                                 "when", "kind",   "lasts"};
    if (const QStringList others = field.namesOtherThan(known); !others.isEmpty())
        field.fail(Tr::tr("a step can't have the key “%1”").arg(others.front()));
    Strategy::Step step{field["name"].text(),
                        field["prompt"].text(),
                        field["instructions"].text(),
                        {},
                        {},
                        field["kind"].term<Kind>(),
                        field["lasts"].boolean().value_or(false)};
    for (const QString& choice : field["choices"].texts())
        step.choices << choice.toLower();
    if (!step.choices.isEmpty() && (step.name.isEmpty() || step.prompt.isEmpty()))
        field.fail(Tr::tr("a step with choices needs a name and a prompt"));
    for (const auto& [name, value] : field["when"].members()) {
        const Strategy::Step* source = findBy(earlier, &Strategy::Step::name, name);
        step.when[name] = value.text().toLower();
        if (!source || !source->choices.contains(step.when[name]))
            value.fail(Tr::tr("no earlier step has this name and choice"));
    }
    return step;
}

Strategy parseStrategy(const QString& id, const QString& text)
{
    const Document document = Document::parse(text);
    Strategy strategy{id, document.root()["about"].text()};
    for (const Field& step : document.root()["steps"].items())
        strategy.steps.push_back(readStep(step, strategy.steps));
    if (strategy.steps.empty() || !strategy.steps.back().name.isEmpty() ||
        !strategy.steps.back().when.empty())
        throw Error(
            Tr::tr("its last step must have no name and no condition, so that there is always a response"));
    return strategy;
}

} // namespace

QStringList strategyIds()
{
    QStringList ids;
    for (const QFileInfo& file : QDir(":/strategies").entryInfoList(QDir::Files, QDir::Name))
        ids << file.completeBaseName();
    return ids;
}

QString strategyText(const QString& id)
{
    return resourceText("strategies/" + id + ".json");
}

Strategy loadStrategy(const QString& idOrPath)
{
    constexpr qint64 largest = 1 << 20;
    if (strategyIds().contains(idOrPath))
        return parseStrategy(idOrPath, strategyText(idOrPath));
    if (!QFileInfo::exists(idOrPath))
        throw Error(Tr::tr("“%1” is neither a file nor one of the strategies: %2")
                        .arg(idOrPath, strategyIds().join(", ")));
    try {
        return parseStrategy(QFileInfo(idOrPath).completeBaseName(),
                             QString::fromUtf8(readStartOf(idOrPath, largest)));
    } catch (const RecordError& error) {
        throw Error(Tr::tr("%1 is not a strategy: %2")
                        .arg(idOrPath, (error.field() + ' ' + messageOf(error)).trimmed()));
    } catch (const Error& error) {
        throw Error(Tr::tr("%1 is not a strategy: %2").arg(idOrPath, messageOf(error)));
    }
}

RolePrompts rolePrompts()
{
    RolePrompts prompts;
    for (const QFileInfo& file : QDir(":/prompts").entryInfoList(QDir::Files))
        prompts[file.completeBaseName()] = resourceText("prompts/" + file.fileName()).trimmed();
    return prompts;
}

} // namespace secondturn
