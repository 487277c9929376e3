#pragma once

#include "models/themes/textspace.h"
#include "storage/study/study.h"

#include <QPushButton>

namespace secondturn {

class Embedder;

/** The menu that finds queries which are alike, by their words or by a server's embeddings. */
class ThemeMenu : public QPushButton
{
    Q_OBJECT

public:
    ThemeMenu(std::shared_ptr<Study> study, std::function<QueryKeys()> matches,
              std::function<std::optional<Key>()> current);

signals:
    void grouped(const QString& title, const std::vector<secondturn::Theme>& themes);
    void found(const QString& title, const std::vector<secondturn::Key>& queries);

private:
    void group(const QString& title, std::vector<Theme> (TextSpace::*find)(const JobControl&) const);
    void findAlike();
    void chooseEmbeddings();

    std::shared_ptr<Study> m_study;
    std::function<QueryKeys()> m_matches;
    std::function<std::optional<Key>()> m_current;
    std::shared_ptr<Embedder> m_embedder; // null to compare by words
};

} // namespace secondturn
