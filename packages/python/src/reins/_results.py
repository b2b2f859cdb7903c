"""What a run ends with, whether it is finished or recorded."""

import re
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from typing import Any

from ._checks import CONTROL, LONGEST_KEY, merge_scores, score_inputs
from ._connection import given
from ._usage import UsageTally
from .config import Config
from .errors import ReinsError, explained

_LONGEST_MESSAGE = 4000
_UNSTORABLE = re.compile("[\0\ud800-\udfff]")


class Results:
    """Any thread may add to it."""

    def __init__(
        self, config: Config[Any], stopped: Future[ReinsError], report: Callable[[ReinsError], None]
    ) -> None:
        self.stopped = stopped
        self.outcome = "SUCCEEDED"
        self.error: BaseException | str | None = None
        self.metadata: dict[str, Any] = {}
        self.usage = UsageTally(config)
        self._scores: dict[str, float] = {}
        self._report = report
        self._lock = threading.RLock()
        self._has_ended = False

    def add_scores(self, scores: object) -> None:
        with self._lock:
            self._scores = merge_scores(self._scores, scores)

    @contextmanager
    def adding(self, what: str) -> Iterator[None]:
        """Raising would fail work that went well, or from a `finally` block hide the caller's own error."""
        try:
            with self._lock:
                yield
                if self._has_ended:
                    raise ReinsError("RUN_ENDED", "The run is over. Add it before the block ends.")
        except Exception as error:
            self._report(explained(f"{what} couldn't be added to a run.", error))

    def end(self, raised: BaseException | None) -> dict[str, Any]:
        """In the API's names."""
        with self._lock:
            self._has_ended = True
            outcome, error = self.outcome, self.error
            if raised is not None and not (isinstance(raised, SystemExit) and not raised.code):
                error = raised if error is None else error
                if outcome == "SUCCEEDED":
                    has_failed = isinstance(raised, Exception | SystemExit) and not self.stopped.done()
                    outcome = "FAILED" if has_failed else "CANCELLED"
            fields = {
                "outcome": outcome,
                "error": None if error is None else _to_run_error(error),
                "metadata": dict(self.metadata) or None,
                "usage": [dict(it) for it in self.usage.entries] or None,
                "scores": score_inputs(self._scores) or None,
            }
            return given(fields)


def _to_run_error(error: BaseException | str) -> dict[str, str]:
    try:
        message = str(error)
    except Exception:
        message = "The error couldn't be read."
    name = CONTROL.sub(" ", type(error).__name__).strip() if isinstance(error, BaseException) else ""
    return given(
        {"name": _storable(name, LONGEST_KEY) or None, "message": _storable(message, _LONGEST_MESSAGE)}
    )


def _storable(text: str, longest: int) -> str:
    return _UNSTORABLE.sub("\ufffd", text if len(text) <= longest else f"{text[: longest - 1]}…")
