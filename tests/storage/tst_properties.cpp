#include "models/common/random.h"
#include "storage/import/containers/recordreader.h"
#include "tests/support/samples.h"

#include <QJsonDocument>
#include <QStringEncoder>

namespace secondturn {

namespace {

class Generator : public SeededRandom
{
public:
    using SeededRandom::SeededRandom;

    int between(int low, int high) { return low + static_cast<int>(below(high - low + 1)); }
    QString oneOf(const QStringList& choices)
    {
        return choices[static_cast<qsizetype>(below(choices.size()))];
    }

    /** Awkward inside, and with no white space at its ends. */
    QString text()
    {
        static const QStringList pieces{"a", "Word", " ", ",",    ";",    "\t",  "\n", "\"",  "'", "\\", "|",
                                        "é", "天气", "😀", "שלום", "=1+1", "<b>", "%1", "NaN", "{", "]"};
        QString result = oneOf({"x", "\"", "{", "é"});
        for (int count = between(0, 8); count > 0; --count)
            result += oneOf(pieces);
        return result + oneOf({"y", "\"", ",", "😀"});
    }

    QJsonObject play()
    {
        QJsonObject result{{"outcome", oneOf(idsOf<Outcome>())}};
        if (chance(0.5))
            result["turns"] = QJsonArray{
                QJsonObject{{"reply", text()}, {"answer", text()}, {"source", oneOf({"live", "written"})}}};
        if (chance(0.3))
            result["ratings"] = QJsonObject{{"clarity", between(1, 5)}};
        return result;
    }

    QJsonObject judgment(const QString& annotator, const QJsonArray& intents, const QJsonArray& candidates)
    {
        QJsonObject ranks;
        QJsonObject plays;
        for (const auto& candidate : candidates) {
            ranks[candidate[u"id"].toString()] = between(1, 3);
            plays[candidate[u"id"].toString()] = play();
        }
        QJsonObject result{{"annotator", annotator},
                           {"ambiguity", between(1, 4)},
                           {"note", text()},
                           {"seconds", uniform() * 100}};
        if (!candidates.isEmpty()) {
            result["plays"] = plays;
            result[chance(0.5) ? "ranks" : "first_ranks"] = ranks;
        }
        if (!intents.isEmpty())
            result["intent"] = intents.last()[u"id"];
        return result;
    }

    QJsonObject record(int number)
    {
        QJsonArray intents;
        for (int i = between(0, 3); i > 0; --i)
            intents << QJsonObject{{"id", text() + QString::number(i)},
                                   {"goal", text()},
                                   {"answers", QJsonArray{text()}},
                                   {"weight", uniform() + 0.01}};
        QJsonArray candidates;
        for (int i = between(0, 4); i > 0; --i) {
            QJsonObject candidate{{"id", QString::number(i)},
                                  // Names that differ only in their spacing would be one.
                                  {"system", text() + QString(" %1-%2").arg(number).arg(i)},
                                  {"kind", oneOf(idsOf<Kind>())},
                                  {"text", ' ' + text() + "\r\n"}};
            if (!intents.isEmpty() && chance(0.5))
                candidate["follow_ups"] = QJsonArray{
                    QJsonObject{{"intent", intents.first()[u"id"]}, {"reply", text()}, {"answer", text()}}};
            candidates << candidate;
        }
        QJsonArray judgments;
        for (int i = between(0, 3); i > 0; --i)
            judgments << judgment("person " + QString::number(i), intents, candidates);
        return {{"id", QString::number(number)},
                {"query", text()},
                {"context", text()},
                {"history", QJsonArray{QJsonObject{{"role", "user"}, {"content", text()}}}},
                {"meta", QJsonObject{{text(), QJsonArray{uniform(), text(), QJsonValue()}}}},
                {"gold", QJsonObject{{"ambiguous", chance(0.5)}}},
                {"intents", intents},
                {"candidates", candidates},
                {"judgments", judgments}};
    }
};

/** Whether all that `given` says is in `written`, which may add defaults and order its lists otherwise. */
bool isKeptIn(const QJsonValue& given, const QJsonValue& written)
{
    if (given.isObject())
        return std::ranges::all_of(given.toObject().keys(),
                                   [&](const QString& key) { return isKeptIn(given[key], written[key]); });
    if (!given.isArray())
        return given == written;
    const QJsonArray wanted = given.toArray();
    const QJsonArray found = written.toArray();
    return wanted.size() == found.size() &&
           std::all_of(wanted.begin(), wanted.end(), [&](const QJsonValue& item) {
               return std::any_of(found.begin(), found.end(),
                                  [&](const QJsonValue& other) { return isKeptIn(item, other); });
           });
}

} // namespace

class PropertiesTest : public QObject
{
    Q_OBJECT

