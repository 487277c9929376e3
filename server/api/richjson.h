#pragma once

#include "models/report/article.h"
#include "models/study/query.h"

namespace secondturn {

// Text goes to the page as a tree, never as markup. A node is a text, or a list of its kind and its children.

/** An object with the `text`, and with `nodes` too if it looks like Markdown. */
Json richJson(const QString& text);
Json markdownJson(const QString& markdown);
Json articleJson(const Article& article);
Json messageJson(const Message& message);

} // namespace secondturn
