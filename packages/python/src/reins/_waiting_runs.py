"""The runs in the queue, and the count of those that were dropped."""

import threading
import time
from collections import Counter, OrderedDict
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, TypeAlias

from ._checks import merge_scores, score_inputs
from ._connection import to_json
from .errors import ReinsError, explained
from .queue_status import QueueStatus

MOST_IN_BATCH = 500
"""The server's limit."""
_BATCH_BYTES = 1_000_000
"""Well below the server's limit for a request, and just below nginx's default."""

RunKey: TypeAlias = tuple[str | None, str]


def key_of(fields: Mapping[str, Any]) -> RunKey:
    return fields.get("project"), fields["idempotencyKey"]


@dataclass
class WaitingRun:
    fields: Mapping[str, Any]
    size: int
    added_at: float = field(default_factory=time.monotonic)
    state: Literal["new", "sent", "stored"] = "new"
    """Once it is sent, the server may have it and ignore a repeat. Once it is stored, only `later_scores` wait."""
    later_scores: Mapping[str, float] | None = None
    faults: int = 0
    """How often the server has failed on it alone."""
    metadata_refusal: ReinsError | None = None
    """Why it is being tried without its metadata."""


class WaitingRuns:
    """Oldest first, and within its bounds. Any thread may use it."""

    def __init__(self, most_runs: int, most_bytes: int) -> None:
        self.lock = threading.RLock()
        self._most_runs, self._most_bytes = most_runs, most_bytes
        self._runs: OrderedDict[RunKey, WaitingRun] = OrderedDict()
        self._bytes = 0
        self._dropped: Counter[str] = Counter()
        self._untold: dict[str, tuple[int, ReinsError]] = {}

    def oldest(self) -> WaitingRun | None:
        with self.lock:
            return next(iter(self._runs.values()), None)

    def has_full_batch(self) -> bool:
        """True when waiting for more would not make a larger batch, or would risk the bounds."""
        has_enough_runs = len(self._runs) >= min(MOST_IN_BATCH, self._most_runs / 2)
        return has_enough_runs or self._bytes >= min(_BATCH_BYTES, self._most_bytes / 2)

    def status(self) -> QueueStatus:
        with self.lock:
            return QueueStatus(len(self._runs), self._dropped.total(), dict(self._dropped))

    def add(self, fields: Mapping[str, Any]) -> None:
        """Drops a run that it can't take."""
        key, size = key_of(fields), len(to_json(fields))
        with self.lock:
            if key in self._runs:
                message = f'Another run has the idempotency key "{key[1]}". Use a new key for a new run.'
                self.note_drop(ReinsError("CONFLICT", message))
            elif len(self._runs) >= self._most_runs or self._bytes + size > self._most_bytes:
                room = f"The queue has room for {self._most_runs} runs and {self._most_bytes} bytes."
                self.note_drop(ReinsError("QUEUE_FULL", f"{room} For more, raise queue_size or queue_bytes."))
            else:
                self._runs[key] = WaitingRun(fields, size)
                self._bytes += size

    def add_scores(self, key: RunKey, scores: object) -> bool:
        """False if the run isn't here."""
        with self.lock:
            run = self._runs.get(key)
            if run and run.state == "new":
                earlier = {it["name"]: it["value"] for it in run.fields.get("scores", ())}
                self.change(run, scores=score_inputs(merge_scores(earlier, scores)))
            elif run:
                run.later_scores = merge_scores(run.later_scores or {}, scores)
            return run is not None

    def change(self, run: WaitingRun, **fields: object) -> None:
        with self.lock:
            self._bytes -= run.size
            run.fields = {**run.fields, **fields}
            run.size = len(to_json(run.fields))
            self._bytes += run.size

    def remove(self, run: WaitingRun) -> None:
        with self.lock:
            del self._runs[key_of(run.fields)]
            self._bytes -= run.size

    def like(self, run: WaitingRun) -> list[WaitingRun]:
        """The runs of the same project that are about as large or larger, with the run itself."""
        project, least = run.fields.get("project"), run.size * 0.9
        with self.lock:
            unstored = (it for it in self._runs.values() if it.state != "stored")
            return [it for it in unstored if it.fields.get("project") == project and it.size >= least]

    def take_batch(self, most: int) -> list[WaitingRun]:
        """The oldest runs that fit in one request. A run that is larger than a batch goes alone."""
        batch: list[WaitingRun] = []
        size = 0
        with self.lock:
            for run in self._runs.values():
                size += run.size
                if batch and (len(batch) == most or size > _BATCH_BYTES):
                    break
                if run.state != "stored":
                    run.state = "sent"
                    batch.append(run)
        return batch

    def note_drop(self, reason: ReinsError) -> None:
        with self.lock:
            self._dropped[reason.code] += 1
            runs, first = self._untold.get(reason.code, (0, reason))
            self._untold[reason.code] = (runs + 1, first)

    def take_drops(self) -> list[ReinsError]:
        """One error for each reason, of the runs that were dropped since the last call."""
        with self.lock:
            untold, self._untold = self._untold.values(), {}
        return [
            explained("1 run was dropped." if runs == 1 else f"{runs} runs were dropped.", reason)
            for runs, reason in untold
        ]
