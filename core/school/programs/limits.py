"""What a program may use, on one maze."""

from typing import NamedTuple

MAX_TILES = 10_000_000
MAX_SOURCE_BYTES = 1_000_000
MAX_NOTEBOOK_BYTES = 20_000_000  # with its pictures
LOADING_SECONDS = 10.0
OUTPUT_SHOWN = 200_000
LINES_FOLLOWED = 60_000  # in the debugger


class Limits(NamedTuple):
    seconds: float = 10
    steps: int = 1_000_000
    output: int = 10_000_000  # bytes
    megabytes: int = 1024  # with all that it starts

    @classmethod
    def for_size(cls, places: int) -> "Limits":
        """Give the limits on a maze: a second and 200,000 steps more for each 10,000 places."""
        usual, extra = cls(), places // 10_000
        return cls(usual.seconds + extra, usual.steps + 200_000 * extra)
