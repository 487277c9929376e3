-- From version 1 to version 2. docs/reference/study-file.md describes it.

-- What the study asks its annotators, besides what the protocol asks. Rows are retired, and never deleted.
CREATE TABLE questions (
    id TEXT PRIMARY KEY,
    position INTEGER NOT NULL,
    definition TEXT NOT NULL,         -- JSON object, as `secondturn setup` prints it
    packed INTEGER NOT NULL DEFAULT 0 -- a pack holds it, and may come back with answers
) STRICT, WITHOUT ROWID;

-- What can be undone: imports, edits and model jobs. A job's rows are visible at once, so its batch is negative.
CREATE TABLE history (
    number INTEGER PRIMARY KEY,
    batch INTEGER NOT NULL UNIQUE,
    kind TEXT NOT NULL CHECK (kind IN ('import', 'edit', 'job')),
    time TEXT NOT NULL,
    sources TEXT NOT NULL, -- JSON list: the files of an import, the query of an edit, or the name of a job
    queries INTEGER NOT NULL DEFAULT 0,
    intents INTEGER NOT NULL DEFAULT 0,
    candidates INTEGER NOT NULL DEFAULT 0,
    follow_ups INTEGER NOT NULL DEFAULT 0,
    judgments INTEGER NOT NULL DEFAULT 0,
    corrections INTEGER NOT NULL DEFAULT 0,
    scores INTEGER NOT NULL DEFAULT 0,
    vocabulary TEXT NOT NULL DEFAULT '{}', -- JSON object: the tags, criteria and questions that it added
    undone TEXT                            -- when
) STRICT;

-- Version 1 doesn't say what a batch was. An assignment names no file, and a merge names packs.
WITH counts AS (
    SELECT batch, 1 AS part, count(*) AS n FROM queries GROUP BY batch UNION ALL
    SELECT batch, 2, count(*) FROM intents GROUP BY batch UNION ALL
    SELECT batch, 3, count(*) FROM candidates GROUP BY batch UNION ALL
    SELECT batch, 4, count(*) FROM follow_ups WHERE turn = 1 GROUP BY batch UNION ALL
    SELECT batch, 5, count(*) FROM judgments GROUP BY batch)
INSERT INTO history (batch, kind, time, sources, queries, intents, candidates, follow_ups, judgments)
SELECT id, 'import', finished, files, total(n * (part = 1)), total(n * (part = 2)), total(n * (part = 3)),
    total(n * (part = 4)), total(n * (part = 5))
FROM batches LEFT JOIN counts ON batch = id
WHERE finished IS NOT NULL AND files <> '[]' AND files NOT LIKE '%.secondturn"%'
GROUP BY id ORDER BY id;

-- Each value that a batch overwrote. Those of an unfinished batch have not been applied yet.
CREATE TABLE corrections (
    id INTEGER PRIMARY KEY,
    batch INTEGER NOT NULL,
    query INTEGER NOT NULL REFERENCES queries,
    part INTEGER NOT NULL, -- the key of an intent or a candidate, or 0 for the query itself
    field TEXT NOT NULL,   -- TABLE.COLUMN
    before TEXT,
    after TEXT,
    wording_before TEXT,   -- digests of all that annotators see of the part; NULL if they don't see this field
    wording_after TEXT,
    keeps_labels INTEGER NOT NULL,
    UNIQUE (query, batch, part, field)
) STRICT;
DROP TABLE query_updates;
DROP TABLE kind_updates;

