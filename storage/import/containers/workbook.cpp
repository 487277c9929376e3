#include "storage/import/containers/workbook.h"

#include "models/common/error.h"
#include "models/common/tr.h"
#include "storage/import/containers/recordreader.h"

#include <QRegularExpression>

namespace secondturn {

namespace {

/** Excel writes a character that XML can't hold as _x000D_. */
QString withoutEscapes(QString text)
{
    static const QRegularExpression escape("_x([0-9A-Fa-f]{4})_");
    for (auto match = escape.match(text); match.hasMatch();
         match = escape.match(text, match.capturedStart() + 1))
        text.replace(match.capturedStart(), match.capturedLength(),
                     QChar(match.captured(1).toUShort(nullptr, 16)));
    return text.replace("\r\n", "\n");
}

std::vector<NumberFormat> readFormats(WorkbookPart styles)
{
    std::map<int, NumberFormat> own;
    std::vector<NumberFormat> byStyle;
    while (styles.nextElement()) {
        // A conditional format, which comes later, may use the same id.
        if (styles.name() == u"numFmt")
            own.try_emplace(styles.attribute(u"numFmtId").toInt(), styles.attribute(u"formatCode"));
        if (styles.name() != u"cellXfs")
            continue;
        while (styles.nextElement(u"cellXfs")) {
            if (const int id = styles.attribute(u"numFmtId").toInt(); styles.name() == u"xf")
                byStyle.push_back(own.contains(id) ? own.at(id) : NumberFormat::builtIn(id));
        }
    }
    return byStyle;
}

bool isTrue(const QString& attribute)
{
    return attribute == u"1" || attribute == u"true";
}

} // namespace

WorkbookPart::WorkbookPart(const QString& path, const QString& name)
    : m_bytes(path, name.isEmpty() ? QStringLiteral("/") : name)
{
}

/** The XML is fed by hand, so that the limits hold whatever sizes the archive claims. */
QXmlStreamReader::TokenType WorkbookPart::nextToken()
{
    if (m_isAtEnd)
        return QXmlStreamReader::EndDocument;
    for (qint64 bytesInToken = 0; m_xml.readNext() == QXmlStreamReader::Invalid;) {
        const QByteArray chunk =
            m_xml.error() == QXmlStreamReader::PrematureEndOfDocumentError ? m_bytes.read() : QByteArray();
        m_isAtEnd = std::exchange(m_isAtStart, false) && chunk.isEmpty();
        if (m_isAtEnd)
            return QXmlStreamReader::EndDocument;
        if (chunk.isEmpty())
            throw Error(Tr::tr("the workbook is damaged (%1)").arg(m_xml.errorString()));
        requireRecordFits(static_cast<size_t>(bytesInToken += chunk.size()), m_xml.lineNumber());
        m_xml.addData(chunk);
    }
    if (m_xml.isDTD())
        throw Error(Tr::tr("the workbook is damaged (%1)").arg("DTD"));
    m_depth += m_xml.isStartElement() - m_xml.isEndElement();
    if (m_depth > maxNesting)
        throw Error(Tr::tr("it is nested more than %1 levels deep").arg(maxNesting));
    m_isAtEnd = m_xml.isEndElement() && m_depth == 0;
    return m_xml.tokenType();
}

bool WorkbookPart::nextElement(QStringView within)
{
    for (;;) {
        const auto token = nextToken();
        if (token == QXmlStreamReader::StartElement)
            return true;
        if (token == QXmlStreamReader::EndDocument ||
            (token == QXmlStreamReader::EndElement && name() == within))
            return false;
    }
}

QString WorkbookPart::attribute(QStringView localName) const
{
    for (const QXmlStreamAttribute& each : m_xml.attributes()) {
        if (each.name() == localName)
            return each.value().toString();
    }
    return {};
}

QString WorkbookPart::text()
{
    QString all;
    while (nextToken() == QXmlStreamReader::Characters) {
        all += m_xml.text();
        requireRecordFits(static_cast<size_t>(all.size()), m_xml.lineNumber());
    }
    return withoutEscapes(all);
}

QString WorkbookPart::richText()
{
    const QString element = name().toString();
    QString all;
    while (nextElement(element)) {
        if (name() == u"t")
            all += text();
        else if (name() == u"rPh")
            richText();
        requireRecordFits(static_cast<size_t>(all.size()), m_xml.lineNumber());
    }
    return all;
}

Workbook::Workbook(QString file)
    : path(std::move(file))
{
    std::map<QString, QString> partById;
    std::map<QString, QString> partByType;
    for (WorkbookPart links(path, "xl/_rels/workbook.xml.rels"); links.nextElement();) {
        const QString target = links.attribute(u"Target");
        partByType[links.attribute(u"Type").section('/', -1)] = partById[links.attribute(u"Id")] =
            target.startsWith('/') ? target.mid(1) : QDir::cleanPath("xl/" + target);
    }
    std::vector<Sheet> hidden;
    for (WorkbookPart book(path, "xl/workbook.xml"); book.nextElement();) {
        if (book.name() == u"workbookPr")
            countsFrom1904 = countsFrom1904 || isTrue(book.attribute(u"date1904"));
        if (book.name() == u"calcPr")
            awaitsCalculation = isTrue(book.attribute(u"fullCalcOnLoad"));
        if (book.name() == u"sheet")
            (book.attribute(u"state").contains("idden") ? hidden : sheets)
                .push_back({book.attribute(u"name"), partById[book.attribute(u"id")]});
    }
    sheets.insert(sheets.end(), hidden.begin(), hidden.end());
    if (sheets.empty())
        throw Error(Tr::tr(
            "it is a zip archive, but not a whole .xlsx workbook. Unpack it, or save it as .xlsx or CSV"));

    if (partByType.contains("styles"))
        formats = readFormats(WorkbookPart(path, partByType["styles"]));
    if (!partByType.contains("sharedStrings"))
        return;
    for (WorkbookPart shared(path, partByType["sharedStrings"]); shared.nextElement();) {
        if (shared.name() == u"si")
            strings.push_back(shared.richText().toStdString());
    }
}

} // namespace secondturn
