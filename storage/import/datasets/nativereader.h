#pragma once

#include "storage/import/datasets/format.h"

namespace secondturn {

/** SecondTurn's own JSON Lines, as docs/reference/native-format.md describes it. */
Format nativeFormat();

/** Adds the labels and known answers of a native record whose intents and candidates are read. */
void readNativeLabels(const Field& record, LabelledQuery& labelled, FileContext& file);

OpaqueJson readMeta(const Field& meta);
/** The key of the intent that `field` names, if it names one. */
std::optional<Key> readIntentReference(const Field& field, const Query& query);

/** Tells the user of members that are not among `known`, and so are not kept. */
void noticeUnknownKeys(const Field& object, const char* place, std::initializer_list<std::string_view> known,
                       FileContext& file);

} // namespace secondturn
