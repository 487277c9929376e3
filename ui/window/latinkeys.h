#pragma once

#include <QObject>

namespace secondturn {

/**
 * Makes keys work on layouts that lack Latin letters or plain digits. Unless it is typed into a text box,
 * such a key stands for the one in its place on a US keyboard. Its text is kept, so a tag's key may be any
 * letter.
 */
class LatinKeys : public QObject
{
public:
    /** It serves the whole application for as long as it lives. */
    explicit LatinKeys(QObject* parent);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
};

} // namespace secondturn
