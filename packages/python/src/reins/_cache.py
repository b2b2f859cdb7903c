"""The configs that were read most recently, each kept fresh by a subscription."""

import asyncio
import itertools
import json
import math
import time
from collections.abc import Mapping
from typing import Any, NamedTuple

from ._arms import Arms
from ._cache_file import ScopeKey
from ._connection import Connection
from ._operations import READ_CONFIG, WATCH_CONFIG
from ._saved import Saved
from ._subscriptions import Subscriptions
from .errors import ReinsError, is_outage

_LONGEST_LAG_SECONDS = 2.0
"""A write is visible on every server within a second."""
_UNSEEN = -1
"""As `writes_seen`, this has the next read ask the server."""


class Answer(NamedTuple):
    arms: Arms
    stale: bool


class ConfigCache:
    """Any thread may call `peek`, which takes no lock. The rest is for the loop's thread."""

    def __init__(
        self, connection: Connection, saved: Saved, size: int, inherited: Mapping[ScopeKey, Arms]
    ) -> None:
        self.connection = connection
        self.saved = saved
        self.subscriptions = Subscriptions(connection)
        self.entries: dict[ScopeKey, _Entry] = {}
        self.inherited = dict(inherited)
        """What the parent process had when it forked, until the server has answered for it here."""
        self.writes = 0
        """How many writes this client has sent. An entry that hasn't seen them all asks the server."""
        self.written_revision: int | None = None
        self._written_at = -math.inf
        self._size = size
        self._clock = itertools.count()

    def peek(self, scope: ScopeKey) -> Answer | None:
        """The answer, if it takes no waiting."""
        entry = self.entries.get(scope)
        if entry is None or entry.writes_seen != self.writes:
            return None
        entry.last_read = next(self._clock)
        return entry.answer

    async def load(self, scope: ScopeKey) -> Answer:
        writes = self.writes
        entry = self.entries.get(scope) or self._add(scope)
        entry.last_read = next(self._clock)
        return await entry.answer_after(writes)

    def note_write(self, revision: int | None) -> None:
        if revision is not None:
            self.written_revision = max(revision, self.written_revision or 0)
        self._written_at = time.monotonic()
        self.writes += 1

    def note_stored_task(self, project: str | None, task: str) -> None:
        for scope, entry in self.entries.items():
            if scope >= {("project", project), ("task", task)}:
                entry.writes_seen = _UNSEEN

    def has_just_written(self) -> bool:
        """Then the server at the other end of the socket may not have the write yet."""
        return time.monotonic() - self._written_at < _LONGEST_LAG_SECONDS

    def known_arms(self) -> dict[ScopeKey, Arms]:
        return self.inherited | {key: it.answer.arms for key, it in self.entries.items() if it.answer}

    async def ask(self, scope: ScopeKey) -> Arms:
        """Reads over HTTP, where `atLeast` has any server include this client's writes."""
        at_least = self.written_revision
        try:
            data = await self.connection.post(READ_CONFIG, {**_arguments(scope), "atLeast": at_least})
        except ReinsError as error:
            if error.code != "UNKNOWN_REVISION" or at_least is None:
                raise
            # A restore from a backup took the write away.
            self.written_revision = None
            return await self.ask(scope)
        return Arms.from_answer(data["effectiveConfig"])

    def _add(self, scope: ScopeKey) -> "_Entry":
        # Room is made first, so that a full cache is never one subscription over the server's limit.
        if len(self.entries) >= self._size:
            min(self.entries.values(), key=lambda it: it.last_read).evict()
        entry = self.entries[scope] = _Entry(self, scope)
        return entry


