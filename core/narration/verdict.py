"""Words about a whole run: how it is going, and how it ended."""

from itertools import accumulate

from core.algorithms import Promise, StateView
from core.counting import by_cells, by_tiles, path_by_cells, path_by_tiles
from core.errors import NoCellsError
from core.maze import Maze, Tile, place
from core.narration.sentences import narrate, rounded
from core.referee import best_for
from core.replay import Playhead
from core.runs import Solving, solve
from core.shapes import Unit
from core.solvers.course_astar import course_astar
from core.solvers.outcome import Outcome, Status
from core.steps import Event
from core.text import Text
from core.work import Job

STATUS_NAMES = {
    Status.SOLVED: Text("solved"),
    Status.UNREACHABLE: Text("unreachable"),
    Status.STUCK: Text("stuck"),
    Status.ILLEGAL: Text("illegal path"),
    Status.MISSED: Text("missed the path"),
    Status.CRASH: Text("crashed"),
    Status.ENDLESS: Text("endless"),
}
COUNTED_IN = {Unit.TILE: Text("Counted in tiles"), Unit.CELL: Text("Counted in cells")}

FAULT_HEADLINES = {
    Status.ILLEGAL: Text("Illegal path"),
    Status.MISSED: Text("Missed"),
    Status.CRASH: Text("Crashed"),
    Status.ENDLESS: Text("Endless"),
}
_SECRETS = Text(
    "Secret passages cost nothing, so the estimate is lowered to stay admissible. "
    "The search may explore more."
)
_FREE_PLACES = Text(
    "Some places cost nothing, so the estimate is lowered to stay admissible. "
    "The search may explore more."
)
_MANHATTAN = Text("With diagonal moves Manhattan is too high, so the path may not be the cheapest.")
_WEIGHTED = Text("With a weight above 1, the path may not be the cheapest.")
_MARKED_EARLY = Text(
    "A place is marked in visite as soon as it is pushed. A cheaper way to it that turns up later "
    "is ignored, so the path may not be the cheapest."
)


def verdict(run: Solving, outcome: Outcome, best_cost: float | None = None) -> Text:
    """Say how a run ended. A path is called the best only if its solver or `best_cost` says so."""
    if headline := FAULT_HEADLINES.get(outcome.status):
        return Text("{fault}: {reason}", fault=headline, reason=outcome.reason)
    if outcome.status is Status.UNREACHABLE:
        return Text("Unreachable: no path leads from the start to an exit")
    if outcome.cost is None:
        return Text("Stuck: a path exists, but this method cannot find it")
    length = length_of(run.maze, outcome)
    # With special tiles, the path that costs the least may well have more moves than another.
    best = Text("the shortest") if run.maze.has_even_costs else Text("the cheapest")
    if run.promises_cheapest or (outcome.cost == best_cost and not outcome.is_any_angle):
        return Text("Solved: {length}, {best}", length=length, best=best)
    if best_cost is None or outcome.is_any_angle:
        return Text("Solved: {length}", length=length)
    figures = {"length": length, "excess": rounded(outcome.cost - best_cost), "best": best}
    return Text("Solved: {length}, which is {excess} more than {best}", **figures)


def progress(playhead: Playhead) -> Text:
    """Say how the run is going, in words that stay the same from one step to the next."""
    counts = playhead.tally.counts
    if counts[Event.PATH]:
        return Text("Drawing the path.")
    if playhead.is_carving:
        if not playhead.is_complete:
            return Text("Making the maze.")
        share = 100 * playhead.position // playhead.length
        return Text("Making the maze: {share} % of the steps are done.", share=share)
    if playhead.is_removing_loops:
        return Text("The exit is reached. Deleting the loops of the walk.")
    explored = _percent_explored(playhead)
    if counts[Event.NEW_PLAN]:
        return Text("The robot plans, walks, and plans again. Explored: {share} %.", share=explored)
    if counts[Event.STAND]:
        return Text("Walking. Explored so far: {share} % of the maze.", share=explored)
    return Text("Searching. Explored so far: {share} % of the maze.", share=explored)


