import enum
from collections.abc import Callable
from dataclasses import asdict
from datetime import date
from typing import Annotated, Literal

import pytest
from kit import eventually, refused
from pydantic import BaseModel, ConfigDict, Field, HttpUrl, SecretStr, field_validator

from reins import define_agent, ui


class Tone(enum.StrEnum):
    PLAIN = "plain"
    FORMAL = "formal"


class Retry(BaseModel):
    attempts: int = 3


class Settings(BaseModel):
    model_config = ConfigDict(strict=True)

    tone: Tone = Tone.PLAIN
    max_words: Annotated[int, Field(ge=50, le=1000), ui("slider", step=50, renamed_from="words")] = 200
    since: date | None = None
    retry: Retry = Retry()
    topics: list[str] = Field(default_factory=list)
    search_key: SecretStr | None = None

    @field_validator("search_key")
    @classmethod
    def has_prefix(cls, key):
        if key and not key.get_secret_value().startswith("sk-"):
            raise ValueError("A key starts with sk-.")
        return key


class Deployment(BaseModel):
    search_url: HttpUrl


def set_values(server, project, key, **values):
    server.write("saveProfile", project=project, blueprint=key, values={"set": values})


def blueprint(server, key, fields):
    return server.query(f"query ($key: ID!) {{ blueprint(key: $key) {{ {fields} }} }}", key=key)["blueprint"]


def test_every_part_of_a_definition_reaches_the_server(server, client, key):
    class Answer(BaseModel):
        reasoning: str
        grade: Literal["good", "bad"]

    class Asked(BaseModel):
        """Somebody has a question."""

        question: str

    worker = client.register(
        define_agent(
            key=key,
            name="Support",
            description="Answers.",
            prompt="Help {name}.",
            messages=[
                {"role": "user", "content": "I am {name}."},
                {"role": "assistant", "content": "Hello."},
            ],
            variables=["name"],
            model="sonnet",
            fallback_models=["haiku"],
            parameters={
                "top_p": 0.5,
                "max_output_tokens": 9,
                "provider_options": {"openai": {"top_logprobs": 2}},
            },
            output_schema=Answer,
            tools=[],
            disallowed_tools=["Bash"],
            icon="bot",
            color="#ff0000",
            category="business",
            tags=["chat"],
            translations={"de": {"name": "Hilfe"}},
            start_events={"asked": Asked},
            stop_events={"answered": Answer},
            steps={"answer": {"accepts": ["asked"], "emits": ["answered"]}},
            enabled_by_default=True,
        )
    )
    config = worker.config(variables={"name": "Ada"})

    assert worker.warnings == ()
    assert (config.agent.blueprint_version, config.agent.blueprint_version_number) == (worker.version, 1)
    assert config.messages == [
        {"role": "user", "content": "I am Ada."},
        {"role": "assistant", "content": "Hello."},
    ]
    assert config.parameters == {
        "top_p": 0.5,
        "max_output_tokens": 9,
        "provider_options": {"openai": {"top_logprobs": 2}},
    }
    assert (config.model, config.fallback_models, config.tools, config.disallowed_tools) == (
        "sonnet",
        ["haiku"],
        [],
        ["Bash"],
    )
    assert list(config.output_schema["properties"]) == ["reasoning", "grade"]
    assert config.output_schema["additionalProperties"] is False
    assert blueprint(
        server, key, "parameters tags startEvents { name description } steps { name emits }"
    ) == {
        "parameters": {"topP": 0.5, "maxOutputTokens": 9, "providerOptions": {"openai": {"top_logprobs": 2}}},
        "tags": ["chat"],
        "startEvents": [{"name": "asked", "description": "Somebody has a question."}],
        "steps": [{"name": "answer", "emits": ["answered"]}],
    }


def test_the_form_gets_the_fields_in_order_with_their_hints(server, client, key):
    worker = client.register(define_agent(key=key, name="Support", settings=Settings))
    fields = blueprint(server, key, "settingsSchema")["settingsSchema"]["properties"]

    assert worker.warnings == ()
    assert list(fields) == list(Settings.model_fields)
    assert fields["max_words"] == {
        "type": "integer",
        "minimum": 50,
        "maximum": 1000,
        "default": 200,
        "x-ui": {"widget": "slider", "step": 50},
        "x-renamed-from": "words",
    }


