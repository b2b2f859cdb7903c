import json
from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeAlias, TypeVar

from pydantic.alias_generators import to_camel, to_snake

from ._fill import fill_request, join_prompt
from ._frozen import freeze
from ._hash import ConfigHasher
from .config import Config, ResolvedAgent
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

    def __init__(self, fields: Mapping[str, Any]) -> None:
        self.fields = {name: value for name, value in fields.items() if name != "valuesWithSecrets"}
        """All that may be saved, in the API's names."""
        self.revision: int = fields["revision"]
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
            "agent": agent and ResolvedAgent(*(agent[name] for name in _AGENT_FIELDS)),
            "parameters": freeze({to_snake(name): value for name, value in fields["parameters"].items()}),
        }

    def fill(self, texts: Mapping[str, str], to_settings: ToSettings[S], *, stale: bool = False) -> Config[S]:
        """`texts` are the variables, as `to_texts` gives them."""
        if self.is_hidden:
            raise ReinsError(
                "FORBIDDEN", "This token may not read the agent's prompt. Use one without hidePrompts."
            )
        parts, contents = fill_request(self._parts, self._contents, texts)
        system_prompt = join_prompt(parts)
        messages = [{"role": role, "content": text} for role, text in zip(self._roles, contents, strict=True)]
        passed = {pointer("variables", name) for name in texts}
        problems = tuple(
            it for it in self._problems if it.code != "MISSING_VARIABLE" or it.path not in passed
        )
        return Config(
            **self._unchanging,
            hash=self._hasher.hash(system_prompt, messages),
            stale=stale,
            base_prompt=join_prompt([it for it, own in zip(parts, self._own_parts, strict=True) if own]),
            instructions=join_prompt([it for it, own in zip(parts, self._own_parts, strict=True) if not own]),
            system_prompt=system_prompt,
            messages=freeze([{**message, "role": message["role"].lower()} for message in messages]),
            problems=problems,
            _read_settings=lambda: to_settings(self._read_values(), problems),
        )


def _values_reader(fields: Mapping[str, Any]) -> Callable[[], Mapping[str, Any]]:
    def read() -> Mapping[str, Any]:
        values: Mapping[str, Any] | None = fields.get("valuesWithSecrets", fields["values"])
        if values is None:
            raise ReinsError("FORBIDDEN", "This token may not read an agent's secrets.")
        if "valuesWithSecrets" not in fields and '{"$secret": ' in json.dumps(values):
            raise ReinsError(
                "UNAVAILABLE",
                "This config comes from the cache file, which holds no secrets. "
                "Its settings can be read once Reins answers again.",
            )
        return values

    return read
