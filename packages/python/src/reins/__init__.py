"""The Python client of Reins: which model, prompt and settings an agent runs with."""

from .adapters import ReinsWarning, anthropic_options, openai_options
from .agent import Agent, define_agent
from .client import AsyncClient, Client
from .config import Config, ResolvedAgent, TrialAssignment
from .errors import Problem, ReinsError
from .fallbacks import with_fallbacks, with_fallbacks_async
from .hints import ui
from .queue_status import QueueStatus
from .request import Message, Parameters
from .run import BaseRun, Outcome, RecordedRun, Run
from .scope import RecordedRunScope, RunScope, Scope
from .worker import AsyncWorker, Worker

__all__ = [
    "Agent", "AsyncClient", "AsyncWorker", "BaseRun", "Client", "Config", "Message", "Outcome", "Parameters",
    "Problem", "QueueStatus", "RecordedRun", "RecordedRunScope", "ReinsError", "ReinsWarning", "ResolvedAgent",
    "Run", "RunScope", "Scope", "TrialAssignment", "Worker", "anthropic_options", "define_agent",
    "openai_options", "ui", "with_fallbacks", "with_fallbacks_async",
]  # fmt: skip
