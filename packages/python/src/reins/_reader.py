import asyncio
import json
import sys
import uuid
from collections.abc import AsyncIterator, Generator, Iterator, Mapping
from concurrent.futures import Future
from contextlib import asynccontextmanager, contextmanager
from dataclasses import dataclass
from typing import Any, Generic, TypeVar, cast

from pydantic.alias_generators import to_snake

from ._arms import unit_of
from ._cache import Answer
from ._cache_file import ScopeKey
from ._checks import bad_input, check_key, check_name
from ._connection import given, to_json
from ._core import Core
from ._fill import to_texts
from ._javascript import to_string
from ._template import ToSettings
from .config import Config
from .run import Begin, RecordedRun, cancelled_by, recorded
from .scope import RecordedRunScope, RunScope, Scope

S = TypeVar("S")

_DEFAULT_LEASE_SECONDS = 30
_KEYS = ("project", "list", "task", "profile")


@dataclass(frozen=True)
class Reader(Generic[S]):
    """Who asks for a config: the client itself, or a worker with its own version and settings."""

    core: Core
    to_settings: ToSettings[S]
    blueprint: str | None
    version: str | None = None

    def config(self, scope: Scope) -> Config[S]:
        steps = self._read(scope)
        while isinstance(step := next(steps), Future):
            step.result()
        return step

    async def config_async(self, scope: Scope) -> Config[S]:
        steps = self._read(scope)
        while isinstance(step := next(steps), Future):
            await asyncio.wrap_future(step)
        return step

    def _read(self, scope: Scope) -> Iterator[Future[Answer] | Config[S]]:
        """Yields whatever has to be waited for, and then the config."""
        key, variables = self._key(scope, Scope), dict(scope.get("variables") or {})
        texts, unit = to_texts(variables), _unit(scope)
        arms, stale = yield from self._answer(key)
        template = arms.template_for(unit)
        if texts and template.can_fill:
            yield template.fill(texts, self.to_settings, stale=stale)
            return
        if texts:
            with_variables = key | {("variables", json.dumps(variables, sort_keys=True))}
            arms, stale = yield from self._answer(with_variables)
            template = arms.template_for(unit)
        yield template.as_given(self.to_settings, stale=stale)

    def _answer(self, key: ScopeKey) -> Generator[Future[Answer], None, Answer]:
        answer = self.core.read(key)
        if isinstance(answer, Future):
            yield answer
            return answer.result()
        return answer

    def beginning(self, scope: RunScope) -> Begin:
        start = self._start_input(scope, RunScope)
        start["leaseSeconds"] = scope.get("lease_seconds", _DEFAULT_LEASE_SECONDS)
        return lambda: self.core.begin_run(start)

    @contextmanager
    def record(self, scope: RecordedRunScope) -> Iterator[RecordedRun[S]]:
        with recorded(self.core, self._recording_start(scope), self.config(_config_scope(scope))) as run:
            yield run

    @asynccontextmanager
    async def record_async(self, scope: RecordedRunScope) -> AsyncIterator[RecordedRun[S]]:
        start = self._recording_start(scope)
        with recorded(self.core, start, await self.config_async(_config_scope(scope))) as run:
            async with cancelled_by(run._stopped):
                yield run

    def _recording_start(self, scope: RecordedRunScope) -> dict[str, Any]:
        """Raises what `startRun` would refuse the run with."""
        start = {"idempotencyKey": str(uuid.uuid4())} | self._start_input(scope, RecordedRunScope)
        for name in ("subject", "traceId", "idempotencyKey"):
            if name in start:
                check_key(start[name], f'"{to_snake(name)}"')
        check_name(start.get("title", ""), '"title"')
        # The server would refuse a 0 or the text "false" too, but only after the variables were sent.
        stores_variables = start.get("storeVariables", True)
        if not isinstance(stores_variables, bool):
            raise bad_input('"store_variables" must be True or False.')
        if not stores_variables:
            start.pop("variables", None)
        return start

    def _start_input(self, scope: RecordedRunScope, kind: type[Scope]) -> dict[str, Any]:
        variables, metadata = scope.get("variables"), scope.get("metadata")
        to_texts(variables or {})
        start_input = {
            **dict(self._key(scope, kind)),
            "variables": dict(variables) if variables else None,
            "title": scope.get("title"),
            "metadata": dict(metadata) if metadata else None,
            "subject": as_key(scope.get("subject")),
            "storeVariables": scope.get("store_variables"),
            "traceId": scope.get("trace_id") or _current_trace_id(),
            "idempotencyKey": as_key(scope.get("idempotency_key")),
        }
        # Copied through JSON, so that a value which can't be sent fails here, and a retry sends the same.
        copy: dict[str, Any] = json.loads(to_json(given(start_input)))
        return copy

    def _key(self, scope: Mapping[str, Any], kind: type[Scope]) -> ScopeKey:
        for name in scope.keys() - kind.__annotations__.keys():
            raise TypeError(f'A scope has no "{name}". It takes {", ".join(kind.__annotations__)}.')
        keys = {name: scope.get(name) for name in _KEYS} | {
            "blueprint": self.blueprint,
            "blueprintVersion": self.version,
        }
        return frozenset(given({name: as_key(key) for name, key in keys.items()}).items())


def as_key(key: object) -> str | None:
    """A key is often a number or a UUID in the caller's own database."""
    return None if key is None else to_string(key) if isinstance(key, str) else str(key)


def _unit(scope: Scope) -> str | None:
    subject = as_key(scope.get("subject"))
    # Also where no trial is under way, so that starting one never makes a read fail.
    if subject is not None:
        check_key(subject, '"subject"')
    return unit_of(subject, as_key(scope.get("project")), as_key(scope.get("task")))


def _config_scope(scope: Mapping[str, Any]) -> Scope:
    return cast("Scope", {name: value for name, value in scope.items() if name in Scope.__annotations__})


def _current_trace_id() -> str | None:
    # A program that hasn't imported OpenTelemetry has no span, so the client never imports it.
    current_span = getattr(sys.modules.get("opentelemetry.trace"), "get_current_span", None)
    trace_id = current_span and current_span().get_span_context().trace_id
    return f"{trace_id:032x}" if trace_id else None
