"""What a user's function is given: a maze, a robot, or a grid to carve."""

from array import array
from collections.abc import Callable
from math import sqrt
from typing import Any

from .messages import NOWHERE, MazeTables
from .run_recorder import RunRecorder

Place = tuple[int, int]

SIDES = {"ahead": 0, "right": 1, "back": 2, "left": 3}


class ApiObject:
    """An object that we pass to a program. The debugger never looks inside, which would explore."""

    def __repr__(self) -> str:
        return f"<{type(self).__name__.lower()}>"


class Places:
    """Converts between the names of places and the numbers of tiles."""

    def __init__(self, tables: MazeTables) -> None:
        self._firsts, self._seconds = tables.firsts, tables.seconds
        self._numbers, self._span = tables.numbers, tables.span

    def name(self, tile: int) -> Place:
        return self._firsts[tile], self._seconds[tile]

    def find(self, first: int, second: int) -> int:
        number = first * self._span + second
        is_inside = 0 <= second < self._span and 0 <= number < len(self._numbers)
        return self._numbers[number] if is_inside else NOWHERE

    def tile(self, place: Any) -> int:
        try:
            first, second = place
            # As `find` does, without the cost of a call in the program's inner loop.
            is_inside = first >= 0 and 0 <= second < self._span
            tile = self._numbers[first * self._span + second] if is_inside else NOWHERE
        except IndexError:
            tile = NOWHERE
        except (TypeError, ValueError):
            raise TypeError(f"{place!r} is not a place, which is two integers") from None
        if tile == NOWHERE:
            raise ValueError(f"{place!r} is outside the maze")
        return tile


class Maze(ApiObject):
    def __init__(
        self,
        record: RunRecorder,
        tables: MazeTables,
        distance: Callable[[Place, Place], float] | None,
    ) -> None:
        places = Places(tables)
        self.start, self.exits = places.name(tables.start), list(map(places.name, tables.exits))
        self.distance = distance or (_octile if tables.diagonals else _along_rows_and_columns)
        self._tile, self._note, self._explore = places.tile, record.note, record.events.EXPLORE
        self._tiles, self._costs = tables.tiles, tables.terrain
        self._firsts, self._seconds = tables.firsts, tables.seconds
        self._pattern, self._steps = tables.diagonals or (tables.pattern, tables.offsets)
        self._has_diagonals = tables.diagonals is not None

    def neighbours(self, place: Place) -> list[Place]:
        tile = self._tile(place)
        if self._tiles[tile]:
            self._note(self._explore, tile)
        found = []
        for step in self._steps[self._pattern[tile]]:
            found.append((self._firsts[tile + step], self._seconds[tile + step]))
        return found

    def cost(self, here: Place, there: Place) -> float:
        cost = self._costs[self._tile(there)]
        if self._has_diagonals and here[0] != there[0] and here[1] != there[1]:
            return cost * sqrt(2)
        return cost


def _octile(a: Place, b: Place) -> float:
    shorter, longer = sorted((abs(a[0] - b[0]), abs(a[1] - b[1])))
    return longer - shorter + shorter * sqrt(2)


def _along_rows_and_columns(a: Place, b: Place) -> int:
    return abs(a[0] - b[0]) + abs(a[1] - b[1])


class WalkRecorder:
    """The position and the moves of a robot or a mouse. Headings go clockwise from north."""

    def __init__(self, record: RunRecorder, tables: MazeTables) -> None:
        self.record, self.tables, self.exits = record, tables, set(tables.exits)
        self.tile, self.heading, self.counter = tables.start, 0, 0
        self.walk = array("i")

    def offset(self, tile: int, turns: int = 0) -> int:
        """Give the step to the next place on that side, or 0 if there is a wall."""
        return self.tables.by_heading[self.tables.pattern[tile]][(self.heading + turns) % 4]

    def report(self, event: int, tile: int) -> None:
        self.record.note(event, tile, self.record.setup.pose_base * self.counter + self.heading)

    def visit(self, event: int, tile: int) -> None:
        self.report(event, tile)
        self.walk.append(tile)
        self.tile = tile

    def turn(self, side: int, event: int) -> None:
        self.heading, self.counter = (self.heading + side) % 4, self.counter + side
        self.report(event, self.tile)


class Robot(ApiObject):
    def __init__(self, walker: WalkRecorder) -> None:
        self._walker = walker
        walker.visit(walker.record.events.STAND, walker.tile)

    @property
    def at_exit(self) -> bool:
        return self._walker.tile in self._walker.exits

    def is_open(self, side: str) -> bool:
        if side not in SIDES:
            raise ValueError(f"{side!r} is not a side: use 'ahead', 'left', 'right' or 'back'")
        return self._walker.offset(self._walker.tile, SIDES[side]) != 0

    def forward(self) -> None:
        walker = self._acting()
        if not (offset := walker.offset(walker.tile)):
            walker.report(walker.record.events.BUMP, walker.tile)
            walker.record.halt("wall", tiles=walker.walk.tobytes())
        walker.visit(walker.record.events.MOVE, walker.tile + offset)

    def turn_left(self) -> None:
        self._acting().turn(-1, self._walker.record.events.TURN)

    def turn_right(self) -> None:
        self._acting().turn(1, self._walker.record.events.TURN)

    def _acting(self) -> WalkRecorder:
        if self.at_exit:  # the walk ends here, whether or not the program has noticed
            self._walker.record.halt("walk", tiles=self._walker.walk.tobytes())
        return self._walker


class Grid(ApiObject):
    def __init__(self, record: RunRecorder, tables: MazeTables) -> None:
        self._record, self._tables, self._places = record, tables, Places(tables)
        self._is_open = bytearray(len(tables.tiles))
        cells = (tile for tile in tables.numbers if tile != NOWHERE and tables.tiles[tile])
        self.cells = list(map(self._places.name, cells))

    def neighbours(self, cell: Place) -> list[Place]:
        tile = self._places.tile(cell)
        self._record.note(self._record.events.LOOK, tile)
        return [self._places.name(tile + to_cell) for _, to_cell in self._ways(tile)]

    def join(self, a: Place, b: Place) -> None:
        first, second, events = self._places.tile(a), self._places.tile(b), self._record.events
        walls = [first + to_wall for to_wall, to in self._ways(first) if first + to == second]
        if not walls:
            raise ValueError(f"{a!r} and {b!r} are not neighbours")
        for event, tile in (events.ENTER, first), (events.BREAK, walls[0]), (events.ENTER, second):
            if not self._is_open[tile]:
                self._is_open[tile] = True
                self._record.note(event, tile)

    def _ways(self, tile: int) -> tuple[tuple[int, int], ...]:
        return self._tables.ways[self._tables.pattern[tile]]
