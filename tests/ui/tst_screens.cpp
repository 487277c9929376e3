#include "models/common/backgroundjob.h"
#include "models/common/language.h"
#include "storage/files/savedlanguage.h"
#include "storage/import/importer.h"
#include "storage/import/scorefile.h"
#include "storage/study/demostudy.h"
#include "storage/tables/setupstore.h"
#include "storage/team/assign.h"
#include "storage/team/merge.h"
#include "storage/team/pack.h"
#include "storage/team/review.h"
#include "tests/driver/inspection.h"
#include "tests/driver/windowdriver.h"
#include "tests/support/labelling.h"
#include "tests/support/samples.h"
#include "tests/support/testing.h"
#include "ui/widgets/theme.h"

#include <QAction>
#include <QPainter>
#include <QSettings>
#include <QTableView>
#include <QThread>
#include <QTranslator>
#include <mutex>

namespace secondturn {

/** Notes each text that is asked for and that a catalogue lacks. */
class GapFinder : public QTranslator
{
public:
    explicit GapFinder(const QString& language)
    {
        std::ignore = m_catalogue.load(":/i18n/secondturn_" + language);
        QCoreApplication::installTranslator(this);
    }

    bool isEmpty() const override { return false; }

    QString translate(const char* context, const char* source, const char* comment, int count) const override
    {
        const std::lock_guard lock(m_mutex);
        const bool namesALanguage = std::ranges::any_of(
            termsOf(Language()), [&](const Term& term) { return qstrcmp(term.label, source) == 0; });
        if (qstrcmp(context, "Tr") == 0 && !namesALanguage &&
            m_catalogue.translate(context, source, comment, count).isEmpty())
            gaps << source;
        return {};
    }

    mutable QSet<QString> gaps;

private:
    QTranslator m_catalogue;
    mutable std::mutex m_mutex;
};

/** Tours every page and dialog in several looks. With SECONDTURN_SHOTS it also saves a picture of each there.
 */
class ScreensTest : public QObject
{
    Q_OBJECT

    std::optional<Scratch> m_folder;
    std::optional<WindowDriver> m_driver;
    QStringList m_faults;

    QString path(const QString& name) const { return m_folder->path(name + studySuffix); }

    /** The demo, with a team, a practice task, a conflict and a pack that is yet to be merged. */
    void makeStudy() const
    {
        writeDemoStudy(path("demo"));
        const std::shared_ptr<Study> study = Study::open(path("demo"));
        TaskQueue lead(study, "lead");
        playQueue(lead, {}, 1);
        setKnownAnswers(*study, {}, "lead", Purpose::Practice);
        assignTasks(*study, {{"ana", "ben"}});
        for (const auto& [name, seed] : {std::pair{"ana", 1U}, {"ana", 2U}, {"ben", 3U}}) {
            TaskQueue work(Study::open(writePack(*study, name, path(name + QString::number(seed))).path),
                           name);
            playQueue(work, {.seed = seed, .slipRate = 0.5}, 4);
        }
        writePack(*study, "ben", path("fresh"));
        mergePacks(*study, {path("ana1"), path("ana2")});
        assignTasks(*study, {{"ana", "ben", "cy"}, 2});
        QString scores = "id,candidate,score\n";
        for (const LabelledQuery& labelled : queriesOf(*study)) {
            for (const Candidate& each : labelled.query.candidates)
                scores += QString("%1,%2,%3\n").arg(labelled.query.id, each.id).arg(each.length());
        }
        importScores(*study, m_folder->write("scores.csv", scores.toUtf8()), "length");
    }

    void see(const QString& screen)
    {
        m_driver->waitForWork();
        QWidget* window = m_driver->find({});
        if (const QString folder = qEnvironmentVariable("SECONDTURN_SHOTS"); !folder.isEmpty())
            window->grab().save(QString("%1/%2-%3.png").arg(folder, QTest::currentDataTag(), screen));
        QFETCH(bool, checksKeyboard);
        QStringList faults = clippedText(window); // first, since moving the focus changes the keys on show
        if (checksKeyboard)
            faults += unnamedControls(window) + tabFaults(window);
        for (const QString& fault : faults)
            m_faults << screen + ": " + fault;
    }

