"""The cache file, in the format that `packages/client/src/cache-file/format.ts` describes."""

import json
import os
import shutil
import time
import uuid
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, TypeAlias

from ._settings import untyped_settings
from ._template import Template
from .errors import ReinsError

_FORMAT = 1
_MOST_CONFIGS = 5000
_MOST_AGENTS = 200
_MOST_BYTES = 32 * 1024 * 1024
_LOCK_EXPIRY_SECONDS = 10

ScopeKey: TypeAlias = frozenset[tuple[str, str]]
"""The arguments of `effectiveConfig` that were given."""

Entry: TypeAlias = dict[str, Any]


@dataclass
class Contents:
    agents: dict[tuple[str, str], Entry] = field(default_factory=dict)
    """By key and definition hash."""
    configs: dict[ScopeKey, Entry] = field(default_factory=dict)
    """An entry without `config` stands for a removal."""

    def with_changes(self, changes: "Contents") -> "Contents":
        agents = sorted(_merge(self.agents, changes.agents).items(), key=lambda it: it[1]["savedAt"])
        configs = sorted(
            (it for it in _merge(self.configs, changes.configs).items() if "config" in it[1]),
            key=lambda it: ("task" not in it[1]["scope"], it[1]["savedAt"]),
        )
        kept, size = {}, 0
        for scope, entry in reversed(configs[-_MOST_CONFIGS:]):
            size += len(_encode(entry))
            if size > _MOST_BYTES:
                break
            kept[scope] = entry
        return Contents(dict(agents[-_MOST_AGENTS:]), kept)


def read_file(path: Path, url: str) -> Contents:
    try:
        text = path.read_bytes()
    except FileNotFoundError:
        return Contents()
    except OSError as cause:
        raise _bad_file(path, f"can't be read ({cause.strerror})") from cause
    if not text.strip():
        return Contents()
    try:
        document = json.loads(text)
        if document["reinsCache"] != _FORMAT:
            raise _bad_file(path, "has a format that this client doesn't know")
        if document["url"] != url:
            raise _bad_file(path, f"is for {document['url']}, not for {url}")
        return _to_contents(document)
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as cause:
        raise _bad_file(path, "is damaged, or is no cache file of Reins") from cause


def update_file(path: Path, url: str, changes: Contents) -> Contents:
    """Lays the changes over what other processes have written, and returns what the file now holds."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with _locked(path):
        contents = read_file(path, url).with_changes(changes)
        agents, configs = list(contents.agents.values()), list(contents.configs.values())
        temporary = path.with_name(f"{path.name}.{uuid.uuid4().hex}.tmp")
        try:
            temporary.touch(0o600, exist_ok=False)
            with temporary.open("wb") as file:
                file.write(_encode({"reinsCache": _FORMAT, "url": url, "agents": agents, "configs": configs}))
                file.flush()
                os.fsync(file.fileno())
            # Prompts are for the owner's eyes, unless somebody has opened the file to others.
            with suppress(FileNotFoundError):
                shutil.copymode(path, temporary)
            temporary.replace(path)
        finally:
            temporary.unlink(missing_ok=True)
    return contents


def timestamp() -> str:
    return datetime.now(UTC).isoformat(timespec="milliseconds").replace("+00:00", "Z")


def _to_contents(document: Mapping[str, Any]) -> Contents:
    contents = Contents()
    for agent in document["agents"]:
        _require_texts(agent["version"], agent["savedAt"])
        contents.agents[agent["key"], agent["definitionHash"]] = agent
    for entry in document["configs"]:
        _require_texts(entry["savedAt"], *entry["scope"].values())
        # A config that was changed or cut short no longer has its hash.
        if Template(entry["config"]).fill({}, untyped_settings).hash != entry["config"]["templateHash"]:
            raise ValueError("A config doesn't match its hash.")
        contents.configs[frozenset(entry["scope"].items())] = entry
    return contents


def _require_texts(*values: object) -> None:
    if not all(isinstance(value, str) for value in values):
        raise TypeError("An entry has another value in place of a text.")


def _merge(earlier: Mapping[Any, Entry], changes: Mapping[Any, Entry]) -> dict[Any, Entry]:
    later = {key: it for key, it in changes.items() if it["savedAt"] >= earlier.get(key, it)["savedAt"]}
    return {**earlier, **later}


@contextmanager
def _locked(path: Path) -> Iterator[None]:
    lock = path.with_name(f"{path.name}.lock")
    while True:
        try:
            lock.mkdir()
            break
        except FileExistsError:
            with suppress(FileNotFoundError):
                if abs(time.time() - lock.lstat().st_mtime) > _LOCK_EXPIRY_SECONDS:
                    lock.rmdir()
            time.sleep(0.02)
    try:
        yield
    finally:
        with suppress(FileNotFoundError):
            lock.rmdir()


def _encode(value: object) -> bytes:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":")).encode("utf-8", "backslashreplace")


def _bad_file(path: Path, fault: str) -> ReinsError:
    return ReinsError(
        "BAD_CACHE_FILE",
        f"The cache file {path} {fault}, so it is neither used nor changed. Delete it, or name another file.",
    )
