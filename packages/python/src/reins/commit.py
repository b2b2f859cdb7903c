from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Literal


@dataclass(frozen=True)
class Difference:
    path: str
    """A JSON Pointer, such as `/model`."""
    before: Any
    after: Any
    set_to_null: Literal["BEFORE", "AFTER"] | None
    """The side on which a setting or a parameter is set to null. Any other None means not set."""


@dataclass(frozen=True, kw_only=True)
class Change:
    """What a commit did to one record."""

    kind: str
    key: str
    """The record's `key`, as `records` gives it."""
    action: Literal["CREATED", "UPDATED", "DELETED"]
    project_key: str | None
    list_key: str | None
    task_key: str | None
    blueprint_key: str | None
    record: Mapping[str, Any] | None
    """The whole record after this commit, with the API's names. None once it is deleted."""
    differences: Sequence[Difference] | None
    """The fields that changed, if you asked for them."""


@dataclass(frozen=True, kw_only=True)
class Commit:
    revision: int
    at: datetime
    actor: str
    actor_id: str | None
    note: str | None
    changes: Sequence[Change]
    """All that match the filter, however many pages they took."""
