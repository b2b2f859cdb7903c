"""Which arm of a trial a request gets. `packages/prompt/cases.json` keeps it the same as the server's."""

import hashlib
from collections.abc import Mapping
from typing import Any, Self

from ._template import Template
from .config import TrialArm, TrialAssignment

_BUCKETS = 10_000


class Arms:
    """One scope's templates, of which a request's unit chooses one. Nothing is kept for a unit."""

    def __init__(self, fields: Mapping[str, Any]) -> None:
        """`fields` has `config`, which under a trial is the control, and perhaps `trial`, as a cache file's entry."""
        self._trial: Mapping[str, Any] | None = fields.get("trial")
        configs: dict[TrialArm | None, Mapping[str, Any]] = {None: fields["config"]}
        if self._trial:
            configs |= {"CONTROL": fields["config"], "TRIAL": self._trial["config"]}
        self._templates = {
            arm: Template(config, TrialAssignment(self._trial["proposal"], arm) if self._trial else None)
            for arm, config in configs.items()
        }
        self.revision: int = fields["config"]["revision"]
        self.is_hidden = any(it.is_hidden for it in self._templates.values())

    @classmethod
    def from_answer(cls, answer: Mapping[str, Any]) -> Self:
        """Under a trial, the answer's own fields only repeat one of its arms."""
        if not (trial := answer["trial"]):
            return cls({"config": {name: value for name, value in answer.items() if name != "trial"}})
        tried = {"proposal": trial["proposal"], "percent": trial["percent"], "config": trial["trialConfig"]}
        return cls({"config": trial["controlConfig"], "trial": tried})

    def template_for(self, unit: str | None) -> Template:
        trial = self._trial
        return self._templates[_arm_of(trial["proposal"], trial["percent"], unit) if trial else None]

    def to_saved(self) -> dict[str, Any]:
        """Its part of a cache file's entry, which has no secrets."""
        saved = {"config": self._templates[None].fields}
        if self._trial:
            saved["trial"] = {**self._trial, "config": self._templates["TRIAL"].fields}
        return saved


def unit_of(subject: str | None, project: str | None, task: str | None) -> str | None:
    """What a trial assigns to an arm: the request's subject, else its task."""
    return subject if subject is not None or task is None else f"{project}/{task}"


def _arm_of(proposal: int, percent: float, unit: str | None) -> TrialArm | None:
    """None for a request without a unit, which gets a trial only at 100%."""
    in_trial = round(percent * 100)
    if in_trial >= _BUCKETS:
        return "TRIAL"
    if unit is None:
        return None
    bucket = int.from_bytes(hashlib.sha256(f"{proposal}:{unit}".encode()).digest()[:4], "big") % _BUCKETS
    return "TRIAL" if bucket < in_trial else "CONTROL"