-- Files may still use the name that an annotator had before they were renamed or joined to another.
CREATE TABLE former_names (
    name TEXT PRIMARY KEY,
    annotator INTEGER NOT NULL REFERENCES annotators ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

-- Labels that were made on text which `batch` has corrected, or which was undone with it. They don't count.
CREATE TABLE set_aside (
    query INTEGER NOT NULL REFERENCES queries,
    uuid TEXT NOT NULL,
    candidate INTEGER NOT NULL, -- 0 for the whole label, or the one whose first impression is set aside
    batch INTEGER NOT NULL,
    PRIMARY KEY (query, uuid, candidate, batch)
) STRICT, WITHOUT ROWID;

-- In every table, `undone` is 0, or the number in `history` of the batch that brought the row and was undone. The
-- same id can then be imported again, so three tables are rebuilt with `undone` in their unique keys.
DROP VIEW current_judgments;
DROP VIEW blind_first_looks;

CREATE TABLE new_queries (
    key INTEGER PRIMARY KEY,
    batch INTEGER NOT NULL,
    undone INTEGER NOT NULL DEFAULT 0,
    withdrawn INTEGER NOT NULL DEFAULT 0,
    dataset TEXT NOT NULL,
    id TEXT NOT NULL,
    gold_ambiguous INTEGER,
    gold_tags TEXT NOT NULL, -- JSON list
    text TEXT NOT NULL,
    context TEXT NOT NULL,
    history TEXT, -- JSON list of chat messages
    tools TEXT,   -- JSON list
    meta TEXT,    -- JSON object
    UNIQUE (id, dataset, undone)
) STRICT;
INSERT INTO new_queries SELECT key, batch, 0, 0, dataset, id, gold_ambiguous, gold_tags, text, context, history, tools, meta FROM queries;
DROP TABLE queries;
ALTER TABLE new_queries RENAME TO queries;
CREATE INDEX hidden_queries ON queries (key) WHERE undone OR withdrawn;

CREATE TABLE new_first_looks (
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
    answers TEXT,        -- JSON object by the id of the question
    spans_in TEXT,       -- the query's text when the spans were marked, if it has been corrected since
    undone INTEGER NOT NULL DEFAULT 0,
    UNIQUE (query, uuid, undone)
) STRICT;
INSERT INTO new_first_looks SELECT *, NULL, NULL, 0 FROM first_looks;
DROP TABLE first_looks;
ALTER TABLE new_first_looks RENAME TO first_looks;

CREATE TABLE new_judgments (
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
    answers TEXT, -- JSON object by the id of the question
    meta TEXT,    -- JSON object
    undone INTEGER NOT NULL DEFAULT 0,
    UNIQUE (query, uuid, undone),
    FOREIGN KEY (query, intent) REFERENCES intents (query, key)
) STRICT;
INSERT INTO new_judgments SELECT *, NULL, NULL, 0 FROM judgments;
DROP TABLE judgments;
ALTER TABLE new_judgments RENAME TO judgments;
CREATE INDEX judgments_by_annotator ON judgments (annotator, id, query);

-- What a label says never changes. It may be undone, and it follows an annotator who is joined to another.
CREATE TRIGGER first_looks_never_change
BEFORE UPDATE OF id, batch, query, uuid, replaces, time, after_intent, ambiguity, tags, spans, answers ON first_looks
BEGIN SELECT RAISE(ABORT, 'a first look is revised, never changed'); END;
CREATE TRIGGER judgments_never_change
BEFORE UPDATE OF id, batch, query, uuid, replaces, time, intent, candidates, all_bad, adjudication, skipped, flag, note,
    seconds, answers, meta ON judgments
BEGIN SELECT RAISE(ABORT, 'a judgment is revised, never changed'); END;

ALTER TABLE plays ADD COLUMN answers TEXT;
ALTER TABLE annotators ADD COLUMN undone INTEGER NOT NULL DEFAULT 0;
ALTER TABLE intents ADD COLUMN undone INTEGER NOT NULL DEFAULT 0;
ALTER TABLE intents ADD COLUMN meta TEXT;
ALTER TABLE candidates ADD COLUMN undone INTEGER NOT NULL DEFAULT 0;
ALTER TABLE candidates ADD COLUMN withdrawn INTEGER NOT NULL DEFAULT 0;
CREATE INDEX withdrawn_candidates ON candidates (system) WHERE withdrawn;
ALTER TABLE candidates ADD COLUMN meta TEXT;
-- The name that its system had in the file, if it has been renamed since.
ALTER TABLE candidates ADD COLUMN former_system TEXT;
ALTER TABLE follow_ups ADD COLUMN undone INTEGER NOT NULL DEFAULT 0;
-- It takes the place of what was recorded earlier for its candidate and intent.
ALTER TABLE follow_ups ADD COLUMN corrects INTEGER NOT NULL DEFAULT 0;
ALTER TABLE known_answers ADD COLUMN batch INTEGER NOT NULL DEFAULT 0;
-- Of a hidden check: the batch that corrected its text.
ALTER TABLE known_answers ADD COLUMN set_aside INTEGER;
-- Derived: its task is withdrawn or undone.
ALTER TABLE assignments ADD COLUMN lapsed INTEGER NOT NULL DEFAULT 0;

-- `messages` is a JSON list of chat messages: the assistant's side of a turn that has tool calls or results. `answer` is
-- then only what the assistant said. A turn that showed a follow-up's messages names that row and doesn't copy them.
ALTER TABLE follow_ups ADD COLUMN messages TEXT;
ALTER TABLE turns ADD COLUMN messages TEXT;
ALTER TABLE turns ADD COLUMN follow_up INTEGER;
UPDATE turns SET messages = '[{"role":"assistant","content":' || json_quote(answer) || ',"tool_calls":' || tool_calls || '}]'
WHERE tool_calls IS NOT NULL;
ALTER TABLE turns DROP COLUMN tool_calls;

-- The task that each annotator has in hand, which is kept from others until it expires.
CREATE TABLE leases (
    annotator INTEGER PRIMARY KEY REFERENCES annotators ON DELETE CASCADE,
    query INTEGER NOT NULL REFERENCES queries,
    intent INTEGER,
    candidates TEXT NOT NULL, -- as in rounds
    expires INTEGER NOT NULL  -- milliseconds since 1970
) STRICT;
CREATE INDEX leases_by_query ON leases (query, expires);
CREATE INDEX drafts_by_annotator ON drafts (annotator);
-- How many more labels the query's tasks need.
ALTER TABLE query_states ADD COLUMN wanted INTEGER NOT NULL DEFAULT 0;
CREATE INDEX wanted_queries ON query_states (place, query, wanted, tasks) WHERE wanted > 0;

-- A link's token is never stored, only its SHA-256. Revoking a link deletes its row.
CREATE TABLE links (
    hash TEXT PRIMARY KEY,
    annotator INTEGER NOT NULL REFERENCES annotators ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
CREATE INDEX links_by_annotator ON links (annotator);

-- An open link, which gives a place to each new participant.
CREATE TABLE crowds (
    id INTEGER PRIMARY KEY,
    hash TEXT UNIQUE, -- NULL once it is revoked
    id_parameter TEXT NOT NULL,
    tasks INTEGER NOT NULL,
    places INTEGER NOT NULL,
    pass_share REAL NOT NULL,
    consent TEXT NOT NULL,
    finish_url TEXT NOT NULL,
    screened_url TEXT NOT NULL
) STRICT;

-- A platform's id is personal data, so it is only here. Everything else knows the annotator by a pseudonym.
CREATE TABLE participants (
    annotator INTEGER PRIMARY KEY REFERENCES annotators ON DELETE CASCADE,
    crowd INTEGER NOT NULL REFERENCES crowds,
    platform_id TEXT NOT NULL UNIQUE COLLATE NOCASE,
    consented TEXT NOT NULL -- when
) STRICT;

-- A number that a model gave. Of several for one part, that of the latest entry in `history` holds.
CREATE TABLE scores (
    batch INTEGER NOT NULL,
    query INTEGER NOT NULL REFERENCES queries,
    part INTEGER NOT NULL, -- the key of a candidate, or 0 for the query itself
    intent INTEGER NOT NULL, -- under which the candidate's dialogue was scored; 0 for none, and -1 if the score rests on all of them
    name TEXT NOT NULL,
    value REAL NOT NULL,
    UNIQUE (query, batch, name, part, intent)
) STRICT;
CREATE INDEX scores_by_name ON scores (name, batch);

-- A block of 128 queries gets a new stamp whenever anything in it changes, so that an analysis can keep its tallies.
-- Stamps are random, since a counter would repeat itself in a restored backup.
CREATE TABLE changes (
    block INTEGER PRIMARY KEY, -- (key - 1) / 128; -1 for all of the study, and -2 for its assignments
    stamp INTEGER NOT NULL
) STRICT;
INSERT INTO changes VALUES (-1, random());

CREATE VIEW current_judgments AS
WITH standing AS NOT MATERIALIZED (
    SELECT * FROM judgments j
    WHERE batch <= (SELECT id FROM last_batch) AND NOT undone
        AND NOT EXISTS (SELECT 1 FROM set_aside s WHERE s.query = j.query AND s.uuid = j.uuid)),
unreplaced AS (
    SELECT j.*, row_number() OVER (
        PARTITION BY query, annotator, intent, candidates, adjudication ORDER BY time DESC, iif(time IS NULL, id, 0) DESC, uuid DESC) AS newness
    FROM standing j
    WHERE (query, uuid) NOT IN overruled AND query NOT IN (SELECT key FROM queries WHERE undone OR withdrawn)
        AND NOT EXISTS (SELECT 1 FROM standing later WHERE later.query = j.query AND later.replaces = j.uuid))
SELECT id, query, annotator, uuid, time, intent, all_bad, adjudication, skipped, flag, note, seconds
FROM unreplaced WHERE newness = 1;

-- Each annotator's last first look from before the intent was shown: the one that agreement uses.
CREATE VIEW blind_first_looks AS
WITH blind AS NOT MATERIALIZED (
    SELECT * FROM first_looks f
    WHERE batch <= (SELECT id FROM last_batch) AND NOT after_intent AND NOT undone
        AND NOT EXISTS (SELECT 1 FROM set_aside s WHERE s.query = f.query AND s.uuid = f.uuid AND s.candidate = 0)),
unreplaced AS (
    SELECT f.*, row_number() OVER (PARTITION BY query, annotator ORDER BY time DESC, iif(time IS NULL, id, 0) DESC, uuid DESC) AS newness
    FROM blind f
    WHERE (query, uuid) NOT IN overruled AND query NOT IN (SELECT key FROM queries WHERE undone OR withdrawn)
        AND NOT EXISTS (SELECT 1 FROM blind later WHERE later.query = f.query AND later.replaces = f.uuid))
SELECT id, query, annotator, uuid, time, ambiguity, tags, spans FROM unreplaced WHERE newness = 1;

-- A row for each answer in any revision. `label` is the id of a first look if it is about the query, and otherwise of a
-- judgment.
CREATE VIEW answers AS
SELECT 'query' AS about, f.id AS label, query, annotator, NULL AS candidate, a.key AS question, a.value AS value
FROM first_looks f, json_each(f.answers) a WHERE NOT undone
UNION ALL
SELECT 'candidate', j.id, query, annotator, candidate, a.key, a.value
FROM plays p JOIN judgments j ON j.id = p.judgment, json_each(p.answers) a WHERE NOT undone
UNION ALL
SELECT 'task', j.id, query, annotator, NULL, a.key, a.value
FROM judgments j, json_each(j.answers) a WHERE NOT undone;

-- For pandas and R: the current labels, with ids and names in place of keys. docs/reference/study-file.md describes them.
CREATE VIEW tidy_judgments AS
SELECT j.uuid AS judgment, q.dataset, q.id AS query_id, q.text AS query, i.id AS intent_id, i.goal AS intent,
    i.weight AS intent_weight, a.name AS annotator, a.kind AS annotator_kind, a.excluded,
    (SELECT max(purpose) FROM known_answers k WHERE k.query = q.key) AS known_as, q.gold_ambiguous, f.ambiguity, f.tags,
    j.all_bad, j.adjudication, j.skipped, j.flag, j.note, j.seconds, j.time
FROM current_judgments j JOIN queries q ON q.key = j.query JOIN annotators a ON a.id = j.annotator
LEFT JOIN intents i ON i.query = j.query AND i.key = j.intent
LEFT JOIN blind_first_looks f ON f.query = j.query AND f.annotator = j.annotator;

CREATE VIEW tidy_plays AS
SELECT j.uuid AS judgment, q.dataset, q.id AS query_id, i.id AS intent_id, a.name AS annotator, a.kind AS annotator_kind,
    a.excluded, (SELECT max(purpose) FROM known_answers k WHERE k.query = q.key) AS known_as, j.adjudication, j.all_bad,
    c.id AS candidate_id, c.system, coalesce(p.corrected_kind, c.kind) AS kind, c.text AS candidate, p.shown,
    (SELECT rank FROM first_ranks r WHERE r.first_look = f.id AND r.candidate = c.key
        AND NOT EXISTS (SELECT 1 FROM set_aside s WHERE s.query = f.query AND s.uuid = f.uuid AND s.candidate = c.key)) AS first_rank,
    p.rank, p.outcome, p.unanswerable, p.faults,
    (SELECT count(*) FROM turns t WHERE t.judgment = j.id AND t.candidate = c.key) AS turns
FROM current_judgments j JOIN plays p ON p.judgment = j.id JOIN candidates c ON c.query = j.query AND c.key = p.candidate
JOIN queries q ON q.key = j.query JOIN annotators a ON a.id = j.annotator
LEFT JOIN intents i ON i.query = j.query AND i.key = j.intent
LEFT JOIN blind_first_looks f ON f.query = j.query AND f.annotator = j.annotator
WHERE j.skipped IS NULL AND NOT c.withdrawn AND NOT c.undone;

CREATE VIEW tidy_pairs AS
WITH ranked AS MATERIALIZED (SELECT * FROM tidy_plays WHERE rank IS NOT NULL)
SELECT a.judgment, a.dataset, a.query_id, a.intent_id, a.annotator, a.annotator_kind, a.excluded, a.known_as, a.adjudication,
    a.all_bad, a.candidate_id AS a_id, a.system AS a_system, a.kind AS a_kind, a.outcome AS a_outcome,
    b.candidate_id AS b_id, b.system AS b_system, b.kind AS b_kind, b.outcome AS b_outcome,
    sign(b.first_rank - a.first_rank) AS first_vote, sign(b.rank - a.rank) AS vote
FROM ranked a JOIN ranked b
    ON b.judgment = a.judgment AND b.query_id = a.query_id AND b.dataset = a.dataset AND a.candidate_id < b.candidate_id;

-- The index has other rules for tags, disputes, skipped queries, the queue and the words of `meta`, so every query is indexed again.
INSERT INTO stale (batch, first, last, new_text)
SELECT 0, 1, key, 1 FROM queries WHERE batch <= (SELECT id FROM last_batch) ORDER BY key DESC LIMIT 1;

-- Version 1 had this on by default. It stays on only where there are sampled answers for it to go by.
UPDATE settings SET value = 0 WHERE name = 'disagreement_first' AND NOT EXISTS (SELECT 1 FROM queries WHERE meta LIKE '%"disagreement"%');
