"""The kinds of answer. Each module says what its spec holds, how to judge, and how to explain."""

from grader.kinds.array import Array
from grader.kinds.choice import Choice
from grader.kinds.custom import Custom
from grader.kinds.expression import Expression
from grader.kinds.figure import Figure
from grader.kinds.function import Function
from grader.kinds.handout_cell import HandoutCell
from grader.kinds.inputs import Draw, Generate
from grader.kinds.integer import Integer
from grader.kinds.number import Number
from grader.kinds.probability import Probability
from grader.kinds.quantity import Measurement
from grader.kinds.question import Question
from grader.kinds.rubric import Criterion, Rubric
from grader.kinds.set import Set
from grader.kinds.simulation import Simulation
from grader.kinds.table import Table
from grader.kinds.tests import InstructorTests
from grader.kinds.text import ShortText
from grader.values.spec import Spec

KINDS: dict[str, type[Question]] = {
    "number": Number,
    "probability": Probability,
    "integer": Integer,
    "quantity": Measurement,
    "text": ShortText,
    "array": Array,
    "table": Table,
    "choice": Choice,
    "set": Set,
    "function": Function,
    "simulation": Simulation,
    "figure": Figure,
    "expression": Expression,
    "tests": InstructorTests,
    "rubric": Rubric,
    "custom": Custom,
}
NESTED_SPECS: dict[str, type[Spec]] = {
    "generate": Generate,
    "An input or symbol": Draw,
    "A criterion": Criterion,
    "A cell for the handout": HandoutCell,
}
"""What the kinds' own keys hold, by its heading in the spec reference."""
