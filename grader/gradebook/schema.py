"""Opens a gradebook file, and brings it to the current format."""

import sqlite3
from pathlib import Path

from grader.errors import GraderError

APPLICATION_ID = 0x47524452  # "GRDR"

# Format N is what the first N scripts make. A released script is never edited: add another.
MIGRATIONS = [
    """
    CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
    CREATE TABLE files (digest TEXT PRIMARY KEY, content BLOB NOT NULL);
    CREATE TABLE submissions (
        id INTEGER PRIMARY KEY,
        student TEXT NOT NULL,
        source TEXT NOT NULL,
        file TEXT NOT NULL,
        files TEXT NOT NULL,      -- JSON: name to digest
        problem TEXT NOT NULL,
        doubts TEXT NOT NULL,     -- JSON list
        stored_at TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ', 'now'))
    );
    CREATE TABLE students (
        student TEXT PRIMARY KEY,
        name TEXT NOT NULL,
        submission INTEGER NOT NULL REFERENCES submissions,
        report TEXT NOT NULL,
        folded_report TEXT NOT NULL UNIQUE
    );
    CREATE TABLE observations (
        student TEXT PRIMARY KEY REFERENCES students,
        fingerprint TEXT NOT NULL,
        observation TEXT NOT NULL -- JSON
    );
    CREATE TABLE results (
        student TEXT PRIMARY KEY REFERENCES students,
        status TEXT NOT NULL,
        score REAL,
        problem TEXT NOT NULL,
        attention TEXT NOT NULL   -- JSON list
    );
    CREATE TABLE marks (
        student TEXT NOT NULL REFERENCES results ON DELETE CASCADE,
        question TEXT NOT NULL,
        verdict TEXT NOT NULL,
        points REAL NOT NULL,
        given TEXT NOT NULL,
        tag TEXT NOT NULL,
        PRIMARY KEY (student, question)
    );
    """
]


def connect(path: Path) -> sqlite3.Connection:
    """A file that is not ours, is damaged or is from a newer release is refused untouched."""
    database = sqlite3.connect(path)
    try:
        version = _version(database, path)
        database.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA foreign_keys = ON;"
        )
        for number, script in enumerate(MIGRATIONS[version:], start=version + 1):
            stamp = f"PRAGMA user_version = {number}; PRAGMA application_id = {APPLICATION_ID};"
            database.executescript(f"BEGIN; {script} {stamp} COMMIT;")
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
