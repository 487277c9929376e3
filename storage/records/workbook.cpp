#include "storage/records/workbook.h"

#include "models/common/error.h"
#include "models/common/tr.h"
#include "storage/records/bytesource.h"
#include "storage/records/recordreader.h"

#include <QRegularExpression>
#include <quazip/quazipfile.h>

#include <set>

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

std::vector<bool> readDateStyles(WorkbookPart styles)
{
    static const QRegularExpression literal(R"("[^"]*"|\[[^\]]*\]|\\.)");
    static const QRegularExpression dateCode("[dmyhs]", QRegularExpression::CaseInsensitiveOption);
    std::set<int> dateFormats{14, 15, 16, 17, 18, 19, 20, 21, 22, 45, 46, 47};
    std::vector<bool> isDate;
    while (styles.nextElement()) {
        if (styles.name() == u"numFmt" && styles.attribute(u"formatCode").remove(literal).contains(dateCode))
            dateFormats.insert(styles.attribute(u"numFmtId").toInt());
        if (styles.name() != u"cellXfs")
            continue;
        while (styles.nextElement(u"cellXfs")) {
            if (styles.name() == u"xf")
                isDate.push_back(dateFormats.contains(styles.attribute(u"numFmtId").toInt()));
        }
    }
    return isDate;
}

} // namespace

WorkbookPart::WorkbookPart(const QString& path, const QString& name)
    : m_file(std::make_unique<QuaZipFile>(path, name, QuaZip::csInsensitive))
{
    if (m_file->open(QIODevice::ReadOnly)) {
        m_packedBytes = m_file->csize();
        m_statedBytes = m_file->usize();
    }
}

WorkbookPart::~WorkbookPart() = default;

/** The XML is fed by hand, so that the limits hold whatever sizes the archive claims. */
QXmlStreamReader::TokenType WorkbookPart::nextToken()
{
    constexpr qint64 chunkSize = 1 << 20;
    if (!m_file->isOpen())
        return QXmlStreamReader::EndDocument;
    for (qint64 bytesInToken = 0; m_xml.readNext() == QXmlStreamReader::Invalid;) {
        const QByteArray chunk = m_xml.error() == QXmlStreamReader::PrematureEndOfDocumentError
                                     ? m_file->read(chunkSize)
                                     : QByteArray();
        if (chunk.isEmpty())
            throw Error(Tr::tr("the workbook is damaged (%1)").arg(m_xml.errorString()));
        requireBoundedExpansion(m_packedBytes, std::max(m_statedBytes, m_bytesRead += chunk.size()));
        requireRecordFits(static_cast<size_t>(bytesInToken += chunk.size()), m_xml.lineNumber());
        m_xml.addData(chunk);
    }
    if (m_xml.isDTD())
        throw Error(Tr::tr("the workbook is damaged (%1)").arg("DTD"));
    m_depth += m_xml.isStartElement() - m_xml.isEndElement();
    if (m_depth > maxNesting)
        throw Error(Tr::tr("it is nested more than %1 levels deep").arg(maxNesting));
    if (m_xml.isEndElement() && m_depth == 0)
        m_file->close();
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

double WorkbookPart::fractionRead() const
{
    return std::min(1.0, static_cast<double>(m_bytesRead) /
                             static_cast<double>(std::max<qint64>(m_statedBytes, 1)));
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
            countsFrom1904 = countsFrom1904 || QStringList{"1", "true"}.contains(book.attribute(u"date1904"));
        if (book.name() == u"sheet")
            (book.attribute(u"state").contains("idden") ? hidden : sheets)
                .push_back({book.attribute(u"name"), partById[book.attribute(u"id")]});
    }
    sheets.insert(sheets.end(), hidden.begin(), hidden.end());
    if (sheets.empty())
        throw Error(Tr::tr(
            "it is a zip archive, but not a whole .xlsx workbook. Unpack it, or save it as .xlsx or CSV"));

    if (partByType.contains("styles"))
        styleIsDate = readDateStyles(WorkbookPart(path, partByType["styles"]));
    if (!partByType.contains("sharedStrings"))
        return;
    for (WorkbookPart shared(path, partByType["sharedStrings"]); shared.nextElement();) {
        if (shared.name() == u"si")
            strings.push_back(shared.richText().toStdString());
    }
}

} // namespace secondturn
