"""A config's hash. `packages/prompt/cases.json` keeps it the same as the server's."""

import hashlib
from collections.abc import Mapping, Sequence
from typing import Any

from ._javascript import in_order, stringify


class ConfigHasher:
    """Writes once what no variable changes. `fields` has the API's names."""

    def __init__(self, fields: Mapping[str, Any]) -> None:
        tools = fields["tools"]
        self._entries = _entries(
            blueprintKey=fields["agent"] and fields["agent"]["blueprintKey"],
            enabled=fields["enabled"],
            model=fields["model"],
            fallbackModels=fields.get("fallbackModels") or None,
            outputSchema=fields.get("outputSchema"),
            tools=None if tools is None else in_order(set(tools)),
            disallowedTools=in_order(set(fields["disallowedTools"])),
            permissionMode=fields.get("permissionMode"),
            needsHooks=fields.get("needsHooks") or None,
            workingDir=fields["workingDir"],
            commitType=fields["commitType"],
        ) | _entries(sort_keys=True, parameters=fields.get("parameters") or None, values=fields["values"])

    def hash(self, system_prompt: str | None, messages: Sequence[Mapping[str, str]]) -> str:
        entries = self._entries | _entries(systemPrompt=system_prompt, messages=messages or None)
        text = "[" + ",".join(entries[name] for name in sorted(entries)) + "]"
        # JSON.stringify escapes half of a surrogate pair in the same way.
        return hashlib.sha256(text.encode("utf-8", "backslashreplace")).hexdigest()[:32]


def _entries(*, sort_keys: bool = False, **fields: object) -> dict[str, str]:
    return {
        name: f'["{name}",{stringify(value, sort_keys=sort_keys)}]'
        for name, value in fields.items()
        if value is not None
    }
