"""A program as a choice of algorithm, each of whose runs has a child of its own."""

from dataclasses import replace
from functools import partial
from typing import Any

from core.algorithms import Choice
from core.programs.debug_log import DebugLog
from core.programs.declaration import ProgramAlgorithm, declared
from core.programs.output_sink import OutputSink
from core.programs.program import Program
from core.programs.runner import Runner
from core.steps import Steps


def choice_of(program: Program, debug_log: DebugLog | None = None) -> Choice:
    phrases: list[str] = []
    algorithm = declared(program, partial(_run, program, phrases, debug_log), phrases)
    return Choice(replace(algorithm, debug_log=debug_log), {})


def program_of(choice: Choice) -> Program | None:
    return choice.algorithm.program if isinstance(choice.algorithm, ProgramAlgorithm) else None


def with_debug_log(choice: Choice) -> Choice:
    """The same choice, with a debug log for its first run if it is a program."""
    return choice_of(program, DebugLog()) if (program := program_of(choice)) else choice


def debug_log_of(choice: Choice) -> DebugLog | None:
    return choice.algorithm.debug_log if isinstance(choice.algorithm, ProgramAlgorithm) else None


def _run(
    program: Program, phrases: list[str], debug_log: DebugLog | None, *given: Any
) -> Steps[Any]:
    output_sink = OutputSink(phrases, debug_log if debug_log and not debug_log.is_taken else None)
    if debug_log:
        debug_log.is_taken = True
    with Runner(program, output_sink) as runner:
        return (yield from runner.steps(*given))
