#include "models/common/random.h"
#include "storage/history/edit.h"
#include "storage/history/erase.h"
#include "storage/history/historystore.h"
#include "storage/history/undo.h"
#include "storage/history/withdrawal.h"
#include "storage/search/search.h"
#include "storage/sqlite/connection.h"
#include "storage/team/assign.h"
#include "storage/team/merge.h"
#include "storage/team/pack.h"
#include "tests/support/changes.h"
#include "tests/support/labelling.h"

#include <QTest>

namespace secondturn {

/** Applies random imports, corrections, withdrawals, labels, packs and undos to one study. */
class ChangesTest : public QObject
{
    Q_OBJECT

    std::optional<TestStudy> m_test;
    SeededRandom m_random{0};
    QStringList m_packs;
    int m_files = 0;

    Study& study() { return *m_test->study; }
    QString newPath() { return m_test->folder.path(QString::number(++m_files)); }
    QByteArray below(int count) { return QByteArray::number(static_cast<int>(m_random.below(count))); }
    /** Mostly the first wording, so that most records agree with the study. */
    QByteArray wording() { return m_random.chance(0.2) ? below(3) : "0"; }

    QByteArray randomRecord(int id)
    {
        const QByteArray intent = "i" + below(3);
        const QByteArray second = "s" + below(3);
        const auto candidate = [&](const QByteArray& name) {
            return "{'id': '" + name + "', 'system': '" + name + "', 'text': 'Right " + name + wording() +
                   "?', 'meta': {'m" + below(2) + "': " + wording() +
                   "}, "
                   "'follow_ups': [{'intent': '" +
                   intent + "', 'reply': 'R', 'answer': 'A" + wording() + "'}]}";
        };
        const QByteArray judgment =
            "{'annotator': 'file" + below(2) + "', 'intent': '" + intent +
            "', 'ambiguity': 3, 'spans': [{'start': 0, 'end': 5}], 'first_ranks': {'base': 1, '" + second +
            "': 2}, 'ranks': {'base': 1, '" + second + "': " + below(3) + "}}";
        return "{'id': 'q" + QByteArray::number(id) + "', 'query': 'Query " + wording() + "', 'meta': {'k" +
               below(3) + "': " + wording() + "}, 'gold': {'tags': ['t" + below(4) +
               "']}, "
               "'intents': [{'id': '" +
               intent + "', 'goal': 'Goal " + intent + wording() + "'}], 'candidates': [" +
               candidate("base") + ", " + candidate(second) +
               "], "
               "'judgments': [" +
               (m_random.chance(0.4) ? judgment : QByteArray()) + "]}\n";
    }

    /** Returns whether it changed the study. */
    bool importSome()
    {
        QByteArray lines;
        for (int id = 0; id < 5; ++id)
            lines += m_random.chance(0.5) ? randomRecord(id) : QByteArray();
        const auto onRewording = static_cast<OnRewording>(m_random.below(3));
        const QString path =
            m_test->folder.write("more.jsonl", QByteArray(lines + randomRecord(5)).replace('\'', '"'));
        return importFiles(study(), {path},
                           {.skipBad = true, .onRewording = onRewording, .keepsLabels = m_random.chance(0.4)})
            .changedStudy;
    }

    QByteArray exported() const { return m_test->queries().empty() ? QByteArray() : m_test->nativeExport(); }

    void editOne()
    {
        const std::vector<LabelledQuery> queries = m_test->queries();
        if (queries.empty())
            return;
        const Query& shown = queries[m_random.below(queries.size())].query;
        Query edited = shown;
        (m_random.chance(0.5) || edited.intents.empty() ? edited.text : edited.intents.front().goal)
            .prepend("So: ");
        editQuery(study(), shown, edited, m_random.chance(0.5));
    }

    void withdrawOrRestore()
    {
        const bool withdraws = m_random.chance(0.5);
        if (m_random.chance(0.5))
            errorOf([&] {
                setQueriesWithdrawn(study(), Filter("id:q" + below(6)), withdraws);
            }); // it may match none
        else
            errorOf([&] {
                setSystemWithdrawn(study(), m_random.chance(0.2) ? "base" : "s" + below(3), withdraws);
            });
    }

