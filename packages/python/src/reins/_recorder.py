"""Runs that need no server to start, from their start until they are in the queue."""

import asyncio
import time
from collections.abc import Mapping
from concurrent.futures import Future
from datetime import UTC, datetime, timedelta
from typing import Any

from ._connection import Connection
from ._queue import RunQueue
from ._results import Results
from ._runs import uncancellable
from ._waiting_runs import RunKey, WaitingRuns, key_of
from .config import Config
from .errors import client_closed


class Recording:
    def __init__(self, start: Mapping[str, Any], config: Config[Any], connection: Connection) -> None:
        self.key = key_of(start)
        self.results = Results(config, uncancellable(), connection.report)
        self.ended: Future[None] = uncancellable()
        self._start = {**start, "revision": config.revision, "templateHash": config.template_hash}
        self._started_at, self._since = datetime.now(UTC), time.monotonic()

    def to_input(self, raised: BaseException | None) -> dict[str, Any]:
        # Measured apart from the time of day, which may be set back meanwhile.
        finished_at = self._started_at + timedelta(seconds=time.monotonic() - self._since)
        ending = self.results.end(raised)
        if "metadata" in ending:
            ending["metadata"] = self._start.get("metadata", {}) | ending["metadata"]
        times = {"startedAt": self._started_at, "finishedAt": finished_at}
        return (
            self._start | ending | {name: it.isoformat(timespec="milliseconds") for name, it in times.items()}
        )


class Recorder:
    """One process's. Any thread may call what isn't a coroutine."""

    def __init__(self, connection: Connection, runs: WaitingRuns) -> None:
        self.queue = RunQueue(connection, runs)
        self._connection = connection
        # The queue's own lock, so that a score finds a run that is on its way there.
        self._lock = runs.lock
        self._working: set[Recording] = set()

    def begin(self, start: Mapping[str, Any], config: Config[Any]) -> Recording:
        recording = Recording(start, config, self._connection)
        with self._lock:
            self._working.add(recording)
        return recording

    def end(self, recording: Recording, raised: BaseException | None) -> None:
        with self._lock:
            self._working.remove(recording)
            self.queue.add(recording.to_input(raised))
        recording.ended.set_result(None)

    def add_scores(self, key: RunKey, scores: object) -> bool:
        """False if the run is neither going on nor in the queue."""
        with self._lock:
            for recording in self._working:
                if recording.key == key:
                    recording.results.add_scores(scores)
                    return True
            return self.queue.runs.add_scores(key, scores)

    async def close(self, seconds: float) -> None:
        """Stops the runs that are going on, and gives them and the queue that long."""
        give_up_at = time.monotonic() + seconds
        with self._lock:
            working = list(self._working)
        for recording in working:
            recording.results.stopped.set_result(client_closed())
        # The queue starts at once too, as a run that doesn't stop would use up the time.
        waits: list[asyncio.Future[Any]] = [asyncio.wrap_future(it.ended) for it in working]
        await asyncio.wait([*waits, self._connection.spawn(self.queue.flush(seconds))], timeout=seconds)
        await self.queue.flush(give_up_at - time.monotonic())
        await self.queue.close("The client was closed first.")
