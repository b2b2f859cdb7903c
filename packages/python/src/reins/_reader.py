import asyncio
import json
from collections.abc import Generator, Iterator, Mapping
from concurrent.futures import Future
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from ._cache import Answer
from ._cache_file import ScopeKey
from ._connection import given, to_json
from ._core import Core
from ._fill import to_texts
from ._javascript import to_string
from ._template import ToSettings
from .config import Config
from .run import Begin
from .scope import RunScope, Scope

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
        texts = to_texts(variables)
        template, stale = yield from self._answer(key)
        if texts and template.can_fill:
            yield template.fill(texts, self.to_settings, stale=stale)
            return
        if texts:
            template, stale = yield from self._answer(
                key | {("variables", json.dumps(variables, sort_keys=True))}
            )
        yield template.as_given(self.to_settings, stale=stale)

    def _answer(self, key: ScopeKey) -> Generator[Future[Answer], None, Answer]:
        answer = self.core.read(key)
        if isinstance(answer, Future):
            yield answer
            return answer.result()
        return answer

    def beginning(self, scope: RunScope) -> Begin:
        variables, metadata = scope.get("variables"), scope.get("metadata")
        to_texts(variables or {})
        start_input = {
            **dict(self._key(scope, RunScope)),
            "variables": dict(variables) if variables else None,
            "title": scope.get("title"),
            "metadata": dict(metadata) if metadata else None,
            "idempotencyKey": scope.get("idempotency_key"),
            "leaseSeconds": scope.get("lease_seconds", _DEFAULT_LEASE_SECONDS),
        }
        # Copied through JSON, so that a value which can't be sent fails here, and a retry sends the same.
        copy = json.loads(to_json(given(start_input)))
        return lambda: self.core.begin_run(copy)

    def _key(self, scope: Mapping[str, Any], kind: type[Scope]) -> ScopeKey:
        for name in scope.keys() - kind.__annotations__.keys():
            raise TypeError(f'A scope has no "{name}". It takes {", ".join(kind.__annotations__)}.')
        keys = {name: scope.get(name) for name in _KEYS} | {
            "blueprint": self.blueprint,
            "blueprintVersion": self.version,
        }
        # A project's key is often a number or a UUID in the caller's own database.
        return frozenset(
            (name, to_string(key) if isinstance(key, str) else str(key)) for name, key in given(keys).items()
        )
