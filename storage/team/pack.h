#pragma once

#include "storage/study/study.h"

#include <QStringList>

namespace secondturn {

struct PackSummary {
    QString path;
    QString annotator;
    qint64 tasks = 0;
    qint64 open = 0;
    qint64 inEarlierPacks = 0; // open ones
    QStringList models;        // of its endpoints, which no alias can hide

    QString text() const;
    QStringList remarks() const;
};

/** Writes a new, blinded study with one annotator's tasks, and marks those as packed. */
PackSummary writePack(Study& study, const QString& name, const QString& path, const JobControl& control = {});

struct HandInSummary {
    QString path;
    QString annotator;
    qint64 tasks = 0;
    qint64 done = 0;

    QString text() const;
};

/** Writes a sealed copy of a pack, to send back. Work can go on in the pack. */
HandInSummary handIn(const Study& pack, const QString& path, const JobControl& control = {});

/** "stem-part.secondturn", without what file systems refuse. */
QString fileNameFor(const QString& stem, const QString& part);

} // namespace secondturn
