"""A user's own code as one more algorithm. It runs in a child process, within stated limits."""

from core.school.programs.debug_log import DebugLog
from core.school.programs.faults import ProgramError
from core.school.programs.forms import Role
from core.school.programs.limits import Limits
from core.school.programs.program import Program
from core.school.programs.runner import Runner, choice_of, debug_log_of, program_of, with_debug_log
