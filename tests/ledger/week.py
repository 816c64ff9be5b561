"""A TA's week, played against a simple model of the truth.

Each upload's code earns a number of its own, so an exported grade tells whose work it is.
Everything is the real thing, except that the one line of each submission runs in this process.
"""

import copy
import os
import shutil
import sys
import tempfile
from contextlib import ExitStack
from datetime import timedelta
from pathlib import Path
from unittest import mock

from hypothesis import HealthCheck, Phase, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

import grader
from grader.errors import GraderError
from grader.gradebook.live import LiveGradebook
from grader.grading.opening import existing_gradebook
from grader.intake.submission import digest
from tests.ledger import platforms
from tests.ledger.in_process import InProcess
from tests.ledger.platforms import DUE, Upload
from tests.ledger.truth import GradeChecks, Told
from tests.support import Graded, mark_by_hand, write

SETTINGS = f"due: {{at: {DUE}, time_zone: UTC, penalty_per_day: 0.01}}"
CHECKER = "def worth(value): return value / 1000"
PICK = st.integers(0, 59)


def pick(number, choices):
    choices = list(choices)
    return choices[number % len(choices)] if choices else None


class Week(GradeChecks, RuleBasedStateMachine):
    played = steps = exports = 0

    @initialize(
        platform=st.sampled_from(platforms.PLATFORMS),
        has_twins=st.booleans(),
        others=st.lists(st.integers(2, 9), min_size=3, max_size=4, unique=True),
        has_roster=st.sampled_from([True, True, False]),
    )
    def begin(self, platform, has_twins, others, has_roster):
        self.root = Path(tempfile.mkdtemp(dir="/dev/shm" if os.path.isdir("/dev/shm") else None))
        self.out, self.platform = self.root / "out", platform
        self.lms = platform if platform in platforms.PLATFORMS[:4] else "canvas"
        self.people = platforms.humans([0, 1, *others] if has_twins else others)
        self.enrolled = self.people[:-1]
        self.clock, self.files = DUE - timedelta(days=1), 0
        self.uploads, self.by_digest, self.marks = [], {}, {}
        self.told, self.earlier = Told(), []
        self.live, self.opened = None, ExitStack()
        self.exercise, self.variable = "ex", "y"
        write(self.root, {"exercises/hw/assignment.yaml": SETTINGS, "reference/ref.py": CHECKER})
        self.write_spec()
        self.uploads += map(self.new_upload, self.enrolled[:3])
        summary = self.download(has_roster)
        if not (has_twins and platform == "brightspace" and has_roster):
            assert [one.doubts for one in summary.standings if one.doubts] == [], "a clean download"

    # The world

    def new_upload(self, who):
        self.clock += timedelta(hours=5, minutes=7)
        upload = Upload(10 * (len(self.by_digest) + 1), who, self.clock)
        self.by_digest[digest(upload.code.encode())] = upload
        return upload

    def write_spec(self):
        for path in self.root.glob("exercises/hw/ex*.yaml"):
            path.unlink()
        questions = (
            "x: {kind: custom, reference: ref.worth, points: 1000}, "
            f"{self.variable}: {{kind: number, answer: -1}}"
        )
        write(self.root, {f"exercises/hw/{self.exercise}.yaml": f"questions: {{{questions}}}"})

    def saved(self, files):
        self.files += 1
        return write(self.root / f"in-{self.files}", files)

    def roster_of(self, form):
        times = {upload.author: upload.time for upload in self.uploads}
        return platforms.roster(form, self.enrolled, times)

    # Commands

    def actions(self):
        with existing_gradebook(self.out) as book:
            return sum(
                one.is_in_force and one.command != "undo" for one in book.ledger.actions().values()
            )

    def run(self, command):
        """Keeps what had been told before, if the command added to the ledger."""
        before = copy.deepcopy(self.told)
        summary = command()
        if self.actions() > len(self.earlier):
            self.earlier.append(before)
        return summary

    def grade(self, paths=(), form=None):
        content, shown = self.roster_of(form) if form else (None, None)
        roster = form and self.saved({"roster.csv": content}) / "roster.csv"

        def command():
            return grader.grade("hw", paths, out=self.out, course=self.root, roster=roster)

        summary = self.run(command)
        self.told.commands.append(command)
        if form and not any("taken in before, so" in notice for notice in summary.notices):
            self.told.shown, self.told.roster = shown, content
            by_id = {id: who for who, id in shown.items()}
            for record in self.records():
                if record.is_student and record.id in by_id:
                    who = self.told.humans.setdefault(record.subject, by_id[record.id])
                    assert who == by_id[record.id], "a roster turned one student into another"
        return summary

    def records(self):
        with existing_gradebook(self.out) as book:
            return book.records()

    def upload_in(self, attempt):
        [file] = attempt.files.values()
        return self.by_digest[file]

    def attempts(self):
        """Each with its row, and its number there."""
        return [
            (record, number, self.upload_in(attempt))
            for record in self.records()
            for number, attempt in enumerate(record.attempts, start=1)
        ]

    @rule(who=PICK, now=st.booleans(), with_roster=st.booleans())
    def hand_in(self, who, now, with_roster):
        self.uploads.append(self.new_upload(pick(who, self.people)))
        if now or self.platform == "plain":  # Nothing dates a plain file but when it is added.
            self.download(with_roster)

    @rule(with_roster=st.booleans())
    def download_again(self, with_roster):
        self.download(with_roster)

    def download(self, with_roster):
        files, uploads = platforms.download(self.platform, self.uploads)
        summary = self.grade(self.saved(files), self.lms if with_roster else None)
        if self.platform in ("blackboard", "brightspace", "gradescope", "nbgrader", "canvas"):
            self.told.timed |= set(uploads)
        if self.platform == "moodle" and with_roster:
            self.told.timed |= {one for one in uploads if one.author in self.told.shown}
        self.told.uploads |= set(uploads)
        return summary

    @precondition(lambda self: self.told.shown)
    @rule(who=PICK, name=st.sampled_from(["hw", "hw", "login", "name", "id"]))
    def mail(self, who, name):
        who = pick(who, self.told.shown)
        upload = self.new_upload(who)
        stem = {"hw": "hw", "login": who.login, "name": who.name, "id": self.told.shown[who]}[name]
        self.grade(write(self.root / "mail", {f"{stem}.py": upload.code}) / f"{stem}.py")
        # The next mail of this name overwrites the file, so this command cannot be run again.
        self.told.commands.pop()
        self.told.uploads.add(upload)
        self.told.mails.add(upload)

    @rule(who=PICK)
    def wrong_download_and_undo(self, who):
        before = self.state()
        next_week = Upload(990, pick(who, self.people), self.clock + timedelta(days=7))
        folder = self.saved(platforms.download(self.platform, [next_week])[0])
        grader.grade("hw", folder, out=self.out, course=self.root)
        grader.undo(self.out)
        assert self.state() == before

    @precondition(lambda self: len(self.earlier) > 1)
    @rule()
    def undo(self):
        grader.undo(self.out)
        self.told = self.earlier.pop()

    @rule(which=PICK)
    def run_an_earlier_command_again(self, which):
        before = self.state(), self.actions()
        if command := pick(which, self.told.commands):
            command()
        assert (self.state(), self.actions()) == before

    @rule(
        form=st.sampled_from(["lms", "lms", "plain", "renumbered", "names only"]),
        change=st.sampled_from(["none", "joins", "leaves", "order"]),
    )
    def new_roster(self, form, change):
        self.enrolled = {
            "none": self.enrolled,
            "joins": self.people,
            "leaves": [who for who in self.people if who != self.people[-2]],
            "order": self.enrolled[::-1],
        }[change]
        self.grade(form=self.lms if form == "lms" else form)

    @precondition(lambda self: self.told.shown)
    @rule(which=PICK, who=PICK)
    def match_a_mail_to_anybody(self, which, who):
        """Wrongly, perhaps, or as a correction."""
        if found := pick(which, (one for one in self.attempts() if one[2] in self.told.mails)):
            self.match(*found, pick(who, self.told.shown))

    def match(self, record, number, upload, who):
        self.run(lambda: grader.match(self.out, record.id, [self.told.shown[who]], attempt=number))
        self.told.owners[upload] = who

    @rule(which=PICK, points=st.sampled_from([0.25, 0.5, 1]))
    def mark(self, which, points):
        self.mark_row(pick(which, (one for one in self.records() if one.work)), points)

    def mark_row(self, record, points):
        question = f"{self.exercise}.{self.variable}"
        mark_by_hand(Graded(self.out), record.id, question, points=points, reason="Close enough")
        self.marks[self.upload_in(record.counting.attempt), self.variable] = points

    @rule(which=PICK)
    def use(self, which):
        if found := pick(which, (one for one in self.attempts() if len(one[0].attempts) > 1)):
            self.choose(*found)

    def choose(self, record, number, upload):
        self.run(lambda: grader.use(self.out, record.id, number))
        self.told.chosen[upload] = len(self.earlier)

    @precondition(lambda self: self.told.shown)
    @rule(who=PICK)
    def extend(self, who):
        who = pick(who, self.told.shown)
        self.run(
            lambda: grader.extend(self.out, self.told.shown[who], str(DUE + timedelta(days=2)))
        )
        self.told.extended.add(who)

    @precondition(lambda self: self.told.shown)
    @rule(who=PICK)
    def excuse(self, who):
        who = pick(who, self.told.shown)
        self.run(lambda: grader.excuse(self.out, self.told.shown[who]))
        self.told.excused.add(who)

    @rule(variable_too=st.booleans())
    def rename(self, variable_too):
        self.exercise = "ex2" if self.exercise == "ex" else "ex"
        if variable_too:
            self.variable = "z" if self.variable == "y" else "y"
        self.write_spec()
        self.grade()

    @rule()
    def go_on_from_a_backup(self):
        before, backup = self.state(), (self.out / "gradebook.sqlite").read_bytes()
        self.opened.close()
        self.live = None
        shutil.rmtree(self.out)
        write(self.out, {"gradebook.sqlite": backup})
        assert self.state() == before

    @rule(which=PICK)
    def settle_a_doubt(self, which):
        if found := pick(which, self.doubts()):
            self.settle(*found)

    def doubts(self):
        standings = {one.student: one for one in grader.summarise(self.out).standings}
        return [(one, doubt.cause) for one in self.records() for doubt in standings[one.id].doubts]

    def settle(self, record, cause):
        """As a TA would who knows the truth. Returns whether that can be done yet."""
        told, uploads = self.told, list(map(self.upload_in, record.attempts))
        who = told.humans.get(record.subject)
        if cause == "unmatched":
            if (owner := told.owner(uploads[0])) not in told.shown:
                return False
            self.match(record, 1, uploads[0], owner)
        elif cause == "roster" and who in told.shown and told.shown[who] != record.id:
            self.run(lambda: grader.match(self.out, record.id, [told.shown[who]]))
        elif cause == "attempt":
            latest = max(uploads, key=lambda one: one.time)
            self.choose(record, uploads.index(latest) + 1, latest)
        elif cause == "late":
            upload = self.upload_in(record.counting.attempt)
            self.run(lambda: grader.settle(self.out, "late", [record.id], at=str(upload.time)))
            self.told.timed.add(upload)
        elif cause == "changed":
            self.mark_row(record, 0.75)
        elif cause == "roster" and list(told.humans.values()).count(who) == 1:
            self.run(lambda: grader.settle(self.out, cause, [record.id]))
        else:
            return False
        return True

    # What must hold

    def state(self):
        return grader.summarise(self.out).standings

    @invariant()
    def every_exported_grade_is_the_students_own(self):
        Week.steps += 1
        self.check_export()

    @invariant()
    def a_gradebook_that_stays_open_agrees(self):
        if self.live is None:
            book = self.opened.enter_context(existing_gradebook(self.out))
            self.live = LiveGradebook(book)
        assert self.live.records() == self.records()

    def check_export(self):
        told, attempts = self.told, self.attempts()
        assert {upload for _, _, upload in attempts} == told.uploads, "a submission was dropped"
        content, _ = self.roster_of(self.lms)
        roster = write(self.root, {"export.csv": content}) / "export.csv"
        upload_file = self.root / "upload.csv"
        try:
            report = grader.export(self.out, self.lms, upload_file, roster=roster)
        except GraderError as refusal:
            if content == told.roster or "does not fit the gradebook" not in str(refusal):
                raise
            return {}
        grades = platforms.exported(self.lms, upload_file.read_text(encoding="utf-8"), self.people)
        for who, cell in grades.items():
            Week.exports += 1
            assert (cell == "EX") == (who in told.excused), "an excusal was lost, or went astray"
            if cell != "EX":
                self.check_grade(who, float(cell), attempts)
        for record in {one.id: one for one, _, _ in attempts}.values():
            assert record.id in report.students or record.id in " ".join(report.notices)
        return grades

    def teardown(self):
        if hasattr(self, "root"):
            Week.played += 1
            try:
                if sys.exception() is None:
                    self.finish_the_week()
            finally:
                self.opened.close()
                shutil.rmtree(self.root)

    def finish_the_week(self):
        """Doubts must end: once the TA has settled them all, every grade goes out."""
        if self.variable != "y" or any(name == "z" for _, name in self.marks):
            return
        self.people = self.enrolled = [*self.people[1:], self.people[0]]
        self.download(with_roster=True)
        rounds = 0
        while any(self.settle(*doubt) for doubt in self.doubts()):
            self.a_gradebook_that_stays_open_agrees()
            assert (rounds := rounds + 1) < 40, [(one.id, cause) for one, cause in self.doubts()]
        for cause in {cause for _, cause in self.doubts()}:
            assert cause in ("roster", "download", "draft"), cause
            self.run(lambda cause=cause: grader.settle(self.out, cause))
        owners = {self.told.owner(upload) for upload in self.told.uploads}
        assert self.check_export().keys() >= owners - self.told.excused


def play(sequences, first_seed=0, steps=12):
    options = settings(
        max_examples=sequences,
        stateful_step_count=steps,
        derandomize=False,
        database=None,
        deadline=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    Week.played = Week.steps = Week.exports = 0
    with mock.patch("grader.grading.batch.LocalWorkers", InProcess):
        run_state_machine_as_test(seed(first_seed)(Week), settings=options)
    return Week.played, Week.steps, Week.exports
