#include "ui/window/leadgate.h"

#include "models/common/tr.h"
#include "ui/widgets/dialogs.h"
#include "ui/window/preferences.h"

namespace secondturn {

LeadGate::LeadGate(QWidget* view, QString studyPath, Seat seat)
    : QObject(view)
    , m_view(view)
    , m_studyPath(std::move(studyPath))
    , m_seat(std::move(seat))
{
}

void LeadGate::signIn(const QString& name)
{
    m_seat.signIn(name);
    if (!name.isEmpty() && name == rememberedLead(m_studyPath))
        m_seat.choose(Role::Lead);
    emit changed();
}

void LeadGate::rename(const QString& name)
{
    if (m_seat.name() == rememberedLead(m_studyPath))
        rememberLead(m_studyPath, name);
    m_seat.rename(name);
}

bool LeadGate::askToOpen()
{
    if (!isOpen() && m_seat.canChangeRole() &&
        confirm(
            m_view,
            Tr::tr(
                "The lead's pages and exports show which system wrote each response, and what others have labelled. Once you have seen that, your own labels are no longer blind. Go on only if you lead this study."),
            Tr::tr("Open as the Lead")))
        choose(Role::Lead);
    return isOpen();
}

void LeadGate::choose(Role role)
{
    if (role == Role::Lead && !m_seat.name().isEmpty())
        rememberLead(m_studyPath, m_seat.name());
    else if (role == Role::Annotator && m_seat.name() == rememberedLead(m_studyPath))
        rememberLead(m_studyPath, {});
    chooseForNow(role);
}

void LeadGate::chooseForNow(Role role)
{
    m_seat.choose(role);
    emit changed();
}

} // namespace secondturn
