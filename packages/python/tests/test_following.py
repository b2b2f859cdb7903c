import asyncio
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from kit import PATIENCE, REPOSITORY, eventually, refused

from reins import AsyncClient, Difference

LARGE_TEXT = "a" * 250_000


@pytest.fixture
def pool():
    pool = ThreadPoolExecutor()
    yield pool
    pool.shutdown(wait=False)


def newest(server):
    return server.query("{ revision }")["revision"]


def sync_tasks(server, project, keys):
    tasks = [{"key": str(key)} for key in keys]
    server.write("syncBoard", project=project, lists=[], tasks=tasks, prune=True)


def tasks_of(commit):
    return sorted(change.task_key for change in commit.changes)


def copy_of(records):
    return {(it.kind, it.key): it.record for it in records}


def sockets(network):
    return sum(link.is_websocket for link in list(network.links))


def test_a_listing_and_the_whole_commits_after_it_give_what_a_later_one_does(server, client, project):
    sync_tasks(server, project, range(620))
    records = client.records(project=project, kinds=["TASK"])
    sync_tasks(server, project, [0, "new"])

    copy = copy_of(records)
    assert len(copy) == 620
    commit = next(client.changes(project=project, kinds=["TASK"], after=records.revision))
    assert len(commit.changes) == 620
    left = {name: record for name, record in (copy | copy_of(commit.changes)).items() if record}
    assert left == copy_of(client.records(project=project, kinds=["TASK"]))
    assert copy == copy_of(client.records(project=project, kinds=["TASK"], as_of=records.revision))


def test_outages_lose_and_repeat_nothing_also_before_the_first_commit(
    server, connect, network, project, errors, pool
):
    commits = connect(url=network.url).changes(project=project)
    first = pool.submit(next, commits)
    eventually(lambda: sockets(network))
    network.cut()
    server.write("saveTask", project=project, key="a")
    assert eventually(lambda: errors)[0].code == "UNAVAILABLE"
    network.down = False
    assert tasks_of(first.result(PATIENCE)) == ["a"]

    network.cut()
    sync_tasks(server, project, "abc")
    server.write("saveTask", project=project, key="d")
    network.lose_answers_to = b"ReadChanges"
    network.down = False
    assert [tasks_of(next(commits)), tasks_of(next(commits))] == [["b", "c"], ["d"]]


def test_a_commit_that_is_erased_between_two_pages_is_skipped(server, connect, network, project):
    commits = connect(url=network.url).changes(project=project, kinds=["TASK"], after=newest(server))
    sync_tasks(server, project, range(101))
    erasures = [lambda: server.write("eraseProject", key=project, confirm=project)]

    def intercept(data):
        if b"ReadChanges" in data and erasures:
            erasures.pop()()

    network.intercept = intercept
    assert [change.action for change in next(commits).changes] == ["DELETED"] * 101


def test_a_commit_that_keeps_differing_from_its_event_is_raised(server, connect, network, project):
    after = newest(server)
    sync_tasks(server, project, range(11))
    network.intercept = lambda data: (200, '{"data":{"commit":null}}') if b"ReadChanges" in data else None
    with refused("BAD_RESPONSE", f"Commit {after + 1} differed from its event 4 times"):
        next(connect(url=network.url).changes(project=project, after=after))


def test_a_silent_socket_is_replaced(server, connect, network, project):
    commits = connect(url=network.url, timeout=0.3).changes(project=project, after=newest(server))
    server.write("saveTask", project=project, key="a")
    next(commits)
    network.hold_pushes()
    server.write("saveTask", project=project, key="b")
    assert tasks_of(next(commits)) == ["b"]


def test_a_slow_loop_makes_the_client_hang_up_and_then_gets_the_rest(
    server, connect, network, project, errors
):
    commits = connect(url=network.url).changes(project=project, after=newest(server))
    revisions = [
        server.write("setProjectOverride", "revision", project=project, instructions=f"{n}{LARGE_TEXT}")[
            "revision"
        ]
        for n in range(12)
    ]
    taken = [next(commits)]
    eventually(lambda: not sockets(network))
    taken += [next(commits) for _ in revisions[1:]]
    assert [it.revision for it in taken] == revisions
    assert errors == []


