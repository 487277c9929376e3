-- A stand-in for the next version's migration. It rebuilds a table that others refer to, and changes what a seal covers.
CREATE TABLE new_plays (
    judgment INTEGER NOT NULL REFERENCES judgments ON DELETE CASCADE,
    candidate INTEGER NOT NULL,
    shown INTEGER,
    rank INTEGER,
    outcome TEXT,
    corrected_kind TEXT,
    unanswerable INTEGER NOT NULL,
    faults TEXT NOT NULL,
    answers TEXT,
    added TEXT NOT NULL DEFAULT 'new',
    PRIMARY KEY (judgment, candidate)
) STRICT, WITHOUT ROWID;
INSERT INTO new_plays (judgment, candidate, shown, rank, outcome, corrected_kind, unanswerable, faults, answers)
SELECT judgment, candidate, shown, rank, outcome, corrected_kind, unanswerable, faults, answers FROM plays;
DROP TABLE plays;

-- This makes it last long enough to be killed half way.
CREATE TABLE ballast AS
WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 30000) SELECT zeroblob(500) FROM n;
DROP TABLE ballast;

-- The newer way of renaming would stop at the views, which name a table that is gone for now.
PRAGMA legacy_alter_table = ON;
ALTER TABLE new_plays RENAME TO plays;
PRAGMA legacy_alter_table = OFF;
