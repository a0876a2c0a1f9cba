"""Where all that a program says goes, during one run."""

import sys
from codecs import getincrementaldecoder
from contextlib import suppress

import numpy as np
from numpy.typing import NDArray

from core.programs.debug_log import DebugLog
from core.programs.host.messages import News
from core.solvers.outcome import Outcome
from core.steps import Event
from core.text import Text


class OutputSink:
    """Sends a program's output to the debug log or, without one, to standard error."""

    def __init__(self, phrases: list[str], debug_log: DebugLog | None) -> None:
        self.debug_log, self._phrases = debug_log, phrases
        self._numbers: list[int] = []  # among the algorithm's phrases, of this run's sayings
        self._decode = getincrementaldecoder("utf-8")("replace").decode
        self._ends_a_line = True

    def hear(self, news: News, steps: NDArray[np.int32]) -> None:
        """Take in some news, and make each of its `SAY` steps point at its phrase."""
        self._numbers += range(len(self._phrases), len(self._phrases) + len(news.sayings))
        self._phrases += news.sayings
        for step in np.flatnonzero(steps[:, 0] == Event.SAY):
            steps[step, 2] = self._numbers[steps[step, 2]]
        prints = [(position, turn, self._decode(data)) for position, turn, data in news.prints]
        if self.debug_log:
            self.debug_log.add(news, prints)
        else:
            self._pass_on("".join(text for *_, text in prints))

    def conclude(self, outcome: Outcome | None, after_arrival: Text | None = None) -> None:
        if self.debug_log:
            self.debug_log.fault = outcome if outcome and outcome.reason else None
            self.debug_log.after_arrival, self.debug_log.is_complete = after_arrival, True
        elif not self._ends_a_line:
            self._pass_on("\n")

    def _pass_on(self, text: str) -> None:
        if text and sys.stderr:  # a window on Windows has none
            self._ends_a_line = text.endswith("\n")
            with suppress(OSError):
                sys.stderr.write(text)
                sys.stderr.flush()
