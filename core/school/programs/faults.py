"""How a program went wrong, in plain words."""

import re
import signal
from pathlib import Path

from core.errors import LabyrintheError, OptionError
from core.school.programs.host.messages import OUT_OF_MEMORY, TaskEnding
from core.school.programs.host.stopwatch import WALL_FACTOR
from core.school.programs.limits import LOADING_SECONDS, Limits
from core.school.programs.program import Program
from core.solvers.outcome import Outcome, Status
from core.text import Text, number

# What a shell answers for a command that it cannot run, or cannot find.
_NOT_STARTED = 126, 127, 9009
_STATUS_OF = dict.fromkeys(("time", "waiting", "slow to load", "steps", "output"), Status.ENDLESS)
_STATUS_OF |= dict.fromkeys(("not a path", "not a place", "yield"), Status.ILLEGAL)

# One plain sentence for each of a beginner's commonest errors. The first pattern that matches
# the start of Python's own words, such as "KeyError: 3", gives the sentence.
_EXPLANATIONS = {
    r"NameError: name ": Text(
        "Nothing has this name yet: check its spelling, and that it is set or imported earlier."
    ),
    r"UnboundLocalError": Text(
        "The function sets this variable, so it is its own, but reads it while it has no value."
    ),
    r"(TypeError: .*(['\"]|not |iterable )|AttributeError: ')NoneType": Text(
        "A value here is None, which is what a function gives when it has no return."
    ),
    r"TypeError: (.*indices must be integers.*float|'.*float\d*' object cannot be interpreted)"
    r"|IndexError: only integers": Text(
        "A whole number is needed here: 6 / 2 gives the float 3.0, while 6 // 2 gives 3."
    ),
    r"IndexError: .*(out of range|out of bounds|empty|no slot|hors d|vide)": Text(
        "It asks for an item that is not there: an empty list has none, "
        "and the last of n items has the index n − 1."
    ),
    r"KeyError: (?!'pop|'dictionary is empty)": Text(
        "It looks for a key that is not in the dict or the set: test for it first, with “in”."
    ),
    r"ZeroDivisionError: .*(by zero|modulo)": Text(
        "It divides by zero, as when the number after a /, a // or a % is 0."
    ),
    r"ValueError: (too many|not enough) values to unpack": Text(
        "The names and the values to put in them differ in number: “x, y = …” needs exactly two."
    ),
    r"TypeError: cannot unpack": Text(
        "A single value cannot be shared out among names: “x, y = …” needs a pair."
    ),
    r"AttributeError: .* has no attribute": Text(
        "What is before the dot has nothing of that name: check the spelling, and what it holds."
    ),
    r"IndentationError: expected an indented": Text(
        "After a line that ends with a colon, at least one line must start further to the right."
    ),
    r"IndentationError: (unexpected|unindent)|TabError": Text(
        "The lines of one block must all start with exactly the same spaces or tabs."
    ),
    r"SyntaxError: expected ':'": Text(
        "Python needs a colon: at the end of an if, a for, a while or a def, and right after else."
    ),
    r"SyntaxError: '.' was never closed": Text("A bracket is opened, and never closed."),
    r"SyntaxError: (unmatched '|closing parenthesis)": Text(
        "A closing bracket does not match: one is missing, extra, or of the wrong kind."
    ),
    r"SyntaxError: .*meant ['\"]==": Text(
        "A single = stores a value, which cannot be done here: to compare, write ==."
    ),
    r"RecursionError": Text(
        "Too many calls were waiting at once, as when a function keeps calling itself."
    ),
}


class ProgramError(LabyrintheError):
    """A user's generator crashed or did not end."""

    exit_status = 1

    def __init__(self, outcome: Outcome) -> None:
        assert outcome.reason
        super().__init__(outcome.reason)
        self.outcome = outcome

    def __reduce__(self) -> tuple[type, tuple[Outcome]]:
        return ProgramError, (self.outcome,)


class UnsupportedError(LabyrintheError):
    """A mouse made a request that mms has and Labyrinthe lacks."""


def fault(ending: TaskEnding, program: Program, limits: Limits) -> Outcome:
    """Make the outcome of a run that ended badly."""
    reason = on_its_line(_reason(ending, program, limits), ending.line)
    if ending.elsewhere:
        reason = Text("{reason} ({file_and_line})", reason=reason, file_and_line=ending.elsewhere)
    if ending.kind == "unsupported":
        raise UnsupportedError(reason)
    name, _, message = ending.detail.partition(": ")
    if ending.kind in ("exception", "raised") and ending.line and message:
        line = ending.line
        reason = Text("{error} on line {line}: {message}", error=name, line=line, message=message)
    reason = _explained(reason, ending)
    return Outcome(_STATUS_OF.get(ending.kind, Status.CRASH), reason=reason, line=ending.line)


