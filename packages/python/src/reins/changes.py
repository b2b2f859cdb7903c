import asyncio
import weakref
from collections.abc import AsyncGenerator, Iterator, Mapping, Sequence
from concurrent.futures import Future
from contextlib import contextmanager
from typing import Any, Self, TypedDict

from ._connection import Connection
from ._follow import follow
from ._log_reader import LogReader
from ._reader import as_key
from .commit import Commit
from .errors import ReinsError

_KEYS = ("project", "list", "task", "blueprint")


class ChangeFilter(TypedDict, total=False):
    """Which changes to follow. Every part is optional."""

    project: str | None
    """Only this project's changes, and the global ones."""
    list: str | None
    """Only changes to this list, its tasks and their overrides."""
    task: str | None
    blueprint: str | None
    """Only changes to this blueprint, its profiles and its switches."""
    kinds: Sequence[str] | None
    differences: bool
    """Gives each change its `differences`."""


class _Steps:
    """Takes one commit at a time from the follower. Only the loop's thread uses it."""

    def __init__(self, connection: Connection, commits: AsyncGenerator[Commit]) -> None:
        self._connection = connection
        self._commits = commits
        self._step: asyncio.Task[Commit | None] | None = None
        self._is_stopped = False

    async def take(self) -> Commit | None:
        """None once it has been stopped, or has raised."""
        if self._is_stopped:
            return None
        self._step = step = self._connection.spawn(self._next())
        await asyncio.wait([step])
        return None if step.cancelled() else step.result()

    def stop(self) -> None:
        self._is_stopped = True
        self._connection.spawn(self._end())

    async def _next(self) -> Commit | None:
        return await anext(self._commits, None)

    async def _end(self) -> None:
        if self._step and self._step.cancel():
            await asyncio.wait([self._step])
        await self._commits.aclose()


class _BaseChanges:
    def __init__(self, connection: Connection, only: Mapping[str, Any], after: int | None) -> None:
        for name in only.keys() - ChangeFilter.__annotations__.keys():
            raise TypeError(
                f'changes has no "{name}". It takes after, {", ".join(ChangeFilter.__annotations__)}.'
            )
        variables = {name: as_key(value) if name in _KEYS else value for name, value in only.items()}
        self._connection = connection
        self._steps = _Steps(connection, follow(LogReader(connection), variables, after))
        self._next: Future[Commit | None] | None = None
        """Outlasts a wait that is interrupted or times out, so that its commit isn't lost."""
        # A loop that is left by `break` drops the last reference.
        self._stop = weakref.finalize(self, connection.call_soon, self._steps.stop)

    def close(self) -> None:
        """Ends the loop without an error. Any thread or task may call it."""
        self._stop()

    def _ask(self) -> Future[Commit | None]:
        self._next = self._next or self._connection.submit(self._steps.take())
        return self._next

    def _taken(self, commit: Commit | None, end: type[Exception]) -> Commit:
        self._next = None
        if commit is None or not self._stop.alive:
            raise end
        return commit


@contextmanager
def _unless_closed() -> Iterator[None]:
    try:
        yield
    except ReinsError as error:
        if error.code != "CLOSED":
            raise


class Changes(_BaseChanges):
    """The commits that `Client.changes` follows. It ends on `close()`, and with the client."""

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> Commit:
        commit = None
        with _unless_closed():
            commit = self._ask().result()
        return self._taken(commit, StopIteration)


class AsyncChanges(_BaseChanges):
    """The commits that `AsyncClient.changes` follows. It ends on `close()`, and with the client."""

    def __aiter__(self) -> Self:
        return self

    async def __anext__(self) -> Commit:
        commit = None
        with _unless_closed():
            commit = await asyncio.shield(asyncio.wrap_future(self._ask()))
        return self._taken(commit, StopAsyncIteration)
