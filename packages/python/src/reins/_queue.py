"""Holds runs that are over, and decides when they are sent."""

import asyncio
import time
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from ._connection import Connection
from ._retry import backoff
from ._sender import Sender
from ._waiting_runs import WaitingRun, WaitingRuns
from .errors import ReinsError, client_closed, explained
from .queue_status import QueueStatus

_GATHER_SECONDS = 1.0
"""How long a run waits for others to share its request."""


class RunQueue:
    """Any thread may call `add`. The rest is for the loop's thread."""

    def __init__(self, connection: Connection, runs: WaitingRuns) -> None:
        self.runs = runs
        self._connection = connection
        self._sender = Sender(connection, runs)
        self._sending: asyncio.Task[None] | None = None
        self._is_due = asyncio.Event()
        self._progress = asyncio.Condition()
        self._flushes = 0
        self._failures = 0
        self._last_failure: ReinsError | None = None
        self._is_closed = False

    def add(self, fields: Mapping[str, Any]) -> None:
        with self.runs.lock:
            if not self._is_closed:
                self.runs.add(fields)
                self._connection.call_soon(self._wake)
                return
            self.runs.note_drop(client_closed())
        self._tell_drops()

    async def flush(self, seconds: float) -> QueueStatus:
        """Sends now, and waits at most `seconds` until the runs that are here now are stored or dropped."""
        called_at = time.monotonic()
        self._flushes += 1
        self._failures = 0
        self._is_due.set()
        try:
            with suppress(TimeoutError):
                async with asyncio.timeout(seconds), self._progress:
                    await self._progress.wait_for(
                        lambda: not (it := self.runs.oldest()) or it.added_at > called_at
                    )
        finally:
            self._flushes -= 1
        return self.runs.status()

    async def close(self, reason: str) -> None:
        """Drops the runs that are left, and any that come later."""
        if self._sending:
            self._sending.cancel()
        error = ReinsError("CLOSED", f"{reason} {self._last_failure or ''}".strip())
        with self.runs.lock:
            self._is_closed = True
            while run := self.runs.oldest():
                self.runs.remove(run)
                if run.state == "stored":
                    self._connection.report(explained("The later scores of a run weren't stored.", error))
                else:
                    self.runs.note_drop(error)
        await self._tell_progress()

    def _wake(self) -> None:
        if not self._sending or self._sending.done():
            self._sending = self._connection.spawn(self._keep_sending())
        elif self.runs.has_full_batch() and not self._failures:
            self._is_due.set()

    async def _keep_sending(self) -> None:
        # Runs that are dropped while a request is on its way are told after it, together.
        self._tell_drops()
        while oldest := self.runs.oldest():
            self._is_due.clear()
            with suppress(TimeoutError):
                async with asyncio.timeout(self._delay_for(oldest)):
                    await self._is_due.wait()
            await self._send(oldest)
            await self._tell_progress()

    def _delay_for(self, oldest: WaitingRun) -> float:
        if self._failures:
            return backoff(self._failures)
        if self._flushes or self.runs.has_full_batch():
            return 0
        return oldest.added_at + _GATHER_SECONDS - time.monotonic()

    async def _send(self, oldest: WaitingRun) -> None:
        try:
            await self._sender.send_next(oldest)
            self._failures, self._last_failure = 0, None
        except ReinsError as error:
            if not self._last_failure or error.code != self._last_failure.code:
                self._connection.report(explained("Runs wait in the queue until Reins takes them.", error))
            self._failures, self._last_failure = self._failures + 1, error

    async def _tell_progress(self) -> None:
        self._tell_drops()
        async with self._progress:
            self._progress.notify_all()

    def _tell_drops(self) -> None:
        for error in self.runs.take_drops():
            self._connection.report(error)
