import asyncio
import threading
from collections import Counter

import pytest
from kit import PATIENCE, eventually, refused

from reins import AsyncClient, define_agent


def statuses(server, project):
    return [run["status"] for run in server.runs(project)]


def test_a_run_holds_its_task_and_records_its_config_and_metadata(server, client, project, key):
    worker = client.register(define_agent(key=key, name="Support", prompt="Help {name}.", variables=["name"]))
    scope = {"project": project, "task": "t1", "variables": {"name": "{name} Ada"}}

    with worker.run(**scope, title="Refund", metadata={"queue": "mail"}) as run:
        with refused("TASK_RUNNING"), worker.run(**scope):
            pass
        run.add_metadata({"tokens": 12})

    assert (run.config.system_prompt, run.config.problems) == ("Help {name} Ada.", ())
    [stored] = server.runs(project)
    assert "Refund" in stored.pop("title")
    assert stored == {
        "id": run.id,
        "status": "SUCCEEDED",
        "metadata": {"queue": "mail", "tokens": 12},
        "config": {"hash": run.config.hash},
    }
    with refused("MISSING_VARIABLE"), worker.run(project=project):
        pass


@pytest.mark.parametrize(
    ("error", "status"),
    [
        (ValueError(), "FAILED"),
        (KeyboardInterrupt(), "CANCELLED"),
        (SystemExit(1), "FAILED"),
        (SystemExit(0), "SUCCEEDED"),
    ],
)
def test_an_exception_decides_the_outcome_and_goes_on(server, client, project, error, status):
    with pytest.raises(type(error)) as raised, client.run(project=project):
        raise error
    assert raised.value is error
    assert statuses(server, project) == [status]


def test_an_outcome_can_be_chosen_and_outlasts_refused_metadata(server, client, project, errors):
    with client.run(project=project) as run:
        run.set_outcome("FAILED")
        run.add_metadata({"text": "\0"})
        with pytest.raises(TypeError):
            run.add_metadata({"lock": threading.Lock()})

    assert statuses(server, project) == ["FAILED"]
    assert ["metadata added to run" in str(error) for error in errors] == [True]


def test_the_lease_is_renewed_while_the_callers_event_loop_is_blocked(server, options, project):
    async def scene():
        async with AsyncClient(**options) as client, client.run(project=project, lease_seconds=3) as run:
            assert not run.wait_until_stopped(3.5)

    asyncio.run(scene())
    assert statuses(server, project) == ["SUCCEEDED"]


def test_a_run_is_stopped_when_its_lease_cannot_be_renewed(connect, network, project):
    def work():
        with connect(url=network.url).run(project=project, lease_seconds=1) as run:
            network.cut()
            assert run.wait_until_stopped(PATIENCE)
            network.down = False
            run.raise_if_stopped()

    with refused("LEASE_LOST"):
        work()


def test_an_async_block_is_cancelled_when_somebody_ends_its_run(server, options, project):
    async def scene():
        async with AsyncClient(**options) as client, client.run(project=project, lease_seconds=2) as run:
            server.write("finishRun", id=run.id, outcome="CANCELLED")
            await asyncio.sleep(PATIENCE)

    with refused("LEASE_LOST"):
        asyncio.run(scene())


@pytest.mark.parametrize("is_started", [True, False])
def test_cancelling_a_task_cancels_its_run(server, options, project, is_started):
    async def scene():
        started = asyncio.Event()

        async def work():
            async with client.run(project=project, task="t1"):
                started.set()
                await asyncio.sleep(PATIENCE)

        async with AsyncClient(**options) as client:
            task = asyncio.create_task(work())
            await (started.wait() if is_started else asyncio.sleep(0))
            task.cancel()
            with pytest.raises(asyncio.CancelledError):
                await task
            await asyncio.to_thread(eventually, lambda: statuses(server, project) == ["CANCELLED"])

    asyncio.run(scene())


def test_many_async_runs_go_on_at_once(server, options, project):
    async def scene():
        async def work(number):
            async with client.run(project=project, task=f"t{number}") as run:
                await everyone.wait()
                run.set_outcome("FAILED" if number % 2 else "SUCCEEDED")

        everyone = asyncio.Barrier(6)
        async with AsyncClient(**options) as client:
            await asyncio.gather(*map(work, range(6)))

    asyncio.run(scene())
    assert Counter(statuses(server, project)) == {"FAILED": 3, "SUCCEEDED": 3}


@pytest.mark.parametrize("operation", [b"StartRun", b"FinishRun"])
def test_a_request_whose_answer_is_lost_is_repeated_safely(
    server, connect, network, project, errors, operation
):
    network.lose_answers_to = operation
    with connect(url=network.url).run(project=project, task="t1"):
        pass
    assert (network.answers_to_lose, statuses(server, project), errors) == (0, ["SUCCEEDED"], [])


def test_a_start_that_is_never_answered_leaves_the_task_free(server, connect, network, project):
    network.lose_answers_to, network.answers_to_lose = b"StartRun(", 1000
    with refused("UNAVAILABLE"), connect(url=network.url).run(project=project, task="t1"):
        pass
    assert statuses(server, project) == ["CANCELLED"]


def test_a_key_of_ones_own_joins_a_run_until_it_is_over(client, project):
    scope = {"project": project, "task": "t1", "idempotency_key": "message-1"}
    with client.run(**scope) as first, client.run(**scope) as second:
        assert second.id == first.id
    with refused("RUN_ENDED"), client.run(**scope):
        pass


def test_closing_stops_the_runs_and_waits_for_them(server, client, project):
    closer = threading.Thread(target=client.close)

    def work():
        with client.run(project=project) as run:
            closer.start()
            run.wait_until_stopped(PATIENCE)
            run.raise_if_stopped()

    with refused("CLOSED"):
        work()
    closer.join()
    assert statuses(server, project) == ["CANCELLED"]
