"""Sends the queue's requests, and decides by each answer what becomes of its runs."""

import math

from ._checks import score_inputs
from ._connection import Connection
from ._operations import RECORD_RUNS, SCORE_RUN
from ._waiting_runs import MOST_IN_BATCH, WaitingRun, WaitingRuns, key_of
from .errors import ReinsError, explained, refusal, to_problems

_LARGEST_RUN_BYTES = 4 * 1024 * 1024 - 1024
"""The server's limit for a request, less room for the operation's text."""
_MOST_FAULTS = 5


class Sender:
    def __init__(self, connection: Connection, runs: WaitingRuns) -> None:
        self._connection = connection
        self._runs = runs
        self._batch_size = MOST_IN_BATCH
        """Halved after a failure and doubled after a success, which finds a bad run and a size that gets through."""

    async def send_next(self, oldest: WaitingRun) -> None:
        """Sends one request, for the oldest run. Raises only if the next should wait."""
        if oldest.state == "stored":
            return await self._send_scores(oldest)
        # The server may hang up on such a request, which would look like an outage for good.
        if oldest.size > _LARGEST_RUN_BYTES:
            message = "A run can't be over 4 MiB. Pass shorter variables, or store_variables=False."
            return self._refuse(oldest, ReinsError("LIMIT_EXCEEDED", message))

        batch = self._runs.take_batch(self._batch_size)
        try:
            payload = await self._connection.mutate(RECORD_RUNS, {"runs": [run.fields for run in batch]})
        except ReinsError as error:
            # Smaller batches would take more of the writes that the token is short of.
            if _is_over_write_rate(error):
                raise
            self._batch_size = math.ceil(len(batch) / 2)
            if not _is_refusal(error, batch):
                raise
            if len(batch) == 1:
                # A payload's own errors are about the token's role or the project's quota.
                self._refuse(oldest, error, with_others=bool(error.problems))
            return None
        self._batch_size = min(self._batch_size * 2, MOST_IN_BATCH)
        by_path = {it.path: it for it in to_problems(payload["warnings"])}
        for index, run in enumerate(batch):
            if problem := by_path.get(f"/runs/{index}"):
                self._refuse(run, refusal([problem]))
            else:
                self._note_stored(run)
        return None

    async def _send_scores(self, run: WaitingRun) -> None:
        (project, key), scores = key_of(run.fields), run.later_scores or {}
        fields = {"project": project, "idempotencyKey": key, "scores": score_inputs(scores)}
        try:
            await self._connection.mutate(SCORE_RUN, fields)
        except ReinsError as error:
            if not _is_refusal(error, [run]):
                raise
            self._connection.report(explained(f"The later scores of {_name_of(run)} weren't stored.", error))
        with self._runs.lock:
            # Scores that came meanwhile take another request.
            if run.later_scores is scores:
                self._runs.remove(run)

    def _note_stored(self, run: WaitingRun) -> None:
        if reason := run.metadata_refusal:
            self._connection.report(explained(f"The metadata of {_name_of(run)} wasn't stored.", reason))
        with self._runs.lock:
            run.state = "stored"
            if not run.later_scores:
                self._runs.remove(run)

    def _refuse(self, run: WaitingRun, reason: ReinsError, *, with_others: bool = False) -> None:
        """Where the project or the role is at fault, trying its runs one by one would hold up all other projects'."""
        if run.fields.get("metadata") and reason.code in ("BAD_USER_INPUT", "LIMIT_EXCEEDED"):
            run.metadata_refusal = reason
            self._runs.change(run, metadata=None)
        else:
            for each in self._runs.like(run) if with_others else [run]:
                self._runs.note_drop(reason)
                self._runs.remove(each)


def _is_refusal(error: ReinsError, batch: list[WaitingRun]) -> bool:
    """Whether sending the same again would be of no use. It counts a server's fault against a run that went alone."""
    if error.code == "INTERNAL_SERVER_ERROR":
        batch[0].faults += len(batch) == 1
        return batch[0].faults >= _MOST_FAULTS
    # A proxy's own page and a rejected token say nothing about the runs, and may be gone after a deploy.
    return error.code not in ("UNAVAILABLE", "UNAUTHENTICATED", "BAD_RESPONSE")


def _is_over_write_rate(error: ReinsError) -> bool:
    """An outage has no `problems`, since only a payload gives those."""
    return error.code == "UNAVAILABLE" and bool(error.problems)


def _name_of(run: WaitingRun) -> str:
    return f'the run with the idempotency key "{run.fields["idempotencyKey"]}"'
