-- A stand-in for a later version's migration: it rewrites every dialogue, and leaves the schema as it was.
CREATE TABLE kept AS SELECT * FROM turns;
DELETE FROM turns;
CREATE TABLE ballast AS
WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 30000) SELECT zeroblob(500) FROM n;
DROP TABLE ballast;
INSERT INTO turns SELECT * FROM kept;
DROP TABLE kept;
