"""Expands nbgrader's `AUTOTEST` lines, which take their expected values from the solutions.

That means running the instructor's notebook, so it is done in a process of its own.
"""

import hashlib
import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import jinja2
import yaml

from grader.authoring.importing.drafts import NotPortableError
from grader.authoring.importing.nbgrader_config import NbgraderConfig
from grader.compat.stand_ins import before_cell
from grader.files import write_whole
from grader.text import decode

_SECONDS = 600


def has_autotests(code: str, word: str) -> bool:
    return any(word in line and line.lstrip().startswith("#") for line in code.split("\n"))


def expanded(
    cells: Mapping[int, str], folder: Path, config: NbgraderConfig, files: Mapping[str, bytes]
) -> dict[int, str | NotPortableError]:
    """The cells that have such lines, by position, each with its new code or why it has none."""
    wanted = [index for index, code in cells.items() if has_autotests(code, config.autotest)]
    if not wanted:
        return {}
    try:
        request = {
            "cells": [(index, code) for index, code in cells.items() if index <= wanted[-1]],
            "templates": _templates(folder, config),
            "words": [config.autotest, config.hashed],
        }
        reply = _run(request, files)
    except NotPortableError as error:
        return dict.fromkeys(wanted, error)
    found = {index: reply[str(index)] for index in wanted}
    return {i: one.get("code") or NotPortableError(one["fault"]) for i, one in found.items()}


def _templates(folder: Path, config: NbgraderConfig) -> Any:
    for path in (folder / config.autotest_file, config.root / config.autotest_file):
        if path.is_file():
            try:
                kernels = yaml.safe_load(decode(path.read_bytes()))
                return kernels.get("python3") or kernels["python"]
            except (yaml.YAMLError, AttributeError, KeyError):
                raise NotPortableError(f"{path.name} has no templates for Python") from None
    raise NotPortableError(f"its {config.autotest} lines need {config.autotest_file}")


def _run(request: dict[str, Any], files: Mapping[str, bytes]) -> Any:
    with tempfile.TemporaryDirectory() as scratch:
        work, exchange = Path(scratch, "work"), Path(scratch, "exchange.json")
        work.mkdir()
        for name, content in files.items():
            write_whole(work / name, content)
        exchange.write_text(json.dumps(request), encoding="utf-8")
        try:
            subprocess.run(
                [sys.executable, "-m", __name__, str(exchange)],
                cwd=work,
                env=os.environ | {"MPLBACKEND": "agg", "IPYTHONDIR": scratch},
                stdin=subprocess.DEVNULL,
                capture_output=True,
                timeout=_SECONDS,
                check=True,
            )
            return json.loads(exchange.read_text(encoding="utf-8"))["expanded"]
        except (subprocess.SubprocessError, KeyError):
            raise NotPortableError("the solutions did not finish, so it has no values") from None


class _Expander:
    """Runs the cells in turn, and writes tests for each expression from the course's templates."""

    def __init__(self, templates: dict[str, Any], autotest: str, hashed: str) -> None:
        from IPython.core.interactiveshell import InteractiveShell

        self._templates, self._autotest, self._hashed = templates, autotest, hashed
        self._shell = InteractiveShell.instance()
        self._shell.register_magic_function(lambda _line: None, "line", "matplotlib")

    def cell(self, index: int, code: str) -> dict[str, str]:
        if not has_autotests(code, self._autotest):
            self._shell.run_cell(code)
            return {}
        try:
            return {"code": "\n".join(self._lines(index, code))}
        except Exception as error:
            return {"fault": f"the solutions fail its {self._autotest} lines: {error!r}"}

    def _lines(self, index: int, code: str) -> Iterator[str]:
        # The salts are nbgrader's, so that the cell is the one that students have.
        salt = int(hashlib.sha256(f"{code}{index}".encode()).hexdigest(), 16) % 10**6
        waiting: list[str] = []
        setup = self._templates.get("setup")
        for line in code.split("\n"):
            if not has_autotests(line, self._autotest):
                waiting.append(line)
                yield line
                continue
            self._shown("\n".join([*waiting, setup or ""]))
            yield from filter(None, [setup])
            waiting, setup = [], None
            start, _, snippets = line.partition(self._autotest)
            for snippet in filter(None, map(str.strip, snippets.split(";"))):
                is_hashed = self._hashed in start
                salt += is_hashed
                yield from self._checks(snippet, f"{salt:x}" if is_hashed else None)
                yield ""
        self._shown("\n".join(waiting))
        yield from filter(None, [self._templates.get("success")])

    def _checks(self, snippet: str, salt: str | None) -> Iterator[str]:
        templates = self._templates
        kind = self._shown(_filled(templates["dispatch"], snippet=snippet))
        for test in templates["templates"].get(kind) or templates["templates"]["default"]:
            code = _filled(templates["normalize"], snippet=_filled(test["test"], snippet=snippet))
            if salt:
                code = _filled(templates["hash"], snippet=code, salt=salt)
            message = _filled(test["fail"], snippet=snippet).replace('"', '\\"')
            yield _filled(
                templates["check"], snippet=code, value=self._shown(code), message=message
            )

    def _shown(self, code: str) -> str:
        outcome = self._shell.run_cell(code)
        outcome.raise_error()
        formatter: Any = self._shell.display_formatter
        text: str = formatter.format(outcome.result)[0]["text/plain"]
        return text.strip('"').strip("'")


def _filled(template: str, **values: str) -> str:
    return str(jinja2.Template(template).render(values))


def _main(exchange: Path) -> None:
    request = json.loads(exchange.read_text(encoding="utf-8"))
    before_cell("nbgrader")
    expander = _Expander(request["templates"], *request["words"])
    cells = {index: expander.cell(index, code) for index, code in request["cells"]}
    exchange.write_text(json.dumps({"expanded": cells}), encoding="utf-8")


if __name__ == "__main__":
    _main(Path(sys.argv[1]))
