#pragma once

#include "models/study/setup.h"
#include "storage/study/study.h"
#include "ui/widgets/panel.h"

#include <QTimer>

class QLabel;
class QLineEdit;
class QPushButton;

namespace secondturn {

class ArticleView;

/** One query with all its labels, and the researcher's star and note on it. */
class DetailPane : public Panel
{
    Q_OBJECT

public:
    explicit DetailPane(std::shared_ptr<Study> study);

    /** With no query it shows `otherwise`. */
    void display(std::optional<Key> query, const StudySetup& setup, const QString& otherwise = {});
    /** From the next display() on. */
    void putFirst(const QString& system) { m_firstSystem = system; }
    std::optional<Key> query() const;
    bool isStarred() const { return m_shown && m_shown->bookmark.starred; }
    /** Returns whether every note is saved. */
    bool flush();

signals:
    void starRequested();
    void copyRequested();
    void edited();
    void noteSaved();
    void noteFinished();

private:
    void render();

    std::shared_ptr<Study> m_study;
    StudySetup m_setup;
    std::optional<LabelledQuery> m_shown;
    QString m_otherwise;
    QString m_firstSystem;
    std::map<Key, QString> m_unsavedNotes;
    QWidget* m_tools;
    QPushButton* m_star;
    QLineEdit* m_note;
    QLabel* m_problem;
    ArticleView* m_text;
    QTimer m_saveTimer;
};

} // namespace secondturn
