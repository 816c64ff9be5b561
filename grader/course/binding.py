"""Ties an assignment's questions to their reference functions, and to each other."""

import keyword
from collections.abc import Mapping
from dataclasses import dataclass
from graphlib import CycleError, TopologicalSorter
from typing import Any

from grader.course.document import Address, Document
from grader.course.locate import data_folder
from grader.course.model import Part, Recipe
from grader.course.prose import fault_in
from grader.course.references import MissingReferenceError, References
from grader.errors import Problem
from grader.kinds.question import Question, Sourced
from grader.kinds.source import Reference
from grader.text import suggestion

# Handouts and IPython use these.
_TAKEN = {"check", "np", "plt", "In", "Out", "exit", "quit", "open", "get_ipython"}


@dataclass(frozen=True)
class Draft:
    """A question as its file has it. One that is not valid still claims its variable."""

    document: Document
    exercise: str
    name: str
    variable: str
    givens: Mapping[str, Any]
    question: Question | None

    @property
    def address(self) -> Address:
        return ("questions", self.name)


class Binder:
    """Makes parts from an assignment's drafts, and reports what cannot be tied together."""

    def __init__(
        self, drafts: list[Draft], references: References, problems: list[Problem]
    ) -> None:
        self._drafts, self._references, self._problems = drafts, references, problems

    def bind(self) -> list[Part]:
        self._check_variables()
        parts = [self._part(draft, draft.question) for draft in self._drafts if draft.question]
        self._check_cycles(parts)
        return parts

    def _check_variables(self) -> None:
        owners: dict[str, Draft] = {}
        for draft in self._drafts:
            variable, address = draft.variable, (*draft.address, "variable")
            if not variable.isidentifier() or keyword.iskeyword(variable) or variable in _TAKEN:
                cure = "choose a Python name with 'variable:'"
                draft.document.complain(address, f"'{variable}' cannot be a variable; {cure}")
            elif (owner := owners.setdefault(variable, draft)) is not draft:
                place = owner.document.place(owner.address)
                draft.document.complain(
                    address,
                    f"duplicate variable '{variable}': {place.file.name}:{place.line} has it too; "
                    "give one of them another with 'variable:'",
                )

    def _part(self, draft: Draft, question: Question) -> Part:
        givens = {**draft.givens, **question.given}
        recipe = self._recipe(draft, question, question, draft.address, givens, question.uses)
        self._check_prose(draft, question.prompt, (*draft.address, "prompt"), givens)
        mistakes = []
        for number, mistake in enumerate(question.mistakes):
            address = (*draft.address, "mistakes", number)
            # A mistake with only `given` or `uses` is the right method fed the wrong numbers.
            sourced = question if mistake.answer is None and not mistake.reference else mistake
            uses = {p: n for p, n in question.uses.items() if p not in mistake.given} | mistake.uses
            mistakes.append(
                self._recipe(draft, question, sourced, address, givens | mistake.given, uses)
            )
            self._check_prose(draft, mistake.hint, (*address, "hint"), givens)
        for text in question.texts():
            self._check_prose(draft, text, draft.address, givens)
        found = {name: self._find(draft, name, draft.address) for name in question.helpers()}
        helpers = {name: function for name, function in found.items() if function}
        return Part(draft.exercise, draft.name, draft.variable, question, recipe, mistakes, helpers)

    def _recipe(
        self,
        draft: Draft,
        question: Question,
        sourced: Sourced,
        address: Address,
        givens: Mapping[str, Any],
        uses: Mapping[str, str],
    ) -> Recipe:
        address = (*address, "reference" if sourced.reference else "answer")
        function = self._find(draft, sourced.reference, address) if sourced.reference else None
        givens = {**data_folder(self._references.folder.parent), **givens}
        answers = {other.variable: other.variable for other in self._drafts}
        answers |= {o.name: o.variable for o in self._drafts if o.exercise == draft.exercise}
        aliases, needs = {}, {}
        for parameter in question.filled_by_name(function) if function else []:
            name = uses.get(parameter.name, parameter.name)
            is_required = parameter.default is parameter.empty or parameter.name in uses
            if name in givens:
                aliases[parameter.name] = name
            elif name in answers and (is_required or answers[name] != draft.variable):
                needs[parameter.name] = answers[name]
            elif is_required:
                near = [*givens, *(o.name for o in self._drafts if o.exercise == draft.exercise)]
                draft.document.complain(
                    address,
                    f"{sourced.reference} takes '{name}', which is neither a given nor a question; "
                    + suggestion(name, near[1:]),
                )
        place = draft.document.place(address)
        return Recipe(place, function, sourced.answer, givens, aliases, needs)

    def _find(self, draft: Draft, name: str, address: Address) -> Reference | None:
        try:
            return self._references.find(name)
        except MissingReferenceError as error:
            draft.document.complain(address, str(error))
            return None

    @staticmethod
    def _check_prose(draft: Draft, text: str, address: Address, known: Mapping[str, Any]) -> None:
        if fault := fault_in(text, known):
            draft.document.complain(address, fault)

    def _check_cycles(self, parts: list[Part]) -> None:
        graph = {part.variable: set(part.recipe.needs.values()) for part in parts}
        places = {part.variable: part.recipe.place for part in parts}
        while True:
            try:
                return TopologicalSorter(graph).prepare()
            except CycleError as error:
                cycle = error.args[1][::-1]
            message = f"cycle: {' needs '.join(cycle)}; drop one of these parameters, or give it"
            self._problems.append(places[cycle[0]].problem(f"{message} under 'given'"))
            graph[cycle[0]].discard(cycle[1])
