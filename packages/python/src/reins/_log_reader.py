import asyncio
import math
from collections.abc import Mapping
from typing import Any

from ._connection import Connection
from ._retry import backoff
from .errors import ReinsError, explained, is_outage

_LARGEST_PAGE = 500


class LogReader:
    """Asks the server for one listing or one follower, through outages. Only the loop's thread uses it."""

    def __init__(self, connection: Connection) -> None:
        self.connection = connection
        self._page_size = _LARGEST_PAGE

    async def read(self, document: str, variables: Mapping[str, Any]) -> dict[str, Any]:
        """Sends a query with a `first` that works: a page may be too large for an answer, or to arrive in time."""
        failures = 0
        while True:
            first = self._page_size
            try:
                data = await self.connection.post(document, {**variables, "first": first})
            except ReinsError as error:
                self._page_size = math.ceil(first / 4)
                if not is_too_large(error, first):
                    await self.wait_out(error, failures)
                    failures += 1
            else:
                self._page_size = min(math.ceil(first * 1.25), _LARGEST_PAGE)
                return data

    async def wait_out(self, error: ReinsError, earlier_failures: int) -> None:
        """Waits before the next attempt, and reports an outage's first failure. Raises what isn't an outage."""
        if not is_outage(error):
            raise error
        if earlier_failures == 0:
            self.connection.report(explained("Records and changes wait until Reins answers again.", error))
        await asyncio.sleep(backoff(earlier_failures))


def is_too_large(error: ReinsError, first: int) -> bool:
    """Whether a smaller page than `first` may be answered."""
    return first > 1 and error.code == "LIMIT_EXCEEDED"
