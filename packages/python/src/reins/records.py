import asyncio
from collections.abc import AsyncIterator, Iterator, Mapping, Sequence
from concurrent.futures import Future
from dataclasses import dataclass
from typing import Any

from ._connection import Connection
from ._log_reader import LogReader
from ._operations import LIST_RECORDS
from ._reader import as_key


@dataclass(frozen=True)
class StoredRecord:
    kind: str
    key: str
    """Opaque. With `kind`, it names the record for as long as that lives."""
    project_key: str | None
    """None for a global record."""
    record: Mapping[str, Any]
    """Its fields, with the API's names."""


@dataclass(frozen=True)
class _Page:
    revision: int
    records: Sequence[StoredRecord]
    next_cursor: str | None


class RecordPages:
    """Reads the pages of one listing, for any thread."""

    def __init__(
        self, connection: Connection, project: str | None, kinds: Sequence[str] | None, as_of: int | None
    ) -> None:
        self._reader = LogReader(connection)
        self._variables = {"project": as_key(project), "kinds": kinds, "asOf": as_of}

    def read(self, after: str | None) -> _Page:
        page = self._submit(after)
        try:
            return page.result()
        finally:
            # After Ctrl-C, nobody waits for the outage to end.
            page.cancel()

    async def read_async(self, after: str | None) -> _Page:
        return await asyncio.wrap_future(self._submit(after))

    def _submit(self, after: str | None) -> Future[_Page]:
        return self._reader.connection.submit(self._read(after))

    async def _read(self, after: str | None) -> _Page:
        page = (await self._reader.read(LIST_RECORDS, self._variables | {"after": after}))["records"]
        records = [
            StoredRecord(it["kind"], it["key"], it["projectKey"], it["record"]) for it in page["nodes"]
        ]
        info = page["pageInfo"]
        return _Page(page["revision"], records, info["endCursor"] if info["hasNextPage"] else None)


class _BaseRecords:
    revision: int
    """Pass it to `changes` as `after`."""

    def __init__(self, pages: RecordPages, first_page: _Page) -> None:
        self.revision = first_page.revision
        self._pages = pages
        self._first_page = first_page


class Records(_BaseRecords):
    """The records at one revision, which are read page by page as a loop takes them."""

    def __iter__(self) -> Iterator[StoredRecord]:
        page = self._first_page
        yield from page.records
        while page.next_cursor:
            page = self._pages.read(page.next_cursor)
            yield from page.records


class AsyncRecords(_BaseRecords):
    """`Records` for `async for`."""

    async def __aiter__(self) -> AsyncIterator[StoredRecord]:
        page = self._first_page
        while True:
            for record in page.records:
                yield record
            if not page.next_cursor:
                return
            page = await self._pages.read_async(page.next_cursor)
