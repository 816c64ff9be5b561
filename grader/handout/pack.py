"""The file beside a handout: the key as data in practice mode, and only its form in graded mode."""

import json
from pathlib import Path
from typing import Any

from grader.course.document import Place
from grader.course.key import Key, KnownMistake, Solved
from grader.course.locate import bundled_course
from grader.course.model import Assignment, Exercise, Part, Recipe
from grader.course.specs import Limits
from grader.errors import GraderError
from grader.kinds import KINDS
from grader.kinds.question import FROM_HANDOUT

FORMAT = 1
SUFFIX = ".grader.json"
_COMMON_FIELDS = {"kind", "points", "open", "slips"}


def pack(key: Key, student: str | None = None) -> str:
    assignment = key.assignment
    is_practice = assignment.mode == "practice"
    exercises = [
        {
            "id": exercise.id,
            "title": exercise.title,
            "prompt": key.prompts[exercise.id],
            "solution": key.solutions[exercise.id] if is_practice else "",
            "questions": [
                _packed(part, key[part.variable], is_practice) for part in exercise.parts
            ],
        }
        for exercise in assignment.exercises
    ]
    data = {
        "format": FORMAT,
        "id": assignment.id,
        "title": assignment.title,
        "mode": assignment.mode,
        "student": student,
        "bundled": assignment.course == bundled_course(),
        "limits": assignment.limits.model_dump(),
        "files": list(assignment.files),
        "exercises": exercises,
    }
    return json.dumps(data, ensure_ascii=False, separators=(",", ":"))


def _packed(part: Part, solved: Solved, is_practice: bool) -> dict[str, Any]:
    question = part.question
    # An open function keeps its hidden inputs, without which it cannot be called right.
    is_open = question.open and not question.is_judged_by_calls
    is_form = not (question.key_can_travel and (is_practice or is_open))
    mistakes = solved.mistakes if is_practice and not is_form else []
    spec = question.model_dump(include=_COMMON_FIELDS | question.public_fields, exclude_none=True)
    if is_form and "symbols" in spec:
        spec["symbols"] = list(spec["symbols"])
    return {
        "name": part.name,
        "variable": part.variable,
        "spec": spec,
        "prompt": solved.prompt,
        "rule": solved.rule,
        "follows": bool(part.recipe.needs),
        "is_form": is_form,
        "key": question.pack(question.form(solved.key) if is_form else solved.key),
        "mistakes": [[question.pack(m.key), m.hint, m.credit, m.tag] for m in mistakes],
    }


class PackedKey(Key):
    """A key read from a pack. It has no reference code, so it gives no follow-through."""

    def __init__(self, text: str, path: Path) -> None:
        try:
            data = json.loads(text)
            if data["format"] > FORMAT:
                raise GraderError(f"{path} comes from a newer grader. Upgrade yours to use it.")
            self._read(data, path)
        except (ValueError, LookupError, TypeError):
            raise GraderError(f"{path} is damaged. Get the handout's copy of it again.") from None

    def _read(self, data: dict[str, Any], path: Path) -> None:
        self.student: str | None = data["student"]
        self.is_bundled: bool = data["bundled"]
        self.following: set[str] = set()
        """The variables that may earn follow-through when they are graded."""
        self.solved = {}
        self.prompts = {exercise["id"]: exercise["prompt"] for exercise in data["exercises"]}
        self.solutions = {exercise["id"]: exercise["solution"] for exercise in data["exercises"]}
        place, exercises = Place(path, 1), []
        for one in data["exercises"]:
            parts = [self._part(one["id"], question, place) for question in one["questions"]]
            exercises.append(
                Exercise(one["id"], one["title"], "", {}, "", "", {}, {}, None, parts, place)
            )
        files = {
            name: path.parent / name for name in data["files"] if (path.parent / name).is_file()
        }
        settings = None, data["mode"], Limits(**data["limits"]), files
        self.assignment = Assignment(data["id"], data["title"], *settings, exercises, path.parent)

    def _part(self, exercise: str, data: dict[str, Any], place: Place) -> Part:
        question = KINDS[data["spec"]["kind"]].model_validate(data["spec"], context=FROM_HANDOUT)
        mistakes = [KnownMistake(question.unpack(key), *rest) for key, *rest in data["mistakes"]]
        key, variable = question.unpack(data["key"]), data["variable"]
        self.solved[variable] = Solved(
            None, key, data["prompt"], data["rule"], data["is_form"], mistakes
        )
        self.following |= {variable} if data["follows"] else set()
        return Part(
            exercise,
            data["name"],
            variable,
            question,
            Recipe(place, None, None, {}, {}, {}),
            [],
            {},
        )
