#pragma once

#include "models/study/join.h"
#include "models/study/reconcile.h"
#include "storage/import/importoptions.h"
#include "storage/import/mapping/winnercodes.h"
#include "storage/json/field.h"

#include <QHash>

#include <any>
#include <deque>
#include <functional>

namespace secondturn {

/** What a file that is only a list of strings holds. */
enum class StringsRole { Prompts, Personas, Names, Other };

/** What a format knows of the file that it is reading, and remembers from record to record. */
struct FileContext {
    QString path;
    QStringList companions; // the other files of the same import
    AnnotatorKind labelsBy = AnnotatorKind::Person;
    QString annotator;   // of the labels that name none, if the user said
    QString unnamed;     // the name that such labels got, once there are any
    QStringList notices; // for the user, each once
    QHash<QString, int> timesSeen;
    bool hasUnnamedSystems = false;
    WinnerTally winners;
    StudyQuestions questions; // the study's, and then those that records have brought
    bool knowsStudy = false;
    QHash<QString, unsigned> weightsSeen; // by query: which kinds of weight its rows have had
    std::optional<StringsRole> role;      // of a list of strings, once it has been looked at
    QStringList personas;                 // of the companions

    const ImportOptions* options = nullptr;
    std::deque<LabelledQuery> further; // the queries of a record that gives several
    std::map<QString, qint64> tallies;
    std::any memory;

    void notice(const QString& text);
    /** Adds one to the number that fills the notice's %L1. */
    void count(const QString& notice) { ++tallies[notice]; }
    /** What the format keeps for this file, which `make` gives the first time. */
    template <typename Make>
    std::invoke_result_t<Make>& remembered(Make make)
    {
        if (!memory.has_value())
            memory = make();
        return std::any_cast<std::invoke_result_t<Make>&>(memory);
    }
    /** Reads this file or a companion from its start. Records that are bad, or that `visit` refuses, are
     * passed over. */
    void eachRecordOf(const QString& file, const std::function<void(const Field&)>& visit) const;
    /** Throws InDoubt unless the user has chosen one of the answers. */
    QString settle(Doubt doubt, const QStringList& answers, const QString& why) const;
    /** Who made the labels in a file that doesn't say what kind they are, and perhaps not their name. */
    Annotator labeller(const QString& name = {});
    /** The file's name without its folder and suffixes. */
    QString stem() const;
};

/**
 * How one kind of record becomes a query. A record may give only part of one: records with the same
 * dataset and id are joined.
 */
struct Format {
    QString id;
    /** How many of the record's fields speak for this format; 0 if it isn't. The highest wins. */
    std::function<size_t(const Field& record)> fit;
    /** Empty for a record that is no query. */
    std::function<std::optional<LabelledQuery>(const Field& record, FileContext& file)> read;
    JoinRules joinRules;
    bool takesMapping = false; // its records hold fields of the user's own, which a mapping names
    /** Whether another file of the import only gives the texts that this format's records refer to. */
    std::function<bool(const QString& path)> looksUp;
};

/** A Format::fit for records that have all of these fields. */
std::function<size_t(const Field&)> having(std::vector<std::string> names);

/** Whether something here could hold the query, by the user's choice or by its name. */
bool namesAQuery(const Field& record, const Mapping& given);
/** The records of a file, whose header is told by what can be imported. */
std::unique_ptr<RecordReader> openImportable(const QString& path, const ImportOptions& options);

/** The presets in resources/formats, and the readers in storage/import/datasets/known. */
const std::vector<Format>& knownFormats();
const Format* bestKnownFormat(const Field& record);

/** The ids that an import takes: those, "native" and "table". */
QStringList formatIds();
inline const QString tableFormatId = QStringLiteral("table");

} // namespace secondturn
