"""Fills in real handouts, runs them and judges them, without a gradebook."""

import json
from textwrap import dedent

from grader.execution.engines import default_engine
from grader.execution.preload import libraries_in
from grader.execution.workers import LocalWorkers
from grader.handout.notebook import handout_cells
from grader.intake.submission import Submission
from grader.judging.judge import judge
from grader.judging.planning import Planner
from grader.judging.result import result_of
from tests.support import Markdown


def ran(source, *outputs):
    """A code cell as Jupyter saves it after running it."""
    return {"cell_type": "code", "source": dedent(source), "execution_count": 1, "outputs": outputs}


def raised(source, name, message=""):
    return ran(source, {"output_type": "error", "ename": name, "evalue": message})


def _saved(cell):
    if isinstance(cell, dict):
        return cell
    kind = "markdown" if isinstance(cell, Markdown) else "code"
    return {"cell_type": kind, "source": dedent(cell), "execution_count": None, "outputs": []}


def filled(key, end=(), metadata=None, **answers):
    """The handout, with a cell or a list of cells for each named stub, and more at the `end`."""
    stubs = {
        part.question.stub(part.variable, key[part.variable].key): part.variable
        for part in key.assignment.parts
    }
    cells = []
    for cell in handout_cells(key):
        own = Markdown(cell.source) if cell.kind == "markdown" else cell.source
        answer = answers.get(stubs.get(cell.source), [])
        answer = answer if isinstance(answer, list) else [answer]
        cells += [own, *answer] if cell.kind == "markdown" or not answer else answer
    return plain_notebook(*cells, *end, metadata=metadata)


def plain_notebook(*cells, metadata=None):
    whole = {"cells": list(map(_saved, cells)), "metadata": metadata or {}, "nbformat": 4}
    return json.dumps(whole).encode()


def results(key, work, engine=None):
    """`work` has a notebook for each student, or files of which the first is run."""
    planner, found = Planner(key.assignment, conditions=None), {}
    work = {name: one if isinstance(one, dict) else {"hw.ipynb": one} for name, one in work.items()}
    with LocalWorkers(engine or default_engine(), sandbox=True, jobs=2) as workers:
        workers.preload(libraries_in(one for files in work.values() for one in files.values()))
        for name, files in work.items():
            submission = Submission(name, "", next(iter(files)), files)
            notebook = planner.notebook(submission)
            job = planner.job(key, submission, notebook)
            found[name] = submission, notebook, workers.submit(job)
        return {name: _result(key, *started) for name, started in found.items()}


def _result(key, submission, notebook, running):
    seen = running.result()
    marks = judge(key, notebook, seen)
    return result_of(
        notebook, seen, marks, [], key=key, files=submission.files, file=submission.file
    )


def marks_of(result):
    return {mark.question.partition(".")[2]: mark for mark in result.marks}
