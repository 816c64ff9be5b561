"""Opens a gradebook file, and brings it to the current format."""

import sqlite3
from pathlib import Path

from grader.errors import GraderError

APPLICATION_ID = 0x47524452  # "GRDR"
_BUSY_SECONDS = 120

_STUDENT = "student TEXT NOT NULL REFERENCES students ON UPDATE CASCADE"
_NOW = "TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ', 'now'))"

# Format N is what the first N scripts make. A released script is never edited: add another.
MIGRATIONS = [
    f"""
    CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL); -- JSON values
    CREATE TABLE files (digest TEXT PRIMARY KEY, content BLOB NOT NULL);
    CREATE TABLE submissions (   -- every one ever received
        id INTEGER PRIMARY KEY,
        digest TEXT NOT NULL UNIQUE,
        handle TEXT NOT NULL,
        file TEXT NOT NULL,
        files TEXT NOT NULL,     -- JSON: name to digest
        problem TEXT NOT NULL,
        stored_at {_NOW}
    );
    CREATE TABLE students (
        student TEXT PRIMARY KEY,
        name TEXT NOT NULL,
        submission INTEGER NOT NULL REFERENCES submissions,
        details TEXT NOT NULL,   -- JSON: where and when it came from, and the roster's row
        report TEXT NOT NULL,
        folded_report TEXT NOT NULL UNIQUE
    );
    CREATE TABLE observations (
        {_STUDENT} PRIMARY KEY,
        fingerprint TEXT NOT NULL,
        observation TEXT NOT NULL, -- JSON
        page_version TEXT,
        page TEXT                -- the notebook as HTML, which is slow to make again
    );
    CREATE TABLE results (       -- automatic
        {_STUDENT} PRIMARY KEY,
        stamp TEXT NOT NULL,     -- of everything that it rests on
        paper TEXT NOT NULL REFERENCES files,
        result TEXT NOT NULL     -- JSON, without the marks
    );
    CREATE TABLE marks (         -- automatic
        {_STUDENT},
        question TEXT NOT NULL,
        verdict TEXT NOT NULL,
        points REAL NOT NULL,
        gist TEXT NOT NULL,
        tag TEXT NOT NULL,
        identity TEXT NOT NULL,
        mark TEXT NOT NULL,      -- JSON
        PRIMARY KEY (student, question)
    );
    CREATE INDEX marks_by_question ON marks
        (question, verdict, gist, tag, identity, points, student);
    CREATE TABLE manual_marks (  -- only ever added to: a question's last row counts
        id INTEGER PRIMARY KEY,
        action INTEGER NOT NULL, -- shared by a group that was marked at once
        {_STUDENT},
        question TEXT NOT NULL,
        share REAL,              -- of the question's points; NULL leaves the automatic mark
        criteria TEXT NOT NULL,  -- JSON: the positions of those that are met
        comment TEXT NOT NULL,
        reason TEXT NOT NULL,
        earlier_points REAL,
        submission INTEGER NOT NULL,
        identity TEXT NOT NULL,
        who TEXT NOT NULL,
        made_at {_NOW}
    );
    CREATE INDEX manual_by_student ON manual_marks (student, question, id);
    CREATE TABLE allowances (    -- only ever added to: a student's last row counts
        id INTEGER PRIMARY KEY,
        {_STUDENT},
        extension TEXT NOT NULL,
        is_excused INTEGER NOT NULL,
        who TEXT NOT NULL,
        made_at {_NOW}
    );
    CREATE TABLE matches (
        sender TEXT PRIMARY KEY,
        students TEXT NOT NULL,  -- JSON
        who TEXT NOT NULL,
        made_at {_NOW}
    );
    CREATE TABLE standings (     -- final, as last published
        {_STUDENT} PRIMARY KEY,
        standing TEXT NOT NULL,  -- JSON
        is_current INTEGER NOT NULL
    );
    """
]


def connect(path: Path) -> sqlite3.Connection:
    """A file that is not ours, is damaged or is from a newer release is refused untouched."""
    database = sqlite3.connect(path, _BUSY_SECONDS, isolation_level=None, check_same_thread=False)
    try:
        version = _version(database, path)
        database.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA foreign_keys = ON;"
        )
        for number, script in enumerate(MIGRATIONS[version:], start=version + 1):
            stamp = f"PRAGMA user_version = {number}; PRAGMA application_id = {APPLICATION_ID};"
            database.executescript(f"BEGIN IMMEDIATE; {script} {stamp} COMMIT;")
    except BaseException:
        database.close()
        raise
    return database


def _version(database: sqlite3.Connection, path: Path) -> int:
    def ask(query: str) -> object:
        return database.execute(query).fetchone()[0]

    if not ask("SELECT count(*) FROM sqlite_master"):
        return 0
    if ask("PRAGMA application_id") != APPLICATION_ID:
        raise GraderError(f"{path} is not a gradebook. Move it, or choose another --out.")
    version = int(str(ask("PRAGMA user_version")))
    if version > len(MIGRATIONS):
        raise GraderError(f"{path} was written by a newer grader. Upgrade the grader to open it.")
    if (verdict := ask("PRAGMA quick_check(1)")) != "ok":
        raise sqlite3.DatabaseError(str(verdict).splitlines()[-1])
    return version
