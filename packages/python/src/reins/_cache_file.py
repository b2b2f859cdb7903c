"""Reads and writes the cache file, which other processes share."""

import json
import os
import shutil
import stat
import time
import uuid
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, TypeAlias

from ._cache_format import FORMAT, LOCK_EXPIRY_SECONDS, MOST_AGENTS, MOST_BYTES, MOST_CONFIGS, find_fault
from .errors import ReinsError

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
        for scope, entry in reversed(configs[-MOST_CONFIGS:]):
            size += len(_encode(entry))
            if size > MOST_BYTES:
                break
            kept[scope] = entry
        return Contents(dict(agents[-MOST_AGENTS:]), kept)


def read_file(path: Path, url: str) -> Contents:
    try:
        found = path.stat()
        # The limit leaves room for a file that was indented by hand.
        if not stat.S_ISREG(found.st_mode) or found.st_size > 4 * MOST_BYTES:
            raise _bad_file(path, "isn't a file, or is too large to be a cache")
        text = path.read_bytes()
    except FileNotFoundError:
        return Contents()
    except OSError as cause:
        raise _bad_file(path, f"can't be read ({cause.strerror})") from cause
    if not text:
        return Contents()
    try:
        document = json.loads(text)
    except (ValueError, RecursionError):
        raise _bad_file(path, "is damaged, or is no cache file: it isn't JSON") from None
    if fault := find_fault(document, url):
        raise _bad_file(path, fault)
    return Contents(
        {(it["key"], it["definitionHash"]): it for it in document["agents"]},
        {frozenset(it["scope"].items()): it for it in document["configs"]},
    )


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
                file.write(_encode({"reinsCache": FORMAT, "url": url, "agents": agents, "configs": configs}))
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


def _merge(earlier: Mapping[Any, Entry], changes: Mapping[Any, Entry]) -> dict[Any, Entry]:
    # An entry from the future is from a clock that was ahead, and would otherwise outlast every change.
    now = timestamp()
    later = {
        key: it for key, it in changes.items() if not it["savedAt"] < earlier.get(key, it)["savedAt"] <= now
    }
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
                if abs(time.time() - lock.lstat().st_mtime) > LOCK_EXPIRY_SECONDS:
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
        f"The cache file {path} {fault}. It is left as it is, and not used. Delete it, or name another file.",
    )
