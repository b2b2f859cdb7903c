from contextlib import AbstractAsyncContextManager, AbstractContextManager
from typing import Generic, Unpack

from ._core import Core
from ._presence import Presence
from ._reader import Reader
from ._settings import typed_settings
from .agent import Agent, DeploymentT, SettingsT
from .config import Config
from .errors import Problem
from .run import RecordedRun, Run, running, running_async
from .scope import RecordedRunScope, RunScope, Scope


class _BaseWorker(Generic[SettingsT, DeploymentT]):
    def __init__(
        self, core: Core, presence: Presence, agent: Agent[SettingsT, DeploymentT], deployment: DeploymentT
    ) -> None:
        self.key = agent.key
        self.deployment = deployment
        """The deployment fields that it was registered with."""
        self._core = core
        self._presence = presence
        self._to_settings = typed_settings(agent)

    @property
    def version(self) -> str:
        """A hash of the agent's definition."""
        return self._presence.version

    @property
    def warnings(self) -> tuple[Problem, ...]:
        """What the server had to say about the definition."""
        return self._presence.warnings

    def close(self) -> None:
        """Stops this worker's heartbeats. Closing the client does too."""
        self._core.withdraw(self._presence)

    def _reader(self) -> Reader[SettingsT]:
        return Reader(self._core, self._to_settings, self.key, self.version)


class Worker(_BaseWorker[SettingsT, DeploymentT]):
    """A registered agent. It always gets values that fit its own version, whichever version is current."""

    def config(self, **scope: Unpack[Scope]) -> Config[SettingsT]:
        """Like `Client.config`, with typed settings."""
        return self._reader().config(scope)

    def run(self, **scope: Unpack[RunScope]) -> AbstractContextManager[Run[SettingsT]]:
        """Like `Client.run`, with typed settings."""
        return running(self._reader().beginning(scope), self._to_settings)

    def record_run(self, **scope: Unpack[RecordedRunScope]) -> AbstractContextManager[RecordedRun[SettingsT]]:
        """Like `Client.record_run`, with typed settings."""
        return self._reader().record(scope)


class AsyncWorker(_BaseWorker[SettingsT, DeploymentT]):
    """`Worker` for asyncio."""

    async def config(self, **scope: Unpack[Scope]) -> Config[SettingsT]:
        """Like `AsyncClient.config`, with typed settings."""
        return await self._reader().config_async(scope)

    def run(self, **scope: Unpack[RunScope]) -> AbstractAsyncContextManager[Run[SettingsT]]:
        """Like `AsyncClient.run`, with typed settings."""
        return running_async(self._reader().beginning(scope), self._to_settings)

    def record_run(
        self, **scope: Unpack[RecordedRunScope]
    ) -> AbstractAsyncContextManager[RecordedRun[SettingsT]]:
        """Like `AsyncClient.record_run`, with typed settings."""
        return self._reader().record_async(scope)