    void seeTabs(const QString& page, const QStringList& tabs)
    {
        for (const QString& tab : tabs) {
            m_driver->click(tab + "Tab");
            see(page + '-' + tab);
        }
    }

    /** `opener` is the name of an action or of a button. */
    void seeDialog(const QString& opener, const std::function<void()>& more = {})
    {
        bool wasSeen = false;
        m_driver->onDialog([&] {
            see(opener);
            wasSeen = true;
            if (more)
                more();
        });
        m_driver->find(opener) ? m_driver->click(opener) : m_driver->trigger(opener);
        QVERIFY2(wasSeen, qPrintable(opener));
    }

    void tourAnnotate()
    {
        m_driver->press("3 T Right Space");
        see("read");
        seeDialog("guidelines", [this] { seeTabs("guidelines", {"tags", "keys"}); });
        m_driver->press("Return A");
        see("first-impression");
        m_driver->press("= Return");
        see("role-play");
        for (const char* action : {"details", "note", "skipOrFlag"})
            seeDialog(action);
        for (int moves = 0; moves < 20 && !m_driver->find("advance")->isEnabled(); ++moves)
            m_driver->press(QApplication::focusWidget()->objectName() == "replyBox" ? "O K Return" : "1");
        see("played");
        m_driver->press("Return B");
        see("rank");
        m_driver->onDialog([this] { see("practice"); });
        m_driver->press("= Return");
        m_driver->waitForWork();
        seeDialog("history");
        m_driver->press("Alt+Left");
        see("revising");
    }

    void tourResearch()
    {
        m_driver->press("Ctrl+2");
        see("browse");
        seeDialog("exportAction");
        seeDialog("editQuery");
        m_driver->trigger("groupByTheme");
        see("browse-themes");
        m_driver->click("closeThemes");
        m_driver->press("Ctrl+6");
        m_driver->waitForWork();
        seeTabs("compare", {"differences", "worse"});
        m_driver->press("Ctrl+7");
        see("audit");
        m_driver->press("Ctrl+3");
        seeTabs("analyze", {"overview", "agreement", "clarification", "preference", "annotators"});
        seeDialog("planLabels");
        m_driver->click("overviewTab");
        m_driver->waitForWork();
        m_driver->click("asTable");
        see("analyze-table");
        auto* table = m_driver->find<QTableView>("table");
        table->setCurrentIndex(table->model()->index(0, 0));
        table->setFocus();
        m_driver->press("Return");
        see("browse-mark");
        m_driver->press("Ctrl+4");
        seeTabs("study",
                {"guidelines", "taxonomy", "rubric", "questions", "protocol", "history", "annotators"});
        seeDialog("addAnnotator");
        m_driver->click("questionsTab");
        for (const char* preset : {"preset:safety", "preset:better-question", "preset:alfa"})
            m_driver->trigger(preset);
        see("study-questions-filled");
        seeDialog("addQuestion");
        m_driver->press("Ctrl+1");
        m_driver->click("step:read");
        m_driver->press("Return");
        see("query-questions");
        m_driver->press("1 Return Return");
        see("candidate-questions");
        m_driver->press("Ctrl+4");
        seeTabs("study", {"models"});
        seeDialog("addEndpoint");
    }

    void tourTeam()
    {
        m_driver->press("Ctrl+5");
        seeTabs("team", {"progress", "quality", "disputes", "conflicts", "known"});
        for (const char* button : {"addKnown", "assign", "makePacks"})
            seeDialog(button);
        m_driver->onDialog([this] { see("merge"); });
        m_driver->drop(path("ben3"));
    }

