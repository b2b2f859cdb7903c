import asyncio
import time
from contextlib import suppress
from pathlib import Path

from ._arms import Arms
from ._cache_file import Contents, ScopeKey, read_file, timestamp, update_file
from ._connection import Connection
from .errors import ReinsError, is_outage

_SHORTEST_PAUSE = 0.25
_LONGEST_PAUSE = 30.0
_PAUSE_PER_WRITE = 50
"""The wait after a write, as a multiple of the time that it took. A large file mustn't keep a worker busy."""


class Saved:
    """What the cache file holds, and the changes that are on their way there. Without a file, it holds nothing."""

    def __init__(self, connection: Connection, path: Path | None) -> None:
        self._connection = connection
        self._path = path
        self._contents = Contents()
        self._changes = Contents()
        self._writer: asyncio.Task[None] | None = None
        self._closing = asyncio.Event()
        self._has_reported = False
        self._fault: ReinsError | None = None
        self._is_token_rejected = False
        """Then the file isn't used, so that an outage doesn't bring back what the server has refused."""
        try:
            if path:
                self._contents = read_file(path, connection.endpoint.url)
        except ReinsError as error:
            self._report(error)

    def config(self, scope: ScopeKey) -> Arms | None:
        entry = self._changes.configs.get(scope) or self._contents.configs.get(scope, {})
        return Arms(entry) if "config" in entry and not self._is_token_rejected else None

    def version(self, key: str, definition_hash: str) -> str | None:
        entry = self._contents.agents.get((key, definition_hash))
        return entry["version"] if entry and not self._is_token_rejected else None

    def note_failure(self, error: ReinsError) -> None:
        self._is_token_rejected |= error.code == "UNAUTHENTICATED"

    def explain_miss(self, error: ReinsError, wanted: str) -> ReinsError:
        """Adds to an outage why the file didn't stand in."""
        if not is_outage(error) or not (self._path or self._fault):
            return error
        reason = self._fault or f"The cache file {self._path} doesn't have {wanted}."
        if self._is_token_rejected:
            reason = "The cache file isn't used, since Reins has rejected the token."
        return ReinsError(error.code, f"{error} {reason}")

    def save_config(self, scope: ScopeKey, arms: Arms | None) -> None:
        """None removes the scope's config."""
        self._is_token_rejected = False
        is_known = scope in self._contents.configs or scope in self._changes.configs
        if self._path and (arms or is_known):
            config = arms.to_saved() if arms else {}
            self._changes.configs[scope] = {"scope": dict(sorted(scope)), "savedAt": timestamp(), **config}
            self._write_soon()

    def save_version(self, key: str, definition_hash: str, version: str) -> None:
        if self._path:
            entry = {
                "key": key,
                "definitionHash": definition_hash,
                "version": version,
                "savedAt": timestamp(),
            }
            self._changes.agents[key, definition_hash] = entry
            self._write_soon()

    async def close(self) -> None:
        """Writes the last changes."""
        self._closing.set()
        self._write_soon()
        if self._writer:
            await self._writer

    def _write_soon(self) -> None:
        if not self._writer or self._writer.done():
            self._writer = self._connection.spawn(self._write_changes())

    async def _write_changes(self) -> None:
        while self._path and (self._changes.agents or self._changes.configs):
            changes = Contents(dict(self._changes.agents), dict(self._changes.configs))
            # Counted in processor time, which leaves out the waits for the lock and the disk.
            started_at = time.process_time()
            try:
                url = self._connection.endpoint.url
                self._contents = await asyncio.to_thread(update_file, self._path, url, changes)
            except (OSError, ReinsError) as error:
                self._report(error)
                # Held to the file's limits, as they would otherwise pile up for as long as writing fails.
                removals = {key: it for key, it in self._changes.configs.items() if "config" not in it}
                self._changes = Contents().with_changes(self._changes)
                self._changes.configs |= removals
                if self._closing.is_set():
                    return
                pause = _LONGEST_PAUSE
            else:
                self._has_reported = False
                self._changes = Contents(
                    {
                        key: it
                        for key, it in self._changes.agents.items()
                        if it is not changes.agents.get(key)
                    },
                    {
                        key: it
                        for key, it in self._changes.configs.items()
                        if it is not changes.configs.get(key)
                    },
                )
                pause = (time.process_time() - started_at) * _PAUSE_PER_WRITE
            with suppress(TimeoutError):
                await asyncio.wait_for(self._closing.wait(), min(max(pause, _SHORTEST_PAUSE), _LONGEST_PAUSE))

    def _report(self, error: OSError | ReinsError) -> None:
        if isinstance(error, ReinsError):
            self._path, self._fault = None, error
            self._connection.report(error)
        elif not self._has_reported:
            self._has_reported = True
            message = f"The cache file {self._path} can't be written, so it stays as it is: {error}"
            self._connection.report(ReinsError("CACHE_FILE_NOT_SAVED", message))
