import asyncio
import random
import time
from collections.abc import Awaitable, Callable
from typing import TypeVar

from .errors import ReinsError

T = TypeVar("T")

_FIRST_DELAY = 0.1
_LONGEST_DELAY = 5.0
_BRIEFLY = 3.0
"""Long enough for a dropped connection, and short enough for someone who mistyped the URL."""


async def retry(attempt: Callable[[], Awaitable[T]], seconds: float = _BRIEFLY) -> T:
    """Tries again while the server is unavailable."""
    give_up_at = time.monotonic() + seconds
    failures = 0
    while True:
        try:
            return await attempt()
        except ReinsError as error:
            # One retry is made in any case: an attempt that timed out may well have been stored.
            if error.code != "UNAVAILABLE" or (failures > 0 and time.monotonic() >= give_up_at):
                raise
        await asyncio.sleep(min(backoff(failures), max(give_up_at - time.monotonic(), 0)))
        failures += 1


def backoff(failures: int) -> float:
    """Partly random, so that workers don't all come back to a restarted server at once."""
    return min(_FIRST_DELAY * 2.0 ** min(failures, 10), _LONGEST_DELAY) * random.uniform(0.5, 1)
