#include "tools/bench/shapes.h"

#include "models/common/utc.h"
#include "models/protocol/simulatedannotator.h"
#include "storage/export/nativewriter.h"
#include "storage/files/outputfile.h"
#include "storage/tables/presets.h"

#include <cmath>
#include <nlohmann/json.hpp>
#include <numeric>

namespace secondturn {

namespace {

class Shape
{
public:
    explicit Shape(const QStringList& changes)
    {
        for (const QString& change : changes)
            m_sizes.at(change.section('=', 0, 0)) = change.section('=', 1).toInt();
    }

    int operator[](const QString& name) const { return m_sizes.at(name); }

    LabelledQuery query(int number)
    {
        LabelledQuery labelled;
        Query& query = labelled.query;
        query = {.key = number,
                 .dataset = defaultDataset,
                 .id = 'q' + QString::number(number),
                 .text = text(90) + '?'};
        query.gold = {number % 3 != 0, {"tag-" + QString::number(number % m_sizes["tags"])}};
        for (int turn = 0; turn < 2 * m_sizes["history"]; ++turn)
            query.history.push_back({.role = turn % 2 == 0 ? "user" : "assistant", .content = text(100)});
        Json meta = Json::object();
        for (int key = 0; key < m_sizes["meta"]; ++key)
            meta["key" + std::to_string(key)] = "value" + std::to_string(m_random.below(20));
        query.meta = opaqueOf(meta);
        for (int place = 0; place < m_sizes["intents"]; ++place)
            query.intents.push_back({.key = newKey(),
                                     .id = 'i' + QString::number(place),
                                     .goal = text(80),
                                     .answers = {QString::fromStdString(m_prose.words(12))}});
        const size_t firstSystem = m_random.below(m_sizes["systems"]);
        for (int place = 0; place < m_sizes["candidates"]; ++place)
            query.candidates.push_back(candidate(query, place, (firstSystem + place) % m_sizes["systems"]));
        label(labelled);
        return labelled;
    }

private:
    QString text(size_t length) { return QString::fromStdString(m_prose.words(length * m_sizes["text"])); }

    Candidate candidate(const Query& query, int place, size_t system)
    {
        const auto ending = [&](const Intent& intent) { return text(150) + ' ' + intent.answers.front(); };
        Candidate made{.key = newKey(),
                       .id = 'c' + QString::number(place),
                       .system = "system-" + QString::number(system)};
        made.kind = std::array{Kind::Answer, Kind::Answer, Kind::Clarify, Kind::Generic}.at(place % 4);
        made.text = asks(made.kind) ? text(70) + '?' : ending(query.intents[place % query.intents.size()]);
        for (const Intent& intent : asks(made.kind) ? query.intents : std::vector<Intent>())
            made.followUps.push_back({intent.key, {{text(40), ending(intent)}}});
        return made;
    }

    void label(LabelledQuery& labelled)
    {
        std::vector<int> team(m_sizes["annotators"]);
        std::iota(team.begin(), team.end(), 1);
        m_random.shuffle(team);
        QDateTime time = QDateTime({2026, 1, 5}, {9, 0}, utc).addSecs(600 * labelled.query.key);
        for (int rater = 0; rater < m_sizes["raters"]; ++rater)
            simulateLabels(labelled, m_setup, {"annotator-" + QString::number(team.at(rater))},
                           time = time.addSecs(1));
        for (FirstLook& look : labelled.firstLooks)
            look.annotator.kind = AnnotatorKind::Person;
        for (Judgment& judgment : labelled.judgments) {
            judgment.annotator.kind = AnnotatorKind::Person;
            judgment.seconds = judgment.seconds.value_or(0) * m_sizes["text"]; // or all would be too fast
            for (Play& play : judgment.plays) {
                if (labelled.query.key % 10 != 0) // ratings are optional
                    play.ratings.clear();
            }
        }
    }

    std::map<QString, int> m_sizes{{"queries", 3000}, {"annotators", 10}, {"raters", 3},  {"systems", 4},
                                   {"tags", 4},       {"candidates", 4},  {"intents", 2}, {"meta", 4},
                                   {"text", 1},       {"history", 1}};
    StudySetup m_setup = defaultSetup();
    SeededRandom m_random{2};
    Prose m_prose;
};

} // namespace

Prose::Prose()
{
    while (m_words.size() < 50'000) {
        std::string& word = m_words.emplace_back();
        for (size_t syllables = 1 + (m_words.size() > 20) + m_random.below(3); syllables > 0; --syllables)
            word += {"bcdfghklmnprstvw"[m_random.below(16)], "aeiou"[m_random.below(5)]};
    }
    m_words[0] = "the";
    m_words[700] = "café";
    m_words[900] = "天气";
}

std::string Prose::words(size_t length)
{
    std::string text;
    while (text.size() + 1 < length)
        text += m_words[static_cast<size_t>(std::pow(50'000.0, m_random.uniform())) - 1] + ' ';
    text.pop_back();
    return text;
}

void generateShape(const QString& path, const QStringList& changes)
{
    Shape shape(changes);
    OutputFile file(path);
    for (int number = 1; number <= shape["queries"]; ++number)
        file.write(nativeRecord(shape.query(number), {}) + '\n');
    file.commit();
}

} // namespace secondturn
