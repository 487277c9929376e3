#pragma once

#include "models/assistant/chat.h"

#include "models/common/jsonview.h"
#include <map>

namespace secondturn {

/** Named answers that a model is asked to fill in. Servers may ignore the schema, so the reply is checked
 * here. */
class Form
{
public:
    Form& choice(const QString& name, const QStringList& options);
    Form& number(const QString& name, int lowest, int highest);
    Form& text(const QString& name);

    /** A request of one message, which ends by describing the form. */
    ChatRequest request(const QString& prompt) const;
    /** Each answer as text. Throws ChatError unless all are there and allowed. */
    std::map<QString, QString> read(const ChatReply& reply) const;

    /** Has a judge fill it in, at temperature 0. */
    std::map<QString, QString> judged(const QString& prompt,
                                      const std::function<ChatReply(const ChatRequest&)>& ask) const;

private:
    struct Blank {
        QStringList options;
        std::optional<std::pair<int, int>> range;

        QString description() const;
        Json schema() const;
        std::optional<QString> allowed(const JsonView& given) const;
    };

    std::map<QString, Blank> m_blanks;
};

/** Puts values in place of their {names}, in one pass, so that a value's own braces stay. */
QString filled(const QString& pattern, const std::map<QString, QString>& values);

} // namespace secondturn
