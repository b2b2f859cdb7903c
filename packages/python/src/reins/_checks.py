"""The server's rules, for what reaches it only when it is too late to tell the caller."""

import math
import re
from collections.abc import Mapping
from typing import SupportsFloat

from ._fill import complaint_about
from ._javascript import WHITESPACE
from .errors import ReinsError

LONGEST_KEY = 200
CONTROL = re.compile("[\0-\x1f\x7f-\x9f]")

_LONGEST_NAME = 4096
_MOST_SCORES = 100


def check_name(text: object, what: str, longest: int = _LONGEST_NAME) -> str:
    """For a title or a model. `what` starts the error's message."""
    if not isinstance(text, str):
        raise bad_input(f"{what} must be a string.")
    if len(text) > longest:
        raise ReinsError("LIMIT_EXCEEDED", f"{what} is over the limit of {longest} characters.")
    if complaint := complaint_about(text):
        raise bad_input(f"{what} {complaint}")
    return text


def check_key(text: object, what: str) -> str:
    """For a subject, a trace id, an idempotency key or a score's name."""
    key = check_name(text, what, LONGEST_KEY)
    if not key.strip(WHITESPACE):
        raise bad_input(f"{what} can't be blank.")
    if CONTROL.search(key):
        raise bad_input(f"{what} can't contain a control character, such as a line break.")
    return key


def finite(value: object) -> float | None:
    """Also takes a `Decimal`, and NumPy's numbers."""
    return float(value) if isinstance(value, SupportsFloat) and math.isfinite(value) else None


def merge_scores(earlier: Mapping[str, float], given: object) -> dict[str, float]:
    """A later score replaces one of the same name."""
    if not isinstance(given, Mapping):
        raise bad_input('Scores must be a mapping, such as {"helpful": 1}.')
    scores = dict(earlier)
    for name, score in given.items():
        check_key(name, "A score's name")
        if (value := finite(score)) is None:
            raise bad_input(f'The score "{name}" must be a finite number.')
        scores[name] = value
    if len(scores) > _MOST_SCORES:
        raise ReinsError("LIMIT_EXCEEDED", f"A run can have {_MOST_SCORES} scores at most.")
    return scores


def score_inputs(scores: Mapping[str, float]) -> list[dict[str, object]]:
    return [{"name": name, "value": value} for name, value in scores.items()]


def bad_input(message: str) -> ReinsError:
    return ReinsError("BAD_USER_INPUT", message)
