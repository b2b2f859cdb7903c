from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(frozen=True)
class QueueStatus:
    waiting: int
    """How many runs are still to be sent."""
    dropped: int
    """How many runs this client has given up on, in this process."""
    dropped_by: Mapping[str, int]
    """The same by the code of the reason, such as `QUEUE_FULL`."""
