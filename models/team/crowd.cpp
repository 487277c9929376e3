#include "models/team/crowd.h"

#include "models/common/error.h"
#include "models/common/language.h"
#include "models/common/tr.h"

#include <QLocale>
#include <QRegularExpression>
#include <QUrl>

namespace secondturn {

namespace {

bool isWebAddress(const QString& text)
{
    const QUrl url(text, QUrl::StrictMode);
    return url.isValid() && !url.host().isEmpty() && (url.scheme() == "http" || url.scheme() == "https");
}

} // namespace

void requireSound(const Crowd& crowd)
{
    static const QRegularExpression parameter(R"(\A[A-Za-z0-9_-]{1,40}\z)");
    if (!crowd.idParameter.contains(parameter))
        throw Error(Tr::tr("The id parameter must be a short name such as PROLIFIC_PID, not “%1”.")
                        .arg(crowd.idParameter));
    for (const QString& url : {crowd.finishUrl, crowd.screenedUrl}) {
        if (!url.isEmpty() && !isWebAddress(url))
            throw Error(Tr::tr("“%1” is not an address that begins with https:// or http://.").arg(url));
    }
}

bool isParticipantId(const QString& id)
{
    static const QRegularExpression plain(R"(\A[A-Za-z0-9][A-Za-z0-9_.@+-]{0,99}\z)");
    return id.contains(plain);
}

QString pageAddress(const QString& typed)
{
    const QString text = typed.trimmed();
    if (!isWebAddress(text) || text.contains('#') || text.contains('?'))
        throw Error(
            Tr::tr(
                "“%1” is not the address of a page. Give the one that annotators will open, such as https://label.example.org/.")
                .arg(typed));
    return text.endsWith('/') ? text : text + '/';
}

QString personalLink(const QString& address, const QString& token)
{
    return pageAddress(address) + '#' + token;
}

QString openLink(const QString& address, const QString& token, const QString& idParameter)
{
    const QString filled = idParameter == "PROLIFIC_PID" ? "?PROLIFIC_PID={{%PROLIFIC_PID%}}" : "";
    return pageAddress(address) + filled + '#' + token;
}

QStringList Payment::flagIds() const
{
    QStringList ids;
    std::ranges::transform(flags, std::back_inserter(ids), idOf<QualityFlag>);
    return ids;
}

std::vector<Payment> paymentsOf(const std::vector<Participant>& participants, const TeamReport& report)
{
    std::vector<Payment> payments;
    for (const Participant& participant : participants) {
        Payment& payment = payments.emplace_back(Payment{participant});
        if (!report.members.contains(participant.annotator))
            continue;
        const Quality& quality = report.members.at(participant.annotator).quality;
        payment.tasks = quality.judged - quality.practice.taken;
        payment.minutes = quality.seconds / 60;
        payment.practice = quality.practice;
        for (const auto& [flag, evidence] : quality.flags())
            payment.flags.insert(flag);
    }
    return payments;
}

TextTable paymentTable(const std::vector<Payment>& payments)
{
    const QLocale locale = numberLocale();
    TextTable table{{Tr::tr("Participant"), Tr::tr("Annotator"), Tr::tr("Tasks"), Tr::tr("Complete"),
                     Tr::tr("Minutes on task"), Tr::tr("Practice passed"), Tr::tr("Flags")}};
    for (const Payment& each : payments) {
        QStringList flags;
        std::ranges::transform(each.flags, std::back_inserter(flags), labelOf<QualityFlag>);
        table.rows << QStringList{each.participant.platformId,
                                  each.participant.annotator,
                                  locale.toString(each.tasks),
                                  each.isComplete() ? Tr::tr("Yes") : Tr::tr("No"),
                                  locale.toString(each.minutes, 'f', 1),
                                  each.practice.taken == 0
                                      ? QString()
                                      : Tr::tr("%1 of %2").arg(each.practice.passed).arg(each.practice.taken),
                                  flags.join(", ")};
    }
    return table;
}

} // namespace secondturn
