"""Says whose scores differ from the run before, and why."""

from collections.abc import Container

from grader.result import Standing
from grader.text import listing, points


def moves(
    before: list[Standing],
    after: list[Standing],
    resubmitted: Container[str],
    rerun: Container[str],
) -> list[tuple[str, str]]:
    earlier, moved = {standing.student: standing for standing in before}, []
    for new in after:
        old = earlier.get(new.student)
        if old is None or (
            old.score == new.score and (new.score is not None or old.status == new.status)
        ):
            continue
        questions = [
            q for q in {**old.points, **new.points} if old.points.get(q) != new.points.get(q)
        ]
        if new.student in resubmitted:
            why = "its work is now another's" if new.status == "missing" else "a new submission"
        elif questions and old.points and new.points:
            why = (
                f"{listing(questions, most=4)} {'run' if new.student in rerun else 'judged'} again"
            )
        else:
            why = "the late penalty" if old.raw_score == new.raw_score is not None else "its status"
        moved.append((new.student, f"{_shown(old)} → {_shown(new)}: {why}"))
    return moved


def _shown(standing: Standing) -> str:
    return standing.status if standing.score is None else points(standing.score)
