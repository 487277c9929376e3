#include "tests/support/outline.h"

#include "storage/import/importer.h"
#include "tests/support/samples.h"

namespace secondturn {

namespace {

QString candidateOutline(const Query& query, const Candidate& candidate)
{
    QString text = candidate.system + ' ' + idOf(candidate.kind) + (candidate.derived ? " derived: " : ": ") +
                   candidate.text;
    for (const FollowUp& followUp : candidate.followUps) {
        text += " (" + (followUp.intent ? query.intent(followUp.intent)->goal : QString()) + ')';
        for (const Exchange& turn : followUp.turns)
            text += ' ' + turn.reply + " > " + turn.answer;
    }
    return text.trimmed();
}

QString judgmentOutline(const Query& query, const Judgment& judgment)
{
    QString text = judgment.annotator.name + ':';
    for (const Candidate& candidate : query.candidates) {
        if (judgment.ranks.contains(candidate.key))
            text += ' ' + QString::number(judgment.ranks.at(candidate.key));
        if (const Play* play = judgment.play(candidate.key); play && play->outcome)
            text += ' ' + idOf(*play->outcome);
    }
    return text;
}

} // namespace

QString outlineOf(const std::vector<LabelledQuery>& queries)
{
    QStringList lines;
    for (const LabelledQuery& labelled : queries) {
        const Query& query = labelled.query;
        QStringList parts{query.text};
        for (const Message& message : query.history)
            parts.insert(parts.size() - 1, message.role + ": " + message.content);
        QStringList gold = query.gold.tags;
        if (query.gold.ambiguous)
            gold.prepend(*query.gold.ambiguous ? "ambiguous" : "clear");
        if (!gold.isEmpty())
            parts.back() += " [" + gold.join(' ') + ']';
        if (!query.context.isEmpty())
            parts << "context: " + query.context;
        for (const Intent& intent : query.intents)
            parts << (intent.goal + " = " + intent.answers.join('/')).trimmed();
        for (const Candidate& candidate : query.candidates)
            parts << candidateOutline(query, candidate);
        for (const Judgment& judgment : labelled.judgments)
            parts << judgmentOutline(query, judgment);
        lines << parts.join(" | ");
    }
    return lines.join('\n');
}

QString outlineAfterImport(const QStringList& files, const ImportOptions& options)
{
    const TestStudy test;
    const QString error = errorOf([&] { importFiles(*test.study, files, options); });
    return error.isEmpty() ? outlineOf(test.queries()) : error;
}

QString outlineAfterImport(const QByteArray& content, const ImportOptions& options)
{
    const Scratch folder;
    return outlineAfterImport(QStringList{folder.write("data", content)}, options);
}

} // namespace secondturn
