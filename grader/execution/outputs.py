"""Collects cells' outputs within fixed sizes, the same way for both engines."""

import base64
from collections.abc import Mapping
from typing import Any

TEXT_END_CHARACTERS = 4_000
MAX_OUTPUTS_PER_CELL = 50
MAX_MARKUP_CHARACTERS = 200_000
MAX_IMAGE_CHARACTERS = 4_000_000
MAX_NOTEBOOK_CHARACTERS = 16_000_000

# The form that a report shows, best first, each with its size limit.
_RICH_FORMS = {
    "image/png": MAX_IMAGE_CHARACTERS,
    "image/jpeg": MAX_IMAGE_CHARACTERS,
    "image/svg+xml": MAX_IMAGE_CHARACTERS,
    "text/html": MAX_MARKUP_CHARACTERS,
    "text/markdown": MAX_MARKUP_CHARACTERS,
    "text/latex": MAX_MARKUP_CHARACTERS,
}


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
        for form, limit in _RICH_FORMS.items():
            content = bundle.get(form)
            if isinstance(content, bytes):
                content = base64.b64encode(content).decode()
            if isinstance(content, str) and len(content) <= min(limit, self._room):
                self._room -= len(content)
                return self._append(form, content)
        if "text/plain" in bundle:
            self._append("text/plain", _Text().add(str(bundle["text/plain"])))
        return None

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

    def _append(self, form: str, content: str | _Text) -> None:
        if self._clear_before_next:
            self.clear()
        self._outputs.append((form, content))
        if len(self._outputs) > MAX_OUTPUTS_PER_CELL:
            del self._outputs[MAX_OUTPUTS_PER_CELL // 2]
            self._dropped += 1
