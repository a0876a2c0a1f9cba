"""Tracks which line of a program has just run. One step of the clock may span many lines.

A *turn* is one running of one line: turn 0 is the first line that ran, turn 1 the next.
"""

from PySide6.QtCore import QObject

from app.pages.watch.run_controller import RunController
from core.school.programs import DebugLog, Program, debug_log_of, program_of
from core.school.programs.debug_log import Call, Value


class LinePosition(QObject):
    def __init__(self, parent: QObject, runs: RunController) -> None:
        super().__init__(parent)
        self._runs, self._clock = runs, runs.clock
        self.program: Program | None = None  # the run of any other is not followed
        self._stack: tuple[DebugLog | None, int | None, list[Call]] = None, None, []
        # A turn that was asked for, in its log, and the position that it led to.
        self._pin: tuple[DebugLog, int, int] | None = None
        self._is_seeking = False
        self._was_final = True
        self._clock.moved.connect(self._clock_moved)

    @property
    def debug_log(self) -> DebugLog | None:
        playhead = self._runs.playhead
        is_ours = playhead and program_of(playhead.run.choice) == self.program
        return debug_log_of(playhead.run.choice) if playhead and is_ours else None

    @property
    def stack(self) -> list[Call]:
        """The calls in progress, outermost first."""
        debug_log, turn = self.debug_log, self.turn
        if self._stack[:2] != (debug_log, turn):
            calls = debug_log.stack(turn) if debug_log and turn is not None else []
            self._stack = debug_log, turn, calls
        return self._stack[2]

    def variables(self, call: int) -> dict[str, Value]:
        """The file's variables, and those of one call of `stack`, counted back from -1."""
        debug_log, turn = self.debug_log, self.turn
        if not debug_log or turn is None:
            return {}
        return debug_log.variables(turn, call if -call <= debug_log.depths[turn] else -1)

    @property
    def turn(self) -> int | None:
        """The line that has just run, counted among all those that run."""
        if not (debug_log := self.debug_log):
            return None
        if self._pin and self._pin[0] is debug_log:
            return self._pin[1]
        return (
            debug_log.last_turn if self._clock.at_end else debug_log.turn_at(self._clock.position)
        )

    @property
    def is_at_end(self) -> bool:
        debug_log = self.debug_log
        return bool(debug_log and self._clock.at_end and self.turn == debug_log.last_turn)

    @property
    def printed(self) -> str:
        if not (debug_log := self.debug_log):
            return ""
        if self.is_at_end:
            return debug_log.printed()
        return debug_log.printed(self._clock.position, self.turn)

    def step(self, lines: int) -> None:
        """Go on or back by some lines or, where no lines are kept, by steps."""
        debug_log, turn, position = self.debug_log, self.turn, self._clock.position
        if not debug_log:
            return
        if turn is None and not position:
            turn = -1
        if turn is not None and 0 <= turn + lines < len(debug_log.lines):
            self._go_to(debug_log, turn + lines)
        else:
            self._clock.seek(0 if turn == 0 and lines < 0 else position + lines)

    def run_to_line(self, line: int) -> bool:
        """Go to the next turn of a line. Returns whether that line ever runs."""
        debug_log, turn = self.debug_log, self.turn
        found = debug_log.next_turn_of(line, -1 if turn is None else turn) if debug_log else None
        if debug_log and found is not None:
            self._go_to(debug_log, found)
        return found is not None

    def _go_to(self, debug_log: DebugLog, turn: int) -> None:
        position = min(debug_log.positions[turn], self._clock.length)
        self._pin, self._is_seeking = (debug_log, turn, position), True
        self._clock.seek(position)
        self._is_seeking = False

    def _clock_moved(self) -> None:
        # The clock also says that it has moved when a run has been worked out to its end.
        has_just_ended = self._clock.is_final and not self._was_final
        self._was_final = self._clock.is_final
        is_still = self._pin and self._pin[2] == self._clock.position and has_just_ended
        if not (self._is_seeking or is_still):
            self._pin = None
