from collections.abc import Callable, Mapping, Sequence
from dataclasses import InitVar, dataclass, replace
from typing import Any, Generic, Literal, NoReturn, TypeAlias

from typing_extensions import TypeVar

from .errors import Problem, ReinsError, raise_if_refused, refusal
from .request import Message, Parameters

S_co = TypeVar("S_co", covariant=True, default=Mapping[str, Any])

TrialArm: TypeAlias = Literal["CONTROL", "TRIAL"]


@dataclass(frozen=True)
class ResolvedAgent:
    blueprint_key: str
    blueprint_version: str
    blueprint_version_number: int
    profile_key: str | None
    name: str
    description: str
    icon: str


@dataclass(frozen=True)
class TrialAssignment:
    """The trial that a request falls under."""

    proposal: int
    """The proposal's number."""
    arm: TrialArm | None
    """None for a request with neither a subject nor a task, below 100%. It gets the control, and counts in no arm."""


class _Settings:
    """Reads a config's settings once, and keeps them out of whatever walks or pickles the config."""

    __slots__ = ("_read", "_value")

    def __init__(self, read: Callable[[], Any]) -> None:
        self._read = read
        self._value: Any = None

    def __call__(self) -> Any:
        if self._value is None:
            self._value = self._read()
        return self._value

    def __deepcopy__(self, _memo: object) -> "_Settings":
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        return _Settings, (_not_pickled,)


def _not_pickled() -> NoReturn:
    raise ReinsError(
        "UNAVAILABLE", "A pickled config has no settings, as they may hold secrets. Use config.values."
    )


@dataclass(frozen=True, kw_only=True)
class Config(Generic[S_co]):
    """What an agent runs with. It can't be changed, and neither `repr` nor `asdict` shows a secret."""

    hash: str
    """Equal for two configs exactly when an agent would run the same way with either."""
    template_hash: str
    """What `hash` would be with no variables passed."""
    enabled: bool
    """False when the project has switched the agent off."""
    revision: int
    """A revision at which this was the answer."""
    stale: bool
    """True when the server was out of reach, and this is the last answer that it gave."""
    trial: TrialAssignment | None = None
    """None where no trial would change this config."""
    agent: ResolvedAgent | None
    model: str | None
    fallback_models: Sequence[str]
    parameters: Parameters
    base_prompt: str | None
    """The agent's own prompt."""
    instructions: str | None
    """What profiles and overrides append to it."""
    system_prompt: str | None
    """Both, joined by a blank line."""
    messages: Sequence[Message]
    prompt_hidden: bool
    """True when the token has `hidePrompts`. A hidden text is None, and a hidden message is left out."""
    output_schema: Mapping[str, Any] | None
    variables: Sequence[str]
    """The names that the agent declares."""
    tools: Sequence[str] | None
    """None means no restriction, and an empty list no tools."""
    disallowed_tools: Sequence[str]
    permission_mode: str | None
    needs_hooks: bool
    """True when the agent's file relies on a `PreToolUse` hook, which its launcher has to supply."""
    values: Mapping[str, Any]
    """The settings as administrators see them, with a placeholder for each secret."""
    working_dir: str | None
    commit_type: str | None
    problems: Sequence[Problem]
    # No field, so that `repr` and `asdict` leave it out. With a default, `replace` carries it over.
    _read_settings: InitVar[Callable[[], Any]] = dict

    def __post_init__(self, read_settings: Callable[[], Any]) -> None:
        vars(self)["_read_settings"] = _Settings(read_settings)

    @property
    def settings(self) -> S_co:
        """The settings with their secrets. For a worker, reading them raises if a value is missing or wrong."""
        settings: S_co = vars(self)["_read_settings"]()
        return settings

    def check(self) -> None:
        """Raises what starting a run would be refused with, such as `AGENT_DISABLED` or `MISSING_VARIABLE`."""
        if not self.enabled:
            key = self.agent.blueprint_key if self.agent else ""
            message = (
                f'Agent "{key}" is switched off here. Switch it on for the project with setAgentEnabled.'
            )
            raise refusal([Problem("ERROR", "AGENT_DISABLED", message, None)])
        errors = (it for it in self.problems if it.severity == "ERROR" or it.code == "MISSING_VARIABLE")
        raise_if_refused(replace(it, severity="ERROR") for it in errors)
