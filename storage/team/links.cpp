#include "storage/team/links.h"

#include "models/common/language.h"
#include "models/common/tr.h"
#include "storage/files/csvcells.h"
#include "storage/files/outputfile.h"
#include "storage/json/json.h"
#include "storage/sqlite/connection.h"
#include "storage/study/identity.h"
#include "storage/tables/annotatorstore.h"

#include <QCryptographicHash>
#include <QRandomGenerator>
#include <QRegularExpression>

namespace secondturn {

namespace {

QString newToken()
{
    std::array<quint32, 4> bits{};
    QRandomGenerator::system()->fillRange(bits.data(), bits.size());
    return QByteArray(reinterpret_cast<const char*>(bits.data()), sizeof(bits)).toHex();
}

QString hashOf(const QString& token)
{
    return QCryptographicHash::hash(token.toUtf8(), QCryptographicHash::Sha256).toHex();
}

Crowd readCrowd(Rows& row)
{
    return {row.text(), row.smallInteger(), row.smallInteger(), row.real(),
            row.text(), row.text(),         row.text()};
}

} // namespace

bool isToken(const QString& text)
{
    static const QRegularExpression shape(R"(\A[0-9a-f]{32}\z)");
    return text.contains(shape);
}

std::vector<Invitation> invite(Study& study, const QStringList& names)
{
    refusePack(study);
    std::vector<Invitation> invitations;
    study.write([&](Connection& db) {
        for (const QString& typed : names) {
            const Annotator person = addPerson(db, typed);
            invitations.push_back({person.name, newToken()});
            db.run("INSERT INTO links (hash, annotator) VALUES (?, ?)",
                   {hashOf(invitations.back().token), findAnnotatorRow(db, person)});
        }
    });
    return invitations;
}

void revoke(Study& study, const QStringList& names)
{
    study.write([&](Connection& db) {
        for (const QString& name : names) {
            const std::optional<qint64> row = findAnnotatorRow(db, annotatorNamed(db, name));
            db.run("DELETE FROM links WHERE annotator = ?", {row});
            db.run("DELETE FROM leases WHERE annotator = ?", {row});
        }
    });
}

QString inviteCrowd(Study& study, const Crowd& crowd)
{
    refusePack(study);
    requireSound(crowd);
    QString token = newToken();
    study.write([&](Connection& db) {
        db.run(
            "INSERT INTO crowds (hash, id_parameter, tasks, places, pass_share, consent, finish_url, screened_url) VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
            {hashOf(token), crowd.idParameter, crowd.tasks, crowd.places, crowd.passShare, crowd.consent,
             crowd.finishUrl, crowd.screenedUrl});
    });
    return token;
}

qint64 revokeOpenLinks(Study& study)
{
    qint64 ended = 0;
    study.write(
        [&](Connection& db) { ended = db.run("UPDATE crowds SET hash = NULL WHERE hash IS NOT NULL"); });
    return ended;
}

Bearer bearerOf(const Study& study, const QString& token)
{
    Bearer bearer;
    if (!isToken(token))
        return bearer;
    const QString hash = hashOf(token);
    study.read([&](Connection& db) {
        if (Rows row = db.select(
                "SELECT id, name FROM links JOIN annotators ON id = annotator WHERE hash = ?", {hash});
            row.next())
            bearer = LinkHolder{row.integer(), row.text()};
        else if (
            Rows open = db.select(
                "SELECT id, id_parameter, tasks, places, pass_share, consent, finish_url, screened_url, places <= (SELECT count(*) FROM participants WHERE crowd = id) FROM crowds WHERE hash = ?",
                {hash});
            open.next())
            bearer = OpenLink{open.integer(), readCrowd(open), open.boolean()};
    });
    return bearer;
}

Admission admit(Study& study, qint64 crowd, const QString& platformId, const QString& token)
{
    if (!isParticipantId(platformId) || !isToken(token))
        return Admission::BadId;
    Admission admission = Admission::Admitted;
    study.write([&](Connection& db) {
        const std::optional<qint64> known =
            db.integer("SELECT annotator FROM participants WHERE platform_id = ?", {platformId});
        const std::optional<qint64> holder =
            db.integer("SELECT annotator FROM links WHERE hash = ?", {hashOf(token)});
        if (known || holder) {
            admission = known && known == holder ? Admission::Admitted : Admission::IdTaken;
            return;
        }
        if (db.integer(
                "SELECT places <= (SELECT count(*) FROM participants WHERE crowd = id) FROM crowds WHERE id = ?",
                {crowd}) != 0) {
            admission = Admission::Full;
            return;
        }
        Annotator person;
        for (qint64 number = db.rowsIn("participants") + 1;
             person.name.isEmpty() || db.integer("SELECT 1 FROM annotators WHERE name = ?", {person.name});
             ++number)
            person.name = QString("participant-%1").arg(number, 4, 10, QChar('0'));
        const qint64 row = annotatorRow(db, person, 0);
        db.run("INSERT INTO participants (annotator, crowd, platform_id, consented) VALUES (?, ?, ?, ?)",
               {row, crowd, platformId, toText(QDateTime::currentDateTimeUtc())});
        db.run("INSERT INTO links (hash, annotator) VALUES (?, ?)", {hashOf(token), row});
    });
    return admission;
}

std::optional<Crowd> crowdOf(const Study& study, qint64 annotatorRow)
{
    std::optional<Crowd> crowd;
    study.read([&](Connection& db) {
        if (Rows row = db.select(
                "SELECT id_parameter, tasks, places, pass_share, consent, finish_url, screened_url FROM participants JOIN crowds ON id = crowd WHERE annotator = ?",
                {annotatorRow});
            row.next())
            crowd = readCrowd(row);
    });
    return crowd;
}

std::vector<Participant> readParticipants(const Study& study)
{
    std::vector<Participant> participants;
    study.read([&](Connection& db) {
        for (
            Rows rows = db.select(
                "SELECT name, platform_id, tasks FROM participants JOIN annotators a ON a.id = annotator JOIN crowds c ON c.id = crowd ORDER BY annotator");
            rows.next();)
            participants.push_back({rows.text(), rows.text(), rows.integer()});
    });
    return participants;
}

void writePayments(const std::vector<Payment>& payments, const QString& path)
{
    QString table = "id,annotator,tasks,complete,active_minutes,practice_passed,practice_taken,flags\r\n";
    for (const Payment& each : payments) {

        table += QStringList{textCell(each.participant.platformId), textCell(each.participant.annotator),
                             QString::number(each.tasks),           each.isComplete() ? "true" : "false",
                             QString::number(each.minutes, 'f', 1), QString::number(each.practice.passed),
                             QString::number(each.practice.taken),  each.flagIds().join(' ')}
                     .join(',') +
                 "\r\n";
    }
    OutputFile file(path);
    file.write(byteOrderMark + table.toStdString());
    file.commit();
}

SharingState readSharingState(const Study& study)
{
    SharingState state;
    study.read([&](Connection& db) {
        for (Rows rows = db.select(R"(
                 SELECT name, id IN (SELECT annotator FROM links), id IN (SELECT annotator FROM leases WHERE expires > ?) AS working,
                     (SELECT count(*) FROM judgments WHERE annotator = a.id)
                 FROM annotators a WHERE kind = 'person' AND NOT undone AND batch <= (SELECT id FROM last_batch) ORDER BY working DESC, name)",
                                   {QDateTime::currentMSecsSinceEpoch()});
             rows.next();)
            state.people.push_back({rows.text(), rows.boolean(), rows.boolean(), rows.integer()});
        state.places = db.integer("SELECT sum(places) FROM crowds WHERE hash IS NOT NULL").value_or(0);
        state.participants = db.rowsIn("participants");
        state.placesTaken =
            *db.integer("SELECT count(*) FROM participants JOIN crowds ON id = crowd WHERE hash IS NOT NULL");
    });
    return state;
}

qint64 labelCounter(const Study& study)
{
    qint64 counter = 0;
    study.read([&](Connection& db) { counter = db.lastRowOf("judgments") + db.lastRowOf("first_looks"); });
    return counter;
}

} // namespace secondturn
