import json
from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from ._frozen import freeze
from ._template import ToSettings
from .agent import Agent, DeploymentT, SettingsT
from .errors import Problem, pointer, raise_if_refused, refusal

M = TypeVar("M", bound=BaseModel)

_PARTS = {"values": ("INVALID_VALUE", "setting"), "deployment": ("INVALID_DEPLOYMENT", "deployment field")}


def untyped_settings(values: Mapping[str, Any], _problems: Sequence[Problem]) -> Mapping[str, Any]:
    frozen: Mapping[str, Any] = freeze(values)
    return frozen


def typed_settings(agent: Agent[SettingsT, Any]) -> ToSettings[SettingsT]:
    def to_settings(values: Mapping[str, Any], problems: Sequence[Problem]) -> SettingsT:
        raise_if_refused(
            it for it in problems if it.severity == "ERROR" and (it.path or "").startswith("/values")
        )
        # JSON Schema carries no validators, so Pydantic has the last word. A strict model takes a date only as JSON.
        return _parse(agent.key, "values", lambda: agent.settings.model_validate_json(json.dumps(values)))

    return to_settings


def typed_deployment(
    agent: Agent[Any, DeploymentT], given: DeploymentT | Mapping[str, object] | None
) -> DeploymentT:
    return _parse(
        agent.key, "deployment", lambda: agent.deployment.model_validate({} if given is None else given)
    )


def _parse(key: str, part: str, validate: Callable[[], M]) -> M:
    try:
        return validate()
    except ValidationError as error:
        issues = error.errors()
    # Raised out here, since Pydantic's own error quotes the values, which may be secrets.
    code, noun = _PARTS[part]
    problems = []
    for issue in issues:
        name = ".".join(map(str, issue["loc"]))
        subject = f'{noun} "{name}"' if name else f"{noun}s"
        message = f'Check the {subject} of agent "{key}". {issue["msg"]}'
        problems.append(Problem("ERROR", code, message, pointer(part, *issue["loc"])))
    raise refusal(problems)