    void tourFiles()
    {
        m_driver->onDialog([this] {
            see("import");
            m_driver->click("accept");
        });
        m_driver->drop(m_folder->write(
            "own.csv", "prompt,goal,response,model,topic\nWho won?,The 2010 final,Which cup?,base,sport\n"));
        QTRY_VERIFY(m_driver->find("transferDetails"));
        see("imported");
        for (const char* opener : {"transferDetails", "restoreAction", "aboutAction", "manualAction"})
            seeDialog(opener);
        seeDialog("shortcutsAction", [this] { seeDialog("changeKey"); });
        m_driver->onDialog([this] { see("error"); });
        m_driver->window.openStudy(path("missing"));

        importFiles(path("own"), {m_folder->path("own.csv")});
        m_driver->window.openStudy(path("own"));
        see("sign-in-or-lead");
        m_driver->type("reader");
        m_driver->press("Return 3 Return");
        see("one-card");
        seeDialog("changeRole");

        m_driver->window.openStudy(path("fresh"));
        see("pack");

        m_driver->trigger("closeAction");
        see("welcome");
    }

private slots:
    void everyScreenFitsAndCanBeReached_data()
    {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QString>("theme");
        QTest::addColumn<int>("zoom");
        QTest::addColumn<bool>("checksKeyboard");
        QTest::newRow("en-light") << "en"
                                  << "light" << 100 << true;
        QTest::newRow("de-dark") << "de"
                                 << "dark" << 100 << true;
        QTest::newRow("es-light") << "es"
                                  << "light" << 100 << false;
        QTest::newRow("zh-light") << "zh_CN"
                                  << "light" << 100 << false;
        QTest::newRow("en-dark-150") << "en"
                                     << "dark" << 150 << false;
        QTest::newRow("de-light-200") << "de"
                                      << "light" << 200 << false;
    }

    void everyScreenFitsAndCanBeReached()
    {
        QFETCH(QString, language);
        QFETCH(QString, theme);
        QFETCH(int, zoom);
        m_folder.emplace();
        makeStudy();
        QSettings().clear();
        useLanguage(*fromId<Language>(language));
        applyZoom(zoom);
        applyTheme(*fromId<ThemeChoice>(theme));
        m_driver.emplace(path("demo"), QString(), Role::Annotator);
        see("sign-in");
        m_driver->type("reader");
        m_driver->press("Return");
        tourAnnotate();
        tourResearch();
        tourTeam();
        tourFiles();
        m_driver.reset();
        for (const QString& fault : m_faults)
            qWarning("%s", qPrintable(fault));
        QCOMPARE(std::exchange(m_faults, {}).size(), 0);
    }

    void anAnnotatorsScreensAreTranslatedAndFit_data()
    {
        QTest::addColumn<bool>("checksKeyboard");
        for (const Language language : allOf<Language>()) {
            if (language != Language::System && languageFor(language, Role::Lead) != language)
                QTest::newRow(qPrintable(idOf(language))) << false;
        }
    }

    void anAnnotatorsScreensAreTranslatedAndFit()
    {
        m_folder.emplace();
        makeStudy();
        QSettings().clear();
        saveLanguage(*fromId<Language>(QTest::currentDataTag()));
        useLanguage(savedLanguage(), Role::Annotator);
        applyZoom(100);
        applyTheme(ThemeChoice::Light);
        const GapFinder finder(QTest::currentDataTag());
        m_driver.emplace(QString(), QString(), Role::Annotator);
        see("welcome");
        m_driver->window.openStudy(path("fresh"));
        tourAnnotate();
        QCOMPARE(m_driver->find("cardA")->x() > m_driver->find("cardB")->x(),
                 savedLanguage() == Language::Arabic);
        m_driver.reset();
        QCOMPARE(std::exchange(m_faults, {}).join('\n'), QString());
        finder.gaps.remove("Details"); // on the hidden bar for imports
        QVERIFY2(finder.gaps.isEmpty(), qPrintable(finder.gaps.values().join('\n')));
    }
};

SECONDTURN_TEST(ScreensTest)

} // namespace secondturn

#include "tst_screens.moc"