def conclusion(playhead: Playhead) -> Text:
    """Say what a finished run has made or found."""
    run, outcome = playhead.run, playhead.outcome
    if not (outcome and isinstance(run, Solving)):
        is_perfect = run.choice.guarantee is Promise.PERFECT and not run.choice.algorithm.is_program
        if is_perfect and not playhead.tally.counts[Event.BRAID]:
            return Text("The maze is finished, and perfect: exactly one path joins any two places.")
        return Text("The maze is finished.")
    if outcome.cost is None:
        why = narrate(run, playhead.position).sentence
        if outcome.reason or run.trace.overflowed:  # its last step does not say why
            return verdict(run, outcome)
        return Text("{why} The run ends without a path.", why=why)
    promise = Text("This method does not promise the best path.")
    if run.promises_cheapest:
        promise = Text("No path is better.")
    elif run.choice.algorithm.is_program:
        promise = Text("Check tries the program on many more mazes.")
    return Text(
        "Found a path ({length}) after exploring {share} % of the maze. {promise}",
        length=length_of(run.maze, outcome),
        share=_percent_explored(playhead),
        promise=promise,
    )


def _percent_explored(playhead: Playhead) -> Text | int:
    return 100 * playhead.tally.explored // playhead.maze.place_count or Text("less than 1")


def length_of(maze: Maze, outcome: Outcome) -> Text:
    """Measure a path in moves or, where moves differ in cost, by its cost."""
    moves = Text("1 move") if outcome.moves == 1 else Text("{count} moves", count=outcome.moves)
    length = moves if maze.has_equal_moves else Text("cost {cost}", cost=rounded(outcome.cost or 0))
    by_cells = Text("{length} from cell to cell", length=length)
    return by_cells if maze.shape.unit is Unit.CELL else length


def other_figure(maze: Maze, outcome: Outcome) -> Job[Text | None]:
    """Give the cost in tiles if the maze counts cells, and the other way round."""
    if outcome.cost is None:
        return None
    if (tiles := by_tiles(maze)) is not maze:
        cost = tiles.cost_of(path_by_tiles(maze, outcome.path))
        return Text("Counted in tiles, this path costs {cost}.", cost=cost)
    try:
        cells = by_cells(maze)
    except NoCellsError:
        return None
    if cells is maze:
        return None
    if (path := path_by_cells(maze, outcome.path)) is not None:
        return Text("Counted in cells, this path costs {cost}.", cost=cells.cost_of(path))
    best = yield from best_for(cells)
    return Text("Counted in cells, the best path costs {cost}.", cost=best.cost)


def marked_too_soon(maze: Maze) -> Text:
    """Say where `course-astar:mark=pushed` loses the cheapest path, in a maze that defeats it."""
    c_of = {tile: c for event, tile, c in course_astar(maze, "pushed") if event is Event.OPEN}
    path = solve(maze).path[1:].tolist()
    costs = accumulate(maze.terrain[tile] for tile in path)
    tile, best = next((tile, c) for tile, c in zip(path, costs, strict=True) if c < c_of[tile])
    return Text(
        "{tile} was marked in visite when it was pushed, with c {c}. So the way that reaches it "
        "with c {best}, which turned up later, was ignored.",
        tile=place(maze, tile),
        c=c_of[tile],
        best=best,
    )


def caveats(run: Solving) -> list[Text]:
    """List the reasons why this run may explore more than usual, or miss the cheapest path."""
    values, is_of_course = run.choice.values, run.choice.algorithm.state_view is StateView.TABLEAU
    has_estimate = is_of_course or values.get("estimate", "zero") != "zero"
    has_secrets = Tile.SECRET in run.maze.kinds
    applies = {
        _SECRETS: has_estimate and has_secrets,
        _FREE_PLACES: has_estimate and not has_secrets and run.maze.has_free_places,
        _MANHATTAN: run.choice.overestimates(run.maze.rule),
        _WEIGHTED: "weight" in values and values["weight"] != 1,
        _MARKED_EARLY: values.get("mark") == "pushed",
    }
    return [caveat for caveat in applies if applies[caveat]]
