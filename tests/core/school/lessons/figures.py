"""For each shipped scene, the numbers that its title and its note must quote, in order.

They come from networkx where it can know them, and otherwise from running the scene. A number
that a note only supposes ("push 3, 9, 4") is written out, and what follows from it is computed.
"""

from functools import cached_property
from math import dist, isclose

import networkx as nx
import numpy as np

from core.algorithms import Ranking
from core.counting import by_cells
from core.maze import Maze, Tile
from core.replay.search_tree import SearchTree
from core.school.lessons.challenges import WINDING
from core.school.practice import heap_steps
from core.school.practice.quiz import Quiz
from core.solvers import astar
from core.solvers.best_first import best_first
from core.solvers.course_astar import NOT_VISITED
from core.solvers.estimates import to_exits
from core.steps import MOVES, TURNS, Event, Mark, Pose
from core.structures.weighted_position import N
from core.work import finish, quietly
from tests.core import oracle


class Shown:
    """What a scene really gives."""

    def __init__(self, lesson_scene):
        self.lesson_scene = lesson_scene

    @cached_property
    def runs(self):
        return finish(self.lesson_scene.scene().reach())

    @property
    def run(self):
        (run,) = self.runs
        return run

    @property
    def maze(self):
        return self.lesson_scene.scene().maze or self.runs[0].maze

    @property
    def graph(self):
        return oracle.graph_of(self.maze)

    @property
    def size(self):
        return [len(self.graph), self.graph.number_of_edges()]

    @property
    def place(self):
        return [*self.maze.position(self.run.step.tile)]

    @property
    def amber(self):
        tiles = np.flatnonzero(self.run.codes == Mark.OPEN).tolist()
        return [self.run.heap.reached(tile) for tile in tiles]

    @property
    def taken(self):
        """The step's own place, with its c and its h."""
        return self.run.heap.reached(self.run.step.tile)

    @property
    def counters(self):
        """After each turn so far."""
        steps = oracle.steps_of(self.run.run)[: self.run.position]
        return [Pose.of(step.value).counter for step in steps if step.event in TURNS]


def moves(run):
    return run.tally.count_of(MOVES)


def dead_ends(maze):
    return sum(degree == 1 for _, degree in oracle.graph_of(maze).degree)


def that(claim):
    """A claim that the note makes in words."""
    assert claim
    return []


def spiral(side):
    """One corridor of cells that winds inwards from the bottom left, with the start at its end."""
    grid = np.zeros((2 * side + 1, 2 * side + 1), int)
    at, way = 1 + 1j, 1
    for length in [side - 1, *np.repeat(range(side - 1, 0, -1), 2)]:
        for _ in range(2 * length):
            at += way
            grid[int(at.imag), int(at.real)] = Tile.FLOOR
        way *= 1j
    grid[1, 1], grid[int(at.imag), int(at.real)] = Tile.EXIT, Tile.START
    return by_cells(Maze.from_grid(grid))


def on_spirals(s):
    side = s.maze.shape.dimensions[0]
    assert s.maze == spiral(side)
    larger = oracle.solving(spiral(2 * side), "pledge").trace.total.count_of(MOVES)
    assert round(larger / moves(s.run)) in (7, 8)  # four times the cells, to the power 1.5
    return [s.size[0], moves(s.run), (2 * side) ** 2, larger]


def laps(s):
    """What a lap of an island does to the counter, where it lets go, and a lap of this rim."""
    island = oracle.drawn("S    ", "     ", "  #D ", "     ", "     ")
    round_it = oracle.steps_of(oracle.solving(island, "wall-follower"))[-1]
    assert s.run.outcome.status == "stuck" and round_it.event is Event.GIVE_UP
    return [Pose.of(round_it.value).counter, 0, s.counters[0] - s.counters[-1]]


