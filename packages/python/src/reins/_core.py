"""All that the sync and the async client do, as futures that either can wait for."""

import asyncio
import atexit
import os
import re
import threading
from collections.abc import Callable, Mapping
from concurrent.futures import Future
from pathlib import Path
from typing import Any

from ._cache import Answer, ConfigCache
from ._cache_file import ScopeKey
from ._connection import Connection
from ._endpoint import Endpoint
from ._presence import Presence
from ._runs import RunKeeper
from ._saved import Saved
from ._template import Template
from .errors import ReinsError, client_closed

_CLOSING_GRACE_SECONDS = 5


class Core:
    def __init__(
        self,
        endpoint: Endpoint,
        cache_size: int,
        cache_file: Path | None,
        on_error: Callable[[ReinsError], object],
    ) -> None:
        self._endpoint = endpoint
        self._cache_size = cache_size
        self._cache_file = cache_file
        self._on_error = on_error
        self._lock = threading.RLock()
        self._cache: ConfigCache | None = None
        """This process's, with its connection. The first use makes it."""
        self._inherited: dict[ScopeKey, Template] = {}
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
        if self._runs:
            await asyncio.wait(self._runs.values(), timeout=_CLOSING_GRACE_SECONDS)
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
            _parents_things.append((self._cache, self._runs))
            self._inherited = self._cache.templates()
        self._cache, self._runs = None, {}


def _refuse_own_thread(connection: Connection) -> None:
    if connection.is_own_thread():
        raise RuntimeError("on_error runs on the client's own thread, and can't wait for the client.")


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
