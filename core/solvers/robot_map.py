"""What the robot of D* Lite believes about the maze."""

from itertools import product

import numpy as np

from core.maze import Maze
from core.shapes import MoveRule, Unit
from core.shapes.moves import DIAGONAL_LENGTH, STRAIGHT_LENGTH
from core.steps import SEE_COST, SEE_WALL, Steps


class RobotMap:
    """At first it has no wall, and every place costs 1. The robot corrects it as it looks round."""

    def __init__(self, maze: Maze) -> None:
        self.maze, shape = maze, maze.shape
        cells = shape.cell_mask()
        self.empty = Maze(shape, (cells | shape.walls_between(cells)).tobytes(), rule=maze.rule)
        self.moves = self.empty.moves.copy()
        self.terrain = bytearray(self.empty.terrain)
        self._is_floor = bytearray(self.empty.tiles)
        positions = np.zeros((2, shape.size), np.int32)
        positions[:, cells] = shape.positions(np.flatnonzero(cells))
        self._xs, self._ys = positions[0].data, positions[1].data

    def estimate(self, place: int, other: int) -> int:
        """Give the least that the way between two places can cost."""
        x, y, other_x, other_y = self._xs[place], self._ys[place], self._xs[other], self._ys[other]
        if self.maze.rule is MoveRule.FOUR:
            return self.maze.shape.fewest_moves((x, y), (other_x, other_y))
        across, up = abs(x - other_x), abs(y - other_y)
        octile: int = DIAGONAL_LENGTH * min(across, up) + STRAIGHT_LENGTH * abs(across - up)
        return octile

    def in_sight(self, place: int) -> list[int]:
        """List the eight tiles round a tile, and a cell's walls and the cells behind its gaps."""
        maze, shape, openings = self.maze, self.maze.shape, self.empty.openings
        tiles = [place]
        if shape.is_grid:
            y, x = divmod(place, maze.width)
            rows = range(max(y - 1, 0), min(y + 2, maze.height))
            columns = range(max(x - 1, 0), min(x + 2, maze.width))
            tiles += (column + row * maze.width for row, column in product(rows, columns))
        if shape.unit is Unit.CELL:
            tiles += (place + to_wall for to_wall, _ in shape.ways_of(place))
            ways = openings.ways[openings.pattern[place]]
            tiles += (place + to_cell for to_wall, to_cell in ways if maze.tiles[place + to_wall])
        return tiles

    def look_around(self, place: int) -> Steps[list[int]]:
        """Note each surprise in sight. Returns the places from which some move has changed."""
        changed = []
        for tile in self.in_sight(place):
            if not self._is_floor[tile]:
                continue
            if not self.maze.tiles[tile]:
                yield SEE_WALL, tile, 0
                changed += self._add_wall(tile)
            elif (cost := self.maze.terrain[tile]) != self.terrain[tile]:
                yield SEE_COST, tile, cost
                self.terrain[tile] = cost
                changed += self.neighbours(tile)
        return list(dict.fromkeys(changed))

    def neighbours(self, place: int) -> list[int]:
        return [place + step for step, _ in self.moves[place]]

    def _add_wall(self, wall: int) -> list[int]:
        """Take away the moves that it blocks. Returns the places that they left from."""
        shape = self.maze.shape
        self._is_floor[wall] = False
        places = [wall, *self.neighbours(wall)] if shape.is_cell(wall) else shape.cells_beside(wall)
        for place in places:
            self.moves[place] = tuple(
                (step, length)
                for step, length in self.moves[place]
                if self._is_open(place, place + step, length)
            )
        return list(places)

    def _is_open(self, place: int, neighbour: int, length: int) -> bool:
        is_floor = self._is_floor
        if not (is_floor[place] and is_floor[neighbour]):
            return False
        if length != DIAGONAL_LENGTH:
            return bool(is_floor[self.maze.shape.wall_between(place, neighbour)])
        across = self._xs[neighbour] - self._xs[place]
        beside = is_floor[place + across], is_floor[neighbour - across]
        return all(beside) if self.maze.rule is MoveRule.EIGHT else any(beside)
