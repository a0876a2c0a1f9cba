"""Sentences about a whole run: how it is going, and what it comes to."""

from core.algorithms import Promise
from core.narration.sentences import narrate
from core.narration.verdict import length_of, verdict
from core.replay import Playhead
from core.runs import Solving
from core.steps import Event
from core.text import Text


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
