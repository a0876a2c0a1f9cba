"""One sentence for each step, with its real numbers.

A sentence in an algorithm's script may use these fields:

- `tile` and `value`: the step's own; `other`: its value, read as a tile
- `h` and `priority`: for a solver on a heap
- `heading`, `counter`, `hand` and `other_hand`: for a walker
"""

from typing import Any, NamedTuple

from core.maze import Heading, Maze
from core.runs import Run
from core.steps import POSED, Pose, Step
from core.text import Text

_HEADINGS = {
    Heading.NORTH: Text("north"),
    Heading.EAST: Text("east"),
    Heading.SOUTH: Text("south"),
    Heading.WEST: Text("west"),
}


class Narration(NamedTuple):
    line: int | None  # in the run's script
    sentence: Text


def place(maze: Maze, tile: int) -> str:
    """A tile as people read it. The space does not break, so it stays on one line."""
    return "({},\N{NO-BREAK SPACE}{})".format(*maze.position(tile))


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−") if number else "0"


def heading_name(heading: int) -> Text:
    return _HEADINGS[Heading(heading)]


def narrate(run: Run[Any], position: int) -> Narration:
    """What the step that led to `position` did, and why."""
    if position == 0:
        return Narration(None, Text("Ready. Play, or go one step at a time."))
    step = run.trace[position - 1]
    number, line = next(each for each in enumerate(run.script) if step.event in each[1].sentences)
    return Narration(number, Text(line.sentences[step.event], **_fields(run, step)))


def _fields(run: Run[Any], step: Step) -> dict[str, object]:
    fields: dict[str, object] = {
        "tile": place(run.maze, step.tile),
        "value": step.value,
        "other": place(run.maze, step.value),
    }
    if run.ranking:
        h = run.ranking.h[step.tile]
        fields |= {"h": h, "priority": run.ranking.cost_weight * step.value + h}
    if step.event in POSED:
        counter, heading = Pose.of(step.value)
        hands = Text("right"), Text("left")
        hand, other_hand = hands[::-1] if run.choice.values.get("hand") == "left" else hands
        fields |= {"heading": heading_name(heading), "counter": signed(counter)}
        fields |= {"hand": hand, "other_hand": other_hand}
    return fields
