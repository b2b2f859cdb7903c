"""Subscriptions over the graphql-ws protocol."""

import asyncio
import itertools
import json
import logging
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Never, Protocol

from websockets import ConnectionClosed, Subprotocol
from websockets.asyncio.client import ClientConnection, connect

from ._connection import Connection, to_json
from ._retry import backoff
from .errors import ReinsError, explained, is_outage

_PROTOCOL = Subprotocol("graphql-transport-ws")
_FORBIDDEN = 4403
_CLOSING_SECONDS = 0.25
"""A closing handshake with a silent server would otherwise hold up the process's exit."""

# At DEBUG, websockets logs each frame, and those hold the token and secrets.
_socket_logger = logging.getLogger("reins.socket")
_socket_logger.setLevel(logging.INFO)


class Listener(Protocol):
    def on_result(self, data: dict[str, Any]) -> None: ...

    def on_interrupted(self, error: ReinsError) -> None:
        """Results have stopped for now. The subscription will be made again."""

    def on_ended(self, error: ReinsError) -> None:
        """The server refused or ended the subscription for good."""


@dataclass(eq=False)
class Subscription:
    payload: Mapping[str, Any]
    listener: Listener
    failures: int = 0
    id: str | None = None
    """Of the attempt that is going on."""
    next_attempt: asyncio.TimerHandle | None = None


class Subscriptions:
    """Keeps subscriptions going on one socket, through any number of outages. Only the loop's thread uses it."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._all: set[Subscription] = set()
        self._by_id: dict[str, Subscription] = {}
        self._ids = map(str, itertools.count())
        self._outbox: asyncio.Queue[str] | None = None
        """There is one while the socket is ready."""
        self._task: asyncio.Task[None] | None = None
        self._hurry = asyncio.Event()
        self._failures = 0
        self._reported_code: str | None = None
        self.outage: ReinsError | None = None
        """Why the last socket was lost, until another is ready."""

    def add(self, document: str, variables: Mapping[str, Any], listener: Listener) -> Subscription:
        subscription = Subscription({"query": document, "variables": variables}, listener)
        self._all.add(subscription)
        if self._outbox:
            self._start(subscription)
        elif not self._task or self._task.done():
            self._task = self._connection.spawn(self._stay_connected())
        return subscription

    def remove(self, subscription: Subscription) -> None:
        self._all.discard(subscription)
        self._stop(subscription)

    def restart(self, subscription: Subscription) -> None:
        """Has the server send its current result again."""
        if subscription.id is not None:
            self._stop(subscription)
            self._start(subscription)

    def close(self) -> None:
        """Drops every subscription, and the socket."""
        for subscription in list(self._all):
            self.remove(subscription)
        if self._task:
            self._task.cancel()
            self._task = None

    def hurry(self) -> None:
        """Cuts the wait for the next connection short, for a caller who is waiting."""
        self._hurry.set()

    async def _stay_connected(self) -> None:
        while self._all:
            self.outage = error = await self._use_socket()
            for subscription in list(self._all):
                self._stop(subscription)
                subscription.listener.on_interrupted(error)
            if not self._all:
                break
            self._report_once(error)
            self._hurry.clear()
            with suppress(TimeoutError):
                async with asyncio.timeout(backoff(self._failures)):
                    await self._hurry.wait()
            self._failures += 1
        self.outage = None

    async def _use_socket(self) -> ReinsError:
        """Returns why the socket was lost."""
        endpoint = self._connection.endpoint
        try:
            async with (
                asyncio.timeout(endpoint.timeout) as greeting,
                connect(
                    endpoint.url.replace("http", "ws", 1),
                    subprotocols=[_PROTOCOL],
                    ssl=self._connection.tls if endpoint.url.startswith("https:") else None,
                    open_timeout=None,
                    ping_interval=endpoint.timeout,
                    ping_timeout=endpoint.timeout,
                    close_timeout=_CLOSING_SECONDS,
                    max_size=None,
                    logger=_socket_logger,
                ) as socket,
            ):
                await socket.send(to_json({"type": "connection_init", "payload": endpoint.credentials}))
                while json.loads(await socket.recv())["type"] != "connection_ack":
                    pass
                greeting.reschedule(None)
                await self._converse(socket)
        except TimeoutError:
            return endpoint.timed_out()
        except ConnectionClosed as closed:
            is_forbidden = closed.rcvd is not None and closed.rcvd.code == _FORBIDDEN
            return (
                endpoint.token_rejected() if is_forbidden else endpoint.unreachable("the connection closed")
            )
        except Exception as cause:
            # Whatever a network or a proxy comes up with, the next socket may work.
            return endpoint.unreachable(cause)

    async def _converse(self, socket: ClientConnection) -> Never:
        self.outage = None
        self._outbox = asyncio.Queue()
        sending = self._connection.spawn(_send_all(self._outbox, socket))
        try:
            for subscription in self._all:
                self._start(subscription)
            while True:
                self._receive(json.loads(await socket.recv()))
        finally:
            self._outbox = None
            sending.cancel()

    def _receive(self, message: dict[str, Any]) -> None:
        endpoint = self._connection.endpoint
        subscription = self._by_id.get(message.get("id", ""))
        match message:
            case {"type": "ping"}:
                self._send(type="pong")
            case _ if subscription is None:
                pass
            case {"type": "error", "payload": errors} | {"payload": {"errors": [_, *_] as errors}}:
                self._fail(subscription, endpoint.failure(errors))
            case {"type": "next", "payload": {"data": data}}:
                self._failures = subscription.failures = 0
                self._reported_code = None
                subscription.listener.on_result(data)
            case {"type": "complete"}:
                self._fail(subscription, endpoint.unreachable("it ended the subscription"))

    def _start(self, subscription: Subscription) -> None:
        subscription.id = next(self._ids)
        self._by_id[subscription.id] = subscription
        self._send(type="subscribe", id=subscription.id, payload=subscription.payload)

    def _stop(self, subscription: Subscription) -> None:
        if subscription.next_attempt:
            subscription.next_attempt.cancel()
        if subscription.id is not None:
            del self._by_id[subscription.id]
            self._send(type="complete", id=subscription.id)
        subscription.id = subscription.next_attempt = None

    def _fail(self, subscription: Subscription, error: ReinsError) -> None:
        self._stop(subscription)
        if not is_outage(error):
            self._all.discard(subscription)
            subscription.listener.on_ended(error)
            return
        delay = backoff(subscription.failures)
        subscription.failures += 1
        subscription.next_attempt = asyncio.get_running_loop().call_later(delay, self._start, subscription)
        subscription.listener.on_interrupted(error)
        if subscription in self._all:
            self._report_once(error)

    def _send(self, **message: object) -> None:
        if self._outbox:
            self._outbox.put_nowait(to_json(message))

    def _report_once(self, error: ReinsError) -> None:
        if error.code != self._reported_code:
            self._reported_code = error.code
            self._connection.report(explained("Configs are stale until Reins answers again.", error))


async def _send_all(outbox: asyncio.Queue[str], socket: ClientConnection) -> None:
    # The receiving side hears of a closed socket too.
    with suppress(ConnectionClosed):
        while True:
            await socket.send(await outbox.get())
