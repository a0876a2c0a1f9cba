"""Receives all that a program prints or says during one run."""

from codecs import getincrementaldecoder

import numpy as np
from numpy.typing import NDArray

from core.school.program_output import echo
from core.school.programs.debug_log import DebugLog
from core.school.programs.host.messages import RunUpdate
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

    def receive(self, update: RunUpdate, steps: NDArray[np.int32]) -> None:
        """Take in an update, and make each of its `SAY` steps point at its phrase."""
        self._numbers += range(len(self._phrases), len(self._phrases) + len(update.sayings))
        self._phrases += update.sayings
        for step in np.flatnonzero(steps[:, 0] == Event.SAY):
            steps[step, 2] = self._numbers[steps[step, 2]]
        prints = [(position, turn, self._decode(data)) for position, turn, data in update.prints]
        if self.debug_log:
            self.debug_log.add(update, prints)
        else:
            self._pass_on("".join(text for *_, text in prints))

    def conclude(
        self, outcome: Outcome | None, remarks: list[Text], after_arrival: Text | None = None
    ) -> None:
        if log := self.debug_log:
            log.fault = outcome if outcome and outcome.reason else None
            log.remarks, log.after_arrival, log.is_complete = remarks, after_arrival, True
        else:
            self._pass_on("" if self._ends_a_line else "\n")
            self._pass_on("".join(f"{each}\n" for each in remarks))

    def _pass_on(self, text: str) -> None:
        if text:
            self._ends_a_line = text.endswith("\n")
            echo(text)
