import asyncio
import json
import subprocess

import pytest
from kit import REPOSITORY, eventually, refused
from pydantic import BaseModel, SecretStr

from reins import AsyncClient, TrialAssignment, define_agent

SUBJECTS = [f"Kundin-{number}-ü" for number in range(24)]
ADA = {"name": "Ada"}
READ = """query ($project: ID, $task: ID, $subject: String, $variables: JSONObject) {
  effectiveConfig(project: $project, task: $task, subject: $subject, variables: $variables) {
    hash trial { proposal arm }
  }
}"""


@pytest.fixture
def proposal(server, project):
    server.write("setProjectOverride", project=project, instructions="Help {name}.")
    return server.write("saveProposal", "proposal { number }", project=project, title="A change")["proposal"][
        "number"
    ]


@pytest.fixture
def served(server, project):
    """The server's own hash and arm."""

    def read(**scope):
        config = server.query(READ, project=project, **scope)["effectiveConfig"]
        return config["hash"], config["trial"] and TrialAssignment(**config["trial"])

    return read


@pytest.fixture
def start_trial(server, project, proposal, served):
    """Tries a change of the project's override at 50%, and gives a subject of the control and one of the trial."""

    def start(**override):
        if override:
            server.write("setProjectOverride", project=project, proposal=proposal, **override)
        server.write("setTrial", proposal=proposal, percent=50)
        return [
            next(it for it in SUBJECTS if served(subject=it)[1].arm == arm) for arm in ("CONTROL", "TRIAL")
        ]

    return start


def test_each_subject_and_task_gets_the_servers_answer_and_a_new_subject_sends_nothing(
    connect, network, project, served, start_trial
):
    start_trial(instructions="Delight {name}.")
    client = connect(url=network.url, cache_size=1)
    client.config(project=project)
    writes = network.writes

    def check(**scope):
        config = client.config(project=project, **scope)
        assert (config.hash, config.trial) == served(**scope)

    for subject in [None, *SUBJECTS[:8]]:
        check(subject=subject)
        check(subject=subject, variables=ADA)
    assert network.writes == writes
    for task in SUBJECTS[:6]:
        check(task=task)


def test_a_subject_stays_in_as_the_percent_goes_up_and_until_the_trial_stops(
    server, client, project, proposal, served, start_trial
):
    def in_trial():
        configs = {it: client.config(project=project, subject=it) for it in SUBJECTS}
        return {it for it, config in configs.items() if config.instructions == "Delight {name}."}

    start_trial(instructions="Delight {name}.")
    few = in_trial()
    server.write("setTrial", proposal=proposal, percent=90)
    more = {it for it in SUBJECTS if served(subject=it)[1].arm == "TRIAL"}
    eventually(lambda: in_trial() == more)
    assert set() < few < more

    server.write("stopTrial", proposal=proposal)
    eventually(lambda: in_trial() == set())
    assert client.config(project=project, subject=SUBJECTS[0]).trial is None


@pytest.mark.parametrize("subject", ["", "a\nb", "\ud83d"])
def test_a_read_refuses_a_subject_that_a_run_would_be_refused_for(client, subject):
    with refused("BAD_USER_INPUT", '^"subject" '):
        client.config(subject=subject)


@pytest.mark.parametrize("kind", ["run", "record_run"])
def test_a_run_is_stored_in_the_arm_that_its_block_got(
    server, options, client, project, start_trial, errors, kind
):
    control, tried = start_trial(instructions="Delight {name}.")
    had = []
    for unit in [{}, {"subject": control}, {"subject": tried, "task": "t1"}, {"task": "t2"}, {"subject": 17}]:
        with getattr(client, kind)(project=project, variables=ADA, **unit) as run:
            had.append(run.config)
    client.flush()

    async def run_async():
        async with (
            AsyncClient(**options) as other,
            getattr(other, kind)(project=project, subject=tried, variables=ADA) as run,
        ):
            had.append(run.config)

    asyncio.run(run_async())

    stored = server.runs(project, "subject proposal arm config { hash }")[::-1]
    assert [(it["config"]["hash"], TrialAssignment(it["proposal"], it["arm"])) for it in stored] == [
        (it.hash, it.trial) for it in had
    ]
    assert [it["subject"] for it in stored] == [None, control, tried, None, "17", tried]
    assert [had[index].trial.arm for index in (0, 1, 2, 5)] == [None, "CONTROL", "TRIAL", "TRIAL"]
    assert errors == []


