"""The random mouse: no plan and no memory."""

from core.algorithms import Algorithm, Line, Option
from core.maze import Maze
from core.solvers import loop_removal
from core.solvers.outcome import Outcome
from core.solvers.walker import ARRIVED, STOOD, Walker
from core.steps import BOUNCE, GIVE_UP, STAND, STRAIGHT, Steps
from core.structures.dice import MAX_SEED, Dice

# The whole walk is kept for loop removal, at four bytes a move.
MAX_MOVES = 20_000_000


def random_mouse(maze: Maze, seed: int, limit: int) -> Steps[Outcome]:
    """Walk at random, for `limit` moves at most."""
    dice, walker = Dice(seed), Walker(maze)
    yield walker.report(STAND)

    for _ in range(limit):
        ways = walker.open_headings()
        if not ways:
            break
        if onwards := [way for way in ways if way != walker.behind]:
            yield walker.go(dice.choice(onwards), STRAIGHT)
        else:
            yield walker.go(walker.behind, BOUNCE)
        if walker.at_exit:
            return (yield from walker.arrive())
    return (yield from walker.give_up())


ALGORITHM = Algorithm(
    name="random-mouse",
    title="Random mouse",
    summary="Runs along the corridors and chooses at random at every junction. Given for ever it "
    "would find any exit, so it is given a limit.",
    guarantee=None,
    steps=random_mouse,
    options=(
        Option("seed", "Seed", "The same seed gives the same walk", 1, limits=(0, MAX_SEED)),
        Option("limit", "Limit", "Moves before it gives up", 1_000_000, limits=(1, MAX_MOVES)),
    ),
    script=(
        Line("repeat, up to the limit:", STOOD),
        Line("go any way but back, at random", {STRAIGHT: "Went {heading} to {tile}."}, depth=1),
        Line("in a dead end, turn back", {BOUNCE: "A dead end: turned back to {tile}."}, depth=1),
        ARRIVED,
        Line("give up", {GIVE_UP: "No move is left: gave up at {tile}."}),
        *loop_removal.SCRIPT,
    ),
)