def pushed(s):
    values, number, _ = s.lesson_scene.source
    change = heap_steps.push(values, number)
    return [number, *change.passed, change.values[(change.route[-1] - 1) // 2]]


def popped(s):
    change = heap_steps.pop(s.lesson_scene.source.values)
    return [change.popped, s.lesson_scene.source.values[-1], *change.passed]


def worst_push(s):
    values, number, _ = s.lesson_scene.source
    swaps = len(heap_steps.push(values, number).swaps)
    assert number > max(values) and swaps == (len(values) + 1).bit_length() - 1
    return [number, len(values), swaps, 10**6, (10**6 + 1).bit_length() - 1]


def with_the_plain_distance(maze):
    ranking = Ranking(astar.priority, to_exits(maze, "manhattan").data)
    return finish(quietly(best_first(maze, ranking))).cost


def overestimate(s):
    (x, y), (exit_x, exit_y) = s.place, s.maze.position(s.maze.exits[0])
    left = oracle.to_nearest_exit(s.maze, oracle.costs_from(s.maze, s.run.step.tile))
    assert s.run.trace.result.cost == oracle.cheapest(s.maze)
    return [
        x,
        y,
        abs(x - exit_x) + abs(y - exit_y),
        left,
        with_the_plain_distance(s.maze),
        s.taken.h,
    ]


def one_lowest_candidate(s):
    """A* is about to choose, one candidate beats all others, and it is not the outlined one."""
    best, *others = sorted(s.amber, key=lambda each: each.c + each.h)
    (higher,) = {each.c + each.h for each in others}
    assert s.run.trace[s.run.position].event is Event.CLOSE and len(others) >= 4
    assert best.c + best.h < higher and s.taken != best
    assert min(each.h for each in others) < best.h
    return [*best, best.c + best.h, higher]


def phi_on_top(s):
    top = s.run.heap.reached(s.run.heap.entry(0).tile)
    phi = sum(digit * N**power for power, digit in enumerate(top))
    assert s.run.heap.slots()[0] == phi
    return [N, *top, phi]


def parent_of_step(s):
    return int(SearchTree(s.run).parents(np.array([s.run.step.tile]))[0])


def marked_too_soon(s):
    """The first tile of the dear path that has a cheaper way, its two costs, and the paths'."""
    pushed, taken = (each.outcome for each in s.runs)
    best = oracle.costs_from(s.maze, s.maze.start)
    c, tile = next((c, tile) for c, tile in enumerate(pushed.path.tolist()) if c > best[tile])
    assert taken.cost == oracle.cheapest(s.maze)
    assert pushed.path[1] < s.maze.start < taken.path[1]  # by the left, and by the right
    return [*s.maze.position(tile), c, best[tile], pushed.cost, taken.cost]


def lure(s):
    greedy, best = (each.outcome for each in s.runs)
    h = to_exits(s.maze, "manhattan")
    assert h[greedy.path].max() < h[best.path[1]]
    return [h[best.path[1]], greedy.cost, oracle.cheapest(s.maze)]


def straight_cost(maze):
    way = nx.shortest_path(oracle.graph_of(maze), maze.start, maze.exits[0])
    return sum(oracle.COSTS[maze.tiles[each]] for each in way[1:])


def cost_of_the_trap(maze):
    return oracle.costs_from(maze, maze.start)[maze.tiles.index(Tile.TRAP)]


def is_stuck_in_the_carving(s):
    return s.run.trace[s.run.position].event in (Event.PICK, Event.FORGET)


def solutions(s):
    assert all(nx.is_tree(oracle.graph_of(each.maze)) for each in s.runs)
    return [oracle.cheapest(each.maze) for each in s.runs]


PERFECT_MAZES = [
    lambda s: [s.size[0] - s.run.tally.counts[Event.FILL] - 1, *that(nx.is_tree(s.graph))],
    lambda s: [dead_ends(s.maze), *that(nx.is_tree(s.graph))],
    lambda s: [
        *[(cells := s.maze.place_count)] * 2,
        (fallen := s.run.tally.counts[Event.BREAK]),
        nx.number_connected_components(oracle.graph_of(as_carved(s.run))),
        *that(cells > fallen + 1),
    ],
    lambda s: [*s.size[::-1], *that(len(oracle.wall_groups(s.maze)) == 2)],
    lambda s: [
        s.size[1],
        s.size[0] - len(oracle.moves_from(s.maze, s.maze.start)),
        *that(s.size[1] == s.size[0] - 1 and len(nx.cycle_basis(s.graph)) == 1),
    ],
    lambda s: [],
]


def as_carved(run):
    return Maze(run.maze.shape, (run.codes != Tile.WALL).tobytes())


EXPLORATION = [
    lambda s: [1 + s.run.tally.counts[Event.ENTER], (s.run.codes == Mark.OPEN).sum()],
    lambda s: [*s.place, *that(is_stuck_in_the_carving(s))],
    lambda s: [*s.size[::-1], *that(nx.is_tree(s.graph))],
    lambda s: [len(s.runs), len(s.runs), *solutions(s)],
    lambda s: [
        dead_ends(s.runs[0].maze),
        solutions(s)[0],
        dead_ends(s.runs[1].maze),
        solutions(s)[1],
    ],
    lambda s: [oracle.cheapest(s.maze)],
]

WALL_FOLLOWER = [
    lambda s: [moves(s.run), *that(moves(s.run) > s.run.tally.explored)],
    lambda s: [
        *map(moves, s.runs),
        (both := sum(map(moves, s.runs))),
        s.size[1],
        *that(both == 2 * s.size[1]),
    ],
    lambda s: [s.run.step.value, *s.place, *s.place, moves(s.run), oracle.cheapest(s.maze)],
    lambda s: [s.run.outcome.moves, oracle.cheapest(s.maze)],
    lambda s: [moves(s.run), *that(s.run.outcome.status == "stuck")],
    lambda s: [],
]

PLEDGE = [
    lambda s: [moves(s.runs[1]), *that(s.runs[0].outcome.status == "stuck")],
    lambda s: [*[-s.counters[0]] * 2, *s.counters, *that(s.run.step.event is Event.LEAVE)],
    lambda s: [s.counters[-1], *that(Pose.of(s.run.step.value).heading == 0)],
    laps,
    on_spirals,
    lambda s: [Pose.of(s.run.step.value).counter],
    lambda s: [-WINDING],
]

HEAP = [
    lambda s: [
        max(s.lesson_scene.source.values),
        s.lesson_scene.source.values[1],
        1,
        2 * 1 + 1,
        2 * 1 + 2,
    ],
    pushed,
    popped,
    worst_push,
    lambda s: [len(s.amber), min(each.c + each.h for each in s.amber)],
    lambda s: [s.lesson_scene.source.push, 9, 4, 7, 12],
]

ASTAR = [
    one_lowest_candidate,
    phi_on_top,
    lambda s: [NOT_VISITED, *s.place, *s.maze.position(parent_of_step(s))],
    lambda s: [oracle.cheapest(s.maze), min(each.c + each.h for each in s.amber)],
    marked_too_soon,
    lambda s: [*{each.outcome.cost for each in s.runs}, *(each.tally.explored for each in s.runs)],
    lure,
    lambda s: that(one_lowest_candidate(s)),
    lambda s: [],
]

COSTS = [
    lambda s: [
        *(oracle.COSTS[kind] for kind in (Tile.FLOOR, Tile.DARK, Tile.TRAP)),
        *(figure for each in s.runs for figure in (each.outcome.moves, each.outcome.cost)),
    ],
    lambda s: [oracle.costs_from(s.maze, s.maze.start)[s.run.step.tile], cost_of_the_trap(s.maze)],
    lambda s: [
        oracle.COSTS[Tile.SECRET],
        straight_cost(s.maze),
        s.run.outcome.moves,
        oracle.cheapest(s.maze),
    ],
    overestimate,
    lambda s: [oracle.cheapest(s.maze)],
]


def waiting(s):
    """The cells in the queue, each with its distance from the start."""
    distances = nx.shortest_path_length(s.graph, s.maze.start)
    tiles = np.flatnonzero(s.run.codes == Mark.OPEN).tolist()
    return {tile: distances[tile] for tile in tiles if tile in distances}


def calls(s):
    """The cells on the stack, each of which is a call in progress."""
    stack = []
    for step in oracle.steps_of(s.run.run)[: s.run.position]:
        if step.event == Event.DESCEND:
            stack.append(step.tile)
        elif step.event == Event.RETREAT:
            stack.pop()
    return stack


def already_waiting(s):
    (neighbour,) = set(s.graph[s.run.step.tile]) & set(waiting(s))
    following = oracle.steps_of(s.run.run)[s.run.position]
    return [*s.maze.position(neighbour), *that(following.event == Event.CLOSE)]


BREADTH_FIRST = [
    lambda s: [len(waiting(s)), *set(waiting(s).values())],
    lambda s: [*s.place, *already_waiting(s)],
    lambda s: [oracle.cheapest(s.maze), s.size[0], *that(s.run.tally.explored == s.size[0])],
    lambda s: that(len(waiting(s)) > 1),
    lambda s: [],
]

DEPTH_FIRST = [
    lambda s: [len(calls(s))],
    lambda s: [*s.place, *s.maze.position(calls(s)[-1])],
    lambda s: [len(calls(s)), *that(nx.is_path(s.graph, calls(s)))],
    lambda s: [s.runs[0].outcome.moves, oracle.cheapest(s.maze)],
    lambda s: [],
]


def digits(cost):
    """A number with two decimals at most, as the figures on either side of its point."""
    return [int(part) for part in f"{round(cost, 2):g}".split(".")]


def cheapest_paths(maze):
    """Their cost with diagonals, and how many there are."""
    graph, ends = oracle.weighted_graph(maze, maze.terrain), (maze.start, int(maze.exits[0]))
    paths = list(nx.all_shortest_paths(graph, *ends, lambda *edge: round(edge[2]["cost"] * 10**6)))
    return nx.path_weight(graph, paths[0], "cost"), len(paths)


def tied_race(s):
    """The cost that all the runs find, and what each has explored."""
    cost, _ = cheapest_paths(s.maze)
    assert all(isclose(each.outcome.cost, cost) for each in s.runs)
    return [*digits(cost), *(each.tally.explored for each in s.runs)]


def wave_shapes(s):
    """Beside the start, breadth-first has gone as far by a diagonal, and Dijkstra less far."""
    _, y = s.maze.position(s.maze.start)
    straight, diagonal = (
        [int((np.array(line) == Mark.EXPLORED).sum()) for line in lines]
        for lines in (
            [each.codes[s.maze.start :: -s.maze.width] for each in s.runs],
            [each.codes[s.maze.start :: 1 - s.maze.width][:y] for each in s.runs],
        )
    )
    assert abs(straight[0] - diagonal[0]) <= 1 and straight[1] >= diagonal[1] + 2
    return [2, *digits(2**0.5)]


def wall_that_ends(s):
    """The wall diagonally behind a jump point that a scan to the east has found."""
    (x, y), origin = s.place, s.maze.position(s.run.step.value)
    assert s.run.step.event is Event.SCAN_TO_CORNER and origin[1] == y and origin[0] < x
    (side,) = (side for side in (y - 1, y + 1) if s.maze.grid[side, x] > s.maze.grid[side, x - 1])
    return [x - 1, side]


def hiding_wall(s):
    step = s.run.step
    assert (step.event, step.value) == (Event.HIDDEN, s.maze.start)
    touched = s.maze.shape.tiles_touched(step.value, step.tile)
    (wall,) = (tile for tile in touched if not s.maze.tiles[tile])
    return [*s.maze.position(wall)]


def any_angle(s):
    waypoints = list(map(s.maze.position, s.runs[1].outcome.path))
    length = sum(map(dist, waypoints, waypoints[1:]))
    return [*digits(cheapest_paths(s.maze)[0]), *digits(length), len(waypoints) - 1]


def first_surprise(s):
    """The first plan is as long as the way with no wall, and a wall has just blocked it."""
    robot = s.run.robot
    assert len(robot.surprises) == 1 and robot.is_blocked.any()
    ends = s.maze.position(s.maze.start), s.maze.position(s.maze.exits[0])
    short, long = sorted(abs(a - b) for a, b in zip(*ends, strict=True))
    return [*digits(long - short + short * 2**0.5), *s.maze.position(robot.place)]


OPEN_GROUND = [
    lambda s: [int(s.maze.rule), s.run.tally.explored, oracle.cheapest(s.maze)],
    wave_shapes,
    lambda s: [*tied_race(s), cheapest_paths(s.maze)[1]],
    lambda s: [*s.place, *wall_that_ends(s)],
    tied_race,
    lambda s: [*hiding_wall(s), *s.place],
    any_angle,
    first_surprise,
    lambda s: that(finish(Quiz(s.run.run).next_question(0))),
]

FIGURES = {
    "1-perfect-mazes": PERFECT_MAZES,
    "2-exploration": EXPLORATION,
    "3-wall-follower": WALL_FOLLOWER,
    "4-pledge": PLEDGE,
    "5-heap": HEAP,
    "6-astar": ASTAR,
    "7-costs": COSTS,
    "8-breadth-first": BREADTH_FIRST,
    "9-depth-first": DEPTH_FIRST,
    "10-open-ground": OPEN_GROUND,
}