def test_a_run_that_its_arm_refuses_is_recorded_as_failed(server, client, project, key, start_trial):
    server.write("registerBlueprint", key=key, name=key, prompt="{order}", variables=["order"])
    _, tried = start_trial(agent={"blueprint": key})

    with refused("MISSING_VARIABLE"), client.record_run(project=project, subject=tried, idempotency_key="m1"):
        pytest.fail("The block ran.")
    with client.record_run(project=project, subject=tried, idempotency_key="m1", variables={"order": 7}):
        pass

    client.flush()
    assert sorted((it["status"], it["arm"]) for it in server.runs(project, "status arm")) == [
        ("FAILED", "TRIAL"),
        ("SUCCEEDED", "TRIAL"),
    ]


def test_the_server_fills_a_hidden_prompt_in_each_arm(server, connect, project, key, served, start_trial):
    server.write("registerBlueprint", key=key, name=key, prompt="Greet {name}.")
    server.write("setProjectOverride", project=project, agent={"blueprint": key})
    client = connect(
        token=server.write("createToken", "secret", name=key, role="RUNNER", hidePrompts=True)["secret"]
    )

    for subject in start_trial(model="haiku"):
        config = client.config(project=project, subject=subject, variables=ADA)
        assert config.prompt_hidden
        assert (config.hash, config.trial) == served(subject=subject, variables=ADA)


def test_each_arm_has_its_secret_and_the_file_has_no_secret_or_subject(
    server, connect, network, project, proposal, key, start_trial, tmp_path
):
    class Settings(BaseModel):
        api_key: SecretStr

    file = tmp_path / "reins.json"
    agent = define_agent(key=key, name="Support", settings=Settings)
    with connect(url=network.url, cache_file=file) as client:
        worker = client.register(agent)
        profile = {"project": project, "blueprint": key}
        server.write("setProjectOverride", project=project, agent={"blueprint": key})
        server.write("saveProfile", **profile, values={"set": {"api_key": "live-secret"}})
        server.write("saveProfile", **profile, proposal=proposal, values={"set": {"api_key": "tried-secret"}})
        subjects = start_trial()
        configs = [worker.config(project=project, subject=it) for it in subjects]
        assert [it.settings.api_key.get_secret_value() for it in configs] == ["live-secret", "tried-secret"]

    text = file.read_text("utf-8")
    assert len(json.loads(text)["configs"]) == 1
    assert "Kundin" not in text
    assert "-secret" not in text

    network.cut()
    worker = connect(url=network.url, cache_file=file).register(agent)
    saved = [worker.config(project=project, subject=it) for it in subjects]
    assert [(it.hash, it.trial, it.stale) for it in saved] == [(it.hash, it.trial, True) for it in configs]


def test_it_serves_a_trial_from_reins_snapshot_until_it_hears_of_the_end(
    server, connect, network, project, proposal, start_trial, tmp_path
):
    control, tried = start_trial(instructions="Delight {name}.")
    file = tmp_path / "reins.json"
    command = [
        "node",
        REPOSITORY / "packages/cli/bin/reins.js",
        "snapshot",
        file,
        "--worker-url",
        network.url,
    ]
    subprocess.run([*command, "--project", project], env=server.variables(), check=True)

    network.cut()
    with connect(url=network.url, cache_file=file) as client:
        assert client.config(project=project, subject=control, variables=ADA).instructions == "Help Ada."
        with client.record_run(project=project, subject=tried, variables=ADA) as run:
            assert run.config.instructions == "Delight Ada."
        server.write("stopTrial", proposal=proposal)
        network.down = False
        eventually(lambda: client.config(project=project, subject=tried).trial is None)

    assert server.runs(project, "subject arm") == [{"subject": tried, "arm": "TRIAL"}]
    assert "Delight" not in file.read_text("utf-8")
