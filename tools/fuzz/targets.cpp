// libFuzzer's entry point. FUZZ_TARGET names the target. An Error is a fine answer to bad input, and anything
// else that is thrown is a finding.

#include "models/assistant/form.h"
#include "models/filter/filter.h"
#include "models/filter/words.h"
#include "models/scoring/replies.h"
#include "models/study/join.h"
#include "models/study/kindguess.h"
#include "server/api/actionjson.h"
#include "server/api/richjson.h"
#include "storage/assistant/eventstream.h"
#include "storage/assistant/prompts.h"
#include "storage/assistant/replybuilder.h"
#include "storage/export/nativewriter.h"
#include "storage/import/datasets/building.h"
#include "storage/import/datasets/nativereader.h"
#include "storage/import/importer.h"
#include "storage/import/queryfile.h"
#include "storage/import/scorefile.h"
#include "storage/json/draftjson.h"
#include "storage/json/pythonliteral.h"
#include "storage/json/tooltext.h"
#include "storage/study/setupfile.h"

#include <QTemporaryDir>
#include <archive.h>
#include <archive_entry.h>
#include <nlohmann/json.hpp>

using namespace secondturn;

namespace {

void require(bool holds, const char* property)
{
    if (!holds)
        qFatal("%s", property);
}

QString scratchFile()
{
    static const QTemporaryDir folder;
    return folder.filePath("input");
}

void writeScratchFile(const QByteArray& bytes)
{
    QFile file(scratchFile());
    require(file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size(), "the input can be written");
}

void readAllRecords()
{
    QueryFile file({scratchFile()});
    for (int count = 0; count < 200; ++count) {
        std::optional<FileRecord> record = file.next();
        if (!record)
            return;
        try {
            if (const std::optional<LabelledQuery> labelled = record->take()) {
                join({}, {}, *labelled);
                nativeRecord(*labelled, {});
            }
        } catch (const RecordError&) {
            continue;
        }
    }
}

/** Encodings, gzip, CSV and JSON, and then every format and the guessing of columns. */
void fuzzFile(const QByteArray& bytes)
{
    writeScratchFile(bytes);
    readAllRecords();
}

/** One JSON record and its format, without the slow detection of containers and headers. */
void fuzzRecords(const QByteArray& bytes)
{
    static const Format native = nativeFormat();
    const QByteArray firstLine = bytes.left(bytes.indexOf('\n') < 2 ? bytes.size() : bytes.indexOf('\n'));
    const Document document = Document::parse(firstLine.toStdString());
    const Field record = document.root().isList() && !document.root().items().empty()
                             ? document.root().items().front()
                             : document.root();
    const Format* known = bestKnownFormat(record);
    FileContext file{.path = scratchFile()};
    if (const std::optional<LabelledQuery> labelled = (known ? *known : native).read(record, file)) {
        join({}, {}, *labelled);
        nativeRecord(*labelled, {});
    }
}

/** Each line is one part of the archive, whose checksums would otherwise stop every mutation. */
void fuzzWorkbook(const QByteArray& bytes)
{
    archive* zip = archive_write_new();
    archive_write_set_format_zip(zip);
    require(archive_write_open_filename(zip, qPrintable(scratchFile())) == ARCHIVE_OK,
            "the input can be written");
    QByteArrayList parts = bytes.split('\n');
    for (const char* name : {"xl/worksheets/sheet1.xml", "xl/sharedStrings.xml", "xl/styles.xml",
                             "xl/workbook.xml", "xl/_rels/workbook.xml.rels"}) {
        const QByteArray part = parts.isEmpty() ? QByteArray() : parts.takeFirst();
        archive_entry* entry = archive_entry_new();
        archive_entry_set_pathname(entry, name);
        archive_entry_set_filetype(entry, AE_IFREG);
        archive_write_header(zip, entry);
        archive_write_data(zip, part.constData(), static_cast<size_t>(part.size()));
        archive_entry_free(entry);
    }
    archive_write_free(zip);
    readAllRecords();
}

/** The first line is the filter, and the rest is text to search. */
void fuzzFilter(const QByteArray& bytes)
{
    const QString expression = QString::fromUtf8(bytes).section('\n', 0, 0);
    const QString text = QString::fromUtf8(bytes).section('\n', 1);
    const Filter filter(expression);
    filter.facetsOf({{.id = "1",
                      .text = text,
                      .meta = {text},
                      .gold = {true, {text}},
                      .candidates = {{.key = 1, .system = text, .text = text}}}},
                    {});
    withTermToggled(expression, termsIn(expression).value(0));

    const QString wanted = foldedForSearch(expression);
    if (wanted.isEmpty() || !containsFromWordStart(foldedForSearch(text), wanted))
        return;
    QString indexed = ' ' + indexableText(text);
    for (QChar& unit : indexed)
        unit = unit.unicode() > 0x7f ? unit : unit.isLetterOrNumber() ? unit.toLower() : QChar(' ');
    for (const QString& word : indexedWordsOf(wanted))
        require(indexed.contains(' ' + word), "the index holds the words of whatever matches");
}

void fuzzStream(const QByteArray& bytes)
{
    const QByteArrayList events = EventStream().feed(bytes);
    EventStream stream;
    QByteArrayList piecemeal;
    for (qsizetype start = 0, step = 1 + bytes.size() % 7; start < bytes.size(); start += step)
        piecemeal << stream.feed(bytes.mid(start, step));
    require(piecemeal == events, "where a stream is cut makes no difference");

    serverMessage(bytes);
    ReplyBuilder builder;
    for (const QByteArray& event : events.isEmpty() ? QByteArrayList{bytes} : events) {
        builder.add(event);
        builder.textSoFar();
    }
    Form()
        .choice("outcome", {"solved", "failed"})
        .number("rank", 1, 4)
        .text("reply")
        .read(builder.finished());
}

/** Everything that reads a piece of text for its meaning. */
void fuzzText(const QByteArray& bytes)
{
    const QString text = QString::fromUtf8(bytes);
    richJson(text);
    markdownJson(text);
    guessKind({.text = text});
    require(gistOf(text, text.left(20)) == gistOf(text + ' ', text.left(20)),
            "a space at the end doesn't change a reply");
    describeTools({text});
    describeCall({{}, "call", {text}});
    Document::parse(pythonLiteralAsJson(text));
}

/** What a browser sends, and what is stored of its work. */
void fuzzAction(const QByteArray& bytes)
{
    const Document document = Document::parse(bytes.toStdString());
    if (document.root().has("do"))
        readAction(document.root());
    else
        draftToJson(draftFromJson({}, QString::fromUtf8(bytes)));
}

/** A set-up file, a strategy or a file of scores, as its first byte says. */
void fuzzSettings(const QByteArray& bytes)
{
    static const std::shared_ptr<Study> study = [] {
        writeScratchFile(
            R"({"id": "q", "query": "Q", "intents": [{"id": "i", "goal": "G"}], "candidates": [{"id": "c", "text": "C"}]})");
        const std::shared_ptr<Study> made = Study::create(scratchFile() + studySuffix);
        importFiles(*made, {scratchFile()});
        return made;
    }();
    writeScratchFile(bytes.mid(1));
    if (bytes.startsWith('D'))
        applySetupFile(*study, scratchFile());
    else if (bytes.startsWith('S'))
        loadStrategy(scratchFile());
    else
        importScores(*study, scratchFile(), "score");
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size)
{
    static const auto target =
        std::map<QByteArray, void (*)(const QByteArray&)>{
            {"file", fuzzFile},     {"records", fuzzRecords},  {"workbook", fuzzWorkbook},
            {"filter", fuzzFilter}, {"stream", fuzzStream},    {"text", fuzzText},
            {"action", fuzzAction}, {"settings", fuzzSettings}}
            .at(qgetenv("FUZZ_TARGET"));
    try {
        target(QByteArray(data, static_cast<qsizetype>(size)));
    } catch (const Error&) {
        return 0;
    }
    return 0;
}
