/** Entry N takes a database to version N + 1. Never edit a released entry: add another. */
export const MIGRATIONS = [
  `
CREATE TABLE members (
  name TEXT PRIMARY KEY,
  likeness TEXT NOT NULL UNIQUE,
  named_at INTEGER NOT NULL,
  active_at INTEGER,
  frozen INTEGER NOT NULL DEFAULT 0,
  cursor INTEGER NOT NULL DEFAULT 0
) STRICT;

CREATE TABLE credentials (
  member TEXT PRIMARY KEY REFERENCES members,
  hash TEXT NOT NULL,
  stage TEXT NOT NULL CHECK (stage IN ('issued', 'used', 'acknowledged', 'reset')),
  since INTEGER NOT NULL
) STRICT;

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
CREATE INDEX threads_by_status ON threads (status);

-- A member's part in a thread. The counts are kept here so that attention never reads comments.
-- The member has read the thread up to read_to or its cursor, whichever is later.
CREATE TABLE parts (
  thread_id INTEGER NOT NULL REFERENCES threads,
  member TEXT NOT NULL REFERENCES members,
  seated INTEGER NOT NULL DEFAULT 0,
  posts INTEGER NOT NULL DEFAULT 0,
  read_to INTEGER NOT NULL DEFAULT 0,
  unread INTEGER NOT NULL,
  PRIMARY KEY (thread_id, member)
) STRICT, WITHOUT ROWID;
CREATE INDEX parts_by_member ON parts (member);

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
CREATE INDEX comments_by_thread ON comments (thread_id, id, author);
CREATE INDEX comments_by_author ON comments (author, status);
CREATE INDEX comments_by_time ON comments (created_at);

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

CREATE TABLE history (
  id INTEGER PRIMARY KEY CHECK (id > 0),
  at INTEGER NOT NULL,
  kind TEXT NOT NULL,
  actor TEXT NOT NULL,
  thread_id INTEGER REFERENCES threads,
  detail TEXT NOT NULL
) STRICT;
CREATE INDEX history_by_thread ON history (thread_id);
CREATE INDEX history_by_actor ON history (actor, kind);

CREATE TRIGGER history_no_update BEFORE UPDATE ON history
BEGIN SELECT RAISE(ABORT, 'The history is append-only.'); END;
CREATE TRIGGER history_no_delete BEFORE DELETE ON history
BEGIN SELECT RAISE(ABORT, 'The history is append-only.'); END;
-- INSERT OR REPLACE deletes a row without firing the delete trigger.
CREATE TRIGGER history_no_replace BEFORE INSERT ON history
WHEN EXISTS (SELECT 1 FROM history WHERE id = NEW.id)
BEGIN SELECT RAISE(ABORT, 'The history is append-only.'); END;
`,
];
