"""Text as JavaScript writes it. The server's prompts and hashes are made of that."""

import json
import re
from collections.abc import Iterable, Mapping
from decimal import Decimal

WHITESPACE = "\t\n\v\f\r \xa0\u1680\u2028\u2029\u202f\u205f\u3000\ufeff" + "".join(
    map(chr, range(0x2000, 0x200B))
)
"""What `trim()` removes, which isn't quite what `str.strip()` does."""

_ARRAY_INDEX = re.compile(r"0|[1-9][0-9]{0,9}")
_NOT_AN_INDEX = 2**32 - 1


def to_string(value: str | float | bool) -> str:
    """`String(value)`. The base types' own methods keep the name of an enum's member out."""
    if isinstance(value, str):
        return str.__str__(value)
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, int):
        return int.__repr__(value)
    if value == 0:
        return "0"
    shortest = Decimal(float.__repr__(value))
    if 1e-6 <= abs(value) < 1e21:
        return f"{shortest:f}".removesuffix(".0")
    return f"{shortest:e}"


def stringify(value: object, *, sort_keys: bool = False) -> str:
    """`JSON.stringify(value)`."""
    if isinstance(value, Mapping):
        names = sorted(in_order(value) if sort_keys else value, key=_place_in_object)
        members = (f"{stringify(name)}:{stringify(value[name], sort_keys=sort_keys)}" for name in names)
        return "{" + ",".join(members) + "}"
    if isinstance(value, list | tuple):
        return "[" + ",".join(stringify(item, sort_keys=sort_keys) for item in value) + "]"
    if isinstance(value, float):
        return to_string(value)
    return json.dumps(value, ensure_ascii=False)


def in_order(texts: Iterable[str]) -> list[str]:
    """`sort()`, which compares UTF-16 units."""
    return sorted(texts, key=lambda text: text.encode("utf-16-be", "surrogatepass"))


def _place_in_object(name: str) -> int:
    """An object lists the keys that are array indices first, in ascending order."""
    return min(int(name), _NOT_AN_INDEX) if _ARRAY_INDEX.fullmatch(name) else _NOT_AN_INDEX
