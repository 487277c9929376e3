#include "ui/window/manualdialog.h"

#include "models/common/tr.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/flowlayout.h"
#include "ui/widgets/formdialog.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/theme.h"

#include <QAbstractTextDocumentLayout>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace secondturn {

namespace {

constexpr const char* contentsPage = "docs/index.md";

QUrl manualUrl(const QString& page)
{
    return {"qrc:/manual/" + page};
}

class ManualView : public QTextBrowser
{
public:
    ManualView()
    {
        setObjectName("manual");
        setAccessibleName(Tr::tr("Manual"));
        setLayoutDirection(Qt::LeftToRight);
        setOpenLinks(false);
        connect(this, &QTextBrowser::anchorClicked, this, [this](const QUrl& link) {
            if (const QUrl page = source().resolved(link); page.scheme() == "qrc")
                setSource(page);
        });
        connect(this, &QTextBrowser::sourceChanged, this, &ManualView::dress);
        connect(this, &QTextBrowser::sourceChanged, this, &ManualView::scrollToHeading, Qt::QueuedConnection);
    }

    QVariant loadResource(int type, const QUrl& name) override
    {
        if (type != QTextDocument::ImageResource)
            return QTextBrowser::loadResource(type, name);
        const int widest = 44 * fontMetrics().height() / (isCramped() ? 2 : 1);
        QImage image = QImage(":/manual/docs/images/" + name.fileName())
                           .scaledToWidth(qRound(widest * devicePixelRatio()), Qt::SmoothTransformation);
        image.setDevicePixelRatio(devicePixelRatio());
        return image;
    }

private:
    /** Qt's Markdown gives headings no anchors. */
    void scrollToHeading(const QUrl& page)
    {
        static const QRegularExpression punctuation(R"([^\w -])");
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
            if (block.blockFormat().headingLevel() > 0 &&
                block.text().toLower().remove(punctuation).replace(' ', '-') == page.fragment())
                verticalScrollBar()->setValue(
                    qRound(document()->documentLayout()->blockBoundingRect(block).top()));
        }
    }

    /** Qt's Markdown takes no style sheet. */
    void dress()
    {
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
            QTextBlockFormat format = block.blockFormat();
            format.setNonBreakableLines(false);
            if (format.hasProperty(QTextFormat::BlockCodeLanguage))
                format.setBackground(colors().bubble);
            if (format.headingLevel() > 1)
                format.setTopMargin(fontMetrics().height());
            QTextCursor(block).setBlockFormat(format);
        }
        for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
            if (auto* table = qobject_cast<QTextTable*>(frame)) {
                QTextTableFormat format = table->format();
                format.setBorderCollapse(true);
                format.setBorderBrush(colors().outline);
                format.setCellPadding(4);
                table->setFormat(format);
            }
        }
    }
};

} // namespace

void showManual(QWidget* parent, const QString& page)
{
    FormDialog dialog(parent, Tr::tr("Manual"), Tr::tr("Close"), FormDialog::Buttons::One);
    auto* view = new ManualView;
    QPushButton* back = makeButton(Tr::tr("Back"), "back");
    QPushButton* contents = makeButton(Tr::tr("Contents"), "contents");
    back->setEnabled(false);
    QObject::connect(view, &QTextBrowser::backwardAvailable, back, &QWidget::setEnabled);
    QObject::connect(back, &QPushButton::clicked, view, &QTextBrowser::backward);
    QObject::connect(contents, &QPushButton::clicked, view,
                     [view] { view->setSource(manualUrl(contentsPage)); });
    dialog.setContent(
        column({new FlowLayout({back, contents, Stretch(),
                                makeLabel(Tr::tr("The manual is in English."), TextRole::Caption)}),
                {new Panel(column({view})), 1}}));
    dialog.setSizeInLines(56, 44);
    view->setSource(manualUrl(page.isEmpty() ? contentsPage : page));
    view->setFocus();
    dialog.exec();
}

} // namespace secondturn
