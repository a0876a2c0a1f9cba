"""A user's own code as one more algorithm. It runs in a child process, within stated limits."""

from core.programs.choosing import choice_of, journal_of, program_of, watched
from core.programs.errors import ProgramError
from core.programs.journal import Journal
from core.programs.limits import Limits
from core.programs.program import Program, Role
from core.programs.runner import Runner

__all__ = [
    "Journal",
    "Limits",
    "Program",
    "ProgramError",
    "Role",
    "Runner",
    "choice_of",
    "journal_of",
    "program_of",
    "watched",
]
