"""Describes a tile, for the status bar and the tooltip."""

from typing import Any

import numpy as np

from app.canvas.picture import Picture, RunPicture
from app.canvas.tile_numbers import estimate_text
from app.widgets.translation import tr
from core.algorithms import Ranking, StateView
from core.maze import Tile, place, whereabouts
from core.narration.sentences import equals_sign
from core.replay.run import Run
from core.shapes import Unit
from core.structures.int_tables import INFINITE, NONE
from core.text import Text

TILE_NAMES = {
    Tile.WALL: Text("wall"),
    Tile.FLOOR: Text("floor"),
    Tile.START: Text("start"),
    Tile.EXIT: Text("exit"),
    Tile.TRAP: Text("trap (cost 100)"),
    Tile.DARK: Text("dark (cost 2)"),
    Tile.SECRET: Text("secret (cost 0)"),
}


def name_tile(picture: Picture, tile: int) -> str:
    code = picture.maze.tiles[tile]
    if picture.is_carving:
        code = int(picture.tile_codes.codes.flat[tile])
    shape = picture.maze.shape
    if code == Tile.WALL and shape.unit is Unit.CELL and shape.is_cell(tile):
        return f"{place(picture.maze, tile)} {tr('outside the maze')}"
    name = tr(TILE_NAMES[Tile(code if code < len(Tile) else 1)])
    if picture.maze.costs and (cost := picture.maze.costs[tile]) != 1:
        name = tr("{name} (cost {cost})", name=name, cost=cost)
    if picture.maze.shape.is_cell(tile):
        return f"{place(picture.maze, tile)} {name}"
    return f"{name} {tr(whereabouts(picture.maze, tile))}"


def describe_tile(picture: Picture, tile: int) -> str:
    """A tile's name and, in a best-first search, all that the search knows about it."""
    lines = [name_tile(picture, tile)]
    if not isinstance(picture, RunPicture) or not picture.playhead.position or picture.has_skipped:
        return lines[0]
    run, ranking = picture.playhead.run, picture.playhead.run.ranking
    if picture.playhead.state_view is StateView.PLAN:
        robot = picture.playhead.robot
        if picture.maze.shape.is_cell(tile):
            g, rhs = (cost_text(run, each[tile]) for each in robot.costs)
            lines.append(tr("Cost to an exit: noted g {g}, best way rhs {rhs}", g=g, rhs=rhs))
        if not robot.seen[tile]:
            lines.append(tr("The robot has not seen it"))
    heap, tree = ranking and picture.playhead.heap, picture.search_tree
    if ranking and heap and tree and (position := heap.reached(tile)):
        lines.append(_priority(ranking, tile, position.c))
        parent = int(tree.parents(np.array([tile]))[0])
        if tree.has_visite:
            origin = heap.reached(parent) if parent != NONE else position  # the start has its own φ
            is_marked = tree.in_visite(np.array([tile]))[0]
            lines.append(f"φ = x + y·N + c·N² + h·N³ = {position.phi()}, N = 2¹⁶")
            lines.append(f"visite = {origin.phi() if origin and is_marked else -1}")
        if parent != NONE:
            lines.append(tr("Reached from {tile}", tile=place(picture.maze, parent)))
    elif tree and tree.has_visite and picture.maze.shape.is_cell(tile):
        lines.append("visite = -1")
    return "\n".join(lines)


def cost_text(run: Run[Any], cost: int) -> str:
    """Format one of a search's costs, which may be infinite."""
    return "∞" if cost >= INFINITE else tr("{number}", number=run.shown(int(cost)))


def _priority(ranking: Ranking, tile: int, cost: int) -> str:
    """A tile's priority in words, with only the terms that this search adds up."""
    c, h = tr("c {c}", c=ranking.shown(cost)), estimate_text(ranking, tile)
    if not ranking.priority(1, 0):
        return tr("{h}, and {c} does not count", h=h, c=c)
    if not ranking.priority(0, 1):
        return tr("{c}, with no estimate", c=c)
    priority = tr("{number}", number=ranking.shown(ranking.priority(cost, ranking.h[tile])))
    return f"{c} + {h} {equals_sign(ranking, tile, cost)} {priority}"
