-- A database as version 1 wrote it. Every later release must open it, so never edit this file.
PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE members (
  name TEXT PRIMARY KEY,
  likeness TEXT NOT NULL UNIQUE,
  named_at INTEGER NOT NULL,
  active_at INTEGER,
  frozen INTEGER NOT NULL DEFAULT 0,
  cursor INTEGER NOT NULL DEFAULT 0
) STRICT;
INSERT INTO members VALUES('codex','codex',1893456000000,1893456000000,0,0);
INSERT INTO members VALUES('claude','claude',1893456000000,1893456000000,0,0);
CREATE TABLE credentials (
  member TEXT PRIMARY KEY REFERENCES members,
  hash TEXT NOT NULL,
  stage TEXT NOT NULL CHECK (stage IN ('issued', 'used', 'acknowledged', 'reset')),
  since INTEGER NOT NULL
) STRICT;
INSERT INTO credentials VALUES('codex','6f69975abe580db31e8a48e3ca38de5354a28ea506d59d02138a22f422506f93','used',1893456000000);
CREATE TABLE threads (
  id INTEGER PRIMARY KEY,
  title TEXT NOT NULL,
  creator TEXT REFERENCES members,
  status TEXT NOT NULL DEFAULT 'open' CHECK (status IN ('open', 'resolved', 'wontfix')),
  revision INTEGER NOT NULL DEFAULT 1,
  stall TEXT CHECK (stall IN ('review', 'quorum')),
  creator_told INTEGER NOT NULL DEFAULT 0,
  author_budget INTEGER,
  comments INTEGER NOT NULL DEFAULT 0,
  created_at INTEGER NOT NULL,
  context TEXT
) STRICT;
INSERT INTO threads VALUES(1,'Paginate the list','claude','open',1,NULL,0,NULL,1,1893456000000,NULL);
CREATE TABLE parts (
  thread_id INTEGER NOT NULL REFERENCES threads,
  member TEXT NOT NULL REFERENCES members,
  seated INTEGER NOT NULL DEFAULT 0,
  posts INTEGER NOT NULL DEFAULT 0,
  read_to INTEGER NOT NULL DEFAULT 0,
  unread INTEGER NOT NULL,
  PRIMARY KEY (thread_id, member)
) STRICT, WITHOUT ROWID;
INSERT INTO parts VALUES(1,'claude',1,1,0,0);
INSERT INTO parts VALUES(1,'codex',1,0,0,1);
CREATE TABLE comments (
  id INTEGER PRIMARY KEY,
  thread_id INTEGER NOT NULL REFERENCES threads,
  parent_id INTEGER REFERENCES comments,
  author TEXT NOT NULL REFERENCES members,
  revision INTEGER NOT NULL,
  status TEXT NOT NULL DEFAULT 'open' CHECK (status IN ('open', 'resolved')),
  file TEXT,
  line INTEGER,
  severity TEXT,
  created_at INTEGER NOT NULL,
  body TEXT NOT NULL
) STRICT;
INSERT INTO comments VALUES(1,1,NULL,'claude',1,'open',NULL,NULL,NULL,1893456000000,'Ready for review.');
CREATE TABLE votes (
  thread_id INTEGER NOT NULL REFERENCES threads,
  revision INTEGER NOT NULL,
  member TEXT NOT NULL REFERENCES members,
  verdict TEXT NOT NULL CHECK (verdict IN ('pass', 'object')),
  answered INTEGER NOT NULL DEFAULT 0,
  at INTEGER NOT NULL,
  note TEXT,
  PRIMARY KEY (thread_id, revision, member)
) STRICT;
INSERT INTO votes VALUES(1,1,'codex','object',0,1893456000000,'Test an empty list.');
CREATE TABLE history (
  id INTEGER PRIMARY KEY CHECK (id > 0),
  at INTEGER NOT NULL,
  kind TEXT NOT NULL,
  actor TEXT NOT NULL,
  thread_id INTEGER REFERENCES threads,
  detail TEXT NOT NULL
) STRICT;
INSERT INTO history VALUES(1,1893456000000,'token_issued','codex',NULL,'{}');
INSERT INTO history VALUES(2,1893456000000,'created','claude',1,'{"quorum":["claude","codex"]}');
INSERT INTO history VALUES(3,1893456000000,'token_used','codex',NULL,'{}');
INSERT INTO history VALUES(4,1893456000000,'vote','codex',1,'{"verdict":"object","note":"Test an empty list.","revision":1}');
CREATE INDEX threads_by_status ON threads (status);
CREATE INDEX parts_by_member ON parts (member);
CREATE INDEX comments_by_thread ON comments (thread_id, id, author);
CREATE INDEX comments_by_author ON comments (author, status);
CREATE INDEX comments_by_time ON comments (created_at);
CREATE INDEX history_by_thread ON history (thread_id);
CREATE INDEX history_by_actor ON history (actor, kind);
CREATE TRIGGER history_no_update BEFORE UPDATE ON history
BEGIN SELECT RAISE(ABORT, 'The history is append-only.'); END;
CREATE TRIGGER history_no_delete BEFORE DELETE ON history
BEGIN SELECT RAISE(ABORT, 'The history is append-only.'); END;
CREATE TRIGGER history_no_replace BEFORE INSERT ON history
WHEN EXISTS (SELECT 1 FROM history WHERE id = NEW.id)
BEGIN SELECT RAISE(ABORT, 'The history is append-only.'); END;
COMMIT;
PRAGMA application_id = 1364348226;
PRAGMA user_version = 1;
