"""The providers' own SDKs send each request, to a stand-in."""

import asyncio
import json
import re
import subprocess
from dataclasses import replace

import openai
import pytest
from anthropic import Anthropic
from kit import REPOSITORY, eventually, refused
from pydantic.alias_generators import to_snake

from reins import (
    ReinsWarning,
    anthropic_options,
    define_agent,
    openai_options,
    with_fallbacks,
    with_fallbacks_async,
)

SCHEMA = {"type": "object", "properties": {"why": {"type": "string"}, "answer": {"type": "string"}}}
EXAMPLE = [{"role": "user", "content": "I am {name}."}, {"role": "assistant", "content": "Hello."}]
TURNS = [{"role": "user", "content": "I am Ada."}, EXAMPLE[1], {"role": "user", "content": "A refund?"}]
PARAMETERS = {
    "temperature": 0,
    "top_p": 0.9,
    "top_k": 40,
    "max_output_tokens": 500,
    "stop_sequences": ["END"],
    "seed": 7,
    "presence_penalty": 0.1,
    "frequency_penalty": 0.2,
    "reasoning_effort": "low",
    "max_turns": 3,
    "provider_options": {
        "openai": {"a_new_option": 1, "seed": 8, "max_tokens": 9000},
        "anthropic": {"service_tier": "auto", "stop_sequences": []},
    },
}


@pytest.fixture
def configure(client, key):
    def configure(**fields):
        agent = define_agent(**{"key": key, "name": "Support", "model": "first"} | fields)
        return client.register(agent).config(variables={"name": "Ada"})

    return configure


@pytest.fixture
def whole(configure):
    return configure(
        prompt="Help {name}.", messages=EXAMPLE, parameters=PARAMETERS, output_schema=SCHEMA, tools=["find"]
    )


@pytest.fixture
def sdk_options(provider):
    return {"api_key": "none", "base_url": f"{provider.url}/v1", "max_retries": 0}


def test_openai_gets_the_whole_request_and_what_it_lacks_is_reported(whole, provider, sdk_options, key):
    tools = [{"type": "function", "function": {"name": name}} for name in ("find", "refund")]
    with openai.OpenAI(**sdk_options) as sdk, pytest.warns(ReinsWarning) as warned:
        sdk.chat.completions.create(**openai_options(whole, "A refund?", tools=tools, strict=True))

    assert provider.requests == [
        {
            "model": "first",
            "messages": [{"role": "system", "content": "Help Ada."}, *TURNS],
            "tools": tools[:1],
            "temperature": 0,
            "top_p": 0.9,
            "max_completion_tokens": 500,
            "stop": ["END"],
            "seed": 7,
            "presence_penalty": 0.1,
            "frequency_penalty": 0.2,
            "reasoning_effort": "low",
            "response_format": {
                "type": "json_schema",
                "json_schema": {"name": "answer", "schema": SCHEMA, "strict": True},
            },
            "a_new_option": 1,
        }
    ]
    assert list(provider.requests[0]["response_format"]["json_schema"]["schema"]["properties"]) == [
        "why",
        "answer",
    ]
    assert [(str(it.message), it.filename) for it in warned] == [
        (
            f'Not passed on to OpenAI, of agent "{key}": top_k, max_turns, '
            "provider_options.openai.max_tokens, provider_options.openai.seed, "
            "provider_options.anthropic.",
            __file__,
        )
    ]


def test_anthropic_gets_the_whole_request_and_what_it_lacks_is_reported(whole, provider, sdk_options, key):
    tools = [{"name": name, "input_schema": {"type": "object"}} for name in ("find", "refund")]
    with Anthropic(**sdk_options | {"base_url": provider.url}) as sdk, pytest.warns(ReinsWarning) as warned:
        sdk.messages.create(**anthropic_options(whole, TURNS[-1:], tools=tools, default_max_tokens=9))

    assert provider.requests == [
        {
            "model": "first",
            "system": "Help Ada.",
            "messages": TURNS,
            "tools": tools[:1],
            "max_tokens": 500,
            "stop_sequences": ["END"],
            "output_config": {"effort": "low", "format": {"type": "json_schema", "schema": SCHEMA}},
            "service_tier": "auto",
        }
    ]
    assert [str(it.message) for it in warned] == [
        f'Not passed on to Anthropic, of agent "{key}": temperature, top_p, top_k, seed, presence_penalty, '
        "frequency_penalty, max_turns, provider_options.anthropic.stop_sequences, provider_options.openai."
    ]


def test_only_what_somebody_set_is_passed_on(configure):
    config = configure()
    call = {"model": "first", "messages": [{"role": "user", "content": "Hi"}]}
    assert openai_options(config, "Hi") == call
    assert anthropic_options(config, "Hi", default_max_tokens=9) == call | {"max_tokens": 9}
    with refused("NO_MAX_TOKENS"):
        anthropic_options(config, "Hi")


