import asyncio
import json
import logging
import threading
from collections.abc import Callable, Coroutine, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, TypeVar

import httpx

from ._endpoint import Endpoint
from .errors import ReinsError, client_closed, raise_if_refused, to_problems

T = TypeVar("T")

logger = logging.getLogger("reins")


class Connection:
    """One client's event loop in one process. It has its own thread, and does all of the client's I/O.

    So the sync and the async client share one implementation, and a caller who blocks loses no lease.
    """

    def __init__(self, endpoint: Endpoint, on_error: Callable[[ReinsError], object]) -> None:
        self.endpoint = endpoint
        self._on_error = on_error
        self.tls = httpx.create_ssl_context()
        # The deadline is `post`'s own, since those of httpx are for each step of a request.
        self._http = httpx.AsyncClient(headers=endpoint.credentials, timeout=None, verify=self.tls)
        self._loop = asyncio.new_event_loop()
        self._loop.set_default_executor(_LastingExecutor(thread_name_prefix="reins"))
        self._tasks: set[asyncio.Task[Any]] = set()
        self._ending = asyncio.Event()
        self._is_open = True
        self._lock = threading.RLock()
        self._thread = threading.Thread(target=self._serve, name="reins", daemon=True)
        self._thread.start()

    def submit(self, work: Coroutine[Any, Any, T]) -> Future[T]:
        """Runs `work` on the loop, for any thread. Work that `end` cuts short fails with `CLOSED`."""
        with self._lock:
            if self._is_open:
                return asyncio.run_coroutine_threadsafe(self._until_ended(work), self._loop)
        work.close()
        raise client_closed()

    def spawn(self, work: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
        """Starts a task from the loop's own thread. The loop itself holds a task only weakly."""
        task = self._loop.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    def is_own_thread(self) -> bool:
        return threading.current_thread() is self._thread

    def end(self) -> None:
        """Cancels all work, and waits for the thread."""
        with self._lock:
            if self._is_open:
                self._is_open = False
                self._loop.call_soon_threadsafe(self._ending.set)
        self._thread.join()

    def report(self, error: ReinsError) -> None:
        """Tells of a failure that no call can raise. Apart from the caller, so that a listener stops nothing."""
        if not self.call_soon(lambda: self._on_error(error)):
            try:
                self._on_error(error)
            except Exception:
                logger.exception("on_error failed.")

    def call_soon(self, callback: Callable[[], object]) -> bool:
        """For any thread. False once the loop has been told to end."""
        with self._lock:
            if self._is_open:
                self._loop.call_soon_threadsafe(callback)
            return self._is_open

    async def post(self, document: str, variables: Mapping[str, Any] | None = None) -> dict[str, Any]:
        """Sends an operation once, and returns its data."""
        endpoint = self.endpoint
        body = to_json({"query": document, "variables": variables})
        try:
            async with asyncio.timeout(endpoint.timeout):
                headers = {"content-type": "application/json"}
                response = await self._http.post(endpoint.url, content=body, headers=headers)
        except TimeoutError:
            raise endpoint.timed_out() from None
        except (httpx.RequestError, OSError) as cause:
            raise endpoint.unreachable(cause) from cause

        match _parse(response.content):
            case {"errors": [{"message": str()}, *_] as errors}:
                raise endpoint.failure(list(errors))
            case {"data": dict(data)}:
                return data
        status = response.status_code
        # This is how a proxy answers while the server behind it is away.
        if status >= 500 or status == 429:
            raise endpoint.unreachable(f"the answer had status {status}")
        if status == 413:
            message = f"The request is too large for a proxy at {endpoint.url}. Raise its limit."
            raise ReinsError("LIMIT_EXCEEDED", message)
        raise ReinsError(
            "BAD_RESPONSE",
            f"{endpoint.url} answered with status {status} and no GraphQL result. Check that it is Reins's URL.",
        )

    async def mutate(self, document: str, fields: Mapping[str, Any]) -> dict[str, Any]:
        """Sends a mutation with `fields` as its input, and returns its payload. Raises if it was refused."""
        payload: dict[str, Any]
        [payload] = (await self.post(document, {"input": given(fields)})).values()
        errors = payload["errors"]
        if errors and errors[0].get("retryAfter") is not None:
            raise ReinsError("UNAVAILABLE", errors[0]["message"], to_problems(errors))
        raise_if_refused(to_problems(errors))
        return payload

    async def _until_ended(self, work: Coroutine[Any, Any, T]) -> T:
        try:
            return await self.spawn(work)
        except asyncio.CancelledError:
            if self._is_open:
                raise
            raise client_closed() from None

    def _serve(self) -> None:
        try:
            self._loop.run_until_complete(self._wait_for_end())
            self._loop.run_until_complete(self._loop.shutdown_asyncgens())
        finally:
            self._loop.close()

    async def _wait_for_end(self) -> None:
        await self._ending.wait()
        while others := asyncio.all_tasks() - {asyncio.current_task()}:
            for task in self._tasks:
                task.cancel()
            await asyncio.wait(others, timeout=0.1)
        await self._http.aclose()


class _LastingExecutor(ThreadPoolExecutor):
    """Python stops its pools when the main thread ends, but other threads and `atexit` still need lookups and saves."""

    def submit(self, work: Callable[..., T], /, *args: Any, **kwargs: Any) -> Future[T]:
        try:
            return super().submit(work, *args, **kwargs)
        except RuntimeError:
            done: Future[T] = Future()
            done.set_result(work(*args, **kwargs))
            return done


def given(fields: Mapping[str, T | None]) -> dict[str, T]:
    return {name: value for name, value in fields.items() if value is not None}


def to_json(value: object) -> str:
    return json.dumps(value, allow_nan=False, separators=(",", ":"))


def _parse(body: bytes) -> object:
    try:
        return json.loads(body)
    except ValueError:
        return None
