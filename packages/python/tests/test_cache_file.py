import asyncio
import json
import os
import pickle
import socket
import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest
from kit import REPOSITORY, eventually, refused
from pydantic import BaseModel, SecretStr

from reins import AsyncClient, ReinsError, define_agent, openai_options


@pytest.fixture
def file(tmp_path):
    return tmp_path / "cache" / "reins.json"


def saved_scopes(file):
    return [entry["scope"] for entry in json.loads(file.read_bytes())["configs"]]


def test_workers_answer_10000_chats_through_a_stopped_server_and_so_do_those_started_meanwhile(
    server, connect, options, project, key, file
):
    agent = define_agent(key=key, name="Support", model="sonnet", prompt="Help {name}.", variables=["name"])

    def check(config, number):
        assert config.stale
        assert openai_options(config, "Hello")["messages"][0]["content"] == f"Help customer {number}."
        return config.hash

    def chat(worker):
        configs = (
            worker.config(project=project, variables={"name": f"customer {it}"}) for it in range(10_000)
        )
        return {check(config, number) for number, config in enumerate(configs)}

    async def chat_async(worker):
        variables = ({"name": f"customer {it}"} for it in range(10_000))
        return {
            check(await worker.config(project=project, variables=it), number)
            for number, it in enumerate(variables)
        }

    async def scene():
        async with AsyncClient(**options) as early, AsyncClient(**options, cache_file=file) as late:
            worker, async_worker = connect(cache_file=file).register(agent), await early.register(agent)
            worker.config(project=project)
            await async_worker.config(project=project)
            eventually(lambda: file.exists() and saved_scopes(file))

            server.stop()
            try:
                eventually(lambda: worker.config(project=project).stale)
                late_worker, late_async_worker = (
                    connect(cache_file=file).register(agent),
                    await late.register(agent),
                )
                hashes = chat(worker)
                assert len(hashes) == 10_000
                assert (
                    chat(late_worker)
                    == await chat_async(async_worker)
                    == await chat_async(late_async_worker)
                    == hashes
                )
            finally:
                server.start()
            server.write("setProjectOverride", project=project, instructions="Be brief.")
            eventually(lambda: late_worker.config(project=project).instructions == "Be brief.")
            assert not late_worker.config(project=project).stale

    asyncio.run(scene())


def test_a_worker_that_started_from_the_file_registers_when_the_server_is_back(
    server, connect, network, key, file, errors
):
    agent = define_agent(key=key, name="Support", prompt="Old.")
    with connect(url=network.url, cache_file=file) as client:
        version = client.register(agent).version
    connect().register(define_agent(key=key, name="Support", prompt="New."))

    network.cut()
    assert connect(url=network.url, cache_file=file).register(agent, make_current=True).version == version
    assert "starts from the cache file" in str(errors[0])
    network.down = False

    eventually(lambda: connect().config(blueprint=key).system_prompt == "Old.")


def test_the_file_holds_no_secret_and_settings_that_need_one_wait_for_the_server(
    server, connect, network, project, key, file
):
    class Settings(BaseModel):
        articles: int = 5
        search_key: SecretStr | None = None

    agent = define_agent(key=key, name="Support", prompt="Help.", settings=Settings)
    with connect(url=network.url, cache_file=file) as client:
        worker = client.register(agent)
        server.write("saveProfile", project=project, blueprint=key, values={"set": {"search_key": "sk-123"}})
        config = worker.config(project=project, variables={"name": "Ada"})
        assert config.settings.search_key
        assert "search_key=" not in repr(vars(config))
        assert b"sk-123" not in pickle.dumps(config)
        assert pickle.loads(pickle.dumps(config)) == config
        worker.config()

    assert not any(text in file.read_text("utf-8") for text in ("sk-123", server.token, "Ada"))
    assert file.stat().st_mode & 0o777 == 0o600
    assert list(file.parent.iterdir()) == [file]

    network.cut()
    worker = connect(url=network.url, cache_file=file).register(agent)
    assert worker.config().settings == Settings()
    assert worker.config(project=project).system_prompt == "Help."
    with refused("UNAVAILABLE", "holds no secrets"):
        _ = worker.config(project=project).settings


def test_the_server_is_asked_first_and_a_rejected_token_gets_nothing(server, connect, project, file):
    with connect(cache_file=file) as client:
        client.config(project=project)
    server.write("setProjectOverride", project=project, model="later")

    config = connect(cache_file=file).config(project=project)
    assert (config.model, config.stale) == ("later", False)
    with refused("UNAUTHENTICATED"):
        connect(cache_file=file, token="wrong").config(project=project)


def test_a_token_that_is_rejected_after_an_outage_no_longer_gets_the_files_answer(
    connect, network, project, file
):
    with connect(url=network.url, cache_file=file) as client:
        client.config(project=project)
    network.cut()
    client = connect(url=network.url, cache_file=file, token="revoked")
    assert client.config(project=project).stale
    network.down = False

    def is_refused():
        try:
            client.config(project=project)
        except ReinsError as error:
            return error.code == "UNAUTHENTICATED"

    eventually(is_refused)


def test_an_entry_from_a_clock_that_was_ahead_gives_way(server, connect, project, file):
    with connect(cache_file=file) as client:
        client.config(project=project)
    file.write_bytes(file.read_bytes().replace(b'"savedAt":"2', b'"savedAt":"3'))
    server.write("setProjectOverride", project=project, model="later")
    with connect(cache_file=file) as client:
        client.config(project=project)
    assert json.loads(file.read_bytes())["configs"][0]["config"]["model"] == "later"


