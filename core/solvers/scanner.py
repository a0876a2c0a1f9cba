"""The scans of jump point search: where each one stops, and why."""

import numpy as np

from core.maze import EXIT, Maze
from core.shapes.jump_table import (
    DIAGONAL,
    STRAIGHT,
    diagonal_between,
    direction_of,
    forced_turns,
    parts_of,
)
from core.shapes.moves import DIAGONAL_LENGTH, STRAIGHT_LENGTH
from core.steps import SCAN_TO_BRANCH, SCAN_TO_CORNER, SCAN_TO_EXIT, SCAN_TO_WALL, Event
from core.structures.arrays import Indices


class Scanner:
    """Reads a scan from the `JumpTable` of the walls, and cuts it short if it meets an exit."""

    def __init__(self, maze: Maze) -> None:
        table = maze.tables.jumps
        self._maze, self.patterns, self.steps = maze, maze.move_patterns[0], table.steps
        # For each diagonal, `EXIT` on the tiles from which one of its parts leads to an exit.
        in_line = {diagonal: bytearray(len(maze.tiles)) for diagonal in DIAGONAL}
        for direction in STRAIGHT:
            left, right = in_line[4 + direction], in_line[4 + (direction - 1) % 4]
            for tile in self._tiles_before_exits(direction):
                left[tile] = right[tile] = EXIT
        self._by_direction = [
            (reach, step, STRAIGHT_LENGTH, maze.tiles, SCAN_TO_CORNER)
            if direction in STRAIGHT
            else (reach, step, DIAGONAL_LENGTH, in_line[direction], SCAN_TO_BRANCH)
            for direction, (reach, step) in enumerate(zip(table.reach, self.steps, strict=True))
        ]

    def _tiles_before_exits(self, direction: int) -> list[int]:
        """List the exits, and the tiles from which going straight this way leads to one."""
        back = (direction + 2) % 4
        tiles, patterns, step, found = self._maze.tiles, self.patterns, self.steps[back], []
        for tile in self._maze.exits.tolist():
            found.append(tile)
            while patterns[tile] >> back & 1 and tiles[tile := tile + step] != EXIT:
                found.append(tile)
        return found

    def scan(self, tile: int, direction: int) -> tuple[Event, int, int]:
        """Scan from a tile. Return why the scan stops, on which tile, and how far it went."""
        reach, step, length, exits, finding = self._by_direction[direction]
        moves = reach[tile]
        if moves <= 0:
            moves, finding = -moves, SCAN_TO_WALL
        end = tile + moves * step
        if EXIT in exits[end:tile:-step]:
            moves -= exits[end:tile:-step].rfind(EXIT)
            end = tile + moves * step
            finding = SCAN_TO_EXIT if self._maze.tiles[end] == EXIT else SCAN_TO_BRANCH
        return finding, end, moves * length

    def can_move(self, tile: int, direction: int) -> bool:
        return bool(self.patterns[tile] >> direction & 1)

    def direction(self, origin: int, end: int) -> int:
        (y, x), (end_y, end_x) = divmod(origin, self._maze.width), divmod(end, self._maze.width)
        return direction_of(end_x - x, end_y - y)

    def cause(self, origin: int, jump_point: int) -> int:
        """Find the tile that made a scan stop, at a jump point other than an exit.

        For a straight scan, the last tile of the wall beside it. For a diagonal one, the tile that
        a straight scan from the jump point finds.
        """
        direction = self.direction(origin, jump_point)
        if direction in STRAIGHT:
            side = forced_turns(self.patterns[jump_point], direction)[0]
            return jump_point + self.steps[diagonal_between((direction + 2) % 4, side)]
        parts = (each for each in parts_of(direction) if self.can_move(jump_point, each))
        scans = (self.scan(jump_point, each) for each in parts)
        return next(end for finding, end, _ in scans if finding is not SCAN_TO_WALL)

    def side_scans(self, origins: Indices, ends: Indices) -> tuple[Indices, Indices]:
        """Find the first and last tiles of the fruitless straight scans off each diagonal scan."""
        firsts, lasts = [origins[:0]], [origins[:0]]
        for origin, end in zip(origins.tolist(), ends.tolist(), strict=True):
            if (direction := self.direction(origin, end)) in DIAGONAL:
                step = self.steps[direction]
                tiles = np.arange(origin + step, end + step, step)
                for part in parts_of(direction):
                    reach = np.asarray(self._by_direction[part][0])[tiles].astype(np.intp)
                    if self.can_move(end, part) and self.scan(end, part)[0] is not SCAN_TO_WALL:
                        reach[-1] = 0
                    firsts.append(tiles[reach < 0])
                    lasts.append((tiles - reach * self.steps[part])[reach < 0])
        return np.concatenate(firsts), np.concatenate(lasts)
