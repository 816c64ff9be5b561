"""What a class's marks say about each question, and about the spec or the machine."""

from collections.abc import Mapping
from dataclasses import dataclass
from statistics import StatisticsError, correlation, fmean

from grader.result import AssignmentText, Standing, WrongAnswer
from grader.text import listing

_MIN_CLASS = 4
_MAX_WRONG_ANSWERS = 4
_MAX_NAMED = 5


@dataclass(frozen=True)
class QuestionStatistics:
    """How a class did on one question."""

    share: float | None
    """Of its points, earned on average: the lower, the harder."""
    discrimination: float | None
    """The correlation of its marks with the rest of the score."""
    wrong_answers: list[WrongAnswer]
    waiting: int = 0
    """How many answers have no mark yet."""


def question_statistics(
    assignment: AssignmentText, standings: list[Standing], wrong_answers: list[WrongAnswer]
) -> dict[str, QuestionStatistics]:
    statistics = {}
    for id, question in assignment.questions.items():
        pairs = [
            (p, s.raw_score - p)
            for s in standings
            if s.raw_score is not None and (p := s.points.get(id)) is not None
        ]
        waiting = sum(s.raw_score is not None for s in standings) - len(pairs)
        # Blanks get their zero at once, so while answers wait for a person the rest would mislead.
        if waiting > (0 if question.criteria else len(pairs) / 9):
            pairs = []
        earned, rest = [p for p, _ in pairs], [r for _, r in pairs]
        try:
            discrimination = correlation(earned, rest) if len(pairs) >= _MIN_CLASS else None
        except StatisticsError:
            discrimination = None
        share = fmean(earned) / question.points if earned and question.points else None
        own = [
            wrong for wrong in wrong_answers if wrong.question == id and (wrong.given or wrong.tag)
        ]
        statistics[id] = QuestionStatistics(
            share, discrimination, own[:_MAX_WRONG_ANSWERS], waiting
        )
    return statistics


def class_warnings(
    assignment: AssignmentText,
    standings: list[Standing],
    wrong_answers: list[WrongAnswer],
    packages: Mapping[str, int],
) -> list[str]:
    scored = [standing for standing in standings if standing.score is not None]
    size, warnings, unearned = len(scored), [], []
    if size < _MIN_CLASS:
        return []
    for package, students in packages.items():
        if 2 * students > size:
            warnings.append(
                f"{students} of {size} import `{package}`, which is not installed. "
                "Install it, list it in the assignment's `packages`, and grade again."
            )
    for id in assignment.questions:
        agreed = next(
            (
                w
                for w in wrong_answers
                if w.question == id and w.given and not w.other_values and 2 * w.students > size
            ),
            None,
        )
        if agreed and assignment.questions[id].points:
            warnings.append(
                f"{agreed.students} of {size} give `{agreed.given}` for `{id}` and lose "
                "points. Check the key, the tolerance and the wording."
            )
        elif assignment.questions[id].counted_points and all(
            standing.points.get(id) == 0 for standing in scored
        ):
            unearned.append(f"`{id}`")
    if unearned:
        named = listing(unearned, most=_MAX_NAMED)
        warnings.append(
            f"Nobody earns anything for {named}. Check the key, and that the handout uses "
            f"{'these variables' if len(unearned) > 1 else 'this variable'}."
        )
    return warnings
