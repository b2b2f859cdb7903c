"""The parts of a model call that a definition and a config share."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, TypedDict


class Message(TypedDict):
    """A turn that comes after the system prompt and before the caller's own."""

    role: Literal["user", "assistant"]
    content: str


class Parameters(TypedDict, total=False):
    """What a model is called with. Only what somebody set is there."""

    temperature: float
    top_p: float
    top_k: int
    max_output_tokens: int
    stop_sequences: Sequence[str]
    seed: int
    presence_penalty: float
    frequency_penalty: float
    reasoning_effort: Literal["none", "minimal", "low", "medium", "high", "xhigh", "max"]
    max_turns: int
    provider_options: Mapping[str, Mapping[str, Any]]
    """Any other option, by provider and then in that provider's own spelling."""
