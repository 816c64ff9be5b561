"""What the grader and its container say to each other: one line of JSON for each message.

The grader sends the set-up and then jobs. The container answers with its proof and then outcomes.
An empty line says that the sender is alive, and each side gives up on one that is silent.
"""

import base64
import json
from dataclasses import replace
from typing import Any

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter

from grader.execution.observation import Observation
from grader.execution.plan import Engine, Job
from grader.execution.sandbox.support import SandboxProof

BEAT, END = b"\n", b"end\n"
BEAT_SECONDS = 2.0
# Beats are counted, and not seconds, so that a laptop may sleep.
SILENT_BEATS = 60
MAX_LINE_BYTES = 256 << 20
MAX_JOBS = 256
MAX_FAULT_LENGTH = 2000

_JOB = TypeAdapter(Job)
_BYTES = "\0bytes"


class _Message(BaseModel):
    model_config = ConfigDict(ser_json_inf_nan="constants")

    def line(self) -> bytes:
        return self.model_dump_json().encode() + b"\n"


class ContainerSetup(_Message):
    """How the container is to run its jobs."""

    engine: Engine
    libraries: list[str]
    jobs: int | None
    """How many at once. None is one for each of the container's cores."""


class ContainerProof(_Message):
    """What the canary found inside."""

    sandbox: SandboxProof
    capacity: int = Field(ge=1, le=MAX_JOBS)


class JobOutcome(_Message):
    """What one job showed, or else the fault of ours that stopped it."""

    number: int
    observation: Observation | None = None
    fault: str = Field(default="", max_length=MAX_FAULT_LENGTH)


class JobLines:
    """Writes or reads the jobs of one container, in order.

    A file that the job before had too is not sent again, since a course's data can be large.
    """

    def __init__(self) -> None:
        self._files: dict[str, bytes] = {}

    def write(self, number: int, job: Job) -> bytes:
        same = [name for name, content in job.files.items() if self._files.get(name) == content]
        self._files = job.files
        fields = _JOB.dump_python(replace(job, files=job.files | dict.fromkeys(same, b"")))
        # pydantic's own JSON has no place for NaN in all versions, or for half a surrogate pair.
        return json.dumps([number, same, fields], default=_from_bytes).encode() + b"\n"

    def read(self, line: bytes) -> tuple[int, Job]:
        number, same, fields = json.loads(line, object_hook=_to_bytes)
        job = _JOB.validate_python(fields)
        self._files = job.files | {name: self._files[name] for name in same}
        return number, replace(job, files=self._files)


def _from_bytes(value: bytes | set[Any] | frozenset[Any]) -> object:
    return {_BYTES: base64.b64encode(value).decode()} if isinstance(value, bytes) else list(value)


def _to_bytes(fields: dict[str, Any]) -> object:
    return base64.b64decode(fields[_BYTES]) if _BYTES in fields else fields