def test_an_effort_that_claude_lacks_is_reported(configure):
    config = configure(parameters={"reasoning_effort": "minimal", "max_output_tokens": 9})
    with pytest.warns(ReinsWarning, match=": reasoning_effort.$"):
        assert "output_config" not in anthropic_options(config, "Hi")


@pytest.mark.parametrize(
    "adapter", [openai_options, anthropic_options, lambda config, _: with_fallbacks(config, print)]
)
def test_what_a_run_is_refused_for_is_refused_in_the_same_words(server, client, project, key, adapter):
    worker = client.register(
        define_agent(key=key, name="Support", model="first", prompt="{name}", variables=["name"])
    )

    def check(code):
        with refused(code) as by_server, worker.run(project=project):
            pass
        with refused(code) as by_adapter:
            adapter(config, "Hi")
        assert by_adapter.value.problems == by_server.value.problems

    config = worker.config(project=project)
    check("MISSING_VARIABLE")
    server.write("setAgentEnabled", project=project, blueprint=key, enabled=False)
    config = eventually(lambda: not (it := worker.config(project=project)).enabled and it)
    check("AGENT_DISABLED")


def test_a_call_needs_a_model_and_the_hooks_that_its_agent_relies_on(configure):
    config = configure()
    with refused("NO_MODEL"):
        openai_options(replace(config, model=None), "Hi")
    with refused("HOOKS_NEEDED"):
        openai_options(replace(config, needs_hooks=True), "Hi")
    assert openai_options(replace(config, needs_hooks=True), "Hi", own_hooks=True)["model"] == "first"


def test_the_fallbacks_are_tried_in_turn(configure, provider, sdk_options):
    config = configure(model="down-1", fallback_models=["down-2", "third", "fourth"])
    failures = []
    with openai.OpenAI(**sdk_options) as sdk:
        answer = with_fallbacks(
            config,
            lambda it: sdk.chat.completions.create(**openai_options(it, f"Hi {it.settings}")),
            on_fallback=lambda error, *models: failures.append((error.status_code, *models)),
        )

    assert answer.choices[0].message.content == "An answer from third."
    assert failures == [(503, "down-1", "down-2"), (503, "down-2", "third")]
    with pytest.warns(ReinsWarning, match="call through with_fallbacks"):
        openai_options(config, "Hi")


def test_the_last_fallbacks_error_is_raised(configure, provider, sdk_options, caplog):
    config = configure(model="down-1", fallback_models=["down-2"])

    async def scene():
        async with openai.AsyncOpenAI(**sdk_options) as sdk:
            await with_fallbacks_async(
                config, lambda it: sdk.chat.completions.create(**openai_options(it, "Hi"))
            )

    with pytest.raises(openai.InternalServerError, match="down-2 is overloaded"):
        asyncio.run(scene())
    assert 'The model "down-1" failed, so "down-2" is tried.' in caplog.text


def test_tool_rules_are_those_of_the_typescript_client(configure):
    source = (REPOSITORY / "packages/agent-defs/src/tool-names.ts").read_text("utf-8")
    words = set(re.findall(r"[\w/-]+", re.sub(r"/\*\*.*|// .*", "", source)))
    names = sorted(words | {"mcp__git__log", "git/log", "mcp_git_log", "read/problems"})
    rules = [*names, "mcp__git", "mcp__git__*", "git/*", "mcp_*", "Bash(rm:*)"]
    cases = (
        [{"tools": [rule]} for rule in rules]
        + [{"disallowedTools": [rule]} for rule in rules]
        + [{"permissionMode": "plan"}]
    )
    program = """
      import { readFileSync } from "node:fs";
      import { openAiOptions } from "@reins/client";
      const [names, cases] = JSON.parse(readFileSync(0));
      const tools = names.map((type) => ({ type }));
      const base = { agent: null, model: "first", tools: null, disallowedTools: [] };
      console.log(JSON.stringify(cases.map((it) => openAiOptions({ ...base, ...it }, { turns: "", tools }).tools)));"""
    theirs = subprocess.check_output(
        ["node", "--input-type=module", "-e", program],
        input=json.dumps([names, cases]),
        cwd=REPOSITORY,
        text=True,
    )

    config = configure()
    tools = [{"type": "function", "function": {"name": name}} for name in names]
    for case, allowed in zip(cases, json.loads(theirs), strict=True):
        ruled = replace(config, **{to_snake(name): value for name, value in case.items()})
        ours = [tool["function"]["name"] for tool in openai_options(ruled, "", tools=tools).get("tools", [])]
        assert ours == [tool["type"] for tool in allowed or []], case
