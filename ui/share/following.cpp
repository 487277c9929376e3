#include "ui/share/following.h"

#include "models/common/error.h"
#include "storage/team/links.h"

#include <QApplication>
#include <QTimer>
#include <QWidget>

namespace secondturn {

namespace {

class LabelFollower : public QObject
{
public:
    LabelFollower(QWidget* page, std::shared_ptr<Study> study, std::function<bool()> reload)
        : QObject(page)
        , m_study(std::move(study))
        , m_reload(std::move(reload))
    {
        page->installEventFilter(this);
        connect(&m_timer, &QTimer::timeout, this, [this] {
            const bool isOccupied = QApplication::activeModalWidget() || QApplication::activePopupWidget();
            if (const qint64 now = counter(); now != m_seen && !isOccupied && m_reload())
                m_seen = now;
        });
    }

protected:
    bool eventFilter(QObject* /*page*/, QEvent* event) override
    {
        if (event->type() == QEvent::Show) { // a page reloads itself then
            m_seen = counter();
            m_timer.start(std::chrono::seconds(2));
        } else if (event->type() == QEvent::Hide) {
            m_timer.stop();
        }
        return false;
    }

private:
    qint64 counter() const
    {
        try {
            return labelCounter(*m_study);
        } catch (const Error&) {
            return m_seen; // the window's safeguard tells of a file that can't be read
        }
    }

    std::shared_ptr<Study> m_study;
    std::function<bool()> m_reload;
    qint64 m_seen = 0;
    QTimer m_timer;
};

} // namespace

void followLabels(QWidget* page, const std::shared_ptr<Study>& study, const std::function<bool()>& reload)
{
    new LabelFollower(page, study, reload);
}

} // namespace secondturn
