import asyncio
from collections.abc import Mapping
from typing import Any, Self

from ._connection import Connection, to_json
from ._operations import WATCH_CHANGES
from ._subscriptions import Subscriptions
from .errors import ReinsError

_MOST_WAITING_LENGTH = 2 * 1024 * 1024
"""How much JSON may wait for a slow loop. The log keeps the rest."""


class CommitEvents:
    """The events of one subscription, on a socket of its own, so that a replay holds up no config.

    After the last that it received, it raises why it failed, or just ends if it hung up because too many waited.
    """

    def __init__(self, connection: Connection, variables: Mapping[str, Any]) -> None:
        self._waiting: asyncio.Queue[tuple[dict[str, Any], int] | ReinsError | None] = asyncio.Queue()
        self._waiting_length = 0
        self._subscriptions = Subscriptions(connection)
        self._subscriptions.add(WATCH_CHANGES, variables, self)

    def __aiter__(self) -> Self:
        return self

    async def __anext__(self) -> dict[str, Any]:
        waiting = await self._waiting.get()
        if not isinstance(waiting, tuple):
            raise waiting or StopAsyncIteration
        event, length = waiting
        self._waiting_length -= length
        return event

    def close(self, failure: ReinsError | None = None) -> None:
        self._subscriptions.close()
        self._waiting.put_nowait(failure)

    def on_result(self, data: dict[str, Any]) -> None:
        length = len(to_json(data))
        self._waiting.put_nowait((data["changes"], length))
        self._waiting_length += length
        if self._waiting_length > _MOST_WAITING_LENGTH:
            self.close()

    def on_interrupted(self, error: ReinsError) -> None:
        self.close(error)

    def on_ended(self, error: ReinsError) -> None:
        self.close(error)
