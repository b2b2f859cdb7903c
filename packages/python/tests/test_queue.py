"""Runs that are recorded afterwards, on their way to the server."""

import asyncio
import json
import threading
from contextlib import ExitStack

import pytest
from kit import PATIENCE, eventually, refused

from reins import AsyncClient, Client, QueueStatus

NOTHING_LOST = QueueStatus(0, 0, {})


@pytest.fixture
def record(project):
    def record(client, subjects, **scope):
        for subject in subjects:
            with client.record_run(**{"project": project, "subject": subject} | scope):
                pass

    return record


@pytest.fixture
def stored(server, project):
    return lambda: sorted(run["subject"] for run in server.runs(project, "subject"))


def test_runs_go_on_while_the_server_is_stopped_and_are_stored_once_it_is_back(
    server, connect, project, record, errors, tmp_path
):
    server.write("setProjectOverride", project=project, model="haiku")
    with connect(cache_file=tmp_path / "cache.json") as writer:
        writer.config(project=project)
    client = connect()
    client.config(project=project)

    server.stop()
    try:
        restarted = connect(cache_file=tmp_path / "cache.json")
        record(client, ["memory"], idempotency_key="m")
        eventually(lambda: client.flush(0.01) and any("Runs wait in the queue" in str(it) for it in errors))
        assert client.queue_status() == QueueStatus(1, 0, {})
        client.score_run({"helpful": 1}, project=project, idempotency_key="m")
        record(restarted, ["file"])
    finally:
        server.start()

    server.write("setProjectOverride", project=project, model="opus")
    assert client.flush() == restarted.flush() == NOTHING_LOST
    assert server.runs(project, "subject model scores { value }") == [
        {"subject": "file", "model": "haiku", "scores": []},
        {"subject": "memory", "model": "haiku", "scores": [{"value": 1}]},
    ]


