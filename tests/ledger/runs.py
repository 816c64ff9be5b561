"""Commands one after another on one gradebook, with `x = 1` worth a point."""

import csv
import io

import grader
from tests.support import Graded, course, write

RIGHT, WRONG = "x = 1", "x = 0"
ONE = "x: {kind: number, answer: 1}"
DUE = "due: {at: 2026-03-04 20:00, time_zone: UTC, penalty_per_day: 0.2}"
CANVAS = "Student,ID,SIS User ID,SIS Login ID,Hw (7)\nAnn,101,102,a,\nBo,102,48213,b,\n"
BRIGHTSPACE = "OrgDefinedId,Last Name,First Name,End-of-Line Indicator\n"


class Runs:
    def __init__(self, root):
        self.root, self.out = course(root, ONE, "", DUE), root / "out"
        self._count = 0

    def __call__(self, files=None, roster=None, path="", into=None, **options):
        """Each call's files and roster are saved apart, unless `into` names a folder for them."""
        self._count += 1
        folder = files and write(self.root / (into or f"download-{self._count}"), files) / path
        name = f"roster-{into or self._count}.csv"
        roster = roster and write(self.root, {name: roster}) / name
        grader.grade("hw", folder or (), out=self.out, course=self.root, roster=roster, **options)
        return self.scores

    @property
    def scores(self):
        """A score that is not final has a question mark."""
        return {
            id: (row["score"] or row["status"]) + "?" * (row["status"] == "pending")
            for id, row in Graded(self.out).rows.items()
        }

    @property
    def said(self):
        summary = grader.summarise(self.out)
        return " ".join(summary.notices + [n for s in summary.standings for n in s.attention])

    @property
    def doubts(self):
        standings = grader.summarise(self.out).standings
        return {one.student: doubt.cause for one in standings for doubt in one.doubts}

    def upload(self, to, roster=None):
        """The rows of the exported file."""
        roster = roster and write(self.root, {"export.csv": roster}) / "export.csv"
        grader.export(self.out, to, self.root / "upload.csv", roster=roster)
        text = (self.root / "upload.csv").read_text(encoding="utf-8-sig")
        return list(csv.reader(io.StringIO(text)))[1:]


def board(username, day, file="hw.py"):
    return f"Hw 3_{username}_attempt_2026-03-0{day}-10-00-00_{file}"


def space(number, name="Ada Okafor", time="Mar 1, 2026 905 PM"):
    return f"{number}-5 - {name} - {time} - hw.py"


def moodle(name, number):
    return f"{name}_{number}_assignsubmission_file/hw.py"