    static void addSeeds(int count)
    {
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= count; ++seed)
            QTest::addRow("seed %d", seed) << seed;
    }

private slots:
    void theNativeRoundTripLosesNothing_data() { addSeeds(20); }

    void theNativeRoundTripLosesNothing()
    {
        QFETCH(int, seed);
        Generator generator(seed);
        QList<QJsonObject> records;
        QByteArray file;
        for (int number = 0; number < 25; ++number) {
            records << generator.record(number);
            file += QJsonDocument(records.back())
                        .toJson(generator.chance(0.5) ? QJsonDocument::Compact : QJsonDocument::Indented) +
                    '\n';
        }
        const QByteArray exported = TestStudy(file).nativeExport();
        const QByteArrayList lines = exported.trimmed().split('\n');
        QCOMPARE(lines.size(), records.size());
        for (qsizetype i = 0; i < lines.size(); ++i)
            QVERIFY2(
                isKeptIn(records[i], parseObject(lines[i])),
                (QJsonDocument(records[i]).toJson(QJsonDocument::Compact) + '\n' + lines[i]).constData());
        QCOMPARE(TestStudy(exported).nativeExport(), exported);
    }

    void aTableIsReadAsItWasWritten_data() { addSeeds(300); }

    void aTableIsReadAsItWasWritten()
    {
        QFETCH(int, seed);
        Generator generator(seed);
        const QString delimiter = generator.oneOf({",", ";", "\t"});
        const bool quotesAll = generator.chance(0.3);
        const QStringList header = QStringList{"query", "one", "two", "three"}.first(generator.between(2, 4));
        // Some tables are long, so that cells and characters straddle the reader's blocks.
        QList<QStringList> rows(seed % 50 == 0 ? 8000 : generator.between(1, 12));
        QString text =
            generator.oneOf({"", "A title\n\n", "sep=" + delimiter + '\n'}) + header.join(delimiter) + '\n';
        for (QStringList& row : rows) {
            QStringList cells;
            while (row.size() < header.size()) {
                QString cell = !row.isEmpty() && generator.chance(0.2) ? QString() : generator.text();
                // Until a file has doubled a mark, a quoted cell that looks like rows is refused as
                // ambiguous.
                if (row.isEmpty() && &row == &rows.front())
                    cell += '"';
                row << cell;
                const bool needsQuotes =
                    cell.contains(delimiter) || cell.contains('"') || cell.contains('\n');
                cells << (needsQuotes || quotesAll ? '"' + cell.replace('"', "\"\"") + '"' : cell);
            }
            text += cells.join(delimiter) + generator.oneOf({"\n", "\n\n", delimiter + '\n'});
        }
        text.replace('\n', generator.oneOf({"\n", "\r\n", "\r"}));
        const QString encoding = generator.oneOf({"UTF-8", "UTF-16LE", "UTF-16BE"});
        const bool hasMark = generator.chance(0.5) || encoding != "UTF-8";
        QStringEncoder encoder(qPrintable(encoding),
                               hasMark ? QStringEncoder::Flag::WriteBom : QStringEncoder::Flag::Default);

        const Scratch folder;
        const auto reader = openRecords(folder.write("table", encoder(text)), {},
                                        [](const Field& record) { return record.has("query"); });
        for (const QStringList& row : rows) {
            const std::optional<Document> record = reader->next();
            QVERIFY(record);
            for (qsizetype i = 0; i < header.size(); ++i)
                QCOMPARE(record->root()[header[i].toStdString()].text(), row[i]);
        }
        QVERIFY(!reader->next());
    }
};

SECONDTURN_TEST(PropertiesTest)

} // namespace secondturn

#include "tst_properties.moc"
