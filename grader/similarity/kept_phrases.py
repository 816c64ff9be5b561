"""Keeps each work's phrases, so that one more student means reading one more file."""

import sqlite3
from collections.abc import Callable, Mapping
from contextlib import closing
from pathlib import Path

import numpy as np

from grader.similarity.findings import MEDIA, Medium
from grader.similarity.phrases import Hashes

Phrases = dict[Medium, Hashes]


def kept_phrases(path: Path, wanted: Mapping[str, Callable[[], Phrases]]) -> dict[str, Phrases]:
    """Works out those that the file lacks, and drops those that are no longer wanted."""
    path.parent.mkdir(exist_ok=True)
    try:
        return _updated(path, wanted)
    except sqlite3.DatabaseError:
        path.unlink(missing_ok=True)
        return _updated(path, wanted)


def _updated(path: Path, wanted: Mapping[str, Callable[[], Phrases]]) -> dict[str, Phrases]:
    with closing(sqlite3.connect(path)) as database, database:
        database.execute("CREATE TABLE IF NOT EXISTS phrases (work TEXT PRIMARY KEY, code, prose)")
        rows = {work: blobs for work, *blobs in database.execute("SELECT * FROM phrases")}
        unwanted = [(work,) for work in rows.keys() - wanted.keys()]
        database.executemany("DELETE FROM phrases WHERE work = ?", unwanted)
        for work, compute in wanted.items():
            if work not in rows:
                found = compute()
                rows[work] = [found[medium].astype("<u8").tobytes() for medium in MEDIA]
                database.execute("INSERT INTO phrases VALUES (?, ?, ?)", (work, *rows[work]))
    return {
        work: {m: np.frombuffer(blob, "<u8") for m, blob in zip(MEDIA, rows[work], strict=True)}
        for work in wanted
    }
