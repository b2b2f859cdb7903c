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
    variables: Variables | None
    """Text for the `{name}` placeholders."""


class RunScope(Scope, total=False):
    title: str | None
    metadata: Mapping[str, Any] | None
    idempotency_key: str | None
    """Starting again with this key joins the same run, or raises `RUN_ENDED` if that is over."""
    lease_seconds: int
    """How long the task stays held after this process dies or is cut off. 30 unless given."""
