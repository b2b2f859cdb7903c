from collections.abc import Mapping
from typing import Any, TypedDict

from ._fill import Variables


class Scope(TypedDict, total=False):
    """What a config is asked for. Every part is optional."""

    project: str | None
    list: str | None
    """Without it, a stored task's list is used."""
    task: str | None
    profile: str | None
    subject: str | None
    """Your own id of the person or conversation. It chooses the arm of a trial, in memory. A run keeps it, and
    `eraseSubject` goes by it."""
    variables: Variables | None
    """Text for the `{name}` placeholders."""


class RecordedRunScope(Scope, total=False):
    title: str | None
    metadata: Mapping[str, Any] | None
    store_variables: bool | None
    """False stores the config with its placeholders unfilled, and no variables."""
    trace_id: str | None
    """That of OpenTelemetry's current span unless given."""
    idempotency_key: str | None
    """Names the run in its project. `run` joins a run that has it, or raises `RUN_ENDED` if that is over."""


class RunScope(RecordedRunScope, total=False):
    lease_seconds: int
    """How long the task stays held after this process dies or is cut off. 30 unless given."""
