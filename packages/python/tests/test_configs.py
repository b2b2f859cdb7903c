import asyncio
import copy
import enum
import json
import pickle
import random
import ssl
import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import asdict
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest
from kit import eventually, refused

from reins import AsyncClient, Client, ReinsError, ReinsWarning, define_agent, openai_options

SET_MODEL = """mutation ($project: ID!, $model: String) {
  setProjectOverride(input: { project: $project, model: $model }) { errors { code } %s }
}"""


def test_new_variables_ask_the_server_nothing(connect, network, key):
    worker = connect(url=network.url).register(define_agent(key=key, name="Support", prompt="Help {name}."))
    worker.config()
    writes = network.writes

    prompts = [worker.config(variables={"name": name}).system_prompt for name in ("Ada", 7, 2.0, True)]

    assert prompts == ["Help Ada.", "Help 7.", "Help 2.", "Help true."]
    assert network.writes == writes


def test_text_hash_and_problems_are_the_servers(server, client, project, key):
    chance = random.Random(15)
    words = [
        "{a}",
        "{{ b }}",
        "${a}",
        "${{b}}",
        "{\\a}",
        "{c}",
        "{",
        "}",
        " ",
        "é😀",
        '"\n',
        f"{{{{> {key}}}}}",
    ]
    server.write("saveSnippet", key=key, text="Policy for {b}.")
    server.write("setProjectOverride", project=project, instructions="Also {a}.")
    worker = client.register(
        define_agent(
            key=key,
            name="Support",
            prompt="{a}{b}" + "".join(chance.choices(words, k=40)),
            messages=[{"role": "user", "content": "".join(chance.choices(words, k=20))}],
            variables=["a", "b"],
            parameters={"temperature": 1.0, "provider_options": {"x": {"b": 1e-7, "10": 1e21, "9": [0.1]}}},
            output_schema={"type": "object", "properties": {"z": {}, "2": {}, "1": {}}},
        )
    )
    document = """query ($project: ID, $key: ID, $variables: JSONObject) {
      effectiveConfig(project: $project, blueprint: $key, variables: $variables) {
        hash templateHash systemPrompt basePrompt instructions messages { content } problems { path }
      }
    }"""

    for _ in range(25):
        values = [*words, False, -0.0, 10**15, chance.random() * 10 ** chance.randint(-9, 15)]
        variables = {name: chance.choice(values) for name in chance.sample("abc", chance.randint(0, 3))}
        config = worker.config(project=project, variables=variables)
        assert server.query(document, project=project, key=key, variables=variables)["effectiveConfig"] == {
            "hash": config.hash,
            "templateHash": config.template_hash,
            "systemPrompt": config.system_prompt,
            "basePrompt": config.base_prompt,
            "instructions": config.instructions,
            "messages": [{"content": it["content"]} for it in config.messages],
            "problems": [{"path": it.path} for it in config.problems],
        }


def test_an_enum_fills_as_its_value(client, key):
    plan = enum.Enum("Plan", {"PRO": "pro"}, type=str).PRO
    seats = enum.IntEnum("Seats", {"FEW": 3}).FEW
    worker = client.register(define_agent(key=key, name="Support", prompt="{plan} {seats}"))
    assert worker.config(variables={"plan": plan, "seats": seats}).system_prompt == "pro 3"


def test_a_snippets_edit_reaches_every_worker_and_a_revert_takes_it_back(server, connect, key):
    server.write("saveSnippet", key=key, text="Refund {name} within 14 days.")
    agents = [define_agent(key=f"{key}-{it}", name=it, prompt=f"{{{{> {key}}}}}") for it in ("chat", "mail")]
    workers = [connect().register(agent) for agent in agents]

    def prompts():
        return {worker.config(variables={"name": "Ada"}).system_prompt for worker in workers}

    assert prompts() == {"Refund Ada within 14 days."}
    revision = server.write("saveSnippet", "revision", key=key, text="Refund {name} within 30 days.")[
        "revision"
    ]
    eventually(lambda: prompts() == {"Refund Ada within 30 days."})
    server.write("revert", revision=revision)
    eventually(lambda: prompts() == {"Refund Ada within 14 days."})


@pytest.mark.parametrize("selected", ["", "revision"])
def test_it_reads_its_own_writes_though_the_pushes_are_late(server, connect, network, project, selected):
    client = connect(url=network.url)
    client.config(project=project)
    network.hold_pushes()

    for model in ("a", "b", "a", "c"):
        client.request(SET_MODEL % selected, {"project": project, "model": model})
        config = client.config(project=project)
        assert (config.model, config.stale) == (model, False)

    network.release_pushes()
    server.write("setProjectOverride", project=project, model="d")
    seen = set()
    eventually(lambda: seen.add(client.config(project=project).model) or "d" in seen)
    assert seen <= {"c", "d"}


def test_the_async_client_reads_its_own_writes_and_gets_pushes(server, options, project):
    async def scene():
        async with AsyncClient(**options) as client:
            for model in "abababab":
                await client.request(SET_MODEL % "", {"project": project, "model": model})
                assert (await client.config(project=project)).model == model
            server.write("setProjectOverride", project=project, model="pushed")
            await asyncio.to_thread(
                eventually, lambda: asyncio.run(client.config(project=project)).model == "pushed"
            )

    asyncio.run(scene())


def test_configs_are_stale_in_an_outage_and_catch_up_after_it(server, connect, network, project, errors):
    client = connect(url=network.url)
    client.config(project=project)

    network.cut()
    eventually(lambda: client.config(project=project).stale)
    with refused("UNAVAILABLE", "can't be reached"):
        client.config(project=project, task="never-read")
    server.write("setProjectOverride", project=project, model="later")
    network.down = False

    eventually(lambda: not client.config(project=project).stale)
    assert client.config(project=project).model == "later"
    assert [error.code for error in errors] == ["UNAVAILABLE"]