def test_clients_that_share_a_file_keep_each_others_configs_past_a_dead_ones_lock(connect, project, file):
    lock = file.with_name(f"{file.name}.lock")
    lock.mkdir(parents=True)
    os.utime(lock, (0, 0))
    tasks = [f"t{number}" for number in range(4)]

    def serve(task):
        with connect(cache_file=file) as client:
            client.config(project=project, task=task)

    serve(tasks[0])
    with ThreadPoolExecutor() as pool:
        list(pool.map(serve, tasks[1:]))

    assert sorted(scope["task"] for scope in saved_scopes(file)) == tasks


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda text: text[:-20], "is damaged"),
        (lambda text: b"\xff\x00\xfe", "is damaged"),
        (lambda text: b"[" * 100_000, "is damaged"),
        (lambda text: b'{"name": "my-app"}', "something other than a cache"),
        (lambda text: text.replace(b'"promptParts"', b'"parts"'), "is damaged"),
        (
            lambda text: text.replace(b'"enabled":true', b'"enabled":"yes"'),
            "is damaged at /configs/0/config/enabled",
        ),
        (
            lambda text: text.replace(b'"reinsCache":1', b'"reinsCache":2'),
            "has format 2",
        ),
        (lambda text: text.replace(b"/graphql", b"/other/graphql"), "is for http"),
    ],
)
def test_a_bad_file_is_reported_and_neither_used_nor_changed(
    connect, network, project, file, errors, damage, message
):
    with connect(url=network.url, cache_file=file) as client:
        client.config(project=project)
    file.write_bytes(damaged := damage(file.read_bytes()))

    with connect(url=network.url, cache_file=file) as client:
        assert not client.config(project=project).stale
    assert [(error.code, message in str(error), str(file) in str(error)) for error in errors] == [
        ("BAD_CACHE_FILE", True, True)
    ]
    assert file.read_bytes() == damaged

    network.cut()
    with refused("UNAVAILABLE", message):
        connect(url=network.url, cache_file=file).config(project=project)


def test_a_file_that_cannot_be_written_is_reported_once_and_stops_no_read(connect, project, tmp_path, errors):
    (tmp_path / "reins.json.lock").touch()
    os.utime(tmp_path / "reins.json.lock", (0, 0))
    with connect(cache_file=tmp_path / "reins.json") as client:
        assert not any(client.config(project=project, task=task).stale for task in ("t1", "t2"))
    assert ["can't be written" in str(error) for error in errors] == [True]


def test_a_silent_server_holds_up_a_start_only_briefly(connect, network, key, file, monkeypatch):
    agent = define_agent(key=key, name="Support", prompt="Help.")
    with connect(url=network.url, cache_file=file) as client:
        client.register(agent).config()

    monkeypatch.setattr("reins._endpoint._PATIENCE_SECONDS", 0.1)
    with socket.create_server(("127.0.0.1", 0)) as silent:
        network.far_port = silent.getsockname()[1]
        with connect(url=network.url, cache_file=file, timeout=3600) as client:
            config = client.register(agent).config()
    assert (config.system_prompt, config.stale) == ("Help.", True)


def test_a_refused_scope_stays_out_although_the_file_cannot_be_written(
    server, connect, network, project, file, errors
):
    with connect(url=network.url, cache_file=file) as client:
        client.config(project=project)
    lock = file.with_name(f"{file.name}.lock")
    lock.touch()
    os.utime(lock, (0, 0))
    server.write("deleteProject", key=project)
    client = connect(url=network.url, cache_file=file)
    with refused("NOT_FOUND"):
        client.config(project=project)
    eventually(lambda: errors)

    network.cut()
    with refused("UNAVAILABLE"):
        client.config(project=project)


def test_a_scope_that_the_server_has_refused_does_not_come_back_in_an_outage(
    server, connect, network, project, file
):
    server.write("saveList", project=project, key="inbox")
    with connect(url=network.url, cache_file=file) as client:
        client.config(project=project, list="inbox")
    server.write("deleteList", project=project, key="inbox")
    with connect(url=network.url, cache_file=file) as client, refused("NOT_FOUND"):
        client.config(project=project, list="inbox")

    network.cut()
    with refused("UNAVAILABLE", "doesn't have this scope"):
        connect(url=network.url, cache_file=file).config(project=project, list="inbox")


def test_it_shares_the_file_with_reins_snapshot(server, connect, network, project, key, file, errors):
    with connect(url=network.url, cache_file=file) as client:
        agent = define_agent(key=key, name="Support", prompt="Help {name}.")
        expected = client.register(agent).config(variables={"name": "Ada"}).hash
    command = ["node", REPOSITORY / "packages/cli/bin/reins.js", "snapshot", file, "--add"]
    scopes = ["--worker-url", network.url, "--project", project, "--agent", key]
    subprocess.run([*command, *scopes], env=server.variables(), check=True)

    network.cut()
    client = connect(url=network.url, cache_file=file)
    theirs = client.config(project=project, blueprint=key, variables={"name": "Ada"})
    ours = client.register(agent).config(variables={"name": "Ada"})

    assert [(it.system_prompt, it.hash, it.stale) for it in (theirs, ours)] == [
        ("Help Ada.", expected, True)
    ] * 2
    assert {error.code for error in errors} == {"UNAVAILABLE"}