    void undoAny()
    {
        const auto entries = static_cast<int>(readHistory(study()).size());
        const QString refusal = errorOf([&] {
            undoChange(study(),
                       m_random.chance(0.6) ? std::nullopt
                                            : std::optional(1 + below(entries + 1).toLongLong()),
                       m_random.chance(0.7));
        });
        QVERIFY2(!refusal.contains("SQLite") && !refusal.contains("damaged"), qPrintable(refusal));
    }

    void packOrMerge()
    {
        if (!m_packs.isEmpty() && m_random.chance(0.5)) {
            mergePacks(study(), {m_packs[static_cast<qsizetype>(m_random.below(m_packs.size()))]});
        } else if (!m_test->queries().empty()) {
            assignTasks(study(), {.team = {"ben"}, .overlap = 1});
            if (TaskQueue(m_test->study, "ben").progress({}).total ==
                0) // the others have labelled everything
                return;
            const auto pack = Study::open(writePack(study(), "ben", newPath()).path);
            TaskQueue work(pack, "ben");
            playQueue(work, {}, 3);
            m_packs << handIn(*pack, newPath()).path;
        }
    }

    /** Every revision of every label in the file, with what it says. */
    QSet<QString> storedLabels() const
    {
        QSet<QString> labels;
        m_test->study->read([&](Connection& db) {
            for (
                Rows rows = db.select(
                    "SELECT 'j' || id || uuid || candidate || quote(rank) || quote(outcome) FROM judgments JOIN plays ON judgment = id "
                    "UNION ALL SELECT 'f' || id || uuid || quote(ambiguity) || spans FROM first_looks");
                rows.next();)
                labels << rows.text();
        });
        return labels;
    }

    void step()
    {
        switch (m_random.below(9)) {
        case 0:
        case 1: importSome(); break;
        case 2: editOne(); break;
        case 3: withdrawOrRestore(); break;
        case 4: undoAny(); break;
        case 5: packOrMerge(); break;
        case 6: {
            const QByteArray before = exported();
            if (importSome())
                undoChange(study(), {}, false);
            QCOMPARE(exported(), before);
            break;
        }
        default: {
            TaskQueue work(m_test->study, m_random.chance(0.5) ? "ann" : "cy");
            const TaskProgress progress = work.progress({});
            QCOMPARE(playQueue(work, {.seed = m_random.next()}, 3), std::min<qint64>(progress.open(), 3));
        }
        }
    }

private slots:
    void noSequenceOfChangesLosesALabel_data()
    {
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= std::max(12, qEnvironmentVariableIntValue("SECONDTURN_SEEDS")); ++seed)
            QTest::addRow("seed %d", seed) << seed;
    }

    void noSequenceOfChangesLosesALabel()
    {
        QFETCH(int, seed);
        m_random = SeededRandom(seed);
        m_test.emplace();
        m_packs.clear();
        importSome();
        for (int steps = 0; steps < 40 && !QTest::currentTestFailed(); ++steps) {
            const QSet<QString> before = storedLabels();
            QCOMPARE(errorOf([&] { step(); }), QString());
            QCOMPARE(problemsIn(study()), QStringList());
            QVERIFY(storedLabels().contains(before));
            QCOMPARE(searchStudy(study(), {}).total, std::ssize(m_test->queries()));
        }
        if (const QByteArray all = exported(); !all.isEmpty()) {
            QCOMPARE(TestStudy(all).nativeExport(), all);
            if (const QString copy = newPath();
                !errorOf([&] { eraseWithdrawn(study(), copy); }).startsWith("Nothing is withdrawn")) {
                m_test->study = Study::open(copy);
                QCOMPARE(problemsIn(study()), QStringList());
                QCOMPARE(exported(), all);
            }
        }
    }
};

SECONDTURN_TEST(ChangesTest)

} // namespace secondturn

#include "tst_changes.moc"