def test_a_silent_socket_is_noticed_and_replaced(server, connect, network, project):
    client = connect(url=network.url, timeout=0.5)
    eventually(lambda: attempt(client, project))
    network.hold_pushes()
    server.write("setProjectOverride", project=project, model="later")
    eventually(lambda: client.config(project=project).model == "later")


def attempt(client, project):
    with suppress(ReinsError):
        return client.config(project=project)


def test_many_threads_read_more_scopes_than_the_cache_holds(server, connect, project):
    tasks = [f"t{number}" for number in range(6)]
    for task in tasks:
        server.write("setTaskOverride", project=project, task=task, model=task)
    client = connect(cache_size=2)

    with ThreadPoolExecutor(8) as pool:
        models = list(pool.map(lambda task: client.config(project=project, task=task).model, tasks * 10))

    assert models == tasks * 10


def test_a_scope_that_is_deleted_stops_answering(server, client, project):
    server.write("saveList", project=project, key="inbox")
    client.config(project=project, list="inbox")
    server.write("deleteList", project=project, key="inbox")

    with refused("NOT_FOUND", "inbox"):
        eventually(lambda: not client.config(project=project, list="inbox"))


def test_a_config_cannot_be_changed_but_can_be_copied_and_logged(client, key):
    config = client.register(
        define_agent(key=key, name="Support", parameters={"stop_sequences": ["END"]})
    ).config()

    with pytest.raises(TypeError, match="can't be changed"):
        config.parameters["stop_sequences"].append("STOP")
    copied = copy.deepcopy(config.parameters)
    copied["stop_sequences"].append("STOP")

    assert json.loads(json.dumps(asdict(config)))["parameters"] == {"stop_sequences": ["END"]}


def test_a_wrong_token_is_named_as_the_cause(connect):
    client = connect(token="wrong")
    with refused("UNAUTHENTICATED", "rejected the token"):
        client.config()
    with refused("UNAUTHENTICATED", "rejected the token") as raised:
        client.request("{ revision }")
    assert pickle.loads(pickle.dumps(raised.value)).code == "UNAUTHENTICATED"


def test_https_to_a_server_that_speaks_plain_http_is_named_as_the_cause(server, connect):
    with refused("UNAVAILABLE", "it speaks plain HTTP"):
        connect(url=server.url.replace("http:", "https:")).request("{ revision }")


def test_a_certificate_from_an_unknown_authority_is_named_with_the_remedy(connect, tmp_path):
    request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout own.key -out own.crt"
    subprocess.run(["openssl", *request.split()], cwd=tmp_path, check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(tmp_path / "own.crt", tmp_path / "own.key")
    with HTTPServer(("127.0.0.1", 0), BaseHTTPRequestHandler) as proxy:
        proxy.socket = context.wrap_socket(proxy.socket, server_side=True)
        threading.Thread(target=proxy.handle_request, daemon=True).start()
        with refused("UNAVAILABLE", "SSL_CERT_FILE"):
            connect(url=f"https://localhost:{proxy.server_port}").request("{ revision }")


def test_a_url_that_is_not_reinss_is_named_as_the_cause(server, connect):
    with refused("BAD_RESPONSE", "Check that it is Reins's URL"):
        connect(url=f"{server.url}/elsewhere").request("{ revision }")


def test_a_closed_client_answers_nothing(client):
    client.config()
    client.close()
    for call in (client.config, lambda: client.request("{ revision }")):
        with refused("CLOSED"):
            call()


def test_a_misspelt_part_of_a_scope_is_refused(client):
    with pytest.raises(TypeError, match='A scope has no "projekt"'):
        client.config(projekt="shop")


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"url": "user:hunter2@127.0.0.1"}, '"…@127.0.0.1" isn\'t a URL'),
        ({"token": "a\nb"}, "a character that no token has"),
        ({"timeout": 0}, "above 0"),
        ({"cache_size": 1001}, "from 1 to 1000"),
    ],
)
def test_a_bad_option_is_refused(given, message):
    with refused("BAD_USER_INPUT", message):
        Client(**given)


def test_a_token_that_may_not_read_prompts_gets_the_rest_with_the_servers_hash(
    server, client, connect, project, key
):
    worker = client.register(define_agent(key=key, name="Support", model="sonnet", prompt="Help {name}."))
    server.write("setProjectOverride", project=project, instructions="Thank {name}.")
    token = server.write("createToken", "secret", name=key, role="RUNNER", hidePrompts=True)["secret"]

    config = connect(token=token).config(project=project, blueprint=key, variables={"name": "Ada"})

    assert (config.prompt_hidden, config.system_prompt, config.instructions) == (True, None, "Thank Ada.")
    assert config.hash == worker.config(project=project, variables={"name": "Ada"}).hash
    with pytest.warns(ReinsWarning, match="without hidePrompts"):
        openai_options(config, "Hi")


def test_a_task_that_its_run_has_stored_is_read_with_its_list(server, connect, network, project):
    server.write("saveList", project=project, key="inbox")
    server.write("setListOverride", project=project, list="inbox", model="of-the-list")
    client = connect(url=network.url)
    assert client.config(project=project, task="t1").model is None
    network.hold_pushes()

    with client.run(project=project, list="inbox", task="t1"):
        assert client.config(project=project, task="t1").model == "of-the-list"


def test_debug_logging_shows_no_token(server, client, caplog):
    caplog.set_level("DEBUG")
    client.config()
    client.request("{ revision }")
    assert "/graphql" in caplog.text
    assert server.token[-8:] not in caplog.text
