"""The Python client of Reins: which model, prompt and settings an agent runs with."""

from .adapters import ReinsWarning, anthropic_options, openai_options
from .agent import Agent, define_agent
from .changes import AsyncChanges, Changes
from .client import AsyncClient, Client
from .commit import Change, Commit, Difference
from .config import Config, ResolvedAgent, TrialAssignment
from .errors import Problem, ReinsError
from .fallbacks import with_fallbacks, with_fallbacks_async
from .hints import ui
from .queue_status import QueueStatus
from .records import AsyncRecords, Records, StoredRecord
from .request import Message, Parameters
from .run import BaseRun, Outcome, RecordedRun, Run
from .scope import RecordedRunScope, RunScope, Scope
from .worker import AsyncWorker, Worker

__all__ = [
    "Agent", "AsyncChanges", "AsyncClient", "AsyncRecords", "AsyncWorker", "BaseRun", "Change", "Changes",
    "Client", "Commit", "Config", "Difference", "Message", "Outcome", "Parameters", "Problem", "QueueStatus",
    "RecordedRun", "RecordedRunScope", "Records", "ReinsError", "ReinsWarning", "ResolvedAgent", "Run",
    "RunScope", "Scope", "StoredRecord", "TrialAssignment", "Worker", "anthropic_options", "define_agent",
    "openai_options", "ui", "with_fallbacks", "with_fallbacks_async",
]  # fmt: skip
