"""One spec file: its data, where each piece stands, and its faults in an instructor's words."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar, get_args

import yaml
from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from grader.course.specs import Steps, Vary
from grader.course.yaml_reading import parse
from grader.errors import Problem
from grader.text import closest, decode, suggestion

MAX_SPEC_BYTES = 1_000_000

Address = tuple[str | int, ...]
Model = TypeVar("Model", bound=BaseModel)

_WANTED = {
    "dict_type": "'key: value' lines",
    "model_type": "'key: value' lines",
    "list_type": "a list, as in [a, b]",
    "tuple_type": "a pair, as in [0, 1]",
    "string_type": "text; put it in quotes",
    "float_type": "a number",
    "float_parsing": "a number, written like 0.5",
    "int_type": "a whole number",
    "int_parsing": "a whole number",
}


@dataclass(frozen=True)
class Place:
    """A line in a spec file."""

    file: Path
    line: int

    def problem(self, message: str) -> Problem:
        return Problem(self.file, self.line, message)


class Document:
    """A spec file that has been read, and that can report a fault at the right line."""

    def __init__(self, path: Path, problems: list[Problem]) -> None:
        """Faults are added to `problems`. If the file cannot be read at all, `data` is None."""
        self.path, self._problems = path, problems
        self._root: yaml.Node | None = None
        self.data: dict[str, Any] | None = None
        if path.stat().st_size > MAX_SPEC_BYTES:
            self.complain((), "the file is over 1 MB; move data to a file in exercises/data/")
        elif "\0" in (text := decode(path.read_bytes())):
            self.complain((), "the file is not text; save it as UTF-8")
        else:
            data, self._root, faults = parse(text)
            problems += [Problem(path, line, message) for line, message in faults]
            if isinstance(data, dict):
                self.data = data
            elif not faults:
                self.complain((), "the file should hold 'key: value' lines, such as 'title: Dice'")

    def place(self, address: Address) -> Place:
        """The line of an entry, or of the nearest entry around it that exists."""
        node, line = self._root, 0
        for step in address:
            if isinstance(node, yaml.MappingNode):
                found = [(key, value) for key, value in node.value if key.value == str(step)]
            elif isinstance(node, yaml.SequenceNode) and isinstance(step, int):
                found = [(item, item) for item in node.value[step : step + 1]]
            else:
                found = []
            if not found:
                break
            line, node = found[-1][0].start_mark.line, found[-1][1]
        return Place(self.path, line + 1)

    def complain(self, address: Address, message: str) -> None:
        self._problems.append(self.place(address).problem(message))

    def validate(self, model: type[Model], data: Any, address: Address = ()) -> Model | None:
        """Misspelt keys are reported and then mended, so that they hide no other fault."""
        while True:
            try:
                return model.model_validate(data)
            except ValidationError as error:
                faults = error.errors()
            unknown = [fault for fault in faults if fault["type"] == "extra_forbidden"]
            for fault in unknown:
                self._mend_key(model, data, address, fault["loc"])
            if not unknown:
                for fault in faults:
                    self.complain(address + fault["loc"], _worded(fault, address))
                return None

    def _mend_key(self, model: type[BaseModel], data: Any, base: Address, address: Address) -> None:
        *path, key = address = tuple(step for step in address if not str(step).startswith("("))
        for step in path:
            data = data[step]
            if step in model.model_fields:
                model = _model_in(model.model_fields[str(step)].annotation) or model
        model = Steps if model is Vary else model
        known = [field.alias or name for name, field in model.model_fields.items()]
        cure = suggestion(str(key), known)
        if (
            isinstance(data, dict)
            and data.get(key, "") is None
            and not closest(str(key), known, 0.8)
        ):
            cure = "inside { }, text with a comma needs quotes"
        self.complain(base + address, f"unknown key '{key}'; {cure}")
        value = data.pop(key, None)
        if (meant := closest(str(key), known, 0.75)) and value is not None:
            data.setdefault(meant, value)


def _model_in(annotation: Any) -> type[BaseModel] | None:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        return annotation
    return next(filter(None, map(_model_in, get_args(annotation))), None)


def _worded(fault: ErrorDetails, base: Address) -> str:
    names = [step for step in base + fault["loc"] if isinstance(step, str) and step.isidentifier()]
    name = names[-1] if names else "the file"
    if fault["type"] == "missing" and isinstance(fault["loc"][-1], str):
        return f"'{name}' is missing; add it"
    if fault["type"] == "invalid_key":
        return f"{name}: inside {{ }} a comma ends a value; write numbers like 1000 and 0.5"
    if fault["type"] in _WANTED:
        return f"'{name}' should be {_WANTED[fault['type']]}"
    if fault["msg"].startswith("Input should"):
        return fault["msg"].replace("Input", f"'{name}'")
    return f"{name}: {fault['msg'].removeprefix('Value error, ')}"