def test_settings_are_the_model_with_its_secrets_which_logging_leaves_out(server, client, project, key):
    worker = client.register(define_agent(key=key, name="Support", settings=Settings))
    set_values(
        server, project, key, tone="formal", since="2030-01-31", retry={"attempts": 5}, search_key="sk-123"
    )
    config = worker.config(project=project)

    assert config.settings == Settings(
        tone=Tone.FORMAL, since=date(2030, 1, 31), retry=Retry(attempts=5), search_key=SecretStr("sk-123")
    )
    untyped = client.config(project=project, blueprint=key)
    assert untyped.settings["search_key"] == "sk-123"
    assert "sk-123" not in f"{config} {asdict(config)} {untyped} {asdict(untyped)}"


def test_a_validator_has_the_last_word_and_its_error_quotes_no_secret(server, client, project, key):
    worker = client.register(define_agent(key=key, name="Support", model="sonnet", settings=Settings))
    set_values(server, project, key, search_key="hunter2")
    config = worker.config(project=project)

    assert config.model == "sonnet"
    with refused("INVALID_VALUE", 'setting "search_key".*starts with sk-') as raised:
        _ = config.settings
    assert raised.value.problems[0].path == "/values/search_key"
    assert raised.value.__context__ is None
    assert "hunter2" not in str(raised.value)


def test_a_missing_setting_raises_when_the_settings_are_read(client, key):
    class Needy(BaseModel):
        index: str

    config = client.register(define_agent(key=key, name="Support", settings=Needy)).config()
    with refused("MISSING_VALUE"):
        _ = config.settings


def test_deployment_fields_are_checked_first_and_never_sent(server, client, key):
    agent = define_agent(key=key, name="Support", deployment=Deployment)
    with refused("INVALID_DEPLOYMENT", 'deployment field "search_url"'):
        client.register(agent)
    assert blueprint(server, key, "key") is None

    worker = client.register(agent, deployment={"search_url": "http://127.0.0.1/search"})
    assert worker.deployment.search_url.path == "/search"
    assert "search_url" not in str(agent.registration)


def test_old_and_new_workers_each_get_their_own_version(client, key):
    old = client.register(define_agent(key=key, name="Support", prompt="Old."))
    assert client.config(blueprint=key).system_prompt == "Old."
    new = client.register(define_agent(key=key, name="Support", prompt="New."))

    assert [it.system_prompt for it in (old.config(), new.config(), client.config(blueprint=key))] == [
        "Old.",
        "New.",
        "New.",
    ]
    client.register(define_agent(key=key, name="Support", prompt="Old."), make_current=True)
    assert client.config(blueprint=key).system_prompt == "Old."


def test_heartbeats_register_again_what_the_server_has_lost_until_the_worker_is_closed(
    server, connect, network, key
):
    def is_online():
        return (blueprint(server, key, "online") or {}).get("online")

    worker = connect(url=network.url).register(define_agent(key=key, name="Support"), ttl_seconds=1)
    network.cut()
    eventually(lambda: not is_online())
    server.write("deleteBlueprint", key=key, force=True)
    network.down = False
    eventually(is_online)

    worker.close()
    eventually(lambda: not is_online())


def test_the_server_refuses_a_parameter_out_of_range(client, key):
    with refused("BAD_USER_INPUT", "from 0 to 2"):
        client.register(define_agent(key=key, name="Support", parameters={"temperature": 3}))


class Opaque(BaseModel):
    hook: Callable[[], None]


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"parameters": {"max_tokens": 5}}, 'Did you mean "max_output_tokens"'),
        ({"parameters": {"topP": 0.5}}, 'Did you mean "top_p"'),
        ({"settings": Opaque}, "can't describe its settings as JSON"),
        ({"settings": Settings()}, "needs a subclass of pydantic.BaseModel for its settings"),
    ],
)
def test_a_mistake_in_a_definition_raises_at_once(fields, message):
    with pytest.raises(TypeError, match=message):
        define_agent(key="support", name="Support", **fields)
