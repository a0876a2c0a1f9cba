"""How a run ended, in words."""

from core.maze import Tile
from core.runs import Solving
from core.solvers.outcome import Outcome, Status
from core.text import Text

STATUS_NAMES = {
    Status.SOLVED: Text("solved"),
    Status.UNREACHABLE: Text("unreachable"),
    Status.STUCK: Text("stuck"),
}


def verdict(run: Solving, outcome: Outcome, best_cost: int | None = None) -> Text:
    """Calls a path the best only when the algorithm, or a known `best_cost`, proves it."""
    if outcome.status is Status.UNREACHABLE:
        return Text("Unreachable: no path leads from the start to an exit")
    if outcome.cost is None:
        return Text("Stuck: a path exists, but this method cannot find it")
    # With special tiles, the path that costs the least may well have more moves than another.
    best = Text("the shortest") if run.maze.has_even_costs else Text("the cheapest")
    if run.promises_cheapest or outcome.cost == best_cost:
        return Text("Solved: cost {cost}, {best}", cost=outcome.cost, best=best)
    if best_cost is None:
        return Text("Solved: cost {cost}", cost=outcome.cost)
    return Text(
        "Solved: cost {cost}, which is {excess} more than {best}",
        best=best,
        cost=outcome.cost,
        excess=outcome.cost - best_cost,
    )


def caveats(run: Solving) -> list[Text]:
    """What weakens this run, on this maze."""
    estimate = run.choice.values.get("estimate", "zero")
    found = []
    if estimate != "zero" and Tile.SECRET in run.maze.kinds:
        found.append(
            Text(
                "Secret passages cost nothing, so the estimate is lowered to stay admissible. "
                "The search may explore more."
            )
        )
    if run.choice.guarantee is not run.choice.algorithm.guarantee:
        found.append(Text("With a weight above 1, the path may not be the cheapest."))
    return found
