import asyncio
import hashlib
from collections.abc import Mapping
from typing import Any

from ._cache import ConfigCache
from ._connection import to_json
from ._operations import HEARTBEAT, REGISTER_BLUEPRINT
from ._retry import backoff, retry
from .errors import Problem, ReinsError, explained, is_outage, to_problems

_HEARTBEATS_PER_TTL = 3


class Presence:
    """Registers an agent, and keeps its version alive. It outlasts a fork, so it is handed each process's cache."""

    def __init__(self, registration: Mapping[str, Any], options: Mapping[str, Any], ttl_seconds: int) -> None:
        self.key: str = registration["key"]
        self.version = ""
        self.warnings: tuple[Problem, ...] = ()
        self._registration = registration
        self._definition_hash = hashlib.sha256(to_json(registration).encode()).hexdigest()
        self._options = options
        """`makeCurrent` and `note`, which are meant for the moment of the deploy."""
        self._ttl_seconds = ttl_seconds
        self._interval = ttl_seconds / _HEARTBEATS_PER_TTL
        self._is_registered = False
        self._beating: asyncio.Task[None] | None = None

    async def announce(self, cache: ConfigCache) -> None:
        saved_version = cache.saved.version(self.key, self._definition_hash)
        endpoint = cache.connection.endpoint
        try:
            try:
                async with asyncio.timeout(endpoint.patience if saved_version else None):
                    await (self._beat(cache) if saved_version else retry(lambda: self._beat(cache)))
            except TimeoutError:
                raise endpoint.timed_out(endpoint.patience) from None
        except ReinsError as error:
            cache.saved.note_failure(error)
            if not (saved_version and is_outage(error)):
                raise cache.saved.explain_miss(
                    error, f'this definition of agent "{self.key}"'
                ) from error.__cause__
            self.version = self.version or saved_version
            context = f'Agent "{self.key}" starts from the cache file, and registers when Reins is back.'
            cache.connection.report(explained(context, error))
            await self.keep_alive(cache, delay=backoff(0), reported_code=error.code)
        else:
            await self.keep_alive(cache, delay=self._interval)

    async def keep_alive(
        self, cache: ConfigCache, delay: float = 0, reported_code: str | None = None
    ) -> None:
        """Starts the heartbeats."""
        self._beating = cache.connection.spawn(self._keep_beating(cache, delay, reported_code))

    async def stop(self) -> None:
        if self._beating:
            self._beating.cancel()

    async def _keep_beating(self, cache: ConfigCache, delay: float, reported_code: str | None) -> None:
        failures = 0
        while True:
            await asyncio.sleep(delay)
            try:
                await self._beat(cache)
                failures, reported_code, delay = 0, None, self._interval
            except ReinsError as error:
                if error.code != reported_code:
                    what = "A heartbeat" if self._is_registered else "The registration"
                    cache.connection.report(explained(f'{what} of agent "{self.key}" failed.', error))
                failures, reported_code = failures + 1, error.code
                delay = min(self._interval, backoff(failures))

    async def _beat(self, cache: ConfigCache) -> None:
        if self._is_registered:
            try:
                return await self._send_heartbeat(cache)
            except ReinsError as error:
                if error.code != "NOT_FOUND":
                    raise
        payload = await cache.connection.mutate(REGISTER_BLUEPRINT, {**self._registration, **self._options})
        self._is_registered, self._options = True, {}
        self.version, self.warnings = payload["blueprint"]["version"], to_problems(payload["warnings"])
        cache.note_write(payload["revision"])
        cache.saved.save_version(self.key, self._definition_hash, self.version)
        # Registering can't say how long it counts for.
        await self._send_heartbeat(cache)

    async def _send_heartbeat(self, cache: ConfigCache) -> None:
        fields = {"blueprint": self.key, "version": self.version, "ttlSeconds": self._ttl_seconds}
        await cache.connection.mutate(HEARTBEAT, fields)
