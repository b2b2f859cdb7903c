import asyncio
import json
import os
import uuid
from collections.abc import AsyncIterator, Callable, Iterator, Mapping
from concurrent.futures import Future, wait
from contextlib import asynccontextmanager, contextmanager, suppress
from typing import Any, Generic, Literal, TypeAlias, TypeVar, get_args

from ._connection import to_json
from ._core import Core
from ._recorder import Recording
from ._results import Results
from ._runs import RunKeeper
from ._template import Template, ToSettings
from .config import Config, S_co
from .errors import ReinsError

S = TypeVar("S")

Outcome: TypeAlias = Literal["SUCCEEDED", "FAILED", "CANCELLED"]

Begin: TypeAlias = Callable[[], tuple[RunKeeper, Future[None]]]
"""Sets a keeper to work, and gives it with the future of that work."""


class BaseRun(Generic[S_co]):
    """What both kinds of run have."""

    def __init__(self, config: Config[S_co], results: Results) -> None:
        self.config = config
        """As it was when the run started, in the arm that the run counts for. It never changes."""
        self._results = results
        self._stopped = results.stopped

    @property
    def settings(self) -> S_co:
        """The same as `config.settings`. It holds secrets."""
        return self.config.settings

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
        self._results.metadata |= json.loads(to_json(dict(metadata)))

    def add_usage(self, answer: object, *, model: str | None = None, cost: float | None = None) -> None:
        """Adds the tokens of an answer. It never raises: `on_error` hears of bad usage.

        Args:
            answer: One of OpenAI's or Anthropic's SDK, or its `usage`. For counts of your own, a mapping with
                `input_tokens` (cached ones included), `output_tokens` and perhaps `cached_input_tokens`.
            model: The run's model, or the fallback that answered, unless given.
            cost: In US dollars. Worked out from the model's price unless given.
        """
        with self._results.adding("Usage"):
            self._results.usage.add(answer, model, cost)

    def add_scores(self, scores: Mapping[str, float]) -> None:
        """A later score replaces one of the same name. It never raises: `on_error` hears of bad scores."""
        with self._results.adding("A score"):
            self._results.add_scores(scores)

    def set_outcome(self, outcome: Outcome, error: BaseException | str | None = None) -> None:
        """Ends the run this way in place of `SUCCEEDED`. `error` is stored as if it were raised."""
        if outcome not in get_args(Outcome):
            raise ValueError(f"An outcome is one of {', '.join(get_args(Outcome))}, not {outcome!r}.")
        self._results.outcome = outcome
        self._results.error = None if outcome == "SUCCEEDED" else error


class Run(BaseRun[S_co]):
    """One piece of work, which holds its task."""

    def __init__(self, id: str, config: Config[S_co], results: Results) -> None:
        super().__init__(config, results)
        self.id = id


class RecordedRun(BaseRun[S_co]):
    """It has no id until Reins has stored it, so `score_run` goes by its `project` and `idempotency_key`."""

    def __init__(self, config: Config[S_co], recording: Recording) -> None:
        super().__init__(config, recording.results)
        self.project, self.idempotency_key = recording.key


class _Block(Generic[S]):
    """What the sync and the async `with` block share. Leaving it hands the outcome to the keeper."""

    def __init__(self, begin: Begin, to_settings: ToSettings[S]) -> None:
        self.keeper, self._performed = begin()
        self._to_settings = to_settings
        self._pid = os.getpid()
        self._results: Results | None = None

    def enter(self, run_id: str, template: Template) -> Run[S]:
        config = template.as_given(self._to_settings)
        self._results = Results(config, self.keeper.stopped, self.keeper.report)
        run = Run(run_id, config, self._results)
        run.raise_if_stopped()
        # Settings that the worker's model refuses fail the run before any work is done.
        _ = run.settings
        return run

    def leave(self, error: BaseException | None) -> Future[None] | None:
        """Returns the recording of the outcome, if there is one to wait for."""
        # A child that was forked inside the block leaves the run to its parent.
        if os.getpid() != self._pid:
            return None
        self.keeper.ended.set_result(self._results.end(error) if self._results else {"outcome": "CANCELLED"})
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
        async with cancelled_by(block.keeper.stopped):
            yield run
    except BaseException as raised:
        error = raised
        raise
    finally:
        if recording := block.leave(error):
            with suppress(ReinsError):
                await asyncio.shield(asyncio.wrap_future(recording))


@contextmanager
def recorded(core: Core, start: Mapping[str, Any], config: Config[S]) -> Iterator[RecordedRun[S]]:
    try:
        config.check()
    except ReinsError as refusal:
        # An arm in which no run can start would pass every guard, so this one fails. Its key stays free for a retry.
        if config.enabled and config.trial and config.trial.arm:
            recorder, recording = core.begin_recording({**start, "idempotencyKey": str(uuid.uuid4())}, config)
            recorder.end(recording, refusal)
        raise
    recorder, recording = core.begin_recording(start, config)
    pid, error = os.getpid(), None
    try:
        yield RecordedRun(config, recording)
    except BaseException as raised:
        error = raised
        raise
    finally:
        # A child that was forked inside the block leaves the run to its parent.
        if os.getpid() == pid:
            recorder.end(recording, error)


@asynccontextmanager
async def cancelled_by(stopped: Future[ReinsError]) -> AsyncIterator[None]:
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
