#include "storage/assistant/embedder.h"
#include "storage/export/exporter.h"
#include "storage/search/likeness.h"
#include "tests/support/samples.h"
#include "tests/support/scriptedserver.h"

#include <QJsonDocument>

namespace secondturn {

class ThemesTest : public QObject
{
    Q_OBJECT

    static QByteArray studyOf(const QStringList& texts)
    {
        QByteArray lines;
        for (const QString& text : texts)
            lines += QJsonDocument(QJsonObject{{"query", text}, {"candidates", QJsonArray{"Yes."}}})
                         .toJson(QJsonDocument::Compact) +
                     '\n';
        return lines;
    }

    static std::set<QueryKeys> groupsOf(const std::vector<Theme>& themes)
    {
        std::set<QueryKeys> groups;
        for (Theme theme : themes) {
            std::ranges::sort(theme.queries);
            groups.insert(theme.queries);
        }
        return groups;
    }

    static Endpoint endpointOf(const ScriptedServer& server)
    {
        Endpoint endpoint;
        endpoint.address = server.address();
        endpoint.model = "embed";
        return endpoint;
    }

    static ScriptedServer::Response replyOf(const QJsonArray& data)
    {
        return {
            {QJsonDocument(QJsonObject{{"data", data}}).toJson()}, 200, "Content-Type: application/json\r\n"};
    }

private slots:
    void wordsGroupAndTitleTheQueries()
    {
        const TestStudy test(studyOf({"Bake sourdough bread", "Book a train ticket", "Why is my bread flat?",
                                      "Refund my train ticket", "Bake rye bread", "Is the train late?",
                                      "Sourdough bread starter", "Night train ticket prices"}));
        const TextSpace space = readTextSpace(*test.study, {}, nullptr);
        const std::vector<Theme> themes = space.themes();
        QCOMPARE(groupsOf(themes), (std::set<QueryKeys>{{1, 3, 5, 7}, {2, 4, 6, 8}}));
        for (const Theme& theme : themes)
            VERIFY_CONTAINS(theme.title, theme.queries[0] % 2 == 1 ? "bread" : "train");
        QCOMPARE(space.like(8, 1).front(), 8);
        QCOMPARE(space.like(8, 1).at(1) % 2, 0);
    }

    void aTemplateMakesNoDuplicates()
    {
        QStringList texts{"Who won the world cup final in Brazil?", "who won the World Cup final in Brazil",
                          "今天北京的天气怎么样会不会下雨", "今天北京的天气怎么样会不会下雨呢"};
        for (int number = 0; number < 30; ++number)
            texts << QString("Please tell me all that you know of the place called town%1").arg(number);
        const TestStudy test(studyOf(texts));
        QCOMPARE(groupsOf(readTextSpace(*test.study, {}, nullptr).nearDuplicates()),
                 (std::set<QueryKeys>{{1, 2}, {3, 4}}));
    }

    void aSplitKeepsNearDuplicatesTogether()
    {
        QStringList texts;
        for (const QString opening : {"", "Please: "}) {
            for (int number = 0; number < 40; ++number)
                texts << opening + QString("a%1 b%1 c%1 d%1").arg(number);
        }
        const TestStudy test(studyOf(texts));
        ExportOptions options;
        options.format = ExportFormat::ToScore;
        options.split = Split::parse("50/50", 1);
        const ExportSummary summary = exportStudy(*test.study, test.folder.path("rows.jsonl"), options);
        QCOMPARE(summary.files.size(), 2U);
        for (const ExportedFile& file : summary.files) {
            QSet<QString> endings;
            for (const QJsonObject& row : readJsonLines(file.path))
                endings << row["messages"][0][u"content"].toString().section(' ', -1);
            QCOMPARE(2 * endings.size(), file.rows);
        }
    }

    void embeddingsJoinWhatSharesNoWord()
    {
        const ScriptedServer server([](const ScriptedServer::Request& request) {
            QJsonArray data;
            for (const QJsonValue text : request.body["input"].toArray()) { // backwards, as a server may
                const bool isPet = text == "puppy" || text == "young dog";
                data.prepend(
                    QJsonObject{{"index", data.size()},
                                {"embedding", QJsonArray{isPet ? 2 : 0, text == "taxes" ? 1 : 0.1}}});
            }
            return replyOf(data);
        });
        const TestStudy test(studyOf({"puppy", "taxes", "young dog"}));
        Embedder embedder(endpointOf(server), {});
        QCOMPARE(readTextSpace(*test.study, {}, &embedder).like(1, 1), (QueryKeys{1, 3}));
        QCOMPARE(groupsOf(readTextSpace(*test.study, {}, &embedder).nearDuplicates()),
                 (std::set<QueryKeys>{{1, 3}}));
        QCOMPARE(server.requests().size(), 1);
        VERIFY_CONTAINS(server.requests()[0].head, "/embeddings");
    }

    void aReplyWithoutEmbeddingsIsAnError()
    {
        const ScriptedServer server(QList{replyOf({QJsonObject{{"embedding", QJsonArray{1, 2}}}})});
        const TestStudy test(studyOf({"one", "two"}));
        Embedder embedder(endpointOf(server), {});
        VERIFY_CONTAINS(errorOf([&] { readTextSpace(*test.study, {}, &embedder); }),
                        "an embedding for each text");
    }
};

SECONDTURN_TEST(ThemesTest)

} // namespace secondturn

#include "tst_themes.moc"
