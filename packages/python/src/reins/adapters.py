"""A config as the arguments of a provider's SDK. Neither SDK is imported."""

import warnings
from collections.abc import Iterable, Mapping
from copy import deepcopy
from typing import Any

from ._connection import given
from ._tool_rules import may_use
from .config import Config
from .errors import ReinsError

_OPENAI_SPELLINGS = {
    "temperature": "temperature",
    "top_p": "top_p",
    "max_output_tokens": "max_completion_tokens",
    "stop_sequences": "stop",
    "seed": "seed",
    "presence_penalty": "presence_penalty",
    "frequency_penalty": "frequency_penalty",
    "reasoning_effort": "reasoning_effort",
}
# Anthropic's SDK has taken no temperature, top_p or top_k since its version 1.0.
_ANTHROPIC_SPELLINGS = {"max_output_tokens": "max_tokens", "stop_sequences": "stop_sequences"}
_CLAUDE_EFFORTS = ("low", "medium", "high", "xhigh", "max")


class ReinsWarning(UserWarning):
    """Something is set for an agent, and the adapter's target has no place for it."""


def openai_options(
    config: Config[Any],
    turns: str | Iterable[object],
    *,
    tools: Iterable[Mapping[str, Any]] = (),
    strict: bool | None = None,
    own_hooks: bool = False,
) -> dict[str, Any]:
    """The arguments for `chat.completions.create()` of OpenAI's SDK, which many other providers take too.

    Args:
        turns: The user's text, or your messages. They come after the agent's own.
        tools: Every tool that you have. Only those that the agent may use are passed on.
        strict: Has OpenAI hold the answer to `output_schema`, which must then fit its strict mode.
        own_hooks: Says that you add the hooks that the agent's file relies on.
    """
    call = _Call(config, "OpenAI", own_hooks)
    system = [{"role": "system", "content": config.system_prompt}] if config.system_prompt else []
    call.add(
        messages=system + _conversation(config, turns),
        tools=[it for it in tools if may_use(config, it.get(it["type"], {}).get("name", it["type"]))] or None,
        **call.take_parameters(_OPENAI_SPELLINGS),
    )
    if config.output_schema is not None:
        schema = given({"name": "answer", "schema": deepcopy(config.output_schema), "strict": strict})
        call.add(response_format={"type": "json_schema", "json_schema": schema})
    older_spellings = {"max_tokens"} if "max_completion_tokens" in call.arguments else set()
    reserved = {"tools", "functions", "web_search_options", "stream", *older_spellings}
    call.add(extra_body=call.take_provider_options("openai", reserved) or None)
    return call.finish()


def anthropic_options(
    config: Config[Any],
    turns: str | Iterable[object],
    *,
    tools: Iterable[Mapping[str, Any]] = (),
    default_max_tokens: int | None = None,
    own_hooks: bool = False,
) -> dict[str, Any]:
    """The arguments for `messages.create()` and `messages.stream()` of Anthropic's SDK.

    Args:
        turns: The user's text, or your messages. They come after the agent's own.
        tools: Every tool that you have. Only those that the agent may use are passed on.
        default_max_tokens: Anthropic requires `max_tokens`. This is used where nobody has set `max_output_tokens`.
        own_hooks: Says that you add the hooks that the agent's file relies on.
    """
    call = _Call(config, "Anthropic", own_hooks)
    has_effort = config.parameters.get("reasoning_effort") in _CLAUDE_EFFORTS
    output = call.take_parameters({"reasoning_effort": "effort"} if has_effort else {})
    if config.output_schema is not None:
        output["format"] = {"type": "json_schema", "schema": deepcopy(config.output_schema)}
    call.add(
        system=config.system_prompt or None,
        messages=_conversation(config, turns),
        tools=[it for it in tools if may_use(config, it.get("name") or it["type"])] or None,
        output_config=output or None,
        **call.take_parameters(_ANTHROPIC_SPELLINGS),
    )
    own = call.take_provider_options("anthropic", reserved={"system", "tools", "mcp_servers", "stream"})
    max_tokens = call.arguments.get("max_tokens") or own.pop("max_tokens", default_max_tokens)
    if max_tokens is None:
        raise ReinsError(
            "NO_MAX_TOKENS",
            "Anthropic needs max_tokens. Set the parameter max_output_tokens, or give the adapter default_max_tokens.",
        )
    call.add(max_tokens=max_tokens, extra_body=own or None)
    return call.finish()


class _Call:
    """Arguments in the making, and what of the config they don't hold yet."""

    def __init__(self, config: Config[Any], target: str, own_hooks: bool) -> None:
        config.check()
        self._subject = f'agent "{config.agent.blueprint_key}"' if config.agent else "this config"
        if config.needs_hooks and not own_hooks:
            raise ReinsError(
                "HOOKS_NEEDED",
                f"The {self._subject} relies on a PreToolUse hook, and Reins never passes hooks on. "
                "Add the hook yourself, and say so with own_hooks=True.",
            )
        if not config.model:
            raise ReinsError(
                "NO_MODEL", f"{target} needs a model. Set one on the agent, a profile or an override."
            )
        self.arguments: dict[str, Any] = {"model": config.model}
        self._config = config
        self._target = target
        # Copies, since an SDK may change what it is given.
        self._parameters: dict[str, Any] = deepcopy(dict(config.parameters))
        self._providers: dict[str, dict[str, Any]] = self._parameters.pop("provider_options", {})
        self._refused_options: list[str] = []

    def add(self, **arguments: object) -> None:
        self.arguments |= given(arguments)

    def take_parameters(self, spellings: Mapping[str, str]) -> dict[str, Any]:
        return given({spelling: self._parameters.pop(name, None) for name, spelling in spellings.items()})

    def take_provider_options(self, provider: str, reserved: set[str]) -> dict[str, Any]:
        """An option replaces no argument, or whoever may edit parameters could get round a lock on the model."""
        options = self._providers.pop(provider, {})
        taken = reserved | self.arguments.keys()
        self._refused_options = [f"provider_options.{provider}.{name}" for name in options if name in taken]
        return {name: value for name, value in options.items() if name not in taken}

    def finish(self) -> dict[str, Any]:
        lacking = [
            *self._parameters,
            *self._refused_options,
            *(f"provider_options.{it}" for it in self._providers),
        ]
        advice = ""
        if self._config.fallback_models:
            lacking.append("fallback_models")
            advice = " To try the fallback models, call through with_fallbacks()."
        if self._config.prompt_hidden:
            lacking.append("the prompt")
            advice += " To read the prompt, use a token without hidePrompts."
        if lacking:
            message = f"Not passed on to {self._target}, of {self._subject}: {', '.join(lacking)}.{advice}"
            warnings.warn(message, ReinsWarning, stacklevel=3)
        return self.arguments


def _conversation(config: Config[Any], turns: str | Iterable[object]) -> list[Any]:
    if isinstance(turns, Mapping):
        raise TypeError("turns must be the user's text or a list of messages. Put one message in a list.")
    own_turns = [{"role": "user", "content": turns}] if isinstance(turns, str) else turns
    return [*map(dict, config.messages), *own_turns]
