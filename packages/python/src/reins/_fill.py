"""The rule for `{name}` placeholders. `packages/prompt/cases.json` keeps it the same as the server's."""

import math
import re
from collections.abc import Mapping, Sequence
from typing import TypeAlias

from ._javascript import WHITESPACE, to_string
from .errors import ReinsError

Variables: TypeAlias = Mapping[str, str | int | float | bool]

_PLACEHOLDER = re.compile(r"\{\{([^{}]+)\}\}|(?<!\$)\{([^{}]+)\}")
_LIMIT_MIB = 2
_LIMIT_BYTES = _LIMIT_MIB * 1024 * 1024
_MOST_BYTES_PER_CHARACTER = 4
_LARGEST_EXACT_NUMBER = 2**53 - 1


def to_texts(variables: Variables) -> dict[str, str]:
    """What each variable is written as. Refuses the values that the server refuses."""
    for name, value in variables.items():
        if not isinstance(value, str | int | float):
            raise _bad_variable(name, f"must be a string, a number or a boolean, not {type(value).__name__}")
        if not isinstance(value, str) and (abs(value) > _LARGEST_EXACT_NUMBER or math.isnan(value)):
            raise _bad_variable(name, "is a number that JSON can't carry exactly. Pass it as a string")
    return {name: to_string(value) for name, value in variables.items()}


def fill_request(
    parts: Sequence[str], messages: Sequence[str], texts: Mapping[str, str]
) -> tuple[Sequence[str], Sequence[str]]:
    """Fills each text in one pass, so a placeholder inside a variable's value stays as written."""
    if not texts:
        return parts, messages
    inserted = 0

    def filling(placeholder: re.Match[str]) -> str:
        nonlocal inserted
        name = placeholder[1].strip(WHITESPACE) if placeholder[1] else placeholder[2]
        text = texts.get(name)
        if text is None:
            # `{\name}` is the literal `{name}`.
            is_literal = name.startswith("\\") and name[1:] in texts
            text = placeholder[0].replace("\\", "", 1) if is_literal else placeholder[0]
        # Counted while filling, as many placeholders and one long variable could exhaust the memory.
        inserted += len(text)
        if inserted > _LIMIT_BYTES:
            raise _too_large()
        return text

    parts = [_PLACEHOLDER.sub(filling, part) for part in parts]
    messages = [_PLACEHOLDER.sub(filling, message) for message in messages]
    whole = (join_prompt(parts) or "") + "".join(messages)
    may_be_over = len(whole) * _MOST_BYTES_PER_CHARACTER > _LIMIT_BYTES
    if may_be_over and len(whole.encode("utf-8", "surrogatepass")) > _LIMIT_BYTES:
        raise _too_large()
    return parts, messages


def join_prompt(parts: Sequence[str]) -> str | None:
    return "\n\n".join(parts) if parts else None


def _bad_variable(name: str, fault: str) -> ReinsError:
    return ReinsError("BAD_USER_INPUT", f'The variable "{name}" {fault}.')


def _too_large() -> ReinsError:
    return ReinsError(
        "LIMIT_EXCEEDED",
        f"With its variables filled in, the prompt is over the limit of {_LIMIT_MIB} MiB. Pass shorter variables.",
    )
