"""Depth-first search, with a stack in place of recursion."""

from array import array

from core.algorithms import Algorithm, Line, Promise, StateView
from core.maze import EXIT, Maze
from core.solvers.outcome import EXHAUSTED, ON_PATH, Outcome, exhausted, solved
from core.steps import DESCEND, FOUND, RETREAT, Steps


def depth_first(maze: Maze) -> Steps[Outcome]:
    """Find some path, in linear time."""
    start = maze.require_ends()
    tiles, moves = maze.tiles, maze.moves
    is_visited = bytearray(len(tiles))
    stack = array("i", [start])
    is_visited[start] = True
    yield DESCEND, start, 0

    while stack:
        tile = stack[-1]
        if tiles[tile] == EXIT:
            yield FOUND, tile, len(stack) - 1
            return (yield from solved(maze, stack))
        for step, _ in moves[tile]:
            if not is_visited[neighbour := tile + step]:
                is_visited[neighbour] = True
                stack.append(neighbour)
                yield DESCEND, neighbour, len(stack) - 1
                break
        else:
            yield RETREAT, stack.pop(), len(stack)
    return (yield from exhausted(maze))


ALGORITHM = Algorithm(
    name="depth-first",
    title="Depth-first",
    summary="Goes as far as it can, and backs up only at a dead end. Its stack is always a path "
    "from the start, though in open ground it can be a very long one.",
    guarantee=Promise.SOME,
    steps=depth_first,
    state_view=StateView.HISTORY,
    keeps="stack",
    script=(
        Line("while the stack is not empty:"),
        Line(
            "if its top is an exit, stop",
            {FOUND: "{tile} is an exit, at depth {value}."},
            depth=1,
        ),
        Line(
            "push an unvisited neighbour (at first, the start)",
            {DESCEND: "Pushed {tile} on the stack, at depth {value}."},
            depth=1,
        ),
        Line(
            "if there is none, pop the stack",
            {RETREAT: "Backed out of {tile}: it has no unvisited neighbour left."},
            depth=1,
        ),
        EXHAUSTED,
        Line("the stack is the path", ON_PATH),
    ),
)
