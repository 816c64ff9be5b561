"""Who is marking what, so that no two markers are given the same answer."""

import json
import sqlite3
import time
from contextlib import closing
from pathlib import Path
from typing import Any

from pydantic import BaseModel, Field

# Not in the gradebook: none of it is evidence, and it changes every second.
PRESENCE_FILE = ".markers.sqlite"
# A browser may wake a hidden tab only once a minute.
LEASE_SECONDS = 90
_FORGET_SECONDS = 3600


class Whereabouts(BaseModel):
    """Where one tab is. Answers are named by their identity."""

    session: str = Field(min_length=1, max_length=64)
    serial: int = Field(default=0, ge=0, lt=2**53)
    """Rises with each message, so that one that comes late changes nothing."""
    question: str = ""
    section: str = Field(default="", max_length=200)
    at: str = Field(default="", max_length=64)
    wanted: list[str] = Field(default_factory=list, max_length=200)
    """Unmarked answers, in the order in which it would take them."""
    reserve: int = Field(default=0, ge=0, le=20)
    """How many of those it asks for."""
    is_leaving: bool = False


def exchange(folder: Path, marker: str, tab: Whereabouts) -> dict[str, Any]:
    """Notes where a tab is. Returns the answers that it is given, and where the others are."""
    try:
        return _exchange(folder / PRESENCE_FILE, marker, tab)
    except sqlite3.DatabaseError as error:
        if type(error) is not sqlite3.DatabaseError:
            raise
        (folder / PRESENCE_FILE).unlink(missing_ok=True)  # A crash has damaged it.
        return _exchange(folder / PRESENCE_FILE, marker, tab)


def _exchange(path: Path, marker: str, tab: Whereabouts) -> dict[str, Any]:
    now = time.time()
    with closing(sqlite3.connect(path, timeout=30, isolation_level=None)) as database, database:
        database.executescript(
            "PRAGMA synchronous = OFF; BEGIN IMMEDIATE; CREATE TABLE IF NOT EXISTS tabs"
            " (session TEXT PRIMARY KEY, serial INTEGER, until REAL, place TEXT)"
        )
        database.execute("DELETE FROM tabs WHERE until < ?", [now - _FORGET_SECONDS])
        query = "SELECT place FROM tabs WHERE until > ? AND session != ? ORDER BY session"
        others = [json.loads(place) for (place,) in database.execute(query, [now, tab.session])]
        here = [other for other in others if other["question"] == tab.question]
        taken = {identity for other in here for identity in (other["at"], *other["given"])}
        given = [identity for identity in tab.wanted if identity not in taken][: tab.reserve]
        place = tab.model_dump(include={"question", "section", "at"})
        database.execute(
            "INSERT INTO tabs VALUES (?, ?, ?, ?) ON CONFLICT (session) DO UPDATE SET"
            " serial = excluded.serial, until = excluded.until, place = excluded.place"
            " WHERE excluded.serial > serial",
            [
                tab.session,
                tab.serial,
                now - 1 if tab.is_leaving else now + LEASE_SECONDS,
                json.dumps({**place, "marker": marker, "given": given}),
            ],
        )
    return {"given": given, "others": others}