def test_pages_get_smaller_until_a_proxy_lets_them_through_and_a_429_is_waited_out(
    server, connect, network, project
):
    sync_tasks(server, project, range(40))
    busy = [(429, "")]

    def intercept(data):
        if first := re.search(rb'"first":(\d+)', data):
            too_large = '{"errors":[{"message":"Too large.","extensions":{"code":"LIMIT_EXCEEDED"}}]}'
            return busy.pop() if busy else (200, too_large) if int(first[1]) > 10 else None
        return None

    network.intercept = intercept
    assert len(copy_of(connect(url=network.url).records(project=project, kinds=["TASK"]))) == 40


def test_break_closes_the_socket(server, connect, network, project):
    after = newest(server)
    server.write("saveTask", project=project, key="a")
    for _ in connect(url=network.url).changes(project=project, after=after):
        assert sockets(network) == 1
        break
    eventually(lambda: not sockets(network))


@pytest.mark.parametrize("closed", ["changes", "client"])
def test_closing_from_another_thread_ends_the_loop_quietly(connect, network, project, pool, closed):
    client = connect(url=network.url)
    commits = client.changes(project=project)
    loop = pool.submit(list, commits)
    eventually(lambda: sockets(network))
    (commits if closed == "changes" else client).close()
    assert loop.result(PATIENCE) == []
    eventually(lambda: not sockets(network))


def test_what_waiting_cannot_mend_is_raised(server, connect, client, project):
    made = server.write("createToken", "secret token { id }", name=project, role="VIEWER")
    revoked = connect(token=made["secret"]).changes(project=project, after=newest(server))
    deleted = client.changes(project=project, after=newest(server))
    server.write("saveTask", project=project, key="a")
    assert next(revoked) == next(deleted)

    server.write("revokeToken", id=made["token"]["id"])
    with refused("UNAUTHENTICATED"):
        next(revoked)
    server.write("deleteProject", key=project, force=True)
    assert {change.record for change in next(deleted).changes} == {None}
    with refused("NOT_FOUND"):
        next(deleted)
    with refused("UNKNOWN_REVISION"):
        next(client.changes(after=10**9))
    with pytest.raises(TypeError, match='no "projekt"'):
        client.changes(projekt=project)


def test_the_async_client_loses_no_commit_to_a_timeout(server, options, project):
    sync_tasks(server, project, range(501))

    async def scene():
        async with AsyncClient(**options) as client:
            records = await client.records(project=project, kinds=["TASK"])
            assert len([it async for it in records]) == 501
            commits = client.changes(project=project, after=records.revision, differences=True)
            with pytest.raises(TimeoutError):
                await asyncio.wait_for(anext(commits), 0.01)
            await asyncio.to_thread(
                server.write, "setProjectOverride", project=project, model="opus", note="Why"
            )
            async for commit in commits:
                assert commit.note == "Why"
                assert commit.changes[0].differences == (Difference("/model", None, "opus", None),)
                commits.close()

    asyncio.run(scene())


def test_the_program_of_the_manual_keeps_a_copy(server, client, project, pool):
    [program] = re.findall(
        r"(?ms)^```python\n(.*?)^```$", (REPOSITORY / "docs/guides/following.md").read_text("utf-8")
    )
    command = [sys.executable, "-c", program.replace('"shop"', repr(project))]
    with subprocess.Popen(command, env=server.variables(), stdout=subprocess.PIPE, text=True) as child:
        try:
            line = pool.submit(child.stdout.readline)
            # Nothing shows when it has listed, so the board goes on changing until it prints a commit.
            eventually(lambda: sync_tasks(server, project, [newest(server)]) or line.done())
            count, revision = map(int, re.findall(r"\d+", line.result()))
            assert count == len(copy_of(client.records(project=project, as_of=revision)))
        finally:
            child.kill()
