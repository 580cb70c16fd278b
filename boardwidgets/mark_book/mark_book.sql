-- Version 2 of the mark book. Ids are random, so that copies from two computers can be merged.
CREATE TABLE classes (id TEXT PRIMARY KEY, name TEXT NOT NULL, is_listed INTEGER NOT NULL) STRICT;
CREATE TABLE pupils (
  id TEXT PRIMARY KEY,
  class TEXT NOT NULL REFERENCES classes ON DELETE CASCADE,
  name TEXT NOT NULL,
  badge INTEGER NOT NULL
) STRICT;
CREATE INDEX pupils_by_class ON pupils (class);
-- The ids that a pupil has in hand-ins and in other mark books, once the teacher has matched them.
CREATE TABLE aliases (
  id TEXT PRIMARY KEY,
  pupil TEXT NOT NULL REFERENCES pupils ON DELETE CASCADE
) STRICT;
CREATE INDEX aliases_by_pupil ON aliases (pupil);
-- Only the ids of what has been erased, so that an old copy cannot bring it back unasked.
CREATE TABLE erased (id TEXT PRIMARY KEY) STRICT;

CREATE TABLE lessons (lesson TEXT PRIMARY KEY, title TEXT NOT NULL) STRICT;
-- The cells that each of a lesson's screen numbers stands for, here and in all the other tables.
CREATE TABLE layouts (lesson TEXT PRIMARY KEY, edition TEXT NOT NULL, screens TEXT NOT NULL) STRICT;
-- A prompt's skill stands for that of any attempt which was made before it had one.
CREATE TABLE prompts (
  lesson TEXT, prompt TEXT,
  kind TEXT NOT NULL, words TEXT NOT NULL, screen INTEGER NOT NULL, position INTEGER NOT NULL,
  skill TEXT NOT NULL,
  PRIMARY KEY (lesson, prompt)
) STRICT;
-- Every wording of a question that a pupil has answered.
CREATE TABLE wordings (id TEXT PRIMARY KEY, words TEXT NOT NULL) STRICT;
-- One class doing one lesson on one occasion.
CREATE TABLE sittings (
  id TEXT PRIMARY KEY,
  class TEXT NOT NULL REFERENCES classes ON DELETE CASCADE,
  lesson TEXT NOT NULL, began REAL NOT NULL, is_handed_in INTEGER NOT NULL, plan TEXT NOT NULL
) STRICT;
CREATE INDEX sittings_by_class ON sittings (class, lesson);
-- The questions that a sitting's lesson had, because lessons and their exit tickets change.
CREATE TABLE asked (
  sitting TEXT REFERENCES sittings ON DELETE CASCADE, prompt TEXT, PRIMARY KEY (sitting, prompt)
) STRICT;
-- Attempts and rulings are only ever added. `sequence` orders them, as clocks cannot be trusted.
-- Where a prompt holds one question after another, `variant` tells them apart.
CREATE TABLE attempts (
  pupil TEXT NOT NULL REFERENCES pupils ON DELETE CASCADE,
  sitting TEXT NOT NULL REFERENCES sittings ON DELETE CASCADE,
  prompt TEXT NOT NULL, id TEXT NOT NULL, sequence INTEGER NOT NULL,
  given TEXT, is_right INTEGER, shown INTEGER NOT NULL, tries INTEGER NOT NULL,
  findings TEXT NOT NULL, at REAL NOT NULL, wording TEXT NOT NULL,
  skill TEXT NOT NULL, variant TEXT NOT NULL, helped INTEGER NOT NULL,
  UNIQUE (pupil, id)
) STRICT;
CREATE INDEX attempts_by_sitting ON attempts (sitting, prompt, pupil, variant);
-- A ruling's label names a result, or is the id of an attempt whose verdict it replaces.
-- One that is for all is copied to any later attempt with the same answer.
CREATE TABLE rulings (
  pupil TEXT NOT NULL REFERENCES pupils ON DELETE CASCADE,
  sitting TEXT NOT NULL REFERENCES sittings ON DELETE CASCADE,
  prompt TEXT NOT NULL, id TEXT NOT NULL, sequence INTEGER NOT NULL,
  label TEXT NOT NULL, counted INTEGER NOT NULL, at REAL NOT NULL, is_for_all INTEGER NOT NULL,
  UNIQUE (pupil, id)
) STRICT;
CREATE INDEX rulings_by_sitting ON rulings (sitting, pupil, label);
-- The teacher's marks for explanations, and comments. With no prompt, a comment is on a screen.
CREATE TABLE grades (
  pupil TEXT NOT NULL REFERENCES pupils ON DELETE CASCADE,
  sitting TEXT NOT NULL REFERENCES sittings ON DELETE CASCADE,
  prompt TEXT NOT NULL, id TEXT NOT NULL, sequence INTEGER NOT NULL,
  attempt TEXT NOT NULL, grade TEXT NOT NULL, at REAL NOT NULL,
  UNIQUE (pupil, id)
) STRICT;
CREATE INDEX grades_by_sitting ON grades (sitting);
CREATE TABLE comments (
  pupil TEXT NOT NULL REFERENCES pupils ON DELETE CASCADE,
  sitting TEXT NOT NULL REFERENCES sittings ON DELETE CASCADE,
  prompt TEXT NOT NULL, id TEXT NOT NULL, screen INTEGER NOT NULL,
  text TEXT NOT NULL, at REAL NOT NULL,
  UNIQUE (pupil, id)
) STRICT;
CREATE INDEX comments_by_sitting ON comments (sitting);
CREATE TABLE comment_events (
  pupil TEXT REFERENCES pupils ON DELETE CASCADE,
  sitting TEXT NOT NULL REFERENCES sittings ON DELETE CASCADE,
  comment TEXT, event TEXT, at REAL NOT NULL,
  PRIMARY KEY (pupil, comment, event)
) STRICT;
CREATE INDEX comment_events_by_sitting ON comment_events (sitting);
-- Work that is set. A change is a further row for the same sitting.
CREATE TABLE homework (
  id TEXT PRIMARY KEY, sitting TEXT NOT NULL REFERENCES sittings ON DELETE CASCADE,
  sequence INTEGER NOT NULL, screens TEXT NOT NULL, due TEXT NOT NULL, is_open INTEGER NOT NULL,
  at REAL NOT NULL
) STRICT;
CREATE INDEX homework_by_sitting ON homework (sitting);
-- When each hand-in reached the teacher.
CREATE TABLE arrivals (
  pupil TEXT NOT NULL REFERENCES pupils ON DELETE CASCADE,
  sitting TEXT NOT NULL REFERENCES sittings ON DELETE CASCADE,
  id TEXT NOT NULL, at REAL NOT NULL,
  UNIQUE (pupil, id)
) STRICT;
CREATE INDEX arrivals_by_sitting ON arrivals (sitting);
CREATE TABLE numerals (
  pupil TEXT REFERENCES pupils ON DELETE CASCADE, day TEXT, number INTEGER, is_right INTEGER,
  digits TEXT,  -- the ten in which the number was shown, from zero
  PRIMARY KEY (pupil, digits, day, number, is_right)
) STRICT;

