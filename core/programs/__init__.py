"""A user's own code as one more algorithm. It runs in a child process, within stated limits."""

from core.programs.debug_log import DebugLog
from core.programs.faults import ProgramError
from core.programs.forms import Role
from core.programs.limits import Limits
from core.programs.program import Program
from core.programs.runner import Runner, choice_of, debug_log_of, program_of, with_debug_log
