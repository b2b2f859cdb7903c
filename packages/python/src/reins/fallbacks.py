from collections.abc import Awaitable, Callable
from dataclasses import replace
from itertools import pairwise
from typing import TypeAlias, TypeVar

from ._answering_model import trying
from ._connection import logger
from .config import Config
from .errors import ReinsError

S = TypeVar("S")
T = TypeVar("T")

OnFallback: TypeAlias = Callable[[Exception, str, str], object]


def _log_failure(error: Exception, model: str, next_model: str) -> None:
    logger.warning('The model "%s" failed, so "%s" is tried. %r', model, next_model, error)


def with_fallbacks(
    config: Config[S], call: Callable[[Config[S]], T], *, on_fallback: OnFallback = _log_failure
) -> T:
    """Calls with the model, and then with each fallback until one succeeds. If all fail, the last error is raised.

    A run counts an answer's usage for the model that gave it.

    Args:
        call: Gets the config with that `model`, and no `fallback_models`.
        on_fallback: Hears the error, the model that failed and the next one. It stops the tries by raising.
    """

    def attempt(model: str) -> T:
        with trying(model) as tried:
            return tried.answered(call(_with_model(config, model)))

    models = _models(config)
    for model, next_model in pairwise(models):
        try:
            return attempt(model)
        except ReinsError:
            # An adapter's refusal would be the same with any model.
            raise
        except Exception as error:
            on_fallback(error, model, next_model)
    return attempt(models[-1])


async def with_fallbacks_async(
    config: Config[S], call: Callable[[Config[S]], Awaitable[T]], *, on_fallback: OnFallback = _log_failure
) -> T:
    """`with_fallbacks` for a call that is awaited."""

    async def attempt(model: str) -> T:
        with trying(model) as tried:
            return tried.answered(await call(_with_model(config, model)))

    models = _models(config)
    for model, next_model in pairwise(models):
        try:
            return await attempt(model)
        except ReinsError:
            raise
        except Exception as error:
            on_fallback(error, model, next_model)
    return await attempt(models[-1])


def _models(config: Config[S]) -> list[str]:
    config.check()
    models = [model for model in dict.fromkeys([config.model, *config.fallback_models]) if model]
    if not models:
        raise ReinsError(
            "NO_MODEL", "There is no model to call. Set one on the agent, a profile or an override."
        )
    return models


def _with_model(config: Config[S], model: str) -> Config[S]:
    return replace(config, model=model, fallback_models=[])
