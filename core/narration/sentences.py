"""One sentence for each step, with its real numbers.

A sentence in an algorithm's script may use these fields:

- `tile` and `value`: the step's own; `other`: its value, read as a place
- `wall` and `other_wall`: where those two are, as walls: "between (1, 2) and (1, 3)"
- `h`, `priority` and `equals` (= or ≈): for a solver on a heap
- `heading`, `counter`, `hand` and `other_hand`: for a walker
- `direction`: for a scan; `cause`: the tile that stops a scan, or blocks a line of sight
- `phrase`: what a user's program says
"""

from contextlib import suppress
from math import ceil
from typing import Any, NamedTuple

from core.algorithms import Ranking
from core.maze import place, whereabouts
from core.replay.run import Run
from core.steps import JUMP_SCANS, MOVES, NO_WAY, POSED, SEARCHING, Event, Pose
from core.text import Text, signed


class Narration(NamedTuple):
    line: int | None  # in the run's script
    sentence: Text


def narrate(run: Run[Any], position: int) -> Narration:
    """Say what the step that led to `position` did, and why."""
    if position == 0:
        return Narration(None, Text("Ready. Play, or go one step at a time."))
    step = run.trace[position - 1]
    for number, line in enumerate(run.script):
        if template := line.sentences.get(step.event):
            return Narration(number, Text(template, **_fields(run, position, template)))
    fields = {"event": step.event.name, "where": whereabouts(run.maze, step.tile)}
    said = Text("A step {event} {where}, which its script does not explain.", **fields)
    return Narration(None, said)


def rounded(cost: float) -> Text | float:
    """Put ≈ before a cost that two decimals cannot give exactly."""
    return cost if round(cost, 2) == cost else Text("≈\xa0{cost}", cost=cost)


def equals_sign(ranking: Ranking, tile: int, cost: int) -> str:
    """Choose the sign that follows c + h: ≈ if either is shown rounded."""
    terms = ranking.shown(cost), ranking.shown(ranking.h[tile])
    return "=" if all(round(each, 2) == each for each in terms) else "≈"


def estimate_of(ranking: Ranking, tile: int) -> Text | float:
    """Give h, with its weight shown apart: a place 12 away reads 5 × 12, and not 60."""
    h, weight = ranking.h[tile], ranking.weight
    if weight == 1:
        return ranking.shown(h)
    distance = ceil(h / weight - 1e-9)
    product = Text("{weight} × {distance}", weight=weight, distance=ranking.shown(distance))
    is_exact = abs(weight * distance - h) < 1e-6 or ranking.straight_length > 1
    return product if is_exact else Text("⌊{product}⌋", product=product)


def _fields(run: Run[Any], position: int, template: str) -> dict[str, object]:
    maze, step = run.maze, run.trace[position - 1]
    fields: dict[str, object] = {"value": step.value}
    if step.event in SEARCHING:
        cost = run.shown(step.value) if "{equals}" in template else rounded(run.shown(step.value))
        fields["value"] = "∞" if step.value == NO_WAY else cost
    # Only what is asked for: a value is not always a tile, nor a tile always a place.
    for as_place, as_wall, tile in ("tile", "wall", step.tile), ("other", "other_wall", step.value):
        if f"{{{as_place}}}" in template:
            fields[as_place] = place(maze, tile)
        if f"{{{as_wall}}}" in template:
            fields[as_wall] = whereabouts(maze, tile)
    if ranking := run.ranking:
        priority = ranking.priority(step.value, ranking.h[step.tile])
        fields |= {"h": estimate_of(ranking, step.tile), "priority": ranking.shown(priority)}
        fields["equals"] = equals_sign(ranking, step.tile, step.value)
    if step.event in POSED:
        counter, heading = Pose.of(step.value)
        hands = Text("right"), Text("left")
        hand, other_hand = hands[::-1] if run.choice.values.get("hand") == "left" else hands
        fields |= {"heading": maze.shape.heading_name(step.tile, heading)}
        fields |= {"counter": signed(counter), "hand": hand, "other_hand": other_hand}
    if step.event in MOVES & POSED:  # on triangles and rings, one arrives facing another way
        with suppress(ValueError):
            fields["heading"] = maze.shape.move_name(run.trace[position - 2].tile, step.tile)
    if step.event in JUMP_SCANS:
        fields["direction"] = maze.shape.direction_name(step.value, step.tile)
        if "{cause}" in template:
            fields["cause"] = place(maze, run.scanner.cause(step.value, step.tile))
    if step.event is Event.HIDDEN:
        touched = maze.shape.tiles_touched(step.value, step.tile)
        fields["cause"] = place(maze, next(tile for tile in touched if not maze.tiles[tile]))
    if step.event is Event.SAY:
        fields["phrase"] = run.choice.algorithm.phrases[step.value]
    return fields