class _Entry:
    def __init__(self, cache: ConfigCache, scope: ScopeKey) -> None:
        self._cache = cache
        self._scope = scope
        self.answer: Answer | None = None
        self._served: Arms | None = None
        """The last answer that came from the server, and not from the cache file."""
        self.last_read = 0
        self.writes_seen = _UNSEEN if cache.has_just_written() else cache.writes
        self._failure: ReinsError | None = None
        self._is_evicted = False
        self._first_result = asyncio.Event()
        self._asking = asyncio.Lock()
        self._floor = 0
        """A push from before this revision may lack a write of this client's."""
        self._catching_up: asyncio.TimerHandle | None = None
        self._subscription = cache.subscriptions.add(WATCH_CONFIG, _arguments(scope), self)
        if cache.subscriptions.outage:
            self._fall_back(cache.subscriptions.outage)
        if not self.answer:
            cache.subscriptions.hurry()

    async def answer_after(self, writes: int) -> Answer:
        """The latest answer that includes that many of this client's writes."""
        endpoint = self._cache.connection.endpoint
        if not self._first_result.is_set():
            seconds = self._patience()
            try:
                await asyncio.wait_for(self._first_result.wait(), seconds)
            except TimeoutError:
                self.on_interrupted(endpoint.timed_out(seconds))
        async with self._asking:
            # More cold reads at once than the cache holds push each other out, and each still needs its answer.
            if not self._failure and (self.answer is None or self.writes_seen < writes):
                await self._ask()
        if self._failure or not self.answer:
            raise self._failure or endpoint.timed_out()
        return self.answer

    def on_result(self, data: dict[str, Any]) -> None:
        arms = Arms.from_answer(data["effectiveConfig"])
        if arms.revision < self._floor:
            return
        if self._catching_up:
            self._catching_up.cancel()
        self._floor, self._catching_up = 0, None
        if self.answer and self.answer.stale and self._cache.has_just_written():
            self.writes_seen = _UNSEEN
        self._accept(arms)

    def on_interrupted(self, error: ReinsError) -> None:
        self._fall_back(error)
        if not self.answer:
            self._fail(self._cache.saved.explain_miss(error, "this scope"))

    def on_ended(self, error: ReinsError) -> None:
        if not self.answer and self.writes_seen == _UNSEEN:
            # The scope may be one that this client has just made. The read that is waiting asks over HTTP.
            self.evict()
        else:
            self._refuse(error)

    def evict(self) -> None:
        if not self._is_evicted:
            self._is_evicted = True
            del self._cache.entries[self._scope]
            self._cache.subscriptions.remove(self._subscription)
            self._first_result.set()

    async def _ask(self) -> None:
        writes, before = self._cache.writes, self.answer
        try:
            # An outage that is known isn't waited for again. The subscription brings the write once it is back.
            if not (before and before.stale):
                arms = await self._ask_with_patience()
                pushed = self.answer.arms if self.answer and self.answer is not before else None
                if not pushed or pushed.revision < arms.revision:
                    self._accept(arms)
                    self._catch_up(arms.revision)
        except ReinsError as error:
            if not is_outage(error) and error.code != "UNAUTHENTICATED":
                return self._refuse(error)
            self.on_interrupted(error)
            self._catch_up(0)
        self.writes_seen = writes

    async def _ask_with_patience(self) -> Arms:
        seconds = self._patience()
        try:
            return await asyncio.wait_for(self._cache.ask(self._scope), seconds)
        except TimeoutError:
            raise self._cache.connection.endpoint.timed_out(seconds) from None

    def _patience(self) -> float:
        endpoint = self._cache.connection.endpoint
        return endpoint.patience if self.answer or self._earlier_arms() else endpoint.timeout

    def _earlier_arms(self) -> Arms | None:
        return self._cache.inherited.get(self._scope) or self._cache.saved.config(self._scope)

    def _catch_up(self, floor: int) -> None:
        """The subscription may lag behind an answer over HTTP, and sends only what differs from its own last one."""

        def subscribe_again() -> None:
            self._floor, self._catching_up = 0, None
            self._cache.subscriptions.restart(self._subscription)

        if self._catching_up:
            self._catching_up.cancel()
        self._floor = floor
        self._catching_up = asyncio.get_running_loop().call_later(_LONGEST_LAG_SECONDS, subscribe_again)

    def _accept(self, arms: Arms) -> None:
        self.answer, self._served = Answer(arms, stale=False), arms
        self._first_result.set()
        self._cache.inherited.pop(self._scope, None)
        if not arms.is_hidden and "variables" not in dict(self._scope):
            self._cache.saved.save_config(self._scope, arms)

    def _fall_back(self, error: ReinsError) -> None:
        self._cache.saved.note_failure(error)
        # A rejected token may be a server's mistake, so a worker goes on with what that server gave it.
        arms = self._served or self._earlier_arms()
        self.answer = Answer(arms, stale=True) if arms else None
        if arms:
            self._first_result.set()

    def _refuse(self, error: ReinsError) -> None:
        """Keeps a later outage from bringing back what the server has refused."""
        self._cache.inherited.pop(self._scope, None)
        self._cache.saved.note_failure(error)
        if error.code in ("NOT_FOUND", "FORBIDDEN"):
            self._cache.saved.save_config(self._scope, None)
        self._fail(error)

    def _fail(self, error: ReinsError) -> None:
        self._failure = error
        self.evict()


def _arguments(scope: ScopeKey) -> dict[str, Any]:
    return {name: json.loads(text) if name == "variables" else text for name, text in scope}
