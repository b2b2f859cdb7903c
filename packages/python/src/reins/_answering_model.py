"""How a run learns which of the models that `with_fallbacks` tried gave an answer."""

import re
import weakref
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Any, TypeVar

from .config import Config

T = TypeVar("T")

_DATE = re.compile(r"-\d{4}(-?\d\d-?\d\d)?$")
"""As providers add it to a model's name: `-2024-08-06`, `-20250929` or `-0613`."""


@dataclass(frozen=True)
class _Attempt:
    model: str

    def answered(self, result: T) -> T:
        for answer in (result, getattr(result, "__dict__", {}).get("usage")):
            # A text or a dict takes no weak reference.
            with suppress(TypeError):
                if id(answer) not in _models_by_answer:
                    weakref.finalize(answer, _models_by_answer.pop, id(answer), None)
                _models_by_answer[id(answer)] = self.model
        return result


_attempts: ContextVar[_Attempt | None] = ContextVar("reins_attempt", default=None)
_models_by_answer: dict[int, str] = {}
"""By `id`, since the SDKs' answers can't be hashed."""


@contextmanager
def trying(model: str) -> Iterator[_Attempt]:
    """Usage that is added inside the block, or from what `answered` is given, goes to this model."""
    attempt = _Attempt(model)
    token = _attempts.set(attempt)
    try:
        yield attempt
    finally:
        _attempts.reset(token)


def model_finder(config: Config[Any]) -> Callable[[object], str | None]:
    """For a run that starts now. The function gives the model of an answer, or None if that is the run's own."""
    # A run inside another's call, such as a subagent's, has its own model.
    outer = _attempts.get()
    models = [config.model, *config.fallback_models]

    def find(answer: object) -> str | None:
        attempt = _attempts.get()
        found = _models_by_answer.get(id(answer)) or (
            attempt.model if attempt and attempt is not outer else None
        )
        # The chunks of a stream come after the call has returned, so only their own word is left.
        if not found and isinstance(name := field(answer, "model"), str):
            found = next((it for it in (name, _DATE.sub("", name)) if it in models), None)
        return None if found == config.model else found

    return find


def field(holder: object, name: str) -> Any:
    """Of an SDK's object, or of the same as a mapping."""
    return holder.get(name) if isinstance(holder, Mapping) else getattr(holder, name, None)
