-- From version 1 to version 2. docs/study-file.md describes it.

-- What the study asks its annotators, besides what the protocol asks. Rows are retired, and never deleted.
CREATE TABLE questions (
    id TEXT PRIMARY KEY,
    position INTEGER NOT NULL,
    definition TEXT NOT NULL,         -- JSON object, as `secondturn setup` prints it
    packed INTEGER NOT NULL DEFAULT 0 -- a pack holds it, and may come back with answers
) STRICT, WITHOUT ROWID;

-- Each is a JSON object by the id of the question, or NULL for no answers.
ALTER TABLE first_looks ADD COLUMN answers TEXT;
ALTER TABLE judgments ADD COLUMN answers TEXT;
ALTER TABLE plays ADD COLUMN answers TEXT;

-- A row for each answer in any revision. `label` is the id of a first look if it is about the query, and otherwise of a
-- judgment.
CREATE VIEW answers AS
SELECT 'query' AS about, f.id AS label, query, annotator, NULL AS candidate, a.key AS question, a.value AS value
FROM first_looks f, json_each(f.answers) a
UNION ALL
SELECT 'candidate', j.id, query, annotator, candidate, a.key, a.value
FROM plays p JOIN judgments j ON j.id = p.judgment, json_each(p.answers) a
UNION ALL
SELECT 'task', j.id, query, annotator, NULL, a.key, a.value
FROM judgments j, json_each(j.answers) a;

-- The index has other rules for tags, disputes and skipped queries, so every query is indexed again.
INSERT INTO stale (batch, first, last, new_text)
SELECT 0, 1, key, 0 FROM queries WHERE batch <= (SELECT id FROM last_batch) ORDER BY key DESC LIMIT 1;
