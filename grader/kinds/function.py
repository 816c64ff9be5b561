"""A function, called on public, hidden and generated inputs."""

import copy
import inspect
import random
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any, ClassVar

from pydantic import Field

from grader.kinds.approximate import Approximate
from grader.kinds.arguments import arguments_for
from grader.kinds.finding import Answer, CallResult, Finding, Mismatch, verdict_for
from grader.kinds.inputs import Generate
from grader.kinds.lazy import Lazy, lazy_functions
from grader.kinds.mutation import survivors
from grader.kinds.source import Reference, Source, parameters
from grader.text import count, listing, shorten
from grader.values import plain
from grader.values.array_slips import slip_in_all
from grader.values.comparison import (
    blanked,
    is_number,
    leaves,
    matches,
    paired,
    require_data,
    texts,
)
from grader.values.display import describe, show
from grader.values.errors import KeyFaultError, UnreadableError
from grader.values.members import spelling
from grader.values.reading import as_key, conform
from grader.values.slips import HINTS, Slip
from grader.values.tolerance import FOR_FUNCTIONS, Tolerance

_MAX_SHOWN = 3
_NO_BETTER = "A function that ignores its input could pass as many calls, so they earn nothing."


@dataclass(frozen=True)
class Case:
    """One call of a function question: its arguments, and the right result."""

    arguments: dict[str, Any]
    """Plain data, in the reference's order."""
    expected: Any
    public: bool
    case_counts: bool = False
    """Some of the question's results differ from each other only by case."""

    def spelt(self, variable: str, named: bool = False) -> str:
        shown = (
            (f"{name}=" if named else "") + show(plain.decode(argument), 10)
            for name, argument in self.arguments.items()
        )
        return f"{variable}({', '.join(shown)})"