def test_the_runs_of_many_threads_are_sent_unasked_and_once(server, connect, network, project, record):
    client = connect(url=network.url)
    network.lose_answers_to = b"RecordRuns("
    threads = [threading.Thread(target=record, args=(client, range(130))) for _ in range(4)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    eventually(lambda: client.queue_status() == NOTHING_LOST)
    counted = server.query("query ($project: ID) { runs(project: $project) { totalCount } }", project=project)
    assert (network.answers_to_lose, counted["runs"]["totalCount"]) == (0, 520)


def test_a_run_that_is_refused_or_too_large_is_dropped_and_the_others_are_stored(
    server, client, project, record, stored, key, errors
):
    with client.record_run(project=project, subject=key):
        server.write("eraseSubject", subject=key)
        record(client, ["a"])
        record(client, ["huge"], variables={"text": "x" * 5_000_000})
        record(client, ["b"], metadata={"log": "\0"})
    record(client, ["c"])
    assert client.flush() == QueueStatus(0, 2, {"LIMIT_EXCEEDED": 1, "ERASED": 1})
    assert stored() == ["a", "b", "c"]
    assert any(str(it).startswith("1 run was dropped.") and "erased" in str(it) for it in errors)


def test_the_runs_that_a_quota_has_no_room_for_are_dropped_together(
    server, connect, project, record, stored, errors
):
    server.write("saveProject", key=project, quotaMb=1)
    token = server.write("createToken", "secret", name=project, role="RUNNER", projects=[project])["secret"]
    client = connect(token=token)
    client.config(project=project)
    # The queue's lock keeps the first run from being sent before the others are there.
    with client.record_run(project=project, subject="small"), client._core._recorder.queue.runs.lock:
        record(client, "abc", variables={"text": "x" * 1_100_000})
    assert (client.flush(), stored()) == (QueueStatus(0, 3, {"LIMIT_EXCEEDED": 3}), ["small"])
    assert [str(it)[:20] for it in errors] == ["3 runs were dropped."]


def error_with(code):
    return 200, json.dumps({"errors": [{"message": "No.", "extensions": {"code": code}}]})


@pytest.mark.parametrize(
    ("answer", "code"),
    [((413, "Too large"), "LIMIT_EXCEEDED"), (error_with("INTERNAL_SERVER_ERROR"), "INTERNAL_SERVER_ERROR")],
)
def test_a_batch_that_fails_as_a_whole_is_split_until_the_run_at_fault_is_found(
    connect, network, record, stored, monkeypatch, answer, code
):
    monkeypatch.setattr("reins._retry._FIRST_DELAY", 0.001)
    client = connect(url=network.url)
    network.intercept = lambda data: b"poison" in data and answer
    record(client, ["a", "b", "poison", "c", "d"])
    assert (client.flush(), stored()) == (QueueStatus(0, 1, {code: 1}), ["a", "b", "c", "d"])


def test_a_proxys_page_and_a_rejected_token_are_waited_out_and_a_score_follows_its_run(
    server, connect, network, project, record
):
    client, answers = connect(url=network.url), [(404, "No such service"), error_with("UNAUTHENTICATED")]

    def intercept(data):
        if b"RecordRuns(" not in data:
            return None
        client.score_run({"tries_left": len(answers)}, project=project, idempotency_key="k")
        return answers and answers.pop()

    network.intercept = intercept
    record(client, ["a"], idempotency_key="k")
    assert (client.flush(), server.runs(project, "scores { value }")) == (
        NOTHING_LOST,
        [{"scores": [{"value": 0}]}],
    )


def test_the_write_rate_is_waited_out_and_costs_no_run_its_batch_its_results_or_a_score(
    server, connect, network, project, record
):
    client, unrefused, batches = connect(url=network.url), ["recordRuns", "finishRun", "scoreRun"], []

    def intercept(data):
        if b"recordRuns(" in data:
            batches.append(data.count(b"startedAt"))
        if not unrefused or f"{unrefused[0]}(".encode() not in data:
            return None
        problem = {"severity": "ERROR", "code": "LIMIT_EXCEEDED", "message": "Not so fast.", "path": None}
        wait = {"retryAfter": 1} if b"retryAfter" in data else {}
        return 200, json.dumps({"data": {unrefused.pop(0): {"errors": [problem | wait]}}})

    network.intercept = intercept
    # The queue's lock keeps the first run from being sent before the others are there.
    with ExitStack() as held:
        with client.record_run(project=project):
            held.enter_context(client._core._recorder.queue.runs.lock)
        record(client, "abc")
    assert (client.flush(), batches) == (NOTHING_LOST, [4, 4])

    with client.run(project=project) as run:
        run.add_usage({"input_tokens": 7, "output_tokens": 1})
    client.score_run({"helpful": 1}, id=run.id)
    results = {"usage": [{"inputTokens": 7}], "scores": [{"value": 1}]}
    assert results in server.runs(project, "usage { inputTokens } scores { value }")
    assert unrefused == []


@pytest.mark.parametrize("bound", [{"queue_size": 2}, {"queue_bytes": 5000}])
def test_runs_that_do_not_fit_are_dropped(connect, network, project, record, stored, errors, bound):
    client = connect(url=network.url, **bound)
    client.config(project=project)
    network.cut()
    record(client, "abcde", title="x" * 1800)
    network.down = False
    assert client.flush() == QueueStatus(0, 3, {"QUEUE_FULL": 3})
    assert sum(int(str(it).split()[0]) for it in errors if it.code == "QUEUE_FULL") == 3
    record(client, "f", title="x" * 1800)
    client.close()
    assert stored() == ["a", "b", "f"]


def test_a_bound_that_cannot_work_is_refused_at_once():
    with refused("BAD_USER_INPUT", "queue_size must be"):
        Client(queue_size=0)


def test_closing_cancels_an_async_block_and_sends_its_run(server, options, project):
    async def scene():
        client = AsyncClient(**options)
        with refused("CLOSED"):
            async with client.record_run(project=project):
                closed = asyncio.create_task(client.aclose())
                await asyncio.sleep(PATIENCE)
        await closed

    asyncio.run(scene())
    assert server.runs(project, "status") == [{"status": "CANCELLED"}]


def test_closing_gives_up_on_a_server_that_stays_away(connect, network, project, record, errors, monkeypatch):
    monkeypatch.setattr("reins._core._CLOSING_GRACE_SECONDS", 0.1)
    client = connect(url=network.url)
    with client.record_run(project=project):
        network.cut()
        record(client, "ab")
        client.close()
    assert client.flush() == QueueStatus(0, 3, {"CLOSED": 3})
    assert [str(it)[:19] for it in errors if it.code == "CLOSED"] == [
        "2 runs were dropped",
        "1 run was dropped. ",
    ]


def test_the_exit_sends_the_runs_of_each_process_once(python, project, stored):
    program = """
import multiprocessing, os, warnings
from reins import Client
warnings.filterwarnings("ignore", ".*multi-threaded.*fork")
client = Client()
def record(subject):
    with client.record_run(project=os.environ["PROJECT"], subject=subject):
        pass
record("parent")
child = multiprocessing.get_context("fork").Process(target=record, args=["child"])
child.start()
child.join()
record("last")
"""
    python(program, PROJECT=project)
    assert stored() == ["child", "last", "parent"]
