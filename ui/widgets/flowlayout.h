#pragma once

#include <QLayout>

namespace secondturn {

/** Sets its items side by side, and goes on in a new line where the width runs out. */
class FlowLayout : public QLayout
{
public:
    explicit FlowLayout(std::initializer_list<QWidget*> widgets = {}, int gap = 6);

    void addItem(QLayoutItem* item) override { m_items.emplace_back(item); }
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
    /** Where each item goes, relative to the top left corner; hidden ones get an empty rectangle. */
    std::vector<QRect> places(int width) const;
    QSize extent(int width) const;

    std::vector<std::unique_ptr<QLayoutItem>> m_items;
};

} // namespace secondturn