class Function(Approximate):
    """A question whose answer is a function."""

    public_fields: ClassVar[set[str]] = {"tolerance", "all_or_nothing"}
    can_be_swapped: ClassVar[bool] = True
    is_judged_by_calls: ClassVar[bool] = True
    default_tolerance: ClassVar[Tolerance] = FOR_FUNCTIONS
    lazy_cure: ClassVar[str] = "add inputs on which it fails, or set 'all_or_nothing'"

    tolerance: Tolerance | None = None
    """How close each number must be. By default within `{rel: 1e-6}`, with whole numbers in full
    and different entries kept apart."""
    examples: list[dict[str, Any]] = Field(default_factory=list)
    """Inputs that students may see. A parameter left out takes the given of its name."""
    hidden: list[dict[str, Any]] = Field(default_factory=list)
    """Inputs that graded reports keep back."""
    generate: Generate | None = None
    """Random inputs, hidden too, and the same for every student and run."""
    all_or_nothing: bool = False
    """Otherwise points are in proportion to the calls passed beyond what a constant would pass."""

    def missing_source(self) -> str | None:
        if self.reference is None:
            return "a function question needs a 'reference' to compare with"
        if not (self.examples or self.hidden or self.generate):
            return "give inputs to call it with: 'examples', 'hidden' or 'generate'"
        return None

    def helpers(self) -> list[str]:
        return [self.generate.reference] if self.generate and self.generate.reference else []

    def filled_by_name(self, function: Reference) -> list[inspect.Parameter]:
        return [p for p in parameters(function) if p.kind is p.KEYWORD_ONLY]

    def solve(self, source: Source) -> tuple[Any, list[Case]]:
        inputs = [*self.examples, *self.hidden, *self._generated(source)]
        cases = [
            _solved(Case(arguments_for(source, given), None, number < len(self.examples)), source)
            for number, given in enumerate(inputs)
        ]
        words = texts([case.expected for case in cases])
        case_counts = len({word.casefold() for word in words}) < len(words)
        return source.function, [replace(case, case_counts=case_counts) for case in cases]

    def solve_mistake(self, source: Source, key: list[Case]) -> list[Case | None]:
        """None for a call that does not tell the mistake from the right method."""
        if source.function is None:
            return [replace(key[0], expected=plain.as_data(source.literal))]
        cases: list[Case | None] = []
        for case in key:
            try:
                mistaken = _solved(case, source)
            except KeyFaultError:  # A wrong method may well fail on an edge case.
                if case is key[0]:
                    raise
                mistaken = case
            cases.append(None if self._is_result(mistaken.expected, case) else mistaken)
        return cases

    def calls(self, key: list[Case]) -> list[list[Any]]:
        return [[plain.named(*argument) for argument in case.arguments.items()] for case in key]

    def public_calls(self, key: list[Case]) -> int:
        return sum(case.public for case in key)

    def published(self, key: list[Case]) -> list[Any]:
        return [case.expected for case in key if case and case.public]

    def show(self, key: list[Case | None]) -> str:
        """The examples with their results; without any, the first few calls."""
        cases = [case for case in key if case]
        shown = [case for case in cases if case.public] or cases[:_MAX_SHOWN]
        return "; ".join(f"{case.spelt('', named=True)} → {show(case.expected)}" for case in shown)

    def rule(self, key: list[Case]) -> str:
        marking = "points are in proportion, but none are for what a constant would pass"
        if self.all_or_nothing or len(key) == 1:
            marking = "all must pass"
        calls = count(len(key), "time")
        form = f"A function of `({', '.join(_names(key))})`. It is called {calls}; {marking}."
        numbers = [sum(map(is_number, leaves(case.expected))) for case in key]
        if not any(numbers):
            return form
        finer = "" if self.tolerance else ", with whole numbers in full"
        if finer and max(numbers) > 1:
            finer += " and different values kept apart"
        return f"{form} Results must be {self.closeness}{finer}."

    def assess(self, answer: Answer, key: list[Case]) -> Finding:
        calls = list(zip(key, require_outcomes(answer), strict=True))
        passing, failed = [], []
        for case, outcome in calls:
            if self.passes(case, outcome):
                passing.append(as_key(outcome.value))
            else:
                failed.append((case, outcome))
        given = f"passes {len(passing)} of {count(len(key), 'call')}"
        if not failed:
            return Finding("correct", 1, given)
        credit = 0 if self.all_or_nothing else _share_beyond_a_constant(key, passing)
        rows = [
            self._row(answer.variable, case, outcome)
            for case, outcome in _simplest_failures(failed)
        ]
        message = ""
        if not any(case.public for case, _ in failed):
            message = "It passes the examples but not every other input. Think of edge cases."
        if passing and not credit and not self.all_or_nothing:
            message = f"{message} {_NO_BETTER}".strip()
        gist = f"{rows[0].where}: {rows[0].given}"
        return Finding(verdict_for(credit), credit, given, message, rows, gist=gist)

    def passes(self, case: Case, outcome: CallResult) -> bool:
        return not outcome.failure and self._is_result(outcome.value, case)

    def _is_result(self, value: Any, case: Case) -> bool:
        """Where text goes in, the case and spacing of what comes out are part of the work."""
        if not matches(value, case.expected, self.closeness):
            return False
        if not texts(case.expected):
            return True
        taken = " ".join(texts(plain.decode(list(case.arguments.values())))).casefold()
        pairs = paired(conform(value, case.expected), case.expected)
        labels = {t for t in texts(case.expected) if case.case_counts or t.casefold() in taken}
        return not (taken or case.case_counts) or (
            labels <= texts(as_key(value))
            and all(given == wanted for _, given, wanted in pairs if isinstance(wanted, str))
        )

    def slip(self, answer: Answer, key: list[Case]) -> Slip | None:
        calls = [
            call for call in zip(key, require_outcomes(answer), strict=True) if not call[1].failure
        ]
        if all(self.passes(case, outcome) for case, outcome in calls):
            return None
        values, expected = (
            [outcome.value for _, outcome in calls],
            [case.expected for case, _ in calls],
        )
        return missing_return([outcome for _, outcome in calls]) or slip_in_all(
            values, expected, self.closeness
        )

    def is_mistake(self, answer: Answer, mistaken_key: list[Case | None]) -> bool:
        calls = zip(mistaken_key, answer.outcomes or [], strict=False)
        agreement = [self.passes(case, outcome) for case, outcome in calls if case]
        # Most, not all: the student's version of the mistake may treat an edge case its own way.
        return bool(agreement) and sum(agreement) >= 0.75 * len(agreement)

    def with_expected(self, finding: Finding, key: list[Case]) -> Finding:
        return finding  # The rows hold the expected results.

    def lazy_answers(self, source: Source, key: list[Case]) -> Lazy:
        return lazy_functions(self.calls(key), _names(key), [0, key[0].expected])

    def weaknesses(self, source: Source, key: list[Case]) -> Iterator[str]:
        def passes_all(function: Reference) -> bool:
            call = replace(source, function=function).by_position
            arguments = (plain.decode(given, live=True) for given in self.calls(key))
            results = (CallResult(plain.as_data(call(*values))) for values in arguments)
            return all(map(self.passes, key, results))

        assert source.function is not None
        if changes := list(survivors(source.function, passes_all)):
            yield (
                f"in {self.reference}, no call notices a change of {listing(changes, 'or', 4)}; "
                "add an input that tells them apart, if one can"
            )

    def stub(self, variable: str, key: list[Case]) -> str:
        return f"def {variable}({', '.join(_names(key))}):\n    ..."

    def pack(self, key: list[Case | None]) -> Any:
        return [c and [c.arguments, plain.encode(c.expected), c.public, c.case_counts] for c in key]

    def unpack(self, data: Any) -> list[Case | None]:
        return [case and Case(case[0], plain.decode(case[1]), *case[2:]) for case in data]

    def form(self, key: list[Case]) -> list[Case]:
        examples = [case for case in key if case.public]
        if self.open:
            return examples
        return [Case(case.arguments, _form(case.expected), True) for case in examples]

    def check_form(self, answer: Answer, form: list[Case]) -> Finding:
        results = []
        for case, outcome in zip(form, require_outcomes(answer), strict=True):
            row = replace(self._row(answer.variable, case, outcome), expected="")
            if outcome.failure or (self.open and not self.passes(case, outcome)):
                return Finding("wrong", rows=[row])
            if slip := missing_return([outcome]):
                return Finding("wrong", rows=[row], hint=HINTS[slip], tag=slip)
            conform(outcome.value, case.expected)
            results.append(f"{row.where} gives {row.given}")
        return Finding("unchecked", given="; ".join(results))

    def model(self, source: Source, key: list[Case | None]) -> Any:
        return source.by_position if source.function else lambda *arguments: source.literal

    def _row(self, variable: str, case: Case, outcome: CallResult) -> Mismatch:
        given = outcome.failure or show(outcome.value, self.closeness.digits)
        if not outcome.failure and outcome.value is not None:
            try:
                conform(outcome.value, case.expected)
            except UnreadableError as error:
                given += f". {error}"
        expected = show(case.expected, self.closeness.digits)
        return Mismatch(case.spelt(variable), shorten(given, 600), expected, hidden=not case.public)

    def _generated(self, source: Source) -> list[dict[str, Any]]:
        if self.generate is None:
            return []
        rng, generate = random.Random(source.seed), self.generate
        if generate.reference:
            make = source.helpers[generate.reference]
            return [dict(make(rng)) for _ in range(generate.count)]
        return [
            {name: rule.draw(rng) for name, rule in generate.inputs.items()}
            for _ in range(generate.count)
        ]


