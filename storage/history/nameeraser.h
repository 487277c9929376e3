#pragma once

#include <QRegularExpression>

namespace secondturn {

class Connection;

/** Takes an annotator's name out of the notes, meta, filters and file names of a private copy of a study. */
class NameEraser
{
public:
    NameEraser(Connection& copy, const QString& name);

    void run();
    /** How many texts of the data and of dialogues hold the name. Those are left, since it may mean someone
     * else there. */
    qint64 mentions();

    static inline const QString standIn = QStringLiteral("(erased)");

private:
    /** `select` gives two parts of a key and a text, and `update` takes the new text and the same. */
    void rewrite(const char* select, const char* update,
                 const std::function<QString(const QString&)>& change);
    QString inText(QString text) const;
    QString inJson(const QString& json) const;
    QString inMeta(const QString& meta) const;
    QString inAnswers(const QString& column) const;

    Connection& m_db;
    QString m_name;
    QRegularExpression m_word;
    QStringList m_typedQuestions;
};

} // namespace secondturn
