import asyncio
import json
import os
from collections.abc import AsyncIterator, Callable, Iterator, Mapping
from concurrent.futures import Future, wait
from contextlib import asynccontextmanager, contextmanager, suppress
from typing import Any, Generic, Literal, TypeAlias, TypeVar, get_args

from ._connection import to_json
from ._runs import RunKeeper
from ._template import Template, ToSettings
from .config import Config, S_co
from .errors import ReinsError

S = TypeVar("S")

Outcome: TypeAlias = Literal["SUCCEEDED", "FAILED", "CANCELLED"]

Begin: TypeAlias = Callable[[], tuple[RunKeeper, Future[None]]]
"""Sets a keeper to work, and gives it with the future of that work."""


class Run(Generic[S_co]):
    """One piece of work, with the config that it started with."""

    def __init__(self, id: str, config: Config[S_co], stopped: Future[ReinsError]) -> None:
        self.id = id
        self.config = config
        """As it was when the run started. It never changes."""
        self.settings = config.settings
        """The same as `config.settings`. It holds secrets."""
        self._stopped = stopped
        self._outcome: Outcome = "SUCCEEDED"
        self._metadata: dict[str, Any] = {}

    @property
    def stopped(self) -> bool:
        """True once the lease is lost or the client is closed. Stop working then."""
        return self._stopped.done()

    def raise_if_stopped(self) -> None:
        """Raises `LEASE_LOST` or `CLOSED` once the run is stopped. Call it between the steps of long work."""
        if self.stopped:
            raise self._stopped.result()

    def wait_until_stopped(self, timeout: float | None = None) -> bool:
        """Blocks until the run is stopped, or for `timeout` seconds. Returns `stopped`."""
        return bool(wait([self._stopped], timeout).done)

    def add_metadata(self, metadata: Mapping[str, Any]) -> None:
        """Merged into the run's metadata when it finishes."""
        # Copied through JSON now, so that a value which can't be sent fails where it was added.
        self._metadata |= json.loads(to_json(dict(metadata)))

    def set_outcome(self, outcome: Outcome) -> None:
        """Ends the run this way in place of `SUCCEEDED`."""
        if outcome not in get_args(Outcome):
            raise ValueError(f"An outcome is one of {', '.join(get_args(Outcome))}, not {outcome!r}.")
        self._outcome = outcome


class _Block(Generic[S]):
    """What the sync and the async `with` block share. Leaving it hands the outcome to the keeper."""

    def __init__(self, begin: Begin, to_settings: ToSettings[S]) -> None:
        self.keeper, self._performed = begin()
        self._to_settings = to_settings
        self._pid = os.getpid()
        self._run: Run[S] | None = None

    def enter(self, run_id: str, template: Template) -> Run[S]:
        self._run = Run(run_id, template.as_given(self._to_settings), self.keeper.stopped)
        self._run.raise_if_stopped()
        return self._run

    def leave(self, error: BaseException | None) -> Future[None] | None:
        """Returns the recording of the outcome, if there is one to wait for."""
        # A child that was forked inside the block leaves the run to its parent.
        if os.getpid() != self._pid:
            return None
        outcome = self._run._outcome if self._run else "SUCCEEDED"
        is_clean_exit = isinstance(error, SystemExit) and not error.code
        if error and outcome == "SUCCEEDED" and not is_clean_exit:
            has_failed = isinstance(error, Exception | SystemExit) and not self.keeper.stopped.done()
            outcome = "FAILED" if has_failed else "CANCELLED"
        self.keeper.ended.set_result({"outcome": outcome, "metadata": self._run and self._run._metadata})
        return self._performed if self.keeper.started.done() else None


@contextmanager
def running(begin: Begin, to_settings: ToSettings[S]) -> Iterator[Run[S]]:
    block = _Block(begin, to_settings)
    error = None
    try:
        yield block.enter(*block.keeper.started.result())
    except BaseException as raised:
        error = raised
        raise
    finally:
        if recording := block.leave(error):
            wait([recording])


@asynccontextmanager
async def running_async(begin: Begin, to_settings: ToSettings[S]) -> AsyncIterator[Run[S]]:
    block = _Block(begin, to_settings)
    error = None
    try:
        run = block.enter(*await asyncio.wrap_future(block.keeper.started))
        async with _cancelled_by(block.keeper.stopped):
            yield run
    except BaseException as raised:
        error = raised
        raise
    finally:
        if recording := block.leave(error):
            with suppress(ReinsError):
                await asyncio.shield(asyncio.wrap_future(recording))


@asynccontextmanager
async def _cancelled_by(stopped: Future[ReinsError]) -> AsyncIterator[None]:
    """Cancels the block as a timeout does, and raises the reason in the timeout's place."""
    is_inside = True
    stop = asyncio.wrap_future(stopped)

    def cancel(_: object) -> None:
        if is_inside:
            deadline.reschedule(0)

    try:
        async with asyncio.timeout(None) as deadline:
            stop.add_done_callback(cancel)
            yield
    except TimeoutError:
        if deadline.expired():
            raise stopped.result() from None
        raise
    finally:
        is_inside = False
        stop.cancel()
