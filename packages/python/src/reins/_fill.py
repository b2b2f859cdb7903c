"""The rule for `{name}` placeholders. `packages/prompt/cases.json` keeps it the same as the server's."""

import math
import re
from collections.abc import Mapping, Sequence
from typing import TypeAlias

from ._javascript import WHITESPACE, stringify, to_string
from .errors import ReinsError, pointer

Variables: TypeAlias = Mapping[str, str | int | float | bool]

_PLACEHOLDER = re.compile(r"\{\{([^{}]+)\}\}|(?<!\$)\{([^{}]+)\}")
_SURROGATE = re.compile("[\ud800-\udfff]")
_LONGEST_QUOTE = 200
_LIMIT_MIB = 2
_LIMIT_BYTES = _LIMIT_MIB * 1024 * 1024
_MOST_BYTES_PER_CHARACTER = 4
_LARGEST_EXACT_NUMBER = 2**53 - 1


def to_texts(variables: Variables) -> dict[str, str]:
    """What each variable is written as. Refuses the values that the server refuses."""
    for name, value in variables.items():
        if complaint := complaint_about(name):
            raise ReinsError("BAD_USER_INPUT", f'"variables" {complaint}')
        if complaint := complaint_about(value):
            path = pointer("variables", name)[1:]
            shown = path if len(path) <= _LONGEST_QUOTE else f"{path[:_LONGEST_QUOTE]}…"
            raise ReinsError("BAD_USER_INPUT", f"{stringify(shown)} {complaint}")
    return {to_string(name): to_string(value) for name, value in variables.items()}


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


def complaint_about(value: object) -> str | None:
    if isinstance(value, str):
        if "\0" in value:
            return "contains U+0000 (a null character). Remove it."
        if not value.isascii() and _SURROGATE.search(value):
            return "contains half of a surrogate pair, as when an emoji is cut in two. Remove it."
    elif not (isinstance(value, int) or (isinstance(value, float) and math.isfinite(value))):
        return "must be a string, a number or a boolean."
    # Above 2^53 JSON rounds a number, but a short one such as 6.02e23 is as meant.
    elif abs(value) > _LARGEST_EXACT_NUMBER and not re.match(r"-?[\d.]{1,12}e", to_string(value)):
        return "is a number with too many digits to be kept exactly. Write it as text, in quotes."
    return None


def _too_large() -> ReinsError:
    return ReinsError(
        "LIMIT_EXCEEDED",
        f"With its variables filled in, the prompt is over the limit of {_LIMIT_MIB} MiB. Pass shorter variables.",
    )
