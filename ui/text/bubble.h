#pragma once

#include "models/study/query.h"
#include "ui/text/textview.h"

namespace secondturn {

enum class Speaker { Assistant, User, Other };

/** A chat bubble: the assistant's on the left, the user's on the right. */
QWidget* makeBubble(const QString& text, Speaker speaker, TextStyle style);

/** A message with its tool calls, and with a caption unless its side says who wrote it. */
QWidget* makeMessage(const Message& message, TextStyle style);

} // namespace secondturn
