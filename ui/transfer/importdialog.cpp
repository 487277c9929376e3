#include "ui/transfer/importdialog.h"

#include "models/common/unicode.h"
#include "storage/import/datasets/format.h"
#include "ui/transfer/winnercodeseditor.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/flowlayout.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/scroller.h"

#include <QFileInfo>
#include <QGridLayout>
#include <QLineEdit>

namespace secondturn {

namespace {

QLayout* queryPreview(const LabelledQuery& labelled)
{
    constexpr size_t partsShown = 4;
    const Query& query = labelled.query;
    QBoxLayout* lines = column({makeParagraph(excerpt(query.text, 240), TextRole::Heading)}, 2);
    const auto add = [&](const QString& text, TextRole role = TextRole::Body) {
        lines->addWidget(makeParagraph(text, role));
    };
    QStringList facts = query.gold.tags;
    if (query.gold.ambiguous)
        facts.prepend(*query.gold.ambiguous ? Tr::tr("ambiguous") : Tr::tr("clear"));
    facts << Tr::tr("%n intent(s)", nullptr, static_cast<int>(query.intents.size()))
          << Tr::tr("%n candidate(s)", nullptr, static_cast<int>(query.candidates.size()));
    if (!labelled.judgments.empty())
        facts << Tr::tr("%n judgment(s)", nullptr, static_cast<int>(labelled.judgments.size()));
    add(facts.join(" · "), TextRole::Caption);
    if (!query.context.isEmpty())
        add(Tr::tr("Context: %1").arg(excerpt(query.context, 160)), TextRole::Muted);
    for (const Intent& intent : std::span(query.intents).first(std::min(partsShown, query.intents.size())))
        add(Tr::tr("Intent: %1").arg(excerpt(intent.goal, 160)) +
                (intent.answers.isEmpty() ? QString() : " → " + excerpt(intent.answers.join(" / "))),
            TextRole::Muted);
    for (const Candidate& candidate :
         std::span(query.candidates).first(std::min(partsShown, query.candidates.size()))) {
        add(Tr::tr("%1 (%2): %3")
                .arg(excerpt(candidate.system), labelOf(candidate.kind),
                     excerpt(candidate.toolCalls.empty() ? candidate.text : candidate.toolCalls.front().name,
                             160)));
        if (!candidate.followUps.empty() && !candidate.followUps.front().turns.empty()) {
            const Exchange& first = candidate.followUps.front().turns.front();
            add("    ↳ " + excerpt(first.reply) +
                    (first.answer.isEmpty() ? QString() : " → " + excerpt(first.answer)),
                TextRole::Caption);
        }
    }
    return lines;
}

} // namespace

ImportDialog::ImportDialog(QWidget* parent, const QStringList& files)
    : FormDialog(parent, Tr::tr("Import"), Tr::tr("Import"))
    , m_files(files)
    , m_format(makeParagraph())
    , m_columns(new QGridLayout)
    , m_queries(column({}, 14))
    , m_winnerCodes(new WinnerCodesEditor)
    , m_readings(makeParagraph({}, TextRole::Muted))
    , m_notices(makeParagraph({}, TextRole::Warning))
    , m_problem(makeParagraph({}, TextRole::Error))
{
    m_problem->setObjectName("problem");
    m_columns->setColumnStretch(0, 1);
    m_columns->setVerticalSpacing(8);
    QPushButton* load = makeButton(Tr::tr("Load a Mapping…"), "loadMapping");
    QPushButton* save = makeButton(Tr::tr("Save the Mapping…"), "saveMapping");
    connect(load, &QPushButton::clicked, this, &ImportDialog::loadSavedMapping);
    connect(save, &QPushButton::clicked, this, &ImportDialog::saveShownMapping);
    m_mappingPanel = new Panel(column({makeLabel(Tr::tr("What each column holds"), TextRole::Caption),
                                       {new Scroller(column({m_columns, Stretch()})), 1},
                                       row({load, save, Stretch()})}));
    m_mappingPanel->hide();
    auto* preview = new Panel(column(
        {makeLabel(Tr::tr("The first queries"), TextRole::Caption),
         {(new Scroller(column({m_queries, Stretch()})))->asTabStop(Tr::tr("The first queries")), 1}}));
    preview->setObjectName("preview");
    setContent(column({m_format,
                       {panes({{m_mappingPanel, 1}, {preview, 1}}, 12), 1},
                       m_winnerCodes,
                       makeChoices(),
                       m_readings,
                       m_notices,
                       m_problem},
                      10));
    connect(m_winnerCodes, &WinnerCodesEditor::answered, this, [this] {
        m_options.winnerCodes = m_winnerCodes->answers();
        read();
    });
    setSizeInLines(68, isCramped() ? 66 : 39);
    read();
}

QLayout* ImportDialog::makeChoices()
{

    const auto line = [this](const char* name, QString& choice) {
        auto* edit = new QLineEdit;
        edit->setObjectName(name);
        edit->setPlaceholderText(Tr::tr("automatic"));
        edit->setFixedWidth(7 * fontMetrics().height());
        connect(edit, &QLineEdit::textChanged, this, [this, &choice](const QString& text) {
            choice = text.trimmed();
            read();
        });
        return edit;
    };
    auto* format = new QComboBox;
    format->setObjectName("format");
    format->addItems(QStringList{Tr::tr("automatic")} + formatIds());
    connect(format, &QComboBox::currentIndexChanged, this, [this](int index) {
        m_options.format = formatIds().value(index - 1);
        m_options.mapping = {};
        read();
    });
    QComboBox* labelsBy = makeTermBox<AnnotatorKind>("labelsBy");
    connect(labelsBy, &QComboBox::currentIndexChanged, this, [this](int index) {
        m_options.labelsBy = static_cast<AnnotatorKind>(index);
        read();
    });
    QComboBox* labelsAs = makeTermBox<LabelsAs>("labelsAs");
    connect(labelsAs, &QComboBox::currentIndexChanged, this,
            [this](int index) { m_options.labelsAs = static_cast<LabelsAs>(index); });
    return m_choices =
               new FlowLayout({labelled(Tr::tr("Format"), format),
                               labelled(Tr::tr("Encoding"), line("encoding", m_options.container.encoding)),
                               labelled(Tr::tr("Sheet"), line("sheet", m_options.container.sheet)),
                               labelled(Tr::tr("Dataset"), line("dataset", m_options.dataset)),
                               labelled(Tr::tr("Its labels are by"), labelsBy),
                               labelled(Tr::tr("Annotator"), line("annotator", m_options.annotator)),
                               labelled(Tr::tr("Its rankings are"), labelsAs)},
                              14);
}

/** The box stays once it is there, so that the answer can be changed. */
void ImportDialog::ask(const InDoubt& question)
{
    if (findChild<QComboBox*>(idOf(question.doubt)))
        return;
    auto* box = new QComboBox;
    box->setObjectName(idOf(question.doubt));
    box->addItems(question.options);
    box->setPlaceholderText(Tr::tr("Choose"));
    box->setCurrentIndex(-1);
    connect(box, &QComboBox::currentTextChanged, this, [this, doubt = question.doubt](const QString& answer) {
        m_options.settled[doubt] = answer;
        read();
    });
    m_choices->addWidget(widgetOf(labelled(labelOf(question.doubt), box)));
}

void ImportDialog::read()
{
    acceptButton()->setEnabled(false);
    m_job.start(
        [files = m_files, chosen = m_options](const JobControl&) { return previewImport(files, chosen); },
        [this](const ImportPreview& preview) { display(preview); },
        [this](const std::exception_ptr& failure) { showText(m_problem, messageOf(failure)); });
}

void ImportDialog::display(const ImportPreview& preview)
{
    constexpr size_t queriesShown = 6;
    const QString name = QFileInfo(m_files.front()).fileName();
    const QString others = m_files.size() > 1
                               ? ' ' + Tr::tr("The same choices apply to %n more file(s), not shown here.",
                                              nullptr, static_cast<int>(m_files.size() - 1))
                               : QString();
    m_format->setText(
        (preview.format.isEmpty() ? name
         : preview.format == tableFormatId
             ? Tr::tr("%1 is read as a table. Correct any column that was guessed wrong.").arg(name)
             : Tr::tr("%1 is in the format “%2”.").arg(name, preview.format)) +
        others);
    showColumns(preview);
    clearLayout(m_queries);
    for (const LabelledQuery& labelled :
         std::span(preview.queries).first(std::min(queriesShown, preview.queries.size())))
        m_queries->addLayout(queryPreview(labelled));
    m_winnerCodes->ask(preview.doubts);
    if (preview.question)
        ask(*preview.question);
    showText(m_readings, preview.winnerCodes.empty() ? QString() : describeReadings(preview.winnerCodes));
    showText(m_notices, preview.notices.join('\n'));
    showText(m_problem, preview.problem);
    acceptButton()->setEnabled(preview.isReadable && preview.doubts.empty());
    if (!std::exchange(m_hasPreviewed, true))
        acceptButton()->setFocus();
}

void ImportDialog::showColumns(const ImportPreview& preview)
{
    constexpr size_t mostColumns = 200;
    m_shownMapping = preview.mapping;
    for (const auto& [code, meaning] : m_options.winnerCodes)
        m_shownMapping.winnerCodes[code] = meaning;
    m_mappingPanel->setVisible(!preview.columns.empty());
    if (std::exchange(m_shownColumns, preview.columns) != preview.columns) {
        clearLayout(m_columns);
        m_boxes.clear();
        for (const auto& [name, sample] :
             std::span(preview.columns).first(std::min(mostColumns, preview.columns.size()))) {
            QComboBox* box = makeTermBox<Target>(qPrintable("column:" + name));
            box->setAccessibleName(name);
            box->setMaxVisibleItems(box->count());
            connect(box, &QComboBox::activated, this, &ImportDialog::takeMappingFromBoxes);
            const int line = static_cast<int>(m_boxes.size());
            m_columns->addLayout(
                column({makeParagraph(excerpt(name)), makeParagraph(excerpt(sample, 44), TextRole::Caption)},
                       0),
                line, 0);
            m_columns->addWidget(box, line, 1);
            m_boxes.emplace_back(name, box);
        }
    }
    for (const auto& [name, box] : m_boxes)
        box->setCurrentIndex(static_cast<int>(preview.mapping.targetOf(name)));
}

void ImportDialog::takeMappingFromBoxes()
{
    // Columns keep their order in the mapping, which is what pairs a system with its candidate.
    Mapping mapping = m_shownMapping;
    mapping.winnerCodes = m_options.mapping.winnerCodes;
    for (const auto& [name, box] : m_boxes)
        mapping.assign(name, static_cast<Target>(box->currentIndex()));
    m_options.mapping = mapping;
    m_options.winnerCodes.clear(); // "first" may now be another column
    m_winnerCodes->clear();
    read();
}

void ImportDialog::loadSavedMapping()
{
    const QString path = askFileToOpen(this, Tr::tr("Load a Mapping"), Tr::tr("Mappings (*.json)"));
    if (!path.isEmpty() && showingErrors(this, [&] { m_options.mapping = loadMapping(path); }))
        read();
}

void ImportDialog::saveShownMapping()
{
    if (const QString path = askFileToSave(this, Tr::tr("Save the Mapping"), "mapping.json"); !path.isEmpty())
        showingErrors(this, [&] { saveMapping(m_shownMapping, path); });
}

} // namespace secondturn
