"""A program as one more algorithm: what it is, and a sentence for each of its steps."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from core.algorithms import Algorithm, Line, StateView
from core.generators.phrases import BROKE, ENTERED
from core.school.programs.debug_log import DebugLog
from core.school.programs.forms import Role
from core.school.programs.program import Program
from core.shapes import Need
from core.solvers import astar, loop_removal
from core.solvers.best_first import EXIT_TEST, LOOP_HEAD
from core.solvers.outcome import ON_PATH
from core.solvers.walker import ARRIVED, STOOD
from core.steps import Event, Steps
from core.text import Text

_SUMMARIES = {
    Role.SOLVE: Text("Your program: a place turns blue when it asks for its neighbours."),
    Role.WALK: Text("Your program: it steers a robot that sees only the walls around it."),
    Role.RESOUD: Text(
        "Your program: a tile turns blue when tas_supprime takes it or, with no heap, when read."
    ),
    Role.GRID: Text("Your program: a tile turns blue when it reads it."),
    Role.GENERATE: Text("Your program: a wall falls when it joins two cells."),
    Role.RUN: Text("Your program: it reads the maze, and prints its path."),
    Role.MMS: Text("Your program: it steers a micromouse that sees only the walls around it."),
}

_PATH = Line("the path that it gives", ON_PATH)
_LOOKS = Line("look at a wall or a gap", {Event.LOOK: "It looks {wall}."})
_WALKS = (
    Line("stand on the start", STOOD),
    Line("turn", {Event.TURN: "It turns to face {heading}."}),
    Line("move", {Event.MOVE: "It moves {heading} to {tile}."}),
    Line("meet a wall", {Event.BUMP: "It tries to move {heading} from {tile}, and cannot."}),
    ARRIVED,
    *loop_removal.SCRIPT,
)
_READS = (Line("read a tile", {Event.EXPLORE: "It reads the tile {tile}."}), _LOOKS, _PATH)
_USES_HEAP = (
    Line(
        "tas_ajoute: push a φ",
        {
            **LOOP_HEAD[0].sentences,
            Event.OPEN: astar.PUSHED[Event.OPEN],
            Event.IMPROVE: "Pushed {tile} again, with c {value}.",
        },
    ),
    Line(
        "tas_supprime: take a φ",
        {
            # Not "the lowest", as ours says: its heap may be wrong.
            Event.CLOSE: "Took {tile} from the heap: c {value} + h {h} {equals} {priority}.",
            Event.SKIP: "Took {tile}, which was no longer waiting its turn.",
            **EXIT_TEST.sentences,
        },
    ),
)
SCRIPTS: dict[Role | None, tuple[Line, ...]] = {
    None: (Line("explore a tile", {Event.EXPLORE: "It explores {tile}."}), _LOOKS, _PATH),
    Role.SOLVE: (
        Line("ask for neighbours", {Event.EXPLORE: "It asks for the neighbours of {tile}."}),
        _PATH,
    ),
    Role.WALK: _WALKS,
    Role.RESOUD: _USES_HEAP + _READS,
    Role.GRID: _READS,
    Role.GENERATE: (
        Line("ask for neighbours", {Event.LOOK: "It asks for the neighbours of {tile}."}),
        Line("join two cells", BROKE | ENTERED),
        Line("what is left", {Event.SHUT_IN: "It never joined {tile} to any other cell."}),
    ),
    Role.RUN: (
        Line("explore a tile", dict.fromkeys((Event.EXPLORE, Event.CLOSE), "It explores {tile}.")),
        Line(
            "keep a tile for later",
            {Event.OPEN: "It keeps {tile} for later.", Event.IMPROVE: "It keeps {tile} again."},
        ),
        Line("say something", {Event.SAY: "{phrase}"}),
        _LOOKS,
        _PATH,
    ),
    Role.MMS: (
        *_WALKS,
        Line(
            "go on after the first arrival",
            {
                Event.REACH: "It has reached an exit, which settles the verdict. It goes on.",
                Event.ROAM: "After its arrival: on {tile}, facing {heading}.",
            },
        ),
    ),
}


@dataclass(frozen=True, eq=False, kw_only=True)
class ProgramAlgorithm(Algorithm):
    program: Program
    debug_log: DebugLog | None = None
    is_program = True


def declared(
    program: Program, steps: Callable[..., Steps[Any]], phrases: Sequence[str] = ()
) -> ProgramAlgorithm:
    role, roles = program.role, {program.role, *(each.role for each in program.untried)}
    needs_a_grid = all(each.walks or each.reading for each in roles)
    script = SCRIPTS[role]
    if len(roles) > 1:  # which one it has is only settled as the run begins
        script = _USES_HEAP * (Role.RESOUD in roles) + SCRIPTS[None] + _WALKS * (Role.WALK in roles)
    return ProgramAlgorithm(
        program=program,
        name=program.spelling,
        title=program.title,
        summary=_SUMMARIES[role].template,
        guarantee=None,
        steps=steps,
        script=script,
        phrases=phrases,
        state_view=StateView.DIAL if all(each.walks for each in roles) else StateView.NONE,
        needs=Need.RECTANGLE if needs_a_grid else None,
        reading=role.reading,
    )
