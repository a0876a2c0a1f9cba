"""Where a program's run stands, to the line. A line is finer than the clock's steps."""

from PySide6.QtCore import QObject

from app.watch.director import Director
from core.programs import Journal, journal_of


class Cursor(QObject):
    def __init__(self, parent: QObject, director: Director) -> None:
        super().__init__(parent)
        self._director, self._clock = director, director.clock
        # A turn that was asked for, in its journal, and the position that it led to.
        self._pin: tuple[Journal, int, int] | None = None
        self._is_seeking = False
        self._was_final = True
        self._clock.moved.connect(self._clock_moved)

    @property
    def journal(self) -> Journal | None:
        playhead = self._director.playhead
        return journal_of(playhead.run.choice) if playhead else None

    @property
    def turn(self) -> int | None:
        """The line that has just run, counted among all those that run."""
        if not (journal := self.journal):
            return None
        if self._pin and self._pin[0] is journal:
            return self._pin[1]
        return journal.last_turn if self._clock.at_end else journal.turn_at(self._clock.position)

    @property
    def is_at_end(self) -> bool:
        journal = self.journal
        return bool(journal and self._clock.at_end and self.turn == journal.last_turn)

    @property
    def printed(self) -> str:
        if not (journal := self.journal):
            return ""
        if self.is_at_end:
            return journal.printed()
        return journal.printed(self._clock.position, self.turn)

    def step(self, lines: int) -> None:
        """Where no lines are kept, it goes by steps."""
        journal, turn, position = self.journal, self.turn, self._clock.position
        if not journal:
            return
        if turn is None and not position:
            turn = -1
        if turn is not None and 0 <= turn + lines < len(journal.lines):
            self._go_to(journal, turn + lines)
        else:
            self._clock.seek(0 if turn == 0 and lines < 0 else position + lines)

    def run_to_line(self, line: int) -> bool:
        """Returns whether that line ever runs."""
        journal, turn = self.journal, self.turn
        found = journal.next_turn_of(line, -1 if turn is None else turn) if journal else None
        if journal and found is not None:
            self._go_to(journal, found)
        return found is not None

    def _go_to(self, journal: Journal, turn: int) -> None:
        position = min(journal.positions[turn], self._clock.length)
        self._pin, self._is_seeking = (journal, turn, position), True
        self._clock.seek(position)
        self._is_seeking = False

    def _clock_moved(self) -> None:
        # The clock also says that it has moved when a run has been worked out to its end.
        has_just_ended = self._clock.is_final and not self._was_final
        self._was_final = self._clock.is_final
        is_still = self._pin and self._pin[2] == self._clock.position and has_just_ended
        if not (self._is_seeking or is_still):
            self._pin = None
