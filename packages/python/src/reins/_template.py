import json
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from typing import Any, TypeAlias, TypeVar, cast

from pydantic.alias_generators import to_camel, to_snake

from ._fill import fill_request, join_prompt
from ._frozen import freeze
from ._hash import ConfigHasher
from .config import Config, ResolvedAgent, TrialAssignment
from .errors import Problem, ReinsError, pointer, to_problems

S = TypeVar("S")

ToSettings: TypeAlias = Callable[[Mapping[str, Any], Sequence[Problem]], S]

_PASSED_ON = {
    to_snake(name): name
    for name in (
        "templateHash", "enabled", "revision", "model", "fallbackModels", "outputSchema", "variables", "tools",
        "disallowedTools", "permissionMode", "needsHooks", "values", "workingDir", "commitType",
    )
}  # fmt: skip
_AGENT_FIELDS = [to_camel(name) for name in ResolvedAgent.__annotations__]


class Template:
    """A config as the server gives it without variables. Filling it gives the server's own answer."""

    def __init__(self, fields: Mapping[str, Any], trial: TrialAssignment | None = None) -> None:
        self.fields = {
            name: value for name, value in fields.items() if name not in ("hash", "valuesWithSecrets")
        }
        """All that may be saved, in the API's names."""
        self._hash: str = fields.get("hash", fields["templateHash"])
        self._read_values = _values_reader(fields)
        self._hasher = ConfigHasher(fields)
        self._problems = to_problems(fields["problems"])
        self._parts = [part["text"] for part in fields["promptParts"]]
        self._own_parts = [part["layer"]["kind"] == "BLUEPRINT" for part in fields["promptParts"]]
        self._roles = [message["role"] for message in fields["messages"]]
        self._contents = [message["content"] for message in fields["messages"]]
        self.is_hidden = None in self._parts or None in self._contents
        agent = fields["agent"]
        self._unchanging = {ours: freeze(fields[name]) for ours, name in _PASSED_ON.items()} | {
            "trial": trial,
            "prompt_hidden": self.is_hidden,
            "agent": agent and ResolvedAgent(*(agent[name] for name in _AGENT_FIELDS)),
            "parameters": freeze({to_snake(name): value for name, value in fields["parameters"].items()}),
        }

    @cached_property
    def can_fill(self) -> bool:
        """False where texts are hidden from the token, or a newer server hashes a field that this client lacks."""
        return not self.is_hidden and self._hash_of(self._parts, self._contents) == self._hash

    def as_given(self, to_settings: ToSettings[S], *, stale: bool = False) -> Config[S]:
        return self._to_config(self._parts, self._contents, self._hash, self._problems, to_settings, stale)

    def fill(self, texts: Mapping[str, str], to_settings: ToSettings[S], *, stale: bool = False) -> Config[S]:
        """`texts` are the variables, as `to_texts` gives them."""
        parts, contents = fill_request(self._parts, self._contents, texts)
        passed = {pointer("variables", name) for name in texts}
        problems = tuple(
            it for it in self._problems if it.code != "MISSING_VARIABLE" or it.path not in passed
        )
        return self._to_config(parts, contents, self._hash_of(parts, contents), problems, to_settings, stale)

    def _hash_of(self, parts: Sequence[str], contents: Sequence[str]) -> str:
        messages = [{"role": role, "content": text} for role, text in zip(self._roles, contents, strict=True)]
        return self._hasher.hash(join_prompt(parts), messages)

    def _to_config(
        self,
        parts: Sequence[str | None],
        contents: Sequence[str | None],
        hash: str,
        problems: Sequence[Problem],
        to_settings: ToSettings[S],
        stale: bool,
    ) -> Config[S]:
        turns = zip(self._roles, contents, strict=True)
        return Config(
            **self._unchanging,
            hash=hash,
            stale=stale,
            base_prompt=_join_visible([it for it, own in zip(parts, self._own_parts, strict=True) if own]),
            instructions=_join_visible(
                [it for it, own in zip(parts, self._own_parts, strict=True) if not own]
            ),
            system_prompt=_join_visible(parts),
            messages=freeze(
                [{"role": role.lower(), "content": text} for role, text in turns if text is not None]
            ),
            problems=problems,
            _read_settings=lambda: to_settings(self._read_values(), problems),
        )


def _join_visible(parts: Sequence[str | None]) -> str | None:
    """A text with a hidden part is None as a whole, as on the server."""
    return None if None in parts else join_prompt(cast("Sequence[str]", parts))


def _values_reader(fields: Mapping[str, Any]) -> Callable[[], Mapping[str, Any]]:
    def read() -> Mapping[str, Any]:
        values: Mapping[str, Any] | None = fields.get("valuesWithSecrets", fields["values"])
        if values is None:
            raise ReinsError("FORBIDDEN", "This token may not read an agent's secrets.")
        if "valuesWithSecrets" not in fields and '{"$secret": ' in json.dumps(values):
            raise ReinsError(
                "UNAVAILABLE",
                "This config is from the cache file, which holds no secrets, and its settings have one. "
                "Until Reins answers again, the other settings are in config.values.",
            )
        return values

    return read
