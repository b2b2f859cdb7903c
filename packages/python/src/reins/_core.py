"""All that the sync and the async client do, as futures that either can wait for."""

import asyncio
import atexit
import multiprocessing.util
import os
import re
import threading
from collections.abc import Callable, Mapping
from concurrent.futures import Future
from pathlib import Path
from typing import Any

from ._arms import Arms
from ._cache import Answer, ConfigCache
from ._cache_file import ScopeKey
from ._checks import bad_input, merge_scores, score_inputs
from ._connection import Connection
from ._endpoint import Endpoint
from ._operations import SCORE_RUN
from ._presence import Presence
from ._recorder import Recorder, Recording
from ._retry import retry
from ._runs import RunKeeper
from ._saved import Saved
from ._waiting_runs import WaitingRuns
from .config import Config
from .errors import ReinsError, client_closed
from .queue_status import QueueStatus

_CLOSING_GRACE_SECONDS = 5


class Core:
    def __init__(
        self,
        endpoint: Endpoint,
        cache_size: int,
        cache_file: Path | None,
        queue_bounds: tuple[int, int],
        on_error: Callable[[ReinsError], object],
    ) -> None:
        self._endpoint = endpoint
        self._cache_size = cache_size
        self._cache_file = cache_file
        self._queue_bounds = queue_bounds
        self._on_error = on_error
        self._lock = threading.RLock()
        self._cache: ConfigCache | None = None
        """This process's, with its connection. The first use makes it."""
        self._recorder: Recorder | None = None
        self._inherited: dict[ScopeKey, Arms] = {}
        self._presences: set[Presence] = set()
        self._runs: dict[RunKeeper, asyncio.Task[None]] = {}
        self._is_closed = False

    def read(self, scope: ScopeKey) -> Answer | Future[Answer]:
        cache = self._cache
        if cache and not self._is_closed and (answer := cache.peek(scope)):
            return answer
        cache = self._open()
        return cache.connection.submit(cache.load(scope))

    def request(self, document: str, variables: Mapping[str, Any] | None) -> Future[dict[str, Any]]:
        cache = self._open(while_closing=True)

        async def send() -> dict[str, Any]:
            data: dict[str, Any] = {}
            try:
                data = await cache.connection.post(document, variables)
                return data
            finally:
                # Also after a failure, since a write whose answer was lost may have been stored.
                if re.search(r"\bmutation\b", document):
                    cache.note_write(_latest_revision(data))

        return cache.connection.submit(send())

    def connection(self) -> Connection:
        return self._open().connection

    def announce(self, presence: Presence) -> Future[None]:
        cache = self._open()

        async def announce() -> None:
            await presence.announce(cache)
            self._presences.add(presence)

        return cache.connection.submit(announce())

    def withdraw(self, presence: Presence) -> None:
        with self._lock:
            if presence in self._presences and self._cache and not self._is_closed:
                self._cache.connection.submit(presence.stop())
            self._presences.discard(presence)

    def begin_run(self, start_input: Mapping[str, Any]) -> tuple[RunKeeper, Future[None]]:
        async def perform() -> None:
            self._runs[keeper] = task = connection.spawn(keeper.perform())
            try:
                await task
            finally:
                del self._runs[keeper]

        with self._lock:
            cache = self._open()
            connection, keeper = cache.connection, RunKeeper(cache, start_input)
            return keeper, connection.submit(perform())

    def begin_recording(self, start: Mapping[str, Any], config: Config[Any]) -> tuple[Recorder, Recording]:
        with self._lock:
            connection = self._open().connection
            if self._recorder is None:
                self._recorder = Recorder(connection, WaitingRuns(*self._queue_bounds))
                _close_with_child_process(self)
            return self._recorder, self._recorder.begin(start, config)

    def score(
        self, scores: object, run_id: str | None, project: str | None, key: str | None
    ) -> Future[Any] | None:
        """None where the scores go with a run that this client hasn't sent yet."""
        fields: dict[str, Any] = {"scores": score_inputs(merge_scores({}, scores))}
        if run_id is not None:
            fields |= {"id": run_id}
        elif key is None:
            raise bad_input("Name the run by id, or by project and idempotency_key.")
        elif self._recorder and self._recorder.add_scores((project, key), scores):
            return None
        else:
            fields |= {"project": project, "idempotencyKey": key}
        connection = self._open(while_closing=True).connection
        return connection.submit(retry(lambda: connection.mutate(SCORE_RUN, fields)))

    def flush(self, seconds: float | None) -> Future[QueueStatus]:
        with self._lock:
            if self._recorder and not self._is_closed:
                seconds = self._endpoint.timeout if seconds is None else seconds
                return self._open().connection.submit(self._recorder.queue.flush(seconds))
        done: Future[QueueStatus] = Future()
        done.set_result(self.queue_status())
        return done

    def queue_status(self) -> QueueStatus:
        return self._recorder.queue.runs.status() if self._recorder else QueueStatus(0, 0, {})

    def close(self) -> None:
        with self._lock:
            cache = self._cache
            if cache:
                _refuse_own_thread(cache.connection)
            was_closed, self._is_closed = self._is_closed, True
        if cache and not was_closed:
            try:
                cache.connection.submit(self._wind_down(cache)).result()
            finally:
                cache.connection.end()
                _open_cores.discard(self)

    async def _wind_down(self, cache: ConfigCache) -> None:
        # A run that was begun just before has its task after this.
        await asyncio.sleep(0)
        for keeper in self._runs:
            keeper.stop(client_closed())
        recorded = self._recorder and cache.connection.spawn(self._recorder.close(_CLOSING_GRACE_SECONDS))
        if self._runs:
            await asyncio.wait(self._runs.values(), timeout=_CLOSING_GRACE_SECONDS)
        if recorded:
            await recorded
        await cache.saved.close()

    def _open(self, *, while_closing: bool = False) -> ConfigCache:
        with self._lock:
            if self._is_closed and not (while_closing and self._cache):
                raise client_closed()
            if self._cache is None:
                connection = Connection(self._endpoint, self._on_error)
                saved = Saved(connection, self._cache_file)
                self._cache = ConfigCache(connection, saved, self._cache_size, self._inherited)
                _open_cores.add(self)
                for presence in self._presences:
                    connection.submit(presence.keep_alive(self._cache))
            _refuse_own_thread(self._cache.connection)
            return self._cache

    def _leave_to_parent(self) -> None:
        """A forked child has no thread for the loop, and shares the sockets. Its first use starts its own."""
        self._lock = threading.RLock()
        if self._cache:
            # Kept for good: cleaning up after the loop would close the parent's sockets.
            _parents_things.append((self._cache, self._runs, self._recorder))
            self._inherited = self._cache.known_arms()
        self._cache, self._runs, self._recorder = None, {}, None


def _refuse_own_thread(connection: Connection) -> None:
    if connection.is_own_thread():
        raise RuntimeError("on_error runs on the client's own thread, and can't wait for the client.")


def _close_with_child_process(core: Core) -> None:
    """A child of `multiprocessing` ends without `atexit`, and would lose its queue without a word."""
    if multiprocessing.parent_process():
        multiprocessing.util.Finalize(None, core.close, exitpriority=0)


def _latest_revision(data: Mapping[str, Any]) -> int | None:
    revisions = [payload.get("revision") for payload in data.values() if isinstance(payload, dict)]
    return max((it for it in revisions if isinstance(it, int)), default=None)


_open_cores: set[Core] = set()
_parents_things: list[object] = []


@atexit.register
def _close_all() -> None:
    for core in list(_open_cores):
        core.close()


def _after_fork() -> None:
    for core in _open_cores:
        core._leave_to_parent()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_after_fork)
