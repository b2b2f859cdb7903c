import asyncio
import os
from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractAsyncContextManager, AbstractContextManager
from pathlib import Path
from typing import Any, Self, Unpack

from ._connection import logger
from ._core import Core
from ._endpoint import to_endpoint
from ._presence import Presence
from ._reader import Reader, as_key
from ._settings import typed_deployment, untyped_settings
from .agent import Agent, DeploymentT, SettingsT
from .changes import AsyncChanges, ChangeFilter, Changes
from .config import Config
from .errors import ReinsError
from .queue_status import QueueStatus
from .records import AsyncRecords, RecordPages, Records
from .run import RecordedRun, Run, running, running_async
from .scope import RecordedRunScope, RunScope, Scope
from .worker import AsyncWorker, Worker

_LARGEST_CACHE = 1000
"""Each config is a subscription, and the server allows no more than this on a socket."""


class _BaseClient:
    def __init__(
        self,
        url: str | None = None,
        *,
        token: str | None = None,
        cache_file: str | os.PathLike[str] | None = None,
        cache_size: int = 500,
        queue_size: int = 10_000,
        queue_bytes: int = 32 * 1024 * 1024,
        timeout: float = 10,
        on_error: Callable[[ReinsError], object] = lambda error: logger.warning("%s", error),
    ) -> None:
        """Makes a client. It connects when it is first used.

        Args:
            url: With or without `/graphql`. By default `REINS_URL`, or else `http://127.0.0.1:4000`.
            token: By default `REINS_TOKEN`.
            cache_file: Keeps the configs that were served, so that a process can start while Reins is away.
            cache_size: How many scopes are kept in memory and up to date.
            queue_size: How many runs may wait to be recorded.
            queue_bytes: How large they may be together, as JSON.
            timeout: How many seconds the server may take to answer a request or a ping.
            on_error: Hears of failures that no call can raise, on the client's own thread. By default they
                are warnings of the logger `reins`.
        """
        if not isinstance(cache_size, int) or not 1 <= cache_size <= _LARGEST_CACHE:
            raise ReinsError(
                "BAD_USER_INPUT", f"cache_size must be a whole number from 1 to {_LARGEST_CACHE}."
            )
        for name, bound in {"queue_size": queue_size, "queue_bytes": queue_bytes}.items():
            if not isinstance(bound, int) or bound < 1:
                raise ReinsError("BAD_USER_INPUT", f"{name} must be a whole number above 0.")
        path = Path(cache_file).resolve() if cache_file else None
        self._core = Core(
            to_endpoint(url, token, timeout), cache_size, path, (queue_size, queue_bytes), on_error
        )

    def queue_status(self) -> QueueStatus:
        """How many runs wait to be recorded, and how many were dropped."""
        return self._core.queue_status()

    def _reader(self, blueprint: str | None) -> Reader[Mapping[str, Any]]:
        return Reader(self._core, untyped_settings, blueprint)


class Client(_BaseClient):
    """A client of Reins. One serves all threads of a process, and the children that it forks."""

    def config(self, *, blueprint: str | None = None, **scope: Unpack[Scope]) -> Config:
        """The scope's config. After the first read it comes from memory, where the server keeps it fresh."""
        return self._reader(blueprint).config(scope)

    def run(self, *, blueprint: str | None = None, **scope: Unpack[RunScope]) -> AbstractContextManager[Run]:
        """A `with` block that starts a run, holds its task, and records how it ended."""
        return running(self._reader(blueprint).beginning(scope), untyped_settings)

    def record_run(
        self, *, blueprint: str | None = None, **scope: Unpack[RecordedRunScope]
    ) -> AbstractContextManager[RecordedRun]:
        """A `with` block for a run that needs no server to start, holds no task, and is recorded afterwards."""
        return self._reader(blueprint).record(scope)

    def score_run(
        self,
        scores: Mapping[str, float],
        *,
        id: str | None = None,
        project: str | None = None,
        idempotency_key: str | None = None,
    ) -> None:
        """Scores a run by its `id`, or its `project` and `idempotency_key`. One that isn't sent yet takes them along."""
        if sent := self._core.score(scores, id, as_key(project), as_key(idempotency_key)):
            sent.result()

    def flush(self, timeout: float | None = None) -> QueueStatus:
        """Sends the runs in the queue now, and waits for that: for the client's `timeout`, unless given."""
        return self._core.flush(timeout).result()

    def register(
        self,
        agent: Agent[SettingsT, DeploymentT],
        *,
        deployment: DeploymentT | Mapping[str, object] | None = None,
        make_current: bool | None = None,
        ttl_seconds: int = 60,
        note: str | None = None,
    ) -> Worker[SettingsT, DeploymentT]:
        """Registers an agent that is defined in code, and sends its heartbeats from then on.

        Args:
            deployment: Checked against the agent's model, and never sent.
            make_current: Makes this version current now, though a newer one is alive.
            ttl_seconds: How long the version counts as alive after each heartbeat.
            note: Goes into the history.
        """
        presence = Presence(agent.registration, {"makeCurrent": make_current, "note": note}, ttl_seconds)
        worker = Worker(self._core, presence, agent, typed_deployment(agent, deployment))
        self._core.announce(presence).result()
        return worker

    def records(
        self, *, project: str | None = None, kinds: Sequence[str] | None = None, as_of: int | None = None
    ) -> Records:
        """Lists the stored records at one revision, from which `changes` can go on. It waits out an outage."""
        pages = RecordPages(self._core.connection(), project, kinds, as_of)
        return Records(pages, pages.read(None))

    def changes(self, *, after: int | None = None, **only: Unpack[ChangeFilter]) -> Changes:
        """Follows the log: whole commits, in order, with none missed or repeated through any outage.

        Args:
            after: The last revision that you have. Without it, the newest when the server first answers the loop.
        """
        return Changes(self._core.connection(), only, after)

    def request(self, document: str, variables: Mapping[str, Any] | None = None) -> dict[str, Any]:
        """Sends any query or mutation, once. A refused write doesn't raise: check its payload's `errors`."""
        return self._core.request(document, variables).result()

    def close(self) -> None:
        """Stops its runs, gives them and the queue five seconds, saves the cache file, and ends its thread."""
        self._core.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


