"""A program as a choice of algorithm, each of whose runs has a child of its own."""

from dataclasses import replace
from functools import partial
from typing import Any

from core.algorithms import Choice
from core.programs.audience import Audience
from core.programs.declaration import ProgramAlgorithm, declared
from core.programs.journal import Journal
from core.programs.program import Program
from core.programs.runner import Runner
from core.steps import Steps


def choice_of(program: Program) -> Choice:
    phrases: list[str] = []
    return Choice(declared(program, partial(_run, program, phrases), phrases), {})


def program_of(choice: Choice) -> Program | None:
    return choice.algorithm.program if isinstance(choice.algorithm, ProgramAlgorithm) else None


def watched(choice: Choice) -> Choice:
    """For a program, a choice whose first run keeps a journal. Any other comes back as it is."""
    if not (program := program_of(choice)):
        return choice
    journal = Journal()
    phrases: list[str] = []
    algorithm = declared(program, partial(_run, program, phrases, journal=journal), phrases)
    return Choice(replace(algorithm, journal=journal), {})


def journal_of(choice: Choice) -> Journal | None:
    return choice.algorithm.journal if isinstance(choice.algorithm, ProgramAlgorithm) else None


def _run(
    program: Program, phrases: list[str], *given: Any, journal: Journal | None = None
) -> Steps[Any]:
    audience = Audience(phrases, journal if journal and not journal.is_taken else None)
    if journal:
        journal.is_taken = True
    with Runner(program, audience) as runner:
        return (yield from runner.steps(*given))
