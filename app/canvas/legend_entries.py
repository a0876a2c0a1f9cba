"""What there is to explain in a picture."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from app.canvas.colours import Tint
from app.canvas.picture import HeatPicture, LitPicture, Picture, RunPicture
from app.canvas.tile_description import TILE_NAMES
from app.widgets.translation import number
from core.algorithms import StartingGrid, StateView
from core.maze import Tile
from core.shapes import Unit
from core.solvers.outcome import Status
from core.steps import MARK_OF, Event, Mark
from core.text import Text


class LegendEntry(NamedTuple):
    code: int
    name: Text


_EXPLORED = {Unit.CELL: Text("explored cell"), Unit.TILE: Text("explored tile")}
_FILLED = Text("filled or explored")
_WALKING = {Mark.WALKED: Text("walked"), Mark.RETRACED: Text("walked back")}
_FOLLOWING = {Mark.WALKED: Text("straight"), Mark.FOLLOWED: Text("along a wall")}
_ROAMING = {Mark.WALKED: Text("walked"), Mark.RETRACED: Text("after its arrival")}
_CARVING = {Mark.EXPLORED: Text("walk")}
_GENERAL: dict[int, Text] = {Mark.EXPLORED: Text("explored"), Mark.OPEN: Text("kept for later")}
_AMBER_AREAS = {Event.FRAME, Event.EXTEND, Event.SCAN}


def entries_of(picture: Picture) -> Iterator[LegendEntry]:
    if isinstance(picture, RunPicture):
        yield from _run_entries(picture)
    elif isinstance(picture, HeatPicture):
        furthest = number(picture.furthest)
        by_moves = Text("0 to {moves} moves from the start", moves=furthest)
        by_cost = Text("a cost of 0 to {cost} from the start", cost=furthest)
        yield LegendEntry(Tint.HEAT, by_moves if picture.maze.has_equal_moves else by_cost)
    elif isinstance(picture, LitPicture):
        yield LegendEntry(Tint.LIT, Text("lit by the analysis"))
    for kind in Tile.START, Tile.EXIT, Tile.TRAP, Tile.DARK, Tile.SECRET:
        if kind <= Tile.EXIT or kind in picture.maze.kinds:
            yield LegendEntry(kind, TILE_NAMES[kind])
    if picture.maze.costs:
        yield LegendEntry(Tint.TERRAIN, Text("terrain: browner costs more"))


def _run_entries(picture: RunPicture) -> Iterator[LegendEntry]:
    events = picture.playhead.run.choice.algorithm.events
    explored = _FILLED if Event.FILL in events else _EXPLORED[picture.maze.shape.unit]
    searching = {Mark.EXPLORED: explored, Mark.EXPLORED_BACK: Text("explored from an exit")}
    names = _WALKING if Event.STAND in events else searching
    if picture.is_carving:
        names = _CARVING
    elif Event.MOVE in events:
        names = _ROAMING
    elif picture.playhead.state_view is StateView.DIAL:
        names = _FOLLOWING
    used = {MARK_OF.get(event) for event in events}
    for mark, name in names.items():
        if mark in used:  # the same blue as a straight walk, but without its dots
            yield LegendEntry(
                Mark.EXPLORED if mark is Mark.WALKED and names is not _FOLLOWING else mark, name
            )
    if (
        picture.carves_cells
        and picture.playhead.run.choice.algorithm.starts_from is StartingGrid.UNVISITED_CELLS
    ):
        yield LegendEntry(Mark.UNVISITED, Text("unvisited cell"))
    if Mark.OPEN in used or events & _AMBER_AREAS:
        yield LegendEntry(Mark.OPEN, Text(picture.playhead.run.choice.algorithm.keeps))
    elif picture.playhead.is_removing_loops:
        yield LegendEntry(Mark.OPEN, Text("loop being deleted"))
    if Mark.PATH in used:
        yield LegendEntry(Mark.PATH, Text("path"))
    if picture.playhead.outcome and picture.playhead.outcome.status is Status.UNREACHABLE:
        yield LegendEntry(Tint.REACHABLE, Text("within reach of the start"))
    elif picture.playhead.outcome and picture.playhead.outcome.circled is not None:
        yield LegendEntry(Tint.LIT, Text("the wall being circled"))


def entries_for(pictures: Sequence[Picture]) -> list[LegendEntry]:
    """Where pictures name one colour differently, it goes by its most general name."""
    by_code: dict[int, LegendEntry] = {}
    for entry in (entry for picture in pictures for entry in entries_of(picture)):
        if by_code.setdefault(entry.code, entry).name.template != entry.name.template:
            by_code[entry.code] = LegendEntry(entry.code, _GENERAL.get(entry.code, entry.name))
    return sorted(by_code.values(), key=lambda entry: (entry.code < len(Tile), entry.code))
