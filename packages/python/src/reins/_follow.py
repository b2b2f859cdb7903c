"""Following the log, on the client's own loop."""

import time
from collections import Counter
from collections.abc import AsyncGenerator, Mapping
from contextlib import closing
from datetime import datetime
from typing import Any

from ._commit_events import CommitEvents
from ._log_reader import LogReader, is_too_large
from ._operations import NEWEST_REVISION, READ_CHANGES
from .commit import Change, Commit, Difference
from .errors import ReinsError

_CHANGES_IN_EVENT = 10
"""Few, since the server holds back an event until the token's budget has room for it."""
_MOST_MISMATCHES = 4


async def follow(reader: LogReader, only: Mapping[str, Any], after: int | None) -> AsyncGenerator[Commit]:
    """Subscribes as often as it takes, each time after the last commit that it gave out."""
    if after is None:
        # Without a revision to go back to, an outage before the first commit would lose those made during it.
        after = (await reader.read(NEWEST_REVISION, {}))["revision"]
    first, failures = _CHANGES_IN_EVENT, 0
    # How often each commit since the last whole one has differed from its event.
    mismatches: Counter[int] = Counter()
    while True:
        subscribed_at = time.monotonic()
        try:
            with closing(CommitEvents(reader.connection, {**only, "after": after, "first": first})) as events:
                async for event in events:
                    commit = await _whole_commit(reader, only, event)
                    if commit is None:
                        raise _count_mismatch(mismatches, event["revision"])
                    mismatches.clear()
                    yield commit
                    after, failures = event["revision"], 0
                    if first == 1 and event["changes"]["pageInfo"]["hasNextPage"]:
                        break
            first = _CHANGES_IN_EVENT
        except ReinsError as error:
            # A quiet log sends nothing to show that the last outage is over, but a subscription that lasted does.
            if time.monotonic() - subscribed_at > 2 * reader.connection.endpoint.timeout:
                failures = 0
            if not is_too_large(error, first):
                await reader.wait_out(error, failures)
                failures += 1
            # An event may have been too large for an answer or for the line, so they stay small until one is cut short.
            first = 1


def _count_mismatch(mismatches: Counter[int], revision: int) -> ReinsError:
    """An outage at first, since a new subscription gives what is left of the commit, or says why it can't."""
    mismatches[revision] += 1
    if mismatches[revision] < _MOST_MISMATCHES:
        return ReinsError("UNAVAILABLE", f"Commit {revision} changed while it was read.")
    return ReinsError(
        "BAD_RESPONSE",
        f"Commit {revision} differed from its event {_MOST_MISMATCHES} times, so it can't be read whole. "
        "List the records again, and follow from there.",
    )


async def _whole_commit(
    reader: LogReader, only: Mapping[str, Any], event: Mapping[str, Any]
) -> Commit | None:
    """Reads the changes that an event had no room for. None if the commit no longer matches the event."""
    revision, page = event["revision"], event["changes"]
    changes = [*map(_to_change, page["nodes"])]
    while page["pageInfo"]["hasNextPage"]:
        variables = {**only, "revision": revision, "after": page["pageInfo"]["endCursor"]}
        commit = (await reader.read(READ_CHANGES, variables))["commit"]
        # An erasure or a restore has come between two pages, and the cursor would skip changes.
        if commit is None or commit["changes"]["totalCount"] != page["totalCount"]:
            return None
        page = commit["changes"]
        changes += map(_to_change, page["nodes"])
    return Commit(
        revision=revision,
        at=datetime.fromisoformat(event["at"]),
        actor=event["actor"],
        actor_id=event["actorId"],
        note=event["note"],
        changes=tuple(changes),
    )


def _to_change(fields: Mapping[str, Any]) -> Change:
    differences = fields.get("differences")
    return Change(
        kind=fields["kind"],
        key=fields["key"],
        action=fields["action"],
        project_key=fields["projectKey"],
        list_key=fields["listKey"],
        task_key=fields["taskKey"],
        blueprint_key=fields["blueprintKey"],
        record=fields["record"],
        differences=None if differences is None else tuple(map(_to_difference, differences)),
    )


def _to_difference(fields: Mapping[str, Any]) -> Difference:
    return Difference(fields["path"], fields["before"], fields["after"], fields["setToNull"])
