"""The cost so far and the parent of each place that a search has reached, at any position."""

import numpy as np

from core.algorithms import StateView
from core.replay.heap import PUSHES
from core.replay.playhead import Playhead
from core.steps import IN_SIGHT, Event, Mark, is_among
from core.structures.arrays import Coordinates, Indices, Mask
from core.structures.int_tables import NONE

REACHING = PUSHES | {Event.DESCEND}
_EXPANDING = frozenset({Event.CLOSE, Event.CLOSE_BACK})
_IS_REACHING, _IS_EXPANDING = is_among(REACHING), is_among(_EXPANDING)


class SearchTree:
    """A search's costs and parents, as they are at its playhead's position."""

    def __init__(self, playhead: Playhead) -> None:
        self._way: Indices = np.empty(0, np.intp)
        self._way_is_for = -1, 0
        self._playhead, self._trace = playhead, playhead.trace
        self._latest = np.full(len(playhead.run.maze.tiles), NONE, np.int32)  # a step, by tile
        self._position = self._known = self._highest = 0
        self._expansions = np.empty(0, np.intp)

    @property
    def highest_cost(self) -> float:
        """The highest cost so far in the whole run, as far as it is recorded."""
        self._read_new_steps()
        return self._playhead.run.shown(self._highest)

    @property
    def is_from_exits(self) -> bool:
        """Whether it spreads from the exits alone, so that each parent is nearer to one."""
        return self._trace[0].tile != self._playhead.run.maze.start

    @property
    def has_visite(self) -> bool:
        """Whether the search keeps its parents in the course's table *visite*."""
        return self._playhead.state_view is StateView.TABLEAU

    def in_visite(self, tiles: Indices) -> Mask:
        """Say which tiles are marked in *visite*. With `mark=taken`, none in the heap is yet."""
        is_marked: Mask = self._steps_to(tiles) != NONE
        if self._playhead.run.choice.values["mark"] == "taken":
            is_marked &= self._playhead.codes[tiles] != Mark.OPEN
        return is_marked

    def costs(self, tiles: Indices) -> Coordinates:
        """The cost so far of each tile or, for a search that counts moves, its distance. Or -1."""
        steps = self._steps_to(tiles)
        costs: Coordinates = self._trace.values[steps] / round(1 / self._playhead.run.shown(1))
        costs[steps == NONE] = NONE
        return costs

    def parents(self, tiles: Indices) -> Indices:
        """The tile that each was reached from, or -1."""
        self._read_new_steps()
        steps, trace = self._steps_to(tiles), self._trace
        has_parent = (steps != NONE) & (trace.events[steps] != Event.SEED)
        parents = np.full(len(tiles), NONE)
        if len(self._expansions):
            expansions = self._expansions[np.searchsorted(self._expansions, steps[has_parent]) - 1]
            parents[has_parent] = trace.tiles[expansions]
            # Theta* links a tile to the one that has just seen it.
            was_seen = has_parent & (trace.events[steps - 1] == Event.IN_SIGHT)
            parents[was_seen] = trace.values[steps[was_seen] - 1]
        else:
            has_parent &= trace.values[steps] > 0
            parents[has_parent] = trace.tiles[self._one_level_up(steps[has_parent])]
        return parents

    def way_back(self, most: int) -> Indices:
        """Up to `most` places: the one being explored, its parent, and so on to the start."""
        if self._way_is_for != (wanted := (self._playhead.position, most)):  # panning asks again
            self._way_is_for, self._way = wanted, self._follow_parents(most)
        return self._way

    def _follow_parents(self, most: int) -> Indices:
        self._read_new_steps()
        playhead, trace = self._playhead, self._trace
        if not len(self._expansions):  # for a depth-first search, that is its stack
            stack = playhead.replay.standing(Mark.OPEN, min(playhead.tally.open_size, most))
            return trace.tiles[stack[::-1]]
        way = trace.tiles[playhead.replay.latest(_EXPANDING, 1)]
        self._steps_to(way)
        # As `parents` does, but with plain numbers, which are far quicker one at a time.
        places, events, tiles = way.tolist(), trace.events.data, trace.tiles.data
        latest, first_expansion = self._latest.data, int(self._expansions[0])
        is_expanding = _IS_EXPANDING.tolist()
        while 0 < len(places) < most and (step := latest[places[-1]]) > first_expansion:
            step -= 1
            if events[step] == IN_SIGHT:
                places.append(int(trace.values[step]))
                continue
            while not is_expanding[events[step]]:  # its parent was expanded just before
                step -= 1
            places.append(tiles[step])
        return np.array(places, np.intp)

    def _one_level_up(self, steps: Indices) -> Indices:
        """For steps of a depth-first search, the latest descent before each to one depth less."""
        descents = np.flatnonzero(self._trace.events[: self._position] == Event.DESCEND)
        depths, length = self._trace.values, np.int64(self._position)
        keys = np.sort(depths[descents] * length + descents)
        found: Indices = keys[np.searchsorted(keys, (depths[steps] - 1) * length + steps) - 1]
        return found % length

    def _read_new_steps(self) -> None:
        new = slice(self._known, self._playhead.length)
        if new.start < new.stop:
            events, self._known = self._trace.events[new], new.stop
            expansions = np.flatnonzero(_IS_EXPANDING[events]) + new.start
            self._expansions = np.concatenate([self._expansions, expansions])
            costs = self._trace.values[new][_IS_REACHING[events]]
            self._highest = int(costs.max(initial=self._highest))

    def _steps_to(self, tiles: Indices) -> Indices:
        """The latest step that reached each tile."""
        events, all_tiles, position = self._trace.events, self._trace.tiles, self._playhead.position
        steps = np.arange(self._position, position)
        if position < self._position:
            # A tile that was reached more than once goes back to its earlier step.
            self._latest[all_tiles[position : self._position]] = NONE
            steps = np.flatnonzero(self._latest[all_tiles[:position]] == NONE)
        steps = steps[_IS_REACHING[events[steps]]]
        np.maximum.at(self._latest, all_tiles[steps], steps.astype(np.int32))
        self._position = position
        return self._latest[tiles]
