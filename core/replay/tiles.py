"""What every tile shows at any position of a trace, forwards or backwards."""

from collections.abc import Collection, Iterator
from typing import Any

import numpy as np

from core.maze import Maze
from core.replay.trace import Trace
from core.steps import MARK_TABLE, NO_MARK, Event, Mark, is_among
from core.structures.arrays import Codes, Indices
from core.structures.growing_array import GrowingArray

_BLOCK = 65_536


class Replay:
    """Moves through a trace, and keeps in `codes` the `Tile` or `Mark` that each tile shows.

    Each step is stored as the difference that it makes to its tile's code. Differences add up
    in any order and subtract as easily, so one `np.add.at` goes any distance either way.
    As with the trace, one thread may call `catch_up` while another seeks.
    """

    def __init__(self, maze: Maze, trace: Trace[Any]) -> None:
        self.trace = trace
        self.position = 0
        self.codes: Codes = maze.flat.copy()
        self._latest_codes = maze.flat.copy()
        self._differences = GrowingArray(np.uint8)
        # Copies of `codes` to start a long jump from, far enough apart to cost 2 bytes a step.
        self._snapshots = [(0, maze.flat)]
        # The last answer of `standing`, with its mark and the position that it was for.
        self._last_standing: tuple[Mark, int, Indices] = Mark.OPEN, 0, np.empty(0, np.intp)

    def __len__(self) -> int:
        return len(self._differences.filled)

    @property
    def nbytes(self) -> int:
        """The memory that grows with the steps, the trace's included."""
        snapshots = (len(self._snapshots) - 1) * self.codes.nbytes
        return snapshots + self._differences.nbytes + self.trace.nbytes

    def catch_up(self) -> None:
        """Take in the steps that the trace has recorded since the last call."""
        new = slice(len(self), len(self.trace))
        marks = MARK_TABLE.take(self.trace.events[new])
        marking = np.flatnonzero(marks != NO_MARK)
        # Sorted by tile and then by time, each mark comes right after the one that it replaces.
        order = marking[np.argsort(self.trace.tiles[new][marking], kind="stable")]
        tiles, after = self.trace.tiles[new][order], marks[order].view(np.uint8)
        before = self._latest_codes[tiles]
        repeats = np.flatnonzero(tiles[1:] == tiles[:-1])
        before[repeats + 1] = after[repeats]

        differences = np.zeros(len(marks), np.uint8)
        differences[order] = after - before
        _add_at(self._latest_codes, self.trace.tiles[new], differences)
        self._differences.extend(differences)
        if len(self) - self._snapshots[-1][0] >= max(len(self.codes) // 2, _BLOCK):
            self._snapshots.append((len(self), self._latest_codes.copy()))

    def seek(self, position: int) -> Indices:
        """Go to a position, or as near as is recorded. Returns the tiles that may have changed."""
        position = max(0, min(position, len(self)))
        changed = self.trace.tiles[min(position, self.position) : max(position, self.position)]
        snapshots = self._snapshots[:]
        if self.trace.done and len(self) == len(self.trace):  # the latest codes no longer change
            snapshots.append((len(self), self._latest_codes))
        origin, snapshot = min(snapshots, key=lambda each: abs(each[0] - position))
        if abs(origin - position) + _BLOCK < len(changed):
            self.codes[:], self.position = snapshot, origin
        between = slice(min(position, self.position), max(position, self.position))
        tiles, differences = self.trace.tiles[between], self._differences.filled[between]
        _add_at(self.codes, tiles, differences if position > self.position else -differences)
        self.position = position
        return changed

    @property
    def code_replaced(self) -> int | None:
        """The code that the latest step's tile had before it, if the step changed that code."""
        step = self.position - 1
        if step < 0 or not (difference := int(self._differences.filled[step])):
            return None
        return (int(self.codes[self.trace.tiles[step]]) - difference) % 256

    def codes_at(self, position: int) -> Codes:
        """Return a copy of the codes as they were at an earlier position."""
        codes, since = self.codes.copy(), slice(position, self.position)
        _add_at(codes, self.trace.tiles[since], -self._differences.filled[since])
        return codes

    def final_codes(self) -> Codes:
        """What a finished run leaves, with the steps that were past its budget."""
        codes, marks = self._latest_codes.copy(), self.trace.unrecorded_marks
        if marks is not None:
            # The path is always recorded, and is the last to be drawn.
            np.copyto(codes, marks.view(np.uint8), where=(marks != NO_MARK) & (codes != Mark.PATH))
        return codes

    def first_touch(self, tile: int) -> int | None:
        """The position just after the first recorded step on this tile."""
        touches = np.flatnonzero(self.trace.tiles[: len(self)] == tile)
        return int(touches[0]) + 1 if len(touches) else None

    def steps_on(self, first_tile: int, last_tile: int, events: Collection[Event]) -> Indices:
        """The numbers of the steps done so far, of these kinds, on a range of tiles."""
        tiles = self.trace.tiles[: self.position]
        inside = np.flatnonzero((tiles >= first_tile) & (tiles <= last_tile))
        return inside[is_among(frozenset(events))[self.trace.events[inside]]]

    def latest(self, events: Collection[Event], count: int) -> Indices:
        """The numbers of the last `count` steps of these kinds, oldest first."""
        wanted = is_among(frozenset(events))
        count = min(count, self.trace.tally(self.position).count_of(events))
        found = np.empty(0, np.intp)
        for span in self._spans_back(self.position, count):
            found = np.append(span.start + np.flatnonzero(wanted[self.trace.events[span]]), found)
            if len(found) >= count:
                break
        return found[max(0, len(found) - count) :]

    def standing(self, mark: Mark, count: int) -> Indices:
        """Find the last `count` tiles that got `mark` and still show it. Return those steps.

        They come oldest first. Ask for no more than there are, or the whole trace is searched.
        """
        # Going forwards, a step that has ceased to stand never will again: start from the last
        # answer, and search only after it and before it.
        was_for, end, found = self._last_standing
        if not (was_for is mark and len(found) and 0 <= self.position - end <= _BLOCK):
            end, found = self.position, found[:0]
        spans = self._spans_back(int(found[0]) if len(found) else end, count)
        found = self._still_marked(mark, slice(end, self.position), found)
        while len(found) < count and (span := next(spans, None)):
            found = self._still_marked(mark, span, found)
        found = found[max(0, len(found) - count) :]
        self._last_standing = mark, self.position, found
        return found

    def _still_marked(self, mark: Mark, span: slice, others: Indices) -> Indices:
        """Of the steps in `span` and `others`, keep the latest on each tile that shows `mark`."""
        tiles, code = self.trace.tiles, np.uint8(mark)
        steps = span.start + np.flatnonzero(self.codes.take(tiles[span]) == code)
        steps = steps[MARK_TABLE[self.trace.events[steps]] == mark]
        steps = np.sort(np.append(steps, others[self.codes[tiles[others]] == code]))[::-1]
        return np.sort(steps[np.unique(tiles[steps], return_index=True)[1]])

    def _spans_back(self, last: int, count: int) -> Iterator[slice]:
        """Cut the steps before `last` into growing spans, newest first, to find `count` in."""
        size = 4 * count
        while last and size:
            first = max(0, last - size)
            yield slice(first, last)
            last, size = first, min(4 * size, max(size, _BLOCK))


def _add_at(codes: Codes, tiles: Indices, differences: Codes) -> None:
    """`np.add.at` in blocks, since it holds Python's lock and copies its indices."""
    for first in range(0, len(tiles), _BLOCK):
        block = slice(first, first + _BLOCK)
        np.add.at(codes, tiles[block].astype(np.intp), differences[block])
