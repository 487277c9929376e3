#pragma once

#include "storage/json/json.h"

namespace secondturn {

// The small lists that the study file keeps as JSON in one column.

QString toColumn(const QStringList& texts);
QString toColumn(const CandidateSet& keys);
QString toColumn(const std::vector<Span>& spans);
QString toColumn(const Ruling& ruling);
/** These three are empty when there is nothing to hold. */
QString toColumn(const Answers& answers);
QString toColumn(const std::vector<Message>& messages);
QString toColumn(const std::vector<ToolCall>& calls);

QStringList textsFromColumn(const QString& column);
QStringList textsFromColumn(std::string_view utf8);
CandidateSet keysFromColumn(const QString& column);
Answers answersFromColumn(std::string_view utf8);
Ruling rulingFromColumn(const QString& column);
std::vector<Span> spansFromColumn(const QString& column);
std::vector<Message> messagesFromColumn(const QString& column);
std::vector<ToolCall> toolCallsFromColumn(const QString& column);

} // namespace secondturn
