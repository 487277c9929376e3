#pragma once

#include "ui/widgets/controls.h"

#include <QLayout>

#include <memory>
#include <vector>

namespace secondturn {

/** Sets its items side by side, and goes on in a new line where the width runs out. */
class FlowLayout : public QLayout
{
public:
    /** As in a row, cells with a share take the spare room of their line. */
    explicit FlowLayout(std::initializer_list<Cell> cells = {}, int gap = 6);

    void add(const Cell& cell);

    void addItem(QLayoutItem* item) override { m_items.push_back({std::unique_ptr<QLayoutItem>(item)}); }
    int count() const override { return static_cast<int>(m_items.size()); }
    QLayoutItem* itemAt(int index) const override;
    QLayoutItem* takeAt(int index) override;
    Qt::Orientations expandingDirections() const override { return {}; }
    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;
    QSize sizeHint() const override;
    QSize minimumSize() const override;
    void setGeometry(const QRect& area) override;

private:
    struct Item {
        std::unique_ptr<QLayoutItem> item;
        int share = 0;
    };

    /** Where each item goes, relative to the top left corner; hidden ones get an empty rectangle. */
    std::vector<QRect> places(std::optional<int> width) const;
    /** Shares out `spare` among the items of a line, and returns its height. */
    int finishLine(std::span<QRect> line, size_t first, int spare) const;

    std::vector<Item> m_items;
};

} // namespace secondturn
