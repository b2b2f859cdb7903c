"""Mypy checks this file, and nothing runs it. An ignore that isn't needed is an error too."""

from collections.abc import Mapping
from typing import Any, assert_type

from pydantic import BaseModel

from reins import AsyncClient, Client, Config, define_agent, with_fallbacks


class Settings(BaseModel):
    articles: int = 5


class Deployment(BaseModel):
    search_url: str


support = define_agent(key="support", name="Support", settings=Settings, deployment=Deployment)
bare = define_agent(key="bare", name="Bare", parameters={"top_p": 0.5})
define_agent(key="typo", name="Typo", parameters={"temprature": 0.5})  # type: ignore[arg-type]


def sync_usage(client: Client) -> None:
    worker = client.register(support, deployment=Deployment(search_url=""))
    assert_type(worker.deployment.search_url, str)
    assert_type(worker.config(project="shop", subject="ada"), Config[Settings])
    assert_type(with_fallbacks(worker.config(), lambda config: config.settings.articles), int)
    with worker.run(task="t1", lease_seconds=5) as run:
        assert_type(run.settings, Settings)
    with worker.record_run(subject="ada") as recorded:
        assert_type(recorded.settings, Settings)
    worker.record_run(lease_seconds=5)  # type: ignore[call-arg]
    assert_type(client.config(blueprint="triage").settings, Mapping[str, Any])
    for commit in client.changes(project="shop", after=client.records().revision):
        assert_type(commit.changes[0].record, Mapping[str, Any] | None)
    worker.config(projekt="shop")  # type: ignore[call-arg]
    print(client.register(bare).config().settings.articles)  # type: ignore[attr-defined]


async def async_usage(client: AsyncClient) -> None:
    worker = await client.register(support, deployment={"search_url": ""})
    assert_type((await worker.config()).settings.articles, int)
    async with worker.run() as run:
        assert_type(run.config, Config[Settings])
