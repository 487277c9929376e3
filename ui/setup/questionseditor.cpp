#include "models/common/containers.h"
#include "models/common/error.h"
#include "models/common/tr.h"
#include "storage/tables/presets.h"
#include "ui/annotate/answerrow.h"
#include "ui/setup/editors.h"
#include "ui/setup/questionform.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/flowlayout.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/scroller.h"
#include "ui/widgets/unsavedwork.h"
#include <QFormLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QTimer>

namespace secondturn {

namespace {

/** A new choice between yes and no, for the lead to change. */
std::optional<StudyQuestion> askForQuestion(QWidget* parent, const StudyQuestions& others)
{
    FormDialog dialog(parent, Tr::tr("Add a Question"), Tr::tr("Add"));
    auto* text = new QLineEdit;
    auto* id = new QLineEdit;
    id->setObjectName("newQuestionId");
    QLabel* problem = makeParagraph({}, TextRole::Error);
    QFormLayout* form = makeFormLayout();
    form->addRow(Tr::tr("Question"), text);
    form->addRow(Tr::tr("Id"), id);
    dialog.setContent(column(
        {form,
         makeParagraph(
             Tr::tr(
                 "Filters, charts and exports refer to the question by its id, which can't be changed later."),
             TextRole::Caption),
         problem}));
    const auto typed = [&] {
        return StudyQuestion{.id = id->text().trimmed().isEmpty() ? questionIdFor(text->text(), others)
                                                                  : id->text().trimmed(),
                             .text = text->text().trimmed(),
                             .options = {Tr::tr("yes"), Tr::tr("no")},
                             .required = true};
    };
    const auto check = [&] {
        const StudyQuestion question = typed();
        id->setPlaceholderText(question.text.isEmpty() ? QString() : question.id);
        QString why = findBy(others, &StudyQuestion::id, question.id)
                          ? Tr::tr("Another question has this id.")
                          : QString();
        try {
            requireSound(question);
        } catch (const Error& error) {
            why = messageOf(error);
        }
        showText(problem, question.text.isEmpty() ? QString() : why);
        dialog.acceptButton()->setEnabled(why.isEmpty());
    };
    for (QLineEdit* line : {text, id})
        QObject::connect(line, &QLineEdit::textChanged, &dialog, check);
    check();
    text->setFocus();
    return dialog.exec() == QDialog::Accepted ? std::optional(typed()) : std::nullopt;
}

class QuestionsEditor : public Panel, public MayHoldUnsavedWork
{
public:
    explicit QuestionsEditor(SetupDocument& document)
        : m_document(document)
    {
        m_list->setObjectName("questions");
        m_list->setAccessibleName(Tr::tr("Questions"));
        m_list->setWordWrap(true);
        m_problem->setObjectName("questionProblem");
        m_details = widgetOf(panes({{new Scroller(column({m_form, m_problem, Stretch()})), 1},
                                    {column({makeLabel(Tr::tr("What annotators see"), TextRole::Caption),
                                             new Scroller(column({m_preview, Stretch()}))}),
                                     1}},
                                   20));
        hold(column(
            {makeParagraph(
                 Tr::tr(
                     "Ask annotators anything else about the query, each candidate or the whole task. Untick a question to retire it; its answers are kept."),
                 TextRole::Muted),
             {panes({{m_list, 1}, {m_details, 2}}, 20), 1},
             makeButtons()}));

        m_saveTimer.setSingleShot(true);
        m_saveTimer.setInterval(400);
        connect(&m_saveTimer, &QTimer::timeout, this, &QuestionsEditor::save);
        connect(&document, &SetupDocument::loaded, this, &QuestionsEditor::showList);
        connect(m_list, &QListWidget::currentRowChanged, this, [this] {
            save();
            showCurrent();
        });
        connect(m_list, &QListWidget::itemChanged, this, [this](QListWidgetItem* item) {
            const bool retired = item->checkState() == Qt::Unchecked;
            const int place = m_list->row(item);
            save();
            m_document.change([&](StudySetup& setup) { setup.questions.at(place).retired = retired; });
        });
        connect(m_form, &QuestionForm::edited, this, [this] {
            m_unsaved = true;
            showPreview();
            m_saveTimer.start();
        });
    }

