"""Builds notebooks in the formats of nbgrader and Otter."""

import json
from textwrap import dedent


def cell(source, kind="code", output=None, **metadata):
    made = {"cell_type": kind, "metadata": metadata, "source": dedent(source).strip("\n")}
    if kind == "code":
        result = {"output_type": "execute_result", "data": {"text/plain": output}, "metadata": {}}
        outputs = [result | {"execution_count": 1}] if output else []
        made |= {"outputs": outputs, "execution_count": None}
    return made


def text(source):
    return cell(source, "markdown")


def raw(source):
    return cell(source, "raw")


def marked(id, source, kind="code", **flags):
    plain = {"grade": False, "solution": False, "locked": False, "schema_version": 3}
    return cell(source, kind, nbgrader=plain | {"grade_id": id} | flags)


def answer(id, source):
    return marked(id, source, solution=True)


def graded(id, source, points=1):
    return marked(id, source, grade=True, locked=True, points=points)


def locked(id, source):
    return marked(id, source, locked=True)


def question(settings, solution, *tests, prompt="Do it."):
    block = [raw("# BEGIN TESTS"), *tests, raw("# END TESTS")] if tests else []
    solved = [raw("# BEGIN SOLUTION"), solution, raw("# END SOLUTION")]
    opening = raw(f"# BEGIN QUESTION\n{settings}")
    return [opening, text(prompt), *solved, *block, raw("# END QUESTION")]


def saved(*cells, **metadata):
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    whole = {"cells": cells, "metadata": {"kernelspec": kernel} | metadata}
    return json.dumps(whole | {"nbformat": 4, "nbformat_minor": 4}).encode()


def bare(cells):
    """As after a trip through an editor that drops metadata."""
    return [one | {"metadata": {}} for one in cells]


def changed(cells, **sources):
    """With other text in the cells of those nbgrader ids. None deletes one."""
    ids = [one["metadata"].get("nbgrader", {}).get("grade_id") for one in cells]
    assert set(sources) <= set(ids)
    return [
        one | {"source": dedent(sources[id]).strip("\n")} if id in sources else one
        for one, id in zip(cells, ids, strict=True)
        if sources.get(id, "") is not None
    ]


def ok_file(*cases, points=1, header="OK_FORMAT = True\n", **suite):
    cases = [{"code": case, "hidden": False} if isinstance(case, str) else case for case in cases]
    table = {"name": "q", "points": points, "suites": [{"type": "doctest", "cases": cases} | suite]}
    return f"{header}test = {table!r}\n"
