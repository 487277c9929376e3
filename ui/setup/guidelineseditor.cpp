#include "models/common/tr.h"
#include "ui/setup/editors.h"
#include "ui/text/pagedtext.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/scroller.h"
#include "ui/widgets/unsavedwork.h"

#include <QPlainTextEdit>
#include <QTimer>

namespace secondturn {

namespace {

class GuidelinesEditor : public Panel, public MayHoldUnsavedWork
{
public:
    explicit GuidelinesEditor(SetupDocument& document)
        : m_document(document)
        , m_source(new QPlainTextEdit)
        , m_preview(new PagedText)
    {
        m_source->setObjectName("guidelinesSource");
        m_source->setAccessibleName(Tr::tr("Guidelines"));
        m_source->setTabChangesFocus(true);
        hold(panes(
            {{column({makeLabel(Tr::tr("Write in Markdown"), TextRole::Caption), m_source}), 1},
             {column(
                  {makeLabel(Tr::tr("What annotators see"), TextRole::Caption),
                   (new Scroller(column({m_preview, Stretch()})))->asTabStop(Tr::tr("What annotators see"))}),
              1}},
            20));

        m_saveTimer.setSingleShot(true);
        m_saveTimer.setInterval(400);
        connect(&m_saveTimer, &QTimer::timeout, this, &GuidelinesEditor::save);
        connect(m_source, &QPlainTextEdit::textChanged, this, [this] {
            m_preview->setText(m_source->toPlainText(), TextStyle::Rendered);
            m_unsaved = m_source->toPlainText() != m_document.setup().guidelines;
            m_saveTimer.start();
        });
        connect(&document, &SetupDocument::loaded, this, [this] {
            if (!m_unsaved && m_source->toPlainText() != m_document.setup().guidelines)
                m_source->setPlainText(m_document.setup().guidelines);
        });
    }

    bool holdsUnsavedWork() const override { return m_unsaved && !m_saveTimer.isActive(); }

protected:
    void hideEvent(QHideEvent* /*event*/) override { save(); }

private:
    void save()
    {
        if (m_unsaved)
            m_unsaved =
                !m_document.change([this](StudySetup& setup) { setup.guidelines = m_source->toPlainText(); });
    }

    SetupDocument& m_document;
    QPlainTextEdit* m_source;
    PagedText* m_preview;
    QTimer m_saveTimer;
    bool m_unsaved = false;
};

} // namespace

QWidget* makeGuidelinesEditor(SetupDocument& document)
{
    return new GuidelinesEditor(document);
}

} // namespace secondturn
