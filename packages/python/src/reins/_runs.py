"""A run from its start to its end, on the client's loop."""

import asyncio
import itertools
import time
import uuid
from collections.abc import Mapping
from concurrent.futures import Future
from contextlib import suppress
from typing import Any, TypeVar

from ._cache import ConfigCache
from ._operations import FIND_STARTED_RUN, FINISH_RUN, RENEW_RUN, START_RUN
from ._retry import backoff, retry
from ._template import Template
from .config import TrialAssignment
from .errors import ReinsError, client_closed, explained

T = TypeVar("T")

_RENEWALS_PER_LEASE = 3
_RETRIES_PER_LEASE = 20
_LONGEST_FINISH_SECONDS = 30
_LONGEST_CANCEL_SECONDS = 300


class RunKeeper:
    """Starts a run, holds its lease and finishes it. The caller's thread meets it only through three futures."""

    def __init__(self, cache: ConfigCache, start_input: Mapping[str, Any]) -> None:
        self._cache = cache
        self._connection = cache.connection
        self._has_own_key = "idempotencyKey" in start_input
        self._input = {"idempotencyKey": str(uuid.uuid4()), **start_input}
        self._lease_seconds: int = start_input["leaseSeconds"]
        self._leased_at = 0.0
        """When the request that won the lease was sent. The server's count began later."""
        self._attempts = 0
        self.report = cache.connection.report
        self.started: Future[tuple[str, Template]] = uncancellable()
        self.stopped: Future[ReinsError] = uncancellable()
        """Gives the reason once the caller has to stop working."""
        self.ended: Future[dict[str, Any]] = uncancellable()
        """The caller puts its outcome and results here, also if it gives up before the start."""

    def stop(self, reason: ReinsError) -> None:
        if not self.stopped.done():
            self.stopped.set_result(reason)

    async def perform(self) -> None:
        try:
            run_id, template = await self._start()
        except asyncio.CancelledError:
            self.started.set_exception(client_closed())
            raise
        except Exception as error:
            self.started.set_exception(error)
            return
        self.started.set_result((run_id, template))
        lease = self._connection.spawn(self._keep_lease(run_id))
        result = await asyncio.wrap_future(self.ended)
        lease.cancel()
        await self._finish(run_id, **result)

    async def _start(self) -> tuple[str, Template]:
        try:
            return await retry(self._try_start)
        except ReinsError as error:
            # Under the caller's own key, the run may be another process's, or be joined by a later call.
            if not error.problems and not self._has_own_key and not await self._try_cancel():
                self._connection.spawn(self._keep_cancelling())
            raise
        finally:
            # A run changes a config in only one way: it stores a new task in its list.
            if "list" in self._input and "task" in self._input:
                self._cache.note_stored_task(self._input.get("project"), self._input["task"])

    async def _try_start(self) -> tuple[str, Template]:
        self._attempts += 1
        self._leased_at = time.monotonic()
        run = (await self._connection.mutate(START_RUN, self._input))["run"]
        if run["status"] != "RUNNING":
            key = self._input["idempotencyKey"]
            raise ReinsError(
                "RUN_ENDED", f'The run with the idempotency key "{key}" is over already: {run["status"]}.'
            )
        # A run that an earlier request started has an unknown part of its lease left.
        if self._attempts > 1 or self._has_own_key:
            await self._renew(run["id"])
        trial = None if run["proposal"] is None else TrialAssignment(run["proposal"], run["arm"])
        return run["id"], Template(run["config"], trial)

    async def _try_cancel(self) -> bool:
        """A start that failed may have been stored, and would hold its task. False where another try may help."""
        variables = {"project": self._input.get("project"), "idempotencyKey": self._input["idempotencyKey"]}
        try:
            for run in (await self._connection.post(FIND_STARTED_RUN, variables))["runs"]["nodes"]:
                await self._connection.mutate(FINISH_RUN, {"id": run["id"], "outcome": "CANCELLED"})
        except ReinsError as error:
            return error.code != "UNAVAILABLE"
        return True

    async def _keep_cancelling(self) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(min(self._lease_seconds, _LONGEST_CANCEL_SECONDS)):
                for failures in itertools.count(1):
                    await asyncio.sleep(backoff(failures))
                    if await self._try_cancel():
                        return

    async def _renew(self, run_id: str) -> None:
        sent_at = time.monotonic()
        await self._connection.mutate(RENEW_RUN, {"id": run_id, "leaseSeconds": self._lease_seconds})
        self._leased_at = sent_at

    async def _keep_lease(self, run_id: str) -> None:
        seconds = self._lease_seconds
        try:
            while True:
                age = time.monotonic() - self._leased_at
                async with asyncio.timeout(seconds - age):
                    await asyncio.sleep(seconds / _RENEWALS_PER_LEASE - age)
                    await self._renew_until_answered(run_id)
        except TimeoutError:
            why = f"it couldn't be renewed for {seconds} s"
        except ReinsError:
            why = "the server no longer has it as running"
        self.stop(ReinsError("LEASE_LOST", f"Run {run_id} lost its lease: {why}."))

    async def _renew_until_answered(self, run_id: str) -> None:
        while True:
            try:
                return await self._renew(run_id)
            except ReinsError as error:
                if error.code in ("LEASE_LOST", "NOT_FOUND"):
                    raise
            await asyncio.sleep(self._lease_seconds / _RETRIES_PER_LEASE)

    async def _finish(self, run_id: str, outcome: str, **results: Any) -> None:
        """Never raises, so that the caller keeps its own result or exception."""
        fields = {"id": run_id, "outcome": outcome, **results}
        seconds = min(self._lease_seconds, _LONGEST_FINISH_SECONDS)
        try:
            await retry(lambda: self._connection.mutate(FINISH_RUN, fields), seconds)
        except ReinsError as error:
            if not results or error.code not in ("BAD_USER_INPUT", "LIMIT_EXCEEDED"):
                self.report(explained(f"Run {run_id} couldn't be recorded as {outcome}.", error))
            elif results.pop("metadata", None):
                self.report(explained(f"The metadata added to run {run_id} wasn't stored.", error))
                await self._finish(run_id, outcome, **results)
            else:
                self.report(explained(f"The usage, scores and error of run {run_id} weren't stored.", error))
                await self._finish(run_id, outcome)


def uncancellable() -> Future[T]:
    """Cancelling a task that awaits a future would otherwise cancel that future for everyone."""
    future: Future[T] = Future()
    future.set_running_or_notify_cancel()
    return future
