"""The data in a Matplotlib figure, never its pixels."""

from dataclasses import replace
from typing import TYPE_CHECKING, Any, ClassVar, Literal

from pydantic import Field

from grader.kinds.finding import Answer, Finding, verdict_for
from grader.kinds.question import Collected, Question
from grader.kinds.source import Source
from grader.text import listing
from grader.values import plain
from grader.values.spec import Text

if TYPE_CHECKING:
    from grader.kinds.drawing.seen import Axes

Layers = dict[str, dict[str, Any]]
_LABELS = {"x_label": "label on the x axis", "y_label": "label on the y axis", "title": "title"}


class Figure(Question):
    """`answer` or `reference` gives one layer, such as `{curve: [xs, ys]}`, or a dict of them."""

    public_fields: ClassVar[set[str]] = {
        "within",
        "x_label",
        "y_label",
        "title",
        "legend",
        "together",
        "x_scale",
        "y_scale",
    }
    collects: ClassVar[Collected] = "figure"

    within: float = Field(default=0.01, gt=0, lt=1)
    """How far off the drawing may be, as a share of the layer's own width and height."""
    x_label: bool | Text = False
    """`true` asks for any label; text asks for one that contains it."""
    y_label: bool | Text = False
    """The same."""
    title: bool | Text = False
    """The same."""
    legend: bool = False
    """Asks for a legend."""
    together: bool = False
    """Asks for all the layers in one pair of axes."""
    x_scale: Literal["linear", "log"] | None = None
    """Asks for a `linear` or `log` axis."""
    y_scale: Literal["linear", "log"] | None = None
    """The same."""

    def solve(self, source: Source) -> tuple[Any, Layers]:
        from grader.kinds.drawing import checked_layers

        value = source.value()
        return value, checked_layers(source.settled(value))

    def show(self, key: Layers) -> str:
        return listing(f"{name} ({next(iter(layer))})" for name, layer in key.items())

    def rule(self, key: Layers) -> str:
        wishes = [wish for wish, _ in self._wishes([])]
        extras = f", with {listing(wishes)}" if wishes else ""
        return f"A Matplotlib figure in this section{extras}. Its data is checked, not its style."

    def assess(self, answer: Answer, key: Layers) -> Finding:
        from grader.kinds.drawing import examine

        drawing = examine(answer.value, key, self.within, self.y_scale == "log")
        if drawing.is_elsewhere and not drawing.axes:
            message = "No figure is drawn in this exercise's section, and no other figure fits."
            return Finding("unanswered", message=message)
        wishes = self._wishes(drawing.axes)
        lacking = [wish for wish, is_met in wishes if not is_met]
        drawn = len(key) - len(drawing.faults)
        # Labels and scales together count as one more layer, once there is something to label.
        credit = (drawn + bool(drawn and wishes and not lacking)) / (len(key) + bool(wishes))
        faults = drawing.faults + ([f"It needs {listing(lacking)}."] if drawn and lacking else [])
        return Finding(
            verdict_for(credit), credit, message=" ".join(faults), pictures=drawing.pictures
        )

    def is_mistake(self, answer: Answer, mistaken_key: Layers) -> bool:
        from grader.kinds.drawing import examine

        return not examine(answer.value, mistaken_key, self.within, self.y_scale == "log").faults

    def with_expected(self, finding: Finding, key: Layers) -> Finding:
        is_right = finding.verdict == "correct"
        pictures = [replace(p, expected=[]) if is_right else p for p in finding.pictures]
        return replace(finding, pictures=pictures)

    def stub(self, variable: str, key: Layers) -> str:
        return f"{variable} = plt.figure()\n# Draw here."

    def pack(self, key: Layers) -> Any:
        return {name: plain.encode(layer) for name, layer in key.items()}

    def unpack(self, data: Any) -> Layers:
        return {name: plain.decode(layer) for name, layer in data.items()}

    def form(self, key: Layers) -> Layers:
        return {}

    def check_form(self, answer: Answer, form: Layers) -> Finding:
        return Finding("unchecked", given="a figure")

    def model(self, source: Source, key: Layers) -> Any:
        from grader.kinds.drawing import draw

        figure = draw(key)
        for axes in figure.axes:
            texts = {field.replace("_", ""): str(getattr(self, field) or "") for field in _LABELS}
            axes.set(**texts, xscale=self.x_scale or "linear", yscale=self.y_scale or "linear")
            if self.legend:
                axes.legend([axes.patch], ["model"])
        return figure

    def _wishes(self, axes: list["Axes"]) -> list[tuple[str, bool]]:
        """What the spec asks for beside the data, and whether the data's axes have it."""
        wishes = []
        for field, noun in _LABELS.items():
            if wanted := getattr(self, field):
                text = "" if wanted is True else wanted
                found = [getattr(one, field).strip().casefold() for one in axes]
                wish = f"a {noun}" + (f" that says “{text}”" if text else "")
                wishes.append((wish, any(seen and text.casefold() in seen for seen in found)))
        if self.together:
            wishes.append(("these in one pair of axes", len(set(map(id, axes))) == 1))
        if self.legend:
            wishes.append(("a legend", any(one.legend for one in axes)))
        for axis in "xy":
            if scale := getattr(self, f"{axis}_scale"):
                is_met = any(getattr(one, f"{axis}_scale") == scale for one in axes)
                wishes.append((f"a {scale} {axis} axis", is_met))
        return wishes