def require_outcomes(answer: Answer) -> list[CallResult]:
    if answer.outcomes is None:
        raise UnreadableError(
            f"`{answer.variable}` is {describe(answer.value)}, where a function is wanted. "
            "Define it with `def`, and do not reuse its name."
        )
    return answer.outcomes


def missing_return(outcomes: list[CallResult]) -> Slip | None:
    empty = [outcome for outcome in outcomes if outcome.value is None and not outcome.failure]
    if not empty:
        return None
    return "printed" if all(outcome.printed.strip() for outcome in empty) else "no-return"


def _share_beyond_a_constant(key: list[Case], passing: list[Any]) -> float:
    """The share of the calls passed, leaving out as many as one fixed result would pass.

    `passing` holds the student's right results. Within a wide tolerance, one of those may pass
    more calls than the commonest of the key's results does.
    """
    results = [case.expected for case in key], passing
    free = max(n for values in results for n in Counter(map(spelling, values)).values())
    if len(passing) <= free:
        return 0
    if free == 1:  # No result repeats, so a second pass shows that the first was no constant's.
        return len(passing) / len(key)
    return (len(passing) - free) / (len(key) - free)


def _names(key: list[Case]) -> list[str]:
    return list(max(key, key=lambda case: len(case.arguments)).arguments)


def _form(result: Any) -> Any:
    return None if isinstance(result, dict) else blanked(result)  # Labels may be the answer.


def _simplest_failures(failed: list[tuple[Case, CallResult]]) -> list[tuple[Case, CallResult]]:
    """The simplest failing call, and the simplest public one if that is another."""
    by_simplicity = sorted(failed, key=lambda call: len(call[0].spelt("")))
    public = [call for call in by_simplicity if call[0].public][:1]
    return public if by_simplicity[0][0].public else by_simplicity[:1] + public


def _solved(case: Case, source: Source) -> Case:
    assert source.function is not None
    names = [parameter.name for parameter in parameters(source.function)]
    values = plain.decode(list(case.arguments.values()), live=True)
    arguments = dict(zip(names, values, strict=False))
    try:
        result = source.call(source.function, **copy.deepcopy(arguments))
    except Exception as error:
        raise KeyFaultError(
            f"{case.spelt(source.function.__name__)} raises {type(error).__name__}: {error}; "
            "mend the reference or leave out that input"
        ) from None
    if result is None:
        raise KeyFaultError(f"{case.spelt(source.function.__name__)} returns None; add a return")
    return replace(case, expected=require_data(as_key(source.settled(result, **arguments))))
