"""Collects cells' outputs within fixed sizes, the same way for both engines."""

import base64
from collections.abc import Mapping
from typing import Any

from grader.execution.interactive import OMITTED, described, is_set_up, unshown_parts

TEXT_END_CHARACTERS = 4_000
MAX_OUTPUTS_PER_CELL = 50
MAX_MARKUP_CHARACTERS = 200_000
MAX_IMAGE_CHARACTERS = 4_000_000
MAX_NOTEBOOK_CHARACTERS = 16_000_000

# The form that a report shows, best first, each with its size limit.
_PICTURES = dict.fromkeys(
    ("image/png", "image/jpeg", "image/gif", "image/svg+xml"), MAX_IMAGE_CHARACTERS
)
_MARKUP = dict.fromkeys(("text/html", "text/markdown", "text/latex"), MAX_MARKUP_CHARACTERS)
_RICH_FORMS = _PICTURES | _MARKUP


class _Text:
    """Text of any length, of which both ends are kept."""

    def __init__(self) -> None:
        self._head = self._tail = ""
        self._length = 0

    def add(self, text: str) -> "_Text":
        room = TEXT_END_CHARACTERS - len(self._head)
        self._head += text[:room]
        rest = text[max(room, len(text) - TEXT_END_CHARACTERS) :]
        self._tail = (self._tail + rest)[-TEXT_END_CHARACTERS:]
        self._length += len(text)
        return self

    def __str__(self) -> str:
        cut = self._length - len(self._head) - len(self._tail)
        return self._head + (f"\n[… {cut:,} characters cut …]\n" if cut else "") + self._tail


class OutputLog:
    """Keeps the outputs of a run's cells, and cuts them when there are too many."""

    def __init__(self) -> None:
        self._outputs: list[tuple[str, str | _Text]] = []
        self._dropped = 0
        self._room = MAX_NOTEBOOK_CHARACTERS
        self._clear_before_next = False

    def write(self, stream: str, text: str) -> None:
        form, last = self._outputs[-1] if self._outputs else ("", "")
        if form == stream and isinstance(last, _Text) and not self._clear_before_next:
            last.add(text)
        elif text:
            self._append(stream, _Text().add(text))

    def display(self, bundle: Mapping[str, Any]) -> None:
        """Keep the best form that a report can show, or else say what was there."""
        if self._keep_first(bundle, _PICTURES) or is_set_up(bundle):
            return
        if description := described(bundle):
            self._append(OMITTED, _Text().add(description))
        elif form := self._keep_first(bundle, _MARKUP):
            if form == "text/html" and (parts := unshown_parts(bundle)):
                self._append(OMITTED, parts)
        else:
            if "text/plain" in bundle:
                self._append("text/plain", _Text().add(str(bundle["text/plain"])))
            if bundle.keys() & _RICH_FORMS.keys():
                self._append(OMITTED, "An output that is too large to keep.")
            elif bundle and "text/plain" not in bundle:
                self._append(OMITTED, _Text().add(f"An output of the type {next(iter(bundle))}."))

    def clear(self, wait: bool = False) -> None:
        self._clear_before_next = wait
        if not wait:
            self._outputs, self._dropped = [], 0

    def take(self) -> list[dict[str, str]]:
        """The outputs since the last call."""
        outputs = [{"form": form, "content": str(content)} for form, content in self._outputs]
        if self._dropped:
            gap = {"form": "text/plain", "content": f"[… {self._dropped:,} outputs cut …]"}
            outputs.insert(MAX_OUTPUTS_PER_CELL // 2, gap)
        self._room -= sum(len(o["content"]) for o in outputs if o["form"] not in _RICH_FORMS)
        self.clear()
        if outputs and self._room < 0:
            return [{"form": "text/plain", "content": "[… cut: the notebook printed too much …]"}]
        return outputs

    def _keep_first(self, bundle: Mapping[str, Any], limits: Mapping[str, int]) -> str | None:
        """Returns the form that was kept, if one fits."""
        for form, limit in limits.items():
            content = bundle.get(form)
            if isinstance(content, bytes):
                content = base64.b64encode(content).decode()
            if isinstance(content, str) and len(content) <= min(limit, self._room):
                self._room -= len(content)
                self._append(form, content)
                return form
        return None

    def _append(self, form: str, content: str | _Text) -> None:
        if self._clear_before_next:
            self.clear()
        self._outputs.append((form, content))
        if len(self._outputs) > MAX_OUTPUTS_PER_CELL:
            del self._outputs[MAX_OUTPUTS_PER_CELL // 2]
            self._dropped += 1
