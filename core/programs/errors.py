"""The fault of a program that has no outcome to carry it."""

from core.errors import LabyrintheError
from core.solvers.outcome import Outcome


class ProgramError(LabyrintheError):
    """A user's generator that crashed or did not end."""

    exit_status = 1

    def __init__(self, outcome: Outcome) -> None:
        assert outcome.reason
        super().__init__(outcome.reason)
        self.outcome = outcome

    def __reduce__(self) -> tuple[type, tuple[Outcome]]:
        return ProgramError, (self.outcome,)
