"""Usage from the answers of OpenAI's and Anthropic's SDKs. Neither is imported."""

from numbers import Integral
from typing import Any

from ._answering_model import field, model_finder
from ._checks import bad_input, check_name, finite
from ._connection import given
from .config import Config
from .errors import ReinsError

_MOST_TOKENS = 2**31 - 1
"""GraphQL's largest `Int`."""
_MOST_DOLLARS = 1_000_000_000
_MOST_ENTRIES = 100
_COUNTS = ("inputTokens", "cachedInputTokens", "outputTokens")


class UsageTally:
    """A run's usage, added up for each model, so that any number of calls stays within the server's limit."""

    def __init__(self, config: Config[Any]) -> None:
        self.entries: list[dict[str, Any]] = []
        self._model_of = model_finder(config)

    def add(self, answer: object, model: str | None, cost: float | None) -> None:
        """Raises for usage that the server would refuse, and then adds nothing."""
        usage = field(answer, "usage")
        if usage is None:
            # Only the last chunk of OpenAI's stream has usage.
            if field(answer, "object") == "chat.completion.chunk":
                return
            usage, model = answer, model or field(answer, "model")
            cost = field(answer, "cost") if cost is None else cost
        entry = _tokens_of(usage) | _price(model or self._model_of(answer), cost)

        if total := next((it for it in self.entries if _can_join(it, entry)), None):
            total |= {name: total[name] + entry[name] for name in (*_COUNTS, "cost") if name in entry}
        elif len(self.entries) < _MOST_ENTRIES:
            self.entries.append(entry)
        else:
            raise ReinsError("LIMIT_EXCEEDED", f"A run can have usage of {_MOST_ENTRIES} models at most.")


def _tokens_of(usage: object) -> dict[str, Any]:
    if (prompt := field(usage, "prompt_tokens")) is not None:
        cached = field(field(usage, "prompt_tokens_details"), "cached_tokens")
        # An embedding has no completion.
        return _counted(prompt, cached, field(usage, "completion_tokens") or 0)
    tokens, output = field(usage, "input_tokens"), field(usage, "output_tokens")
    if tokens is None:
        raise bad_input(
            "It has no counts of tokens. Pass an SDK's answer, or input_tokens and output_tokens."
        )
    # OpenAI's Responses API shares `input_tokens` with Anthropic's, but counts the cached ones in it.
    if (details := field(usage, "input_tokens_details")) is not None:
        return _counted(tokens, field(details, "cached_tokens"), output)
    # Anthropic counts what was read from its cache, and what was written to it, apart from the input.
    read, written = (
        _count(field(usage, f"cache_{it}_input_tokens") or 0, "cached") for it in ("read", "creation")
    )
    return _counted(
        _count(tokens, "input") + read + written, read or field(usage, "cached_input_tokens"), output
    )


def _counted(tokens: object, cached: object, output: object) -> dict[str, Any]:
    counts = (_count(tokens, "input"), _count(cached or 0, "cached"), _count(output, "output"))
    if counts[1] > counts[0]:
        raise bad_input(
            "It has more cached tokens than input tokens. Count the cached ones in the input too."
        )
    return dict(zip(_COUNTS, counts, strict=True))


def _count(value: object, kind: str) -> int:
    if isinstance(value, Integral) and 0 <= int(value) <= _MOST_TOKENS:
        return int(value)
    raise bad_input(f"Its {kind} tokens must be a whole number from 0 to {_MOST_TOKENS}.")


def _price(model: object, cost: object) -> dict[str, Any]:
    dollars = finite(cost)
    if cost is not None and (dollars is None or not 0 <= dollars <= _MOST_DOLLARS):
        raise bad_input(f"Its cost must be a number of US dollars from 0 to {_MOST_DOLLARS}.")
    return given({"model": check_name(model or "", "Its model").strip() or None, "cost": dollars})


def _can_join(a: dict[str, Any], b: dict[str, Any]) -> bool:
    """Usage with a cost of its own stays apart from usage that the server is to price."""
    is_alike = a.get("model") == b.get("model") and ("cost" in a) == ("cost" in b)
    cost = a.get("cost", 0) + b.get("cost", 0)
    return is_alike and cost <= _MOST_DOLLARS and all(a[name] + b[name] <= _MOST_TOKENS for name in _COUNTS)
