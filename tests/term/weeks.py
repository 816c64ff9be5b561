"""Grades several assignments into one folder, without starting an engine."""

import csv
from unittest.mock import patch

import grader
from tests.ledger.in_process import InProcess
from tests.support import write

RIGHT, WRONG = "x = 0.25", "x = 0.6"


class Weeks:
    def __init__(self, root):
        self.root, self.folder, self._count = root, root / "grades", 0

    def grade(self, name, files, roster=None, points=10, questions="", settings="", out=None):
        questions = questions or f"x: {{kind: probability, answer: 0.25, points: {points}}}"
        indented = "".join(f"  {line}\n" for line in questions.splitlines())
        specs = {
            "assignment.yaml": settings or "mode: practice",
            "ex.yaml": f"questions:\n{indented}",
        }
        write(self.root / "exercises" / name, specs)
        self._count += 1
        download = write(self.root / f"download-{self._count}", files) if files else ()
        listed = f"roster-{self._count}.csv"
        roster = roster and write(self.root, {listed: roster}) / listed
        out = self.folder / (out or name)
        with patch("grader.grading.batch.LocalWorkers", InProcess):
            grader.grade(name, download, out=out, course=self.root, roster=roster)
        return out

    def totals(self, term_file=None):
        """From term.csv: `score/max_score`, or the status if there is no total."""
        if term_file is not None:
            write(self.folder, {"term.yaml": term_file})
        self.term = grader.summarise_term(self.folder)
        return {
            id: f"{row['score']}/{row['max_score']}" if row["score"] else row["status"]
            for id, row in self.rows.items()
        }

    @property
    def rows(self):
        with (self.folder / "term.csv").open(encoding="utf-8", newline="") as file:
            return {row["student"]: row for row in csv.DictReader(file)}

    @property
    def page(self):
        return (self.folder / "index.html").read_text(encoding="utf-8")