    bool holdsUnsavedWork() const override { return m_unsaved && !m_saveTimer.isActive(); }

protected:
    void hideEvent(QHideEvent* /*event*/) override { save(); }

private:
    QLayout* makeButtons()
    {
        QPushButton* add = makeButton(Tr::tr("Add a Question…"), "addQuestion");
        QPushButton* presets = makeButton(Tr::tr("Add a Preset"), "addQuestionPreset");
        presets->setMenu(new QMenu(presets));
        for (const QuestionPreset preset : allOf<QuestionPreset>()) {
            presets->menu()
                ->addAction(labelOf(preset), this,
                            [this, preset] {
                                addWith([&](StudyQuestions& questions) { addPreset(questions, preset); });
                            })
                ->setObjectName("preset:" + idOf(preset));
        }
        connect(add, &QPushButton::clicked, this, [this] {
            if (const std::optional<StudyQuestion> question =
                    askForQuestion(this, m_document.setup().questions))
                addWith([&](StudyQuestions& questions) { questions.push_back(*question); });
        });
        connect(m_up, &QPushButton::clicked, this, [this] { moveCurrent(-1); });
        connect(m_down, &QPushButton::clicked, this, [this] { moveCurrent(1); });
        return new FlowLayout({add, presets, m_up, m_down}, 8);
    }

    void addWith(const std::function<void(StudyQuestions&)>& add)
    {
        save();
        const int firstNew = m_list->count();
        if (m_document.change([&](StudySetup& setup) { add(setup.questions); }) && firstNew < m_list->count())
            m_list->setCurrentRow(firstNew);
    }

    void moveCurrent(int direction)
    {
        save();
        const int place = m_list->currentRow();
        if (m_document.change([&](StudySetup& setup) {
                std::swap(setup.questions.at(place), setup.questions.at(place + direction));
            }))
            m_list->setCurrentRow(place + direction);
    }

    void showList()
    {
        const StudyQuestions& questions = m_document.setup().questions;
        QSignalBlocker blocker(m_list);
        while (m_list->count() > std::ssize(questions))
            delete m_list->takeItem(m_list->count() - 1);
        for (int place = 0; place < std::ssize(questions); ++place) {
            QListWidgetItem* item =
                place < m_list->count() ? m_list->item(place) : new QListWidgetItem(m_list);
            item->setText(Tr::tr("%1: %2").arg(questions[place].id, questions[place].text));
            item->setCheckState(questions[place].retired ? Qt::Unchecked : Qt::Checked);
        }
        m_list->setCurrentRow(std::max(m_list->currentRow(), 0));
        blocker.unblock();
        if (!m_unsaved)
            showCurrent();
    }

    void showCurrent()
    {
        const int place = m_list->currentRow();
        m_unsaved = false;
        m_details->setVisible(place >= 0);
        m_up->setEnabled(place > 0);
        m_down->setEnabled(place >= 0 && place + 1 < m_list->count());
        if (place < 0)
            return;
        if (const StudyQuestion& stored = m_document.setup().questions.at(place);
            stored != m_form->question())
            m_form->display(stored);
        showPreview();
    }

    /** The preview can be answered, to try it out. Those answers go nowhere. */
    void showPreview()
    {
        const StudyQuestion question = m_form->question();
        try {
            requireSound(question);
            showText(m_problem, {});
        } catch (const Error& error) {
            return showText(m_problem, Tr::tr("Not saved: %1").arg(messageOf(error)));
        }
        clearLayout(m_preview);
        auto* line = new AnswerRow(question, question.about == Subject::Candidate ? "A" : "");
        line->display({}, true);
        connect(line, &AnswerRow::chosen, line, [line, question, tried = Answers()](size_t level) mutable {
            question.toggle(tried, level);
            line->display(tried.empty() ? std::nullopt : std::optional(tried.begin()->second), true);
        });
        m_preview->addWidget(line);
    }

    void save()
    {
        m_saveTimer.stop();
        if (!m_unsaved || !m_problem->text().isEmpty())
            return;
        const StudyQuestion typed = m_form->question();
        m_unsaved = false; // so that a change which is refused leaves the form again
        m_document.change([&](StudySetup& setup) {
            if (StudyQuestion* stored = findBy(setup.questions, &StudyQuestion::id, typed.id))
                *stored = typed;
        });
    }

    SetupDocument& m_document;
    QListWidget* m_list = new QListWidget;
    QuestionForm* m_form = new QuestionForm;
    QLabel* m_problem = makeParagraph({}, TextRole::Error);
    QLayout* m_preview = column({});
    QWidget* m_details;
    QPushButton* m_up = makeButton(Tr::tr("Move Up"), "moveQuestionUp");
    QPushButton* m_down = makeButton(Tr::tr("Move Down"), "moveQuestionDown");
    QTimer m_saveTimer;
    bool m_unsaved = false;
};

} // namespace

QWidget* makeQuestionsEditor(SetupDocument& document)
{
    return new QuestionsEditor(document);
}

} // namespace secondturn
