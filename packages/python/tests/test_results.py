"""What a run of either kind ends with. The real SDKs answer, from the stand-in for their providers."""

import asyncio
from contextlib import suppress
from decimal import Decimal

import pytest
from anthropic import Anthropic
from kit import PATIENCE, refused
from openai import AsyncOpenAI, OpenAI
from opentelemetry import trace

from reins import AsyncClient, define_agent, openai_options, with_fallbacks, with_fallbacks_async

USAGE = "usage { model inputTokens cachedInputTokens outputTokens }"
MESSAGES = [{"role": "user", "content": "Hi."}]


def calls(model, count=1):
    return {
        "model": model,
        "inputTokens": 1000 * count,
        "cachedInputTokens": 600 * count,
        "outputTokens": 50 * count,
    }


@pytest.fixture(params=["run", "record_run"])
def method(request):
    return request.param


@pytest.fixture
def agent(key):
    return define_agent(
        key=key,
        name="Support",
        model="down",
        fallback_models=["second"],
        prompt="Help {name}.",
        variables=["name"],
    )


@pytest.fixture
def start(client, agent, project, method):
    worker = client.register(agent)
    return lambda **more: getattr(worker, method)(**{"project": project, "variables": {"name": "Ada"}} | more)


@pytest.fixture
def stored(server, client, project):
    return lambda fields: client.flush() and server.runs(project, fields)


@pytest.fixture
def openai(provider):
    with OpenAI(base_url=f"{provider.url}/v1", api_key="none", max_retries=0) as openai:
        yield openai


def test_a_run_stores_whom_it_was_for_its_scores_and_its_own_cost(start, stored, errors):
    with start(subject=42, trace_id="trace-1", metadata={"queue": "a"}) as run:
        for _ in range(150):
            run.add_usage(
                {"input_tokens": 1000, "cached_input_tokens": 600, "output_tokens": 50}, cost=Decimal("0.5")
            )
        run.add_scores({"helpful": 0, "polite": True})
        run.add_scores({"helpful": 0.5})
        run.add_metadata({"turns": 2})

    assert stored(f"subject traceId metadata cost scores {{ name value }} config {{ hash }} {USAGE}") == [
        {
            "subject": "42",
            "traceId": "trace-1",
            "metadata": {"queue": "a", "turns": 2},
            "cost": 75,
            "scores": [{"name": "helpful", "value": 0.5}, {"name": "polite", "value": 1}],
            "config": {"hash": run.config.hash},
            "usage": [calls("down", 150)],
        }
    ]
    assert errors == []


def test_variables_are_filled_in_though_they_are_not_stored(start, stored):
    with start(store_variables=False) as run:
        assert run.config.system_prompt == "Help Ada."
    assert stored("config { systemPrompt }") == [{"config": {"systemPrompt": "Help {name}."}}]


@pytest.mark.parametrize("method", ["record_run"])
def test_cached_tokens_count_once_in_each_sdks_answer(start, stored, provider, openai, errors):
    with Anthropic(base_url=provider.url, api_key="none") as anthropic:
        answers = {
            "chat": openai.chat.completions.create(model="m", messages=MESSAGES),
            "message": anthropic.messages.create(model="m", max_tokens=9, messages=MESSAGES),
            "response": openai.responses.create(model="m", input="Hi."),
        }
    with start() as run:
        for name, answer in answers.items():
            for form in (answer, answer.usage, answer.to_dict()):
                run.add_usage(form, model=name)
        run.add_usage(answers["chat"])
    assert (stored(USAGE), errors) == (
        [{"usage": [*(calls(name, 3) for name in answers), calls("down")]}],
        [],
    )


@pytest.mark.parametrize("method", ["record_run"])
def test_usage_goes_to_the_fallback_that_answered(start, stored, provider, openai, errors):
    def ask(config, **more):
        return openai.chat.completions.create(**openai_options(config, "Hi."), **more)

    def with_second(call):
        return with_fallbacks(run.config, call, on_fallback=lambda *_: None)

    def start_another(config):
        ask(config)
        with start() as inner:
            inner.add_usage({"input_tokens": 1000, "cached_input_tokens": 600, "output_tokens": 50})

    with start() as run:
        provider.renames["second"] = "deployment-7"
        run.add_usage(with_second(ask))
        run.add_usage(with_second(ask).usage)
        with_second(lambda config: run.add_usage(ask(config)))
        provider.renames["second"] = "second-2026-01-01"
        for chunk in with_second(lambda config: ask(config, stream=True)):
            run.add_usage(chunk)
        with_second(start_another)
    assert (stored(USAGE), errors) == ([{"usage": [calls("down")]}, {"usage": [calls("second", 4)]}], [])