class AsyncClient(_BaseClient):
    """`Client` for asyncio. It belongs to no event loop, so it can be made before one runs."""

    async def config(self, *, blueprint: str | None = None, **scope: Unpack[Scope]) -> Config:
        """The scope's config. After the first read it comes from memory, where the server keeps it fresh."""
        return await self._reader(blueprint).config_async(scope)

    def run(
        self, *, blueprint: str | None = None, **scope: Unpack[RunScope]
    ) -> AbstractAsyncContextManager[Run]:
        """An `async with` block for a run. Once that is stopped, the block is cancelled and the reason raised."""
        return running_async(self._reader(blueprint).beginning(scope), untyped_settings)

    def record_run(
        self, *, blueprint: str | None = None, **scope: Unpack[RecordedRunScope]
    ) -> AbstractAsyncContextManager[RecordedRun]:
        """An `async with` block for a run that needs no server to start, holds no task, and is recorded afterwards."""
        return self._reader(blueprint).record_async(scope)

    async def score_run(
        self,
        scores: Mapping[str, float],
        *,
        id: str | None = None,
        project: str | None = None,
        idempotency_key: str | None = None,
    ) -> None:
        """Scores a run. `Client.score_run` says how to name it."""
        if sent := self._core.score(scores, id, as_key(project), as_key(idempotency_key)):
            await asyncio.wrap_future(sent)

    async def flush(self, timeout: float | None = None) -> QueueStatus:  # noqa: ASYNC109 -- It ends the wait, and raises nothing.
        """Sends the runs in the queue now, and waits for that: for the client's `timeout`, unless given."""
        return await asyncio.wrap_future(self._core.flush(timeout))

    async def register(
        self,
        agent: Agent[SettingsT, DeploymentT],
        *,
        deployment: DeploymentT | Mapping[str, object] | None = None,
        make_current: bool | None = None,
        ttl_seconds: int = 60,
        note: str | None = None,
    ) -> AsyncWorker[SettingsT, DeploymentT]:
        """Registers an agent that is defined in code. `Client.register` describes the options."""
        presence = Presence(agent.registration, {"makeCurrent": make_current, "note": note}, ttl_seconds)
        worker = AsyncWorker(self._core, presence, agent, typed_deployment(agent, deployment))
        await asyncio.wrap_future(self._core.announce(presence))
        return worker

    async def records(
        self, *, project: str | None = None, kinds: Sequence[str] | None = None, as_of: int | None = None
    ) -> AsyncRecords:
        """Lists the stored records at one revision, for `async for`."""
        pages = RecordPages(self._core.connection(), project, kinds, as_of)
        return AsyncRecords(pages, await pages.read_async(None))

    def changes(self, *, after: int | None = None, **only: Unpack[ChangeFilter]) -> AsyncChanges:
        """Follows the log as `Client.changes` does, for `async for`."""
        return AsyncChanges(self._core.connection(), only, after)

    async def request(self, document: str, variables: Mapping[str, Any] | None = None) -> dict[str, Any]:
        """Sends any query or mutation, once. A refused write doesn't raise: check its payload's `errors`."""
        return await asyncio.wrap_future(self._core.request(document, variables))

    async def aclose(self) -> None:
        """Stops its runs, gives them and the queue five seconds, saves the cache file, and ends its thread."""
        await asyncio.to_thread(self._core.close)

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.aclose()
