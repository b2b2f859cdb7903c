"""Forks, threads and the interpreter's exit, each in a program of its own."""

import json

PRELUDE = """
import os, sys, threading, time, warnings
from reins import Client, define_agent
warnings.filterwarnings("ignore", ".*multi-threaded.*fork")
project, key = os.environ["PROJECT"], os.environ["KEY"]

def sees_a_push(model):
    with Client() as editor:
        editor.request(
            "mutation ($input: SetProjectOverrideInput!) { setProjectOverride(input: $input) { revision } }",
            {"input": {"project": project, "model": model}},
        )
    while worker.config(project=project).model != model:
        time.sleep(0.01)
    print(model, worker.config(project=project).stale, flush=True)
"""


def test_a_forked_child_gets_its_own_pushes_and_leaves_the_parents_socket_and_run_alone(
    python, server, project, key
):
    program = """
worker = Client().register(define_agent(key=key, name="Support"))
worker.config(project=project)
with worker.run(project=project, title="Parent") as run:
    if os.fork() == 0:
        sees_a_push("child")
        with worker.run(project=project, title="Child"):
            pass
        sys.exit(3)
    print(os.waitstatus_to_exitcode(os.wait()[1]), flush=True)
sees_a_push("parent")
"""
    assert python(PRELUDE + program, PROJECT=project, KEY=key) == "child False\n3\nparent False\n"
    assert [run["status"] for run in server.runs(project)] == ["SUCCEEDED", "SUCCEEDED"]


def test_a_forked_child_takes_over_the_heartbeats(python, project, key):
    program = """
client = Client()
worker = client.register(define_agent(key=key, name="Support"), ttl_seconds=1)
def wait_until(client, online):
    while client.request("query ($key: ID!) { blueprint(key: $key) { online } }", {"key": key})["blueprint"]["online"] != online:
        time.sleep(0.05)
if os.fork() == 0:
    wait_until(Client(), online=False)
    wait_until(client, online=True)
    print("online again")
else:
    client.close()
    os.wait()
"""
    assert python(PRELUDE + program, PROJECT=project, KEY=key) == "online again\n"


def test_a_thread_outlasts_the_main_one_and_the_exit_saves_the_cache_file(
    python, server, project, key, tmp_path
):
    program = """
client = Client(cache_file="cache.json")
def work():
    threading.main_thread().join()
    for task in ("t1", "t2"):
        client.config(project=project, task=task)
client.request("{ revision }")
threading.Thread(target=work).start()
"""
    # A name, since Python looks one up in a pool that it stops with the main thread.
    python(
        PRELUDE + program, PROJECT=project, KEY=key, REINS_URL=server.url.replace("127.0.0.1", "localhost")
    )

    saved = json.loads((tmp_path / "cache.json").read_bytes())["configs"]
    assert sorted(entry["scope"]["task"] for entry in saved) == ["t1", "t2"]