def test_an_async_run_has_the_same_results(server, options, project, agent, provider, method):
    async def scene():
        sdk = AsyncOpenAI(base_url=f"{provider.url}/v1", api_key="none", max_retries=0)
        async with AsyncClient(**options) as client, sdk:
            worker = await client.register(agent)
            scope = {"project": project, "idempotency_key": "k"}
            async with getattr(worker, method)(**scope, variables={"name": "Ada"}) as run:
                ask = sdk.chat.completions.create
                tries = [
                    with_fallbacks_async(run.config, lambda it: ask(**openai_options(it, "Hi.")))
                    for _ in range(2)
                ]
                for answer in await asyncio.gather(*tries):
                    run.add_usage(answer)
                run.set_outcome("FAILED", "No answer.")
            assert (await client.flush(PATIENCE)).waiting == 0
            await client.score_run({"helpful": 1}, **scope)

    provider.renames["second"] = "deployment-7"
    asyncio.run(scene())
    assert server.runs(project, f"error {{ name message }} scores {{ value }} {USAGE}") == [
        {
            "error": {"name": None, "message": "No answer."},
            "scores": [{"value": 1}],
            "usage": [calls("second", 2)],
        }
    ]


class UnreadableError(Exception):
    def __str__(self):
        raise RuntimeError


def test_whatever_is_raised_is_stored(start, stored, errors):
    cases = [
        (ValueError("\0\ud83d" + "x" * 300_000), "FAILED", "\ufffd\ufffd" + "x" * 3997 + "…"),
        (UnreadableError(), "FAILED", "The error couldn't be read."),
        (KeyboardInterrupt(), "CANCELLED", ""),
    ]
    for error, *_ in cases:
        with pytest.raises(type(error)) as raised, start():
            raise error
        assert raised.value is error
    found = {
        it["error"]["name"]: [it["status"], it["error"]["message"]]
        for it in stored("status error { name message }")
    }
    assert (found, errors) == ({type(error).__name__: rest for error, *rest in cases}, [])


def test_bad_results_are_left_out_and_the_rest_is_kept(start, stored, client, errors):
    with suppress(KeyError), start() as run:
        run.add_usage(None)
        run.add_usage({"input_tokens": 1.5, "output_tokens": 1})
        run.add_usage({"input_tokens": 1, "cached_input_tokens": 2, "output_tokens": 1})
        run.add_usage({"input_tokens": 1, "output_tokens": 1}, cost=-1)
        run.add_usage({"input_tokens": 3, "output_tokens": 1})
        run.add_scores({"helpful": float("nan")})
        run.add_scores({"polite": 1})
        run.add_metadata({"log": "\0"})
        raise KeyError
    assert stored("metadata error { name } usage { inputTokens } scores { name }") == [
        {
            "metadata": None,
            "error": {"name": "KeyError"},
            "usage": [{"inputTokens": 3}],
            "scores": [{"name": "polite"}],
        }
    ]
    client.close()
    run.add_scores({"late": 1})
    words = ["no counts", "whole number", "more cached", "cost", "finite", "metadata", "is over"]
    assert [word in str(error) for word, error in zip(words, errors, strict=True)] == [True] * len(words)


def test_the_trace_id_is_that_of_the_current_span(start, stored):
    span = trace.NonRecordingSpan(trace.SpanContext(trace_id=0xABC, span_id=1, is_remote=False))
    with trace.use_span(span), start(subject="traced"), start(subject="own", trace_id="mine"):
        pass
    with trace.get_tracer("test").start_as_current_span("chat"), start(subject="untraced"):
        pass
    found = {it["subject"]: it["traceId"] for it in stored("subject traceId")}
    assert found == {"traced": trace.format_trace_id(0xABC), "own": "mine", "untraced": None}


def test_a_run_is_refused_before_its_block(start, stored):
    for code, scope in [
        ("MISSING_VARIABLE", {"variables": {}}),
        ("BAD_USER_INPUT", {"subject": "a\nb"}),
        ("LIMIT_EXCEEDED", {"title": "x" * 5000}),
        ("BAD_USER_INPUT", {"store_variables": 0}),
        ("NOT_FOUND", {"project": "gone"}),
    ]:
        with refused(code), start(**scope):
            pytest.fail("The block ran.")
    assert stored("id") == []


def test_a_run_can_be_scored_in_its_block_after_it_and_once_it_is_stored(start, stored, client, project):
    name = {"project": project, "idempotency_key": "k"}
    with start(**name):
        client.score_run({"a": 1, "b": 1, "c": 1}, **name)
    client.score_run({"b": 2}, **name)
    client.score_run({"c": 3}, id=stored("id")[0]["id"])
    assert stored("scores { value }") == [{"scores": [{"value": 1}, {"value": 2}, {"value": 3}]}]
    with refused("BAD_USER_INPUT", "finite"):
        client.score_run({"a": "1"}, **name)
    with refused("NOT_FOUND"):
        client.score_run({"a": 1}, project=project, idempotency_key="other")
