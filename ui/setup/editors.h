#pragma once

#include "ui/setup/setupdocument.h"

class QWidget;

namespace secondturn {

// The tabs of the Study page. Each follows the document, which must outlive it.

QWidget* makeGuidelinesEditor(SetupDocument& document);
QWidget* makeTaxonomyEditor(SetupDocument& document);
QWidget* makeRubricEditor(SetupDocument& document);
QWidget* makeQuestionsEditor(SetupDocument& document);
QWidget* makeProtocolEditor(SetupDocument& document);

} // namespace secondturn
