"""An assignment, loaded and checked."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from graphlib import TopologicalSorter
from pathlib import Path
from typing import Any

from grader.course.document import Place
from grader.course.specs import Due, Limits, Mode, Vary
from grader.kinds.question import Question
from grader.kinds.source import Reference


@dataclass(frozen=True)
class Recipe:
    """How to get one expected value, right or mistaken."""

    place: Place
    function: Reference | None
    literal: Any
    givens: Mapping[str, Any]
    aliases: Mapping[str, str]
    """The function's parameters that take givens, and the names of those givens."""
    needs: Mapping[str, str]
    """The function's parameters that take other answers, and the variables of those answers."""


@dataclass(frozen=True)
class Part:
    """A question in its place in an assignment."""

    exercise: str
    name: str
    variable: str
    question: Question
    recipe: Recipe
    mistakes: list[Recipe]
    helpers: Mapping[str, Reference]

    @property
    def id(self) -> str:
        return f"{self.exercise}.{self.name}"


@dataclass(frozen=True)
class Exercise:
    """One spec file: a prompt, its questions and a worked solution."""

    id: str
    title: str
    source: str
    given: Mapping[str, Any]
    prompt: str
    solution: str
    figures: Mapping[str, Reference]
    working: Mapping[str, Reference]
    vary: Vary | None
    parts: list[Part]
    place: Place

    @property
    def points(self) -> float:
        return sum(part.question.points for part in self.parts)


@dataclass(frozen=True)
class Assignment:
    """One folder of exercises, with its settings."""

    id: str
    title: str
    number: int | None
    mode: Mode
    limits: Limits
    files: Mapping[str, Path]
    exercises: list[Exercise]
    course: Path
    due: Due | None = None
    packages: tuple[str, ...] = ()
    """Requirements, as for pip."""

    @cached_property
    def parts(self) -> list[Part]:
        return [part for exercise in self.exercises for part in exercise.parts]

    @cached_property
    def solving_order(self) -> list[Part]:
        """Each part after those whose answers it needs."""
        by_variable = {part.variable: part for part in self.parts}
        graph = {part.variable: part.recipe.needs.values() for part in self.parts}
        return [by_variable[variable] for variable in TopologicalSorter(graph).static_order()]

    def with_earlier(self, parts: list[Part]) -> list[Part]:
        """These parts and those that they rest on, in solving order."""
        wanted, found = {part.variable for part in parts}, []
        for part in reversed(self.solving_order):
            if part.variable in wanted:
                wanted.update(part.recipe.needs.values())
                found.append(part)
        return found[::-1]

    def sources(self) -> list[Path]:
        """Every file of the course that it may rest on."""
        paths = [
            *(self.course / "exercises" / self.id).iterdir(),
            *self.course.glob("reference/**/*.py"),
            *self.course.glob("exercises/data/**/*"),
        ]
        return [path for path in paths if path.is_file()]

    @property
    def varies(self) -> bool:
        return any(exercise.vary for exercise in self.exercises)

    @property
    def points(self) -> float:
        return sum(exercise.points for exercise in self.exercises)