def _explained(reason: Text, ending: TaskEnding) -> Text:
    """Add a plain explanation to a reason, if the error is a common one."""
    error = ending.detail if ending.kind in ("exception", "bad cell") else ending.kind
    matching = (text for pattern, text in _EXPLANATIONS.items() if re.match(pattern, error))
    if not (explanation := next(matching, None)):
        return reason
    if ending.kind == "RecursionError":  # its reason is a whole sentence
        return Text("{first} {second}", first=reason, second=explanation)
    return Text("{error} — {explanation}", error=reason, explanation=explanation)


def after_arrival(ending: TaskEnding, program: Program, limits: Limits) -> Text | None:
    """Say what stopped a mouse after its first arrival. None if it stopped by itself."""
    kind, _, detail = ending.detail.partition(":")
    if ending.kind != "walk" or kind in ("", "walk"):
        return None
    if kind == "moves":
        return Text("It was stopped {count} moves after its arrival.", count=number(int(detail)))
    reason = _reason(TaskEnding(kind, detail=detail), program, limits)
    return Text("After its arrival: {reason}", reason=reason)


def skipped_remark(skipped: TaskEnding, program: Program) -> Text:
    """Say why a statement at the top level of a file was skipped."""
    match skipped.kind:
        case "bad cell":
            line, error = skipped.line, skipped.detail
            remark = Text("The cell of line {line} was skipped. {error}", line=line, error=error)
            return _explained(remark, skipped)
        case "window":
            why = Text("It would open a window, with {library}.", library=skipped.detail)
        case "input":
            why = Text("It waits for someone to type.")
        case "never ends":
            why = Text("It met a limit before it ended.")
        case "SystemExit":
            why = Text("It calls exit().")
        case _:
            why = _explained(_reason(skipped, program, Limits()), skipped)
    return Text("Line {line} was skipped. {why}", line=skipped.line, why=why)


def returned_none(ending: TaskEnding, program: Program) -> Text:
    """Describe the fault of a function that returned None on a maze that has a path."""
    if not ending.line:
        return Text(
            "{name} reached its end without returning a path, though there is one.",
            name=program.function,
        )
    if not ending.detail:
        return Text("It returned None on line {line}, though there is a path.", line=ending.line)
    return Text(
        "It returned None on line {line}, though there is a path: "
        "{method}() changes a list, and returns None.",
        line=ending.line,
        method=ending.detail,
    )


def on_its_line(reason: Text, line: int | None) -> Text:
    return Text("Line {line}: {reason}", line=line, reason=reason) if line else reason


def _reason(ending: TaskEnding, program: Program, limits: Limits) -> Text:
    detail, name = ending.detail, program.function
    match ending.kind:
        case "time":
            return Text("It was still running after {seconds} s.", seconds=number(limits.seconds))
        case "waiting" if detail:
            return Text(
                "It waited for an answer to “{line}”, which is no request of mms.", line=detail
            )
        case "waiting":
            seconds = number(WALL_FACTOR * limits.seconds)
            return Text("It was still sleeping or waiting after {seconds} s.", seconds=seconds)
        case "slow to load":
            seconds = number(LOADING_SECONDS)
            return Text("The file was still loading after {seconds} s.", seconds=seconds)
        case "steps":
            return Text("It was still going after {count} steps.", count=number(limits.steps))
        case "output":
            return Text("It printed more than {count} characters.", count=number(limits.output))
        case "MemoryError":
            return Text("It needed more than {size} MB of memory.", size=limits.megabytes)
        case "RecursionError":
            depth = number(int(detail))
            return Text("RecursionError: its calls went more than {depth} deep.", depth=depth)
        case "SystemExit":
            return Text("It called exit() instead of returning.")
        case "input":
            return Text("EOFError: it called input(), but nobody can type to it here.")
        case "not UTF-8":
            file = Path(detail).name
            return Text("Python cannot read the text of {name}: save it as UTF-8.", name=file)
        case "undefined":
            return Text("The file does not define a function {name}.", name=name)
        case "yield":
            return Text("{name} must be a plain function, without yield.", name=name)
        case "not a path":
            return Text("It returned {value}, and not a list of places.", value=detail)
        case "not a place":
            return Text("Its path holds {value}, but a place is two integers.", value=detail)
        case "unsupported":
            return Text(
                "Labyrinthe cannot follow “{request}”: it moves a mouse by whole cells, "
                "without diagonals. That is no fault of the mouse.",
                request=detail,
            )
        case "died" if int(detail) == OUT_OF_MEMORY:
            return _reason(TaskEnding("MemoryError"), program, limits)
        case "died":
            return _ended_with(int(detail))
        case "status":
            status, _, words = detail.partition(":")
            if int(status) in _NOT_STARTED or (int(status) == 1 and program.is_unknown_to_cmd):
                command = program.title
                raise OptionError("Cannot start {command}. {words}", command=command, words=words)
            how = _ended_with(int(status))
            return Text("{how} Its last words: {words}", how=how, words=words) if words else how
    return Text("{message}", message=detail)


def _ended_with(status: int) -> Text:
    if status - 128 in list(signal.Signals):
        return Text("The system ended it, with {signal}.", signal=signal.Signals(status - 128).name)
    return Text("It ended abruptly, with exit status {status}.", status=status)
