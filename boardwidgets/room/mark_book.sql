-- Version 1 of the mark book. Ids are random, so that copies from two computers can be merged.
CREATE TABLE classes (id TEXT PRIMARY KEY, name TEXT NOT NULL, is_listed INTEGER NOT NULL) STRICT;
CREATE TABLE pupils (
  id TEXT PRIMARY KEY,
  class TEXT NOT NULL REFERENCES classes ON DELETE CASCADE,
  name TEXT NOT NULL,
  badge INTEGER NOT NULL
) STRICT;
CREATE TABLE lessons (lesson TEXT PRIMARY KEY, title TEXT NOT NULL) STRICT;
CREATE TABLE prompts (
  lesson TEXT, prompt TEXT,
  kind TEXT NOT NULL, words TEXT NOT NULL, screen INTEGER NOT NULL, position INTEGER NOT NULL,
  PRIMARY KEY (lesson, prompt)
) STRICT;
CREATE TABLE replies (
  pupil TEXT REFERENCES pupils ON DELETE CASCADE, lesson TEXT, prompt TEXT,
  first TEXT NOT NULL, first_right INTEGER, first_at REAL NOT NULL,
  latest TEXT, latest_right INTEGER, tries INTEGER NOT NULL, shown INTEGER NOT NULL,
  at REAL NOT NULL,
  PRIMARY KEY (pupil, lesson, prompt)
) STRICT;
CREATE TABLE findings (
  pupil TEXT REFERENCES pupils ON DELETE CASCADE, lesson TEXT, prompt TEXT, label TEXT,
  tally TEXT NOT NULL, queried INTEGER NOT NULL, counted INTEGER NOT NULL, at REAL NOT NULL,
  PRIMARY KEY (pupil, lesson, prompt, label)
) STRICT;
CREATE TABLE progress (
  pupil TEXT REFERENCES pupils ON DELETE CASCADE, lesson TEXT,
  screen INTEGER NOT NULL, furthest INTEGER NOT NULL, at REAL NOT NULL,
  PRIMARY KEY (pupil, lesson)
) STRICT;
-- What a browser would keep. With no lesson, it is shared by all of them.
CREATE TABLE work (
  pupil TEXT REFERENCES pupils ON DELETE CASCADE, lesson TEXT, name TEXT,
  text TEXT NOT NULL, at REAL NOT NULL,
  PRIMARY KEY (pupil, lesson, name)
) STRICT;
CREATE TABLE numerals (
  pupil TEXT REFERENCES pupils ON DELETE CASCADE, day TEXT, number INTEGER, is_right INTEGER,
  PRIMARY KEY (pupil, day, number, is_right)
) STRICT;
CREATE TABLE games (id TEXT PRIMARY KEY, title TEXT NOT NULL, text TEXT NOT NULL) STRICT;
-- A tournament knows its players by their ids alone.
CREATE TABLE leagues (
  id TEXT PRIMARY KEY, class TEXT NOT NULL REFERENCES classes ON DELETE CASCADE,
  text TEXT NOT NULL, at REAL NOT NULL
) STRICT;
-- The room that is open and its games, with their secrets. Copies leave these empty.
CREATE TABLE tables (id TEXT PRIMARY KEY, text TEXT NOT NULL) STRICT;
CREATE TABLE room (id INTEGER PRIMARY KEY, state TEXT NOT NULL) STRICT;