-- These are replaced as a pupil goes on. Of two versions, the one with more revisions is the later.
CREATE TABLE progress (
  pupil TEXT REFERENCES pupils ON DELETE CASCADE,
  sitting TEXT REFERENCES sittings ON DELETE CASCADE,
  screen INTEGER NOT NULL, furthest INTEGER NOT NULL, revision INTEGER NOT NULL, at REAL NOT NULL,
  PRIMARY KEY (pupil, sitting)
) STRICT;
CREATE INDEX progress_by_sitting ON progress (sitting);
-- What a browser would keep. With no sitting, it is shared by all of them.
CREATE TABLE work (
  pupil TEXT REFERENCES pupils ON DELETE CASCADE, sitting TEXT, name TEXT,
  revision INTEGER NOT NULL, at REAL NOT NULL, text TEXT NOT NULL,
  PRIMARY KEY (pupil, sitting, name)
) STRICT;
-- How pages are shown, such as their language. Where a pupil's is blank, their class's is used.
CREATE TABLE pupil_settings (
  pupil TEXT REFERENCES pupils ON DELETE CASCADE, name TEXT,
  value TEXT NOT NULL, revision INTEGER NOT NULL, at REAL NOT NULL,
  PRIMARY KEY (pupil, name)
) STRICT;
CREATE TABLE class_settings (
  class TEXT REFERENCES classes ON DELETE CASCADE, name TEXT,
  value TEXT NOT NULL, revision INTEGER NOT NULL, at REAL NOT NULL,
  PRIMARY KEY (class, name)
) STRICT;

-- Each edition of a made game. `game` is the id of its first, and `questions` their first keys.
CREATE TABLE games (
  id TEXT PRIMARY KEY, game TEXT NOT NULL, edition INTEGER NOT NULL,
  title TEXT NOT NULL, questions TEXT NOT NULL, text TEXT NOT NULL
) STRICT;
-- The games that have been sent to a class's gallery. One with no maker is its teacher's or host's.
-- Only the standing ever changes. Of two versions, the one with more revisions is the later.
CREATE TABLE gallery (
  maker TEXT REFERENCES pupils ON DELETE CASCADE,
  class TEXT NOT NULL REFERENCES classes ON DELETE CASCADE,
  id TEXT PRIMARY KEY, digest TEXT NOT NULL, title TEXT NOT NULL,
  standing TEXT NOT NULL, revision INTEGER NOT NULL, at REAL NOT NULL, text TEXT NOT NULL
) STRICT;
CREATE INDEX gallery_by_class ON gallery (class);
-- A tournament knows its players by their ids alone, and holds no words of a game from the gallery.
CREATE TABLE leagues (
  id TEXT PRIMARY KEY, class TEXT NOT NULL REFERENCES classes ON DELETE CASCADE,
  text TEXT NOT NULL, at REAL NOT NULL
) STRICT;
-- The room that is open and its games, with their secrets. Copies leave these empty.
CREATE TABLE tables (id TEXT PRIMARY KEY, text TEXT NOT NULL) STRICT;
CREATE TABLE room (id INTEGER PRIMARY KEY, state TEXT NOT NULL) STRICT;
-- What the teacher has picked for the projector, and the class's votes on it.
CREATE TABLE showcase (
  name TEXT PRIMARY KEY,
  pupil TEXT REFERENCES pupils ON DELETE CASCADE,
  sitting TEXT REFERENCES sittings ON DELETE CASCADE,
  text TEXT NOT NULL
) STRICT;
-- How a pupil is known again. Copies leave these empty too.
CREATE TABLE secrets (
  pupil TEXT PRIMARY KEY REFERENCES pupils ON DELETE CASCADE,
  pictures TEXT NOT NULL, wrong_guesses INTEGER NOT NULL
) STRICT;
CREATE TABLE devices (
  device TEXT, pupil TEXT REFERENCES pupils ON DELETE CASCADE,
  PRIMARY KEY (device, pupil)
) STRICT;
CREATE TABLE tablets (number INTEGER PRIMARY KEY, device TEXT NOT NULL UNIQUE) STRICT;
