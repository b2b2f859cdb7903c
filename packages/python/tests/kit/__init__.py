"""What the tests set their scenes with."""

import time
from contextlib import contextmanager
from pathlib import Path

import pytest

from reins import ReinsError

PACKAGE = Path(__file__).parents[2]
REPOSITORY = PACKAGE.parents[1]
PATIENCE = 60
"""Seconds. Only a test that fails waits this long."""


def eventually(condition):
    """Returns the condition's first true value."""
    give_up_at = time.monotonic() + PATIENCE
    while not (value := condition()):
        assert time.monotonic() < give_up_at, "The condition never became true."
        time.sleep(0.01)
    return value


@contextmanager
def refused(code, match=None):
    with pytest.raises(ReinsError, match=match) as raised:
        yield raised
    assert raised.value.code == code
