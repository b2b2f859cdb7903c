from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Literal


@dataclass(frozen=True)
class Problem:
    severity: Literal["ERROR", "WARNING"]
    code: str
    """A stable word such as `MISSING_VALUE`."""
    message: str
    """Says what is wrong and what to do."""
    path: str | None
    """A JSON Pointer, such as `/values/api_key`."""


class ReinsError(Exception):
    """Any failure of the client."""

    code: str
    """A stable word such as `TASK_RUNNING`. `UNAVAILABLE` means that trying again later may help."""
    problems: tuple[Problem, ...]
    """Every reason for a refusal. Empty for other failures."""

    def __init__(self, code: str, message: str, problems: Iterable[Problem] = ()) -> None:
        super().__init__(message)
        self.code = code
        self.problems = tuple(problems)

    def __reduce__(self) -> tuple[Any, ...]:
        # Process pools and task queues pickle exceptions, by default with `args` alone.
        return type(self), (self.code, str(self), self.problems)


def to_problems(fields: Iterable[dict[str, Any]]) -> tuple[Problem, ...]:
    return tuple(Problem(it["severity"], it["code"], it["message"], it["path"]) for it in fields)


def refusal(errors: Sequence[Problem]) -> ReinsError:
    """The first error gives the code."""
    return ReinsError(errors[0].code, "\n".join(it.message for it in errors), errors)


def raise_if_refused(errors: Iterable[Problem]) -> None:
    if problems := tuple(errors):
        raise refusal(problems)


def explained(context: str, cause: Exception) -> ReinsError:
    """The same failure, after a sentence that says what was being done."""
    code, problems = (cause.code, cause.problems) if isinstance(cause, ReinsError) else ("UNEXPECTED", ())
    error = ReinsError(code, f"{context} {cause}", problems)
    error.__cause__ = cause
    return error


def is_outage(error: ReinsError) -> bool:
    """Whether the server failed to answer. Anything else is its answer, which an earlier one mustn't hide."""
    return error.code in ("UNAVAILABLE", "INTERNAL_SERVER_ERROR")


def client_closed() -> ReinsError:
    return ReinsError("CLOSED", "The Reins client has been closed.")


def pointer(*names: object) -> str:
    return "".join("/" + str(name).replace("~", "~0").replace("/", "~1") for name in names)
