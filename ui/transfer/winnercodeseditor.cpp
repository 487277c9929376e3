#include "ui/transfer/winnercodeseditor.h"

#include "models/common/tr.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/formdialog.h"
#include "ui/widgets/panel.h"
#include <QGridLayout>

namespace secondturn {

WinnerCodesEditor::WinnerCodesEditor()
    : m_rows(new QGridLayout)
{
    setObjectName("winnerCodes");
    m_rows->setColumnStretch(2, 1);
    m_rows->setHorizontalSpacing(12);
    m_rows->setVerticalSpacing(6);
    setLayout(column({new Panel(
        column({makeParagraph(
                    Tr::tr("The codes for the winner can be read in more than one way. What does each mean?"),
                    TextRole::Heading),
                m_rows}))}));
    hide();
}

void WinnerCodesEditor::ask(const std::vector<WinnerCode>& codes)
{
    for (const WinnerCode& each : codes) {
        if (m_boxes.contains(each.code))
            continue;
        auto* box = new QComboBox;
        box->setObjectName("code:" + each.code);
        box->setAccessibleName(each.code);
        box->setPlaceholderText(Tr::tr("Choose…"));
        const qsizetype responses = each.firstRow.size() - 1;
        for (const Winner meaning : allOf<Winner>()) {
            if (meaning >= Winner::Tie || static_cast<qsizetype>(meaning) < responses)
                box->addItem(labelOf(meaning), static_cast<int>(meaning));
        }
        connect(box, &QComboBox::currentIndexChanged, this, &WinnerCodesEditor::answered);
        const int line = static_cast<int>(m_boxes.size());
        m_rows->addWidget(makeLabel(each.code), line, 0);
        m_rows->addWidget(box, line, 1);
        m_rows->addWidget(makeParagraph(each.example(), TextRole::Muted), line, 2);
        m_boxes[each.code] = box;
    }
    setVisible(!m_boxes.empty());
}

void WinnerCodesEditor::clear()
{
    m_boxes.clear();
    clearLayout(m_rows);
    hide();
}

WinnerCodes WinnerCodesEditor::answers() const
{
    WinnerCodes codes;
    for (const auto& [code, box] : m_boxes) {
        if (box->currentIndex() >= 0)
            codes[code] = static_cast<Winner>(box->currentData().toInt());
    }
    return codes;
}

std::optional<WinnerCodes> askWinnerCodes(QWidget* parent, const std::vector<WinnerCode>& codes)
{
    FormDialog dialog(parent, Tr::tr("Import"), Tr::tr("Import"));
    auto* editor = new WinnerCodesEditor;
    dialog.setContent(column({editor}));
    dialog.setSizeInLines(52);
    editor->ask(codes);
    dialog.acceptButton()->setEnabled(false);
    QObject::connect(editor, &WinnerCodesEditor::answered, &dialog,
                     [&] { dialog.acceptButton()->setEnabled(editor->isComplete()); });
    return dialog.exec() == QDialog::Accepted ? std::optional(editor->answers()) : std::nullopt;
}

} // namespace secondturn
