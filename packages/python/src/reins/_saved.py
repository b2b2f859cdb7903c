import asyncio
from contextlib import suppress
from pathlib import Path

from ._cache_file import Contents, ScopeKey, read_file, timestamp, update_file
from ._connection import Connection
from ._template import Template
from .errors import ReinsError

_SECONDS_BETWEEN_WRITES = 1.0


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
        try:
            if path:
                self._contents = read_file(path, connection.endpoint.url)
        except ReinsError as error:
            self._path = None
            connection.report(error)

    def config(self, scope: ScopeKey) -> Template | None:
        entry = self._changes.configs.get(scope) or self._contents.configs.get(scope, {})
        return Template(entry["config"]) if "config" in entry else None

    def version(self, key: str, definition_hash: str) -> str | None:
        entry = self._contents.agents.get((key, definition_hash))
        return entry["version"] if entry else None

    def save_config(self, scope: ScopeKey, template: Template | None) -> None:
        """None removes the scope's config."""
        if self._path and (template or self.config(scope)):
            config = {"config": template.fields} if template else {}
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
            try:
                url = self._connection.endpoint.url
                self._contents = await asyncio.to_thread(update_file, self._path, url, changes)
                self._has_reported = False
            except (OSError, ReinsError) as error:
                self._report(error)
                return
            self._changes = Contents(
                {key: it for key, it in self._changes.agents.items() if it is not changes.agents.get(key)},
                {key: it for key, it in self._changes.configs.items() if it is not changes.configs.get(key)},
            )
            with suppress(TimeoutError):
                await asyncio.wait_for(self._closing.wait(), _SECONDS_BETWEEN_WRITES)

    def _report(self, error: OSError | ReinsError) -> None:
        if isinstance(error, ReinsError):
            self._path = None
            self._connection.report(error)
        elif not self._has_reported:
            self._has_reported = True
            message = f"The cache file {self._path} can't be written ({error.strerror}). Name one that can."
            self._connection.report(ReinsError("CACHE_FILE_NOT_WRITTEN", message))
