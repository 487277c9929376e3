-- Version 1 of the study file. docs/study-file.md describes it.

CREATE TABLE settings (
    name TEXT PRIMARY KEY,
    value ANY NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE tags (
    id TEXT PRIMARY KEY,
    position INTEGER NOT NULL,
    parent TEXT REFERENCES tags DEFERRABLE INITIALLY DEFERRED,
    name TEXT NOT NULL,
    definition TEXT NOT NULL,
    example TEXT NOT NULL,
    shortcut TEXT NOT NULL,
    retired INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE criteria (
    id TEXT PRIMARY KEY,
    position INTEGER NOT NULL,
    name TEXT NOT NULL,
    question TEXT NOT NULL,
    retired INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

-- Keys and approvals are never stored here.
CREATE TABLE endpoints (
    id TEXT NOT NULL UNIQUE,
    address TEXT NOT NULL,
    model TEXT NOT NULL,
    temperature REAL NOT NULL,
    max_tokens INTEGER NOT NULL,
    token_limit_field TEXT NOT NULL,
    timeout_seconds INTEGER NOT NULL,
    instructions TEXT NOT NULL
) STRICT;

CREATE TABLE continuers (
    system TEXT PRIMARY KEY, -- empty for all others
    endpoint TEXT NOT NULL   -- empty for none
) STRICT, WITHOUT ROWID;

-- An import, an assignment or a merge writes its rows under one batch, in many short transactions. They
-- belong to the study once the batch is finished. Rows made in the window have batch 0.
CREATE TABLE batches (
    id INTEGER PRIMARY KEY,
    files TEXT NOT NULL, -- JSON list of file names
    finished TEXT
) STRICT;

CREATE TABLE annotators (
    id INTEGER PRIMARY KEY,
    batch INTEGER NOT NULL,
    name TEXT NOT NULL UNIQUE,
    kind TEXT NOT NULL CHECK (kind IN ('person', 'model', 'simulated')),
    excluded INTEGER NOT NULL,
    in_team INTEGER NOT NULL DEFAULT 0 -- named by the last assignment
) STRICT;

CREATE TABLE queries (
    key INTEGER PRIMARY KEY,
    batch INTEGER NOT NULL,
    dataset TEXT NOT NULL,
    id TEXT NOT NULL,
    gold_ambiguous INTEGER,
    gold_tags TEXT NOT NULL, -- JSON list
    text TEXT NOT NULL,
    context TEXT NOT NULL,
    history TEXT, -- JSON list of chat messages
    tools TEXT,   -- JSON list
    meta TEXT,    -- JSON object
    UNIQUE (id, dataset)
) STRICT;

-- What an unfinished batch will add to queries that were there before it.
CREATE TABLE query_updates (
    query INTEGER PRIMARY KEY REFERENCES queries,
    gold_ambiguous INTEGER,
    gold_tags TEXT NOT NULL,
    meta TEXT
) STRICT;

CREATE TABLE intents (
    position INTEGER PRIMARY KEY,
    batch INTEGER NOT NULL,
    query INTEGER NOT NULL REFERENCES queries,
    key INTEGER NOT NULL,
    id TEXT NOT NULL,
    weight REAL NOT NULL CHECK (weight >= 0),
    author TEXT,
    goal TEXT NOT NULL,
    answers TEXT NOT NULL, -- JSON list
    UNIQUE (query, key)
) STRICT;

CREATE TABLE candidates (
    position INTEGER PRIMARY KEY,
    batch INTEGER NOT NULL,
    query INTEGER NOT NULL REFERENCES queries,
    key INTEGER NOT NULL,
    id TEXT NOT NULL,
    system TEXT NOT NULL,
    kind TEXT NOT NULL,
    kind_guessed INTEGER NOT NULL,
    derived INTEGER NOT NULL,
    tool_calls TEXT, -- JSON list
    text TEXT NOT NULL,
    origin TEXT, -- JSON object: how it was generated
    UNIQUE (query, key)
) STRICT;

CREATE TABLE follow_ups (
    position INTEGER PRIMARY KEY,
    batch INTEGER NOT NULL,
    query INTEGER NOT NULL,
    candidate INTEGER NOT NULL,
    intent INTEGER,
    turn INTEGER NOT NULL, -- from 1; the next turn of a follow-up is the next row
    source TEXT NOT NULL,
    leaked INTEGER NOT NULL,
    reply TEXT NOT NULL,
    answer TEXT NOT NULL,
    model TEXT, -- that simulated it; with an empty reply, the user abstained
    FOREIGN KEY (query, candidate) REFERENCES candidates (query, key),
    FOREIGN KEY (query, intent) REFERENCES intents (query, key)
) STRICT;
CREATE INDEX follow_ups_by_query ON follow_ups (query);

CREATE TABLE gains (
    batch INTEGER NOT NULL,
    query INTEGER NOT NULL,
    candidate INTEGER NOT NULL,
    intent INTEGER NOT NULL,
    bits REAL NOT NULL,
    UNIQUE (query, candidate, intent),
    FOREIGN KEY (query, candidate) REFERENCES candidates (query, key),
    FOREIGN KEY (query, intent) REFERENCES intents (query, key)
) STRICT;

-- Kinds that an unfinished batch states for candidates whose kind was guessed.
CREATE TABLE kind_updates (
    query INTEGER NOT NULL,
    candidate INTEGER NOT NULL,
    kind TEXT NOT NULL,
    PRIMARY KEY (query, candidate)
) STRICT, WITHOUT ROWID;

-- The frozen sets of candidates, one for each round of tasks.
CREATE TABLE rounds (
    position INTEGER PRIMARY KEY,
    batch INTEGER NOT NULL,
    query INTEGER NOT NULL REFERENCES queries,
    candidates TEXT NOT NULL, -- JSON list of keys, sorted
    UNIQUE (query, candidates)
) STRICT;

CREATE TABLE first_looks (
    id INTEGER PRIMARY KEY,
    batch INTEGER NOT NULL,
    query INTEGER NOT NULL REFERENCES queries,
    annotator INTEGER NOT NULL REFERENCES annotators,
    uuid TEXT NOT NULL,
    replaces TEXT,
    time TEXT,
    after_intent INTEGER NOT NULL,
    ambiguity INTEGER CHECK (ambiguity BETWEEN 1 AND 4),
    tags TEXT,           -- JSON list of tag ids
    spans TEXT NOT NULL, -- JSON list of [start, end], in code points
    UNIQUE (query, uuid)
) STRICT;

CREATE TABLE first_ranks (
    first_look INTEGER NOT NULL REFERENCES first_looks ON DELETE CASCADE,
    candidate INTEGER NOT NULL,
    shown INTEGER, -- the card's place, from 1
    rank INTEGER,
    PRIMARY KEY (first_look, candidate)
) STRICT, WITHOUT ROWID;

CREATE TABLE judgments (
    id INTEGER PRIMARY KEY,
    batch INTEGER NOT NULL,
    query INTEGER NOT NULL REFERENCES queries,
    annotator INTEGER NOT NULL REFERENCES annotators,
    uuid TEXT NOT NULL,
    replaces TEXT,
    time TEXT,
    intent INTEGER,
    candidates TEXT NOT NULL, -- as in rounds
    all_bad INTEGER NOT NULL,
    adjudication INTEGER NOT NULL,
    skipped TEXT,
    flag TEXT,
    note TEXT NOT NULL,
    seconds REAL,
    UNIQUE (query, uuid),
    FOREIGN KEY (query, intent) REFERENCES intents (query, key)
) STRICT;
CREATE INDEX judgments_by_annotator ON judgments (annotator, id, query);

CREATE TABLE plays (
    judgment INTEGER NOT NULL REFERENCES judgments ON DELETE CASCADE,
    candidate INTEGER NOT NULL,
    shown INTEGER,
    rank INTEGER,
    outcome TEXT CHECK (outcome IN ('solved', 'partly', 'failed')),
    corrected_kind TEXT,
    unanswerable INTEGER NOT NULL,
    faults TEXT NOT NULL, -- JSON list
    PRIMARY KEY (judgment, candidate)
) STRICT, WITHOUT ROWID;

CREATE TABLE turns (
    judgment INTEGER NOT NULL,
    candidate INTEGER NOT NULL,
    turn INTEGER NOT NULL,
    source TEXT NOT NULL,
    model TEXT,
    reply TEXT NOT NULL,
    recorded_reply TEXT,
    answer TEXT NOT NULL,
    tool_calls TEXT, -- JSON list
    request TEXT,    -- JSON object: the model, parameters and prompt of a live answer
    PRIMARY KEY (judgment, candidate, turn),
    FOREIGN KEY (judgment, candidate) REFERENCES plays ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

CREATE TABLE ratings (
    judgment INTEGER NOT NULL,
    candidate INTEGER NOT NULL,
    criterion TEXT NOT NULL,
    value INTEGER NOT NULL CHECK (value BETWEEN 1 AND 5),
    PRIMARY KEY (judgment, candidate, criterion),
    FOREIGN KEY (judgment, candidate) REFERENCES plays ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

CREATE TRIGGER first_looks_never_change BEFORE UPDATE ON first_looks
BEGIN SELECT RAISE(ABORT, 'a first look is revised, never changed'); END;
CREATE TRIGGER judgments_never_change BEFORE UPDATE ON judgments
BEGIN SELECT RAISE(ABORT, 'a judgment is revised, never changed'); END;

-- Revisions that lost when a conflict was settled.
CREATE TABLE overruled (
    query INTEGER NOT NULL REFERENCES queries,
    uuid TEXT NOT NULL,
    PRIMARY KEY (query, uuid)
) STRICT, WITHOUT ROWID;

CREATE TABLE known_answers (
    position INTEGER PRIMARY KEY,
    query INTEGER NOT NULL REFERENCES queries,
    intent INTEGER,
    candidates TEXT NOT NULL, -- as in rounds
    purpose TEXT NOT NULL CHECK (purpose IN ('practice', 'check')),
    author TEXT NOT NULL,
    ambiguity INTEGER CHECK (ambiguity BETWEEN 1 AND 4),
    ruling TEXT NOT NULL, -- JSON object: outcomes and ranks by candidate key, all_bad and note
    FOREIGN KEY (query, intent) REFERENCES intents (query, key)
) STRICT;
CREATE INDEX known_answers_by_query ON known_answers (query);

CREATE TABLE assignments (
    id INTEGER PRIMARY KEY,
    batch INTEGER NOT NULL,
    annotator INTEGER NOT NULL REFERENCES annotators,
    query INTEGER NOT NULL REFERENCES queries,
    intent INTEGER,
    candidates TEXT NOT NULL, -- as in rounds
    place INTEGER NOT NULL,   -- in the annotator's queue
    packed INTEGER NOT NULL DEFAULT 0,
    done INTEGER NOT NULL DEFAULT 0, -- derived
    FOREIGN KEY (query, intent) REFERENCES intents (query, key)
) STRICT;
CREATE INDEX assignments_by_query ON assignments (query);
CREATE INDEX assignments_in_order ON assignments (annotator, done, place);

-- The packs that were made from this study.
CREATE TABLE packs (
    uuid TEXT PRIMARY KEY,
    annotator INTEGER NOT NULL REFERENCES annotators,
    time TEXT NOT NULL
) STRICT, WITHOUT ROWID;

-- One row in a pack, and none in any other study.
CREATE TABLE this_pack (
    uuid TEXT NOT NULL,
    annotator TEXT NOT NULL,
    seal TEXT -- SHA-256 of the labels as they were handed in
) STRICT;

-- Unfinished tasks. They are not labels, and nothing counts or exports them.
CREATE TABLE drafts (
    id INTEGER PRIMARY KEY, -- the greatest was saved last
    annotator INTEGER NOT NULL REFERENCES annotators,
    query INTEGER NOT NULL REFERENCES queries,
    intent INTEGER,
    candidates TEXT NOT NULL,
    state TEXT NOT NULL -- JSON
) STRICT;

-- What researchers keep while browsing. These are not labels.
CREATE TABLE bookmarks (
    query INTEGER PRIMARY KEY REFERENCES queries ON DELETE CASCADE,
    starred INTEGER NOT NULL,
    note TEXT NOT NULL
) STRICT;

CREATE TABLE saved_filters (
    name TEXT PRIMARY KEY,
    expression TEXT NOT NULL
) STRICT, WITHOUT ROWID;

-- The index: what is derived from the rows above, so that nothing has to read them all.
CREATE TABLE query_states (
    query INTEGER PRIMARY KEY,
    tasks INTEGER NOT NULL,
    place INTEGER NOT NULL, -- in the queue of those who have no assignment
    marks INTEGER NOT NULL, -- a bit for each kind, outcome, status, case and trait that it has
    systems TEXT NOT NULL,  -- each between two line feeds
    tags TEXT NOT NULL      -- likewise
) STRICT;
CREATE INDEX query_states_in_order ON query_states (place);

CREATE TABLE tasks_done (
    query INTEGER NOT NULL,
    annotator INTEGER NOT NULL,
    tasks INTEGER NOT NULL,
    PRIMARY KEY (query, annotator)
) STRICT, WITHOUT ROWID;

-- By query key. A query's words are only ever added to.
CREATE VIRTUAL TABLE words USING fts5(text, content = '', columnsize = 0, detail = none, tokenize = ascii);
-- The indexer merges its segments a little at a time, so that no transaction is long.
INSERT INTO words (words, rank) VALUES ('automerge', 0), ('usermerge', 16), ('crisismerge', 500), ('hashsize', 8388608);

-- Ranges of queries that have changed since they were indexed.
CREATE TABLE stale (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    batch INTEGER NOT NULL,
    first INTEGER NOT NULL,
    last INTEGER NOT NULL,
    new_text INTEGER NOT NULL
) STRICT;

CREATE VIEW last_batch AS SELECT coalesce(max(id), 0) AS id FROM batches WHERE finished IS NOT NULL;

CREATE VIEW current_judgments AS
WITH unreplaced AS (
    SELECT j.*, row_number() OVER (
        PARTITION BY query, annotator, intent, candidates, adjudication ORDER BY time DESC, uuid DESC) AS newness
    FROM judgments j
    WHERE batch <= (SELECT id FROM last_batch) AND (query, uuid) NOT IN overruled AND NOT EXISTS (
        SELECT 1 FROM judgments later
        WHERE later.query = j.query AND later.replaces = j.uuid AND later.batch <= (SELECT id FROM last_batch)))
SELECT id, query, annotator, uuid, time, intent, all_bad, adjudication, skipped, flag, note, seconds
FROM unreplaced WHERE newness = 1;

-- Each annotator's last first look from before the intent was shown: the one that agreement uses.
CREATE VIEW blind_first_looks AS
WITH blind AS NOT MATERIALIZED (
    SELECT * FROM first_looks WHERE batch <= (SELECT id FROM last_batch) AND NOT after_intent),
unreplaced AS (
    SELECT f.*, row_number() OVER (PARTITION BY query, annotator ORDER BY time DESC, uuid DESC) AS newness
    FROM blind f
    WHERE (query, uuid) NOT IN overruled
        AND NOT EXISTS (SELECT 1 FROM blind later WHERE later.query = f.query AND later.replaces = f.uuid))
SELECT id, query, annotator, uuid, time, ambiguity, tags, spans FROM unreplaced WHERE newness = 1;
