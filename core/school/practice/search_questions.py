"""Questions on the searches: which place of the frontier goes next."""

from collections import Counter
from typing import Any

from core.algorithms import StateView
from core.narration.sentences import estimate_of
from core.replay.heap import PUSHES
from core.replay.run import Run
from core.school.practice.questions import QuestionMaker, QuizQuestion
from core.steps import CLOSE, CLOSE_BACK, DESCEND, RETREAT, SEED
from core.text import Text


class Frontier:
    """Places with their ranks. It knows at once whether they all tie."""

    def __init__(self) -> None:
        self.ranks: dict[int, int] = {}
        self.counts: Counter[int] = Counter()

    def put(self, tile: int, rank: int) -> None:
        self.remove(tile)
        self.ranks[tile] = rank
        self.counts[rank] += 1

    def remove(self, tile: int) -> None:
        if (rank := self.ranks.pop(tile, None)) is not None:
            self.counts[rank] -= 1
            if not self.counts[rank]:
                del self.counts[rank]

    @property
    def all_tie(self) -> bool:
        return len(self.counts) < 2


class SearchQuestions(QuestionMaker):
    """Asks which place of a frontier goes next. Any of the lowest rank is right."""

    prompt, stray = Text("Which place does it take next?"), Text("not one of the amber places")

    def __init__(self, run: Run[Any]) -> None:
        super().__init__(run)
        self.frontier = Frontier()


class QueueQuestions(SearchQuestions):
    """Questions on a search with a queue, in which the places at one distance tie."""

    def note(self, event: int, tile: int, value: int) -> None:
        if event in PUSHES:
            self.frontier.put(tile, value)
        elif event == CLOSE:
            self.frontier.remove(tile)

    def ask(self, position: int) -> QuizQuestion | None:
        if self.frontier.all_tie or self.trace.events[position] != CLOSE:
            return None
        distances = dict(self.frontier.ranks)

        def facts(tile: int) -> Text:
            return Text("distance {distance}", distance=distances[tile])

        rule = Text("The oldest in the queue goes first, and it is always among the nearest.")
        return self.question(distances, position, position, facts, facts, rule)


class HeapQuestions(SearchQuestions):
    """Questions on a best-first search, in which the places of one priority tie."""

    def __init__(self, run: Run[Any]) -> None:
        super().__init__(run)
        assert run.ranking is not None
        self.ranking = run.ranking
        self.costs: dict[int, int] = {}

    def note(self, event: int, tile: int, value: int) -> None:
        if event in PUSHES:
            self.costs[tile] = value
            self.frontier.put(tile, self.ranking.priority(value, self.ranking.h[tile]))
        elif event == CLOSE:
            del self.costs[tile]
            self.frontier.remove(tile)

    def ask(self, position: int) -> QuizQuestion | None:
        if self.frontier.all_tie or self.trace.events[position] != CLOSE:
            return None
        ranks, costs, ranking = dict(self.frontier.ranks), dict(self.costs), self.ranking
        weighs_c, weighs_h, shown = ranking.priority(1, 0), ranking.priority(0, 1), self.run.shown

        def clue(tile: int) -> Text:
            c, h = shown(costs[tile]), estimate_of(ranking, tile)
            return Text("c {c}, h {h}", c=c, h=h) if weighs_h else Text("c {c}", c=c)

        def facts(tile: int) -> Text:
            c, h = shown(costs[tile]), estimate_of(ranking, tile)
            total = Text("c {c} + h {h} = {priority}", c=c, h=h, priority=shown(ranks[tile]))
            return total if weighs_c and weighs_h else clue(tile)

        lowest = "c + h" if weighs_c and weighs_h else "c" if weighs_c else "h"
        rule = Text("The lowest {priority} goes first; of equals, the newest.", priority=lowest)
        if self.run.choice.algorithm.state_view is StateView.TABLEAU:
            rule = Text("The lowest c + h goes first; of equals, the one on top of the heap.")
        return self.question(ranks, position, position, clue, facts, rule)


class BidirectionalQuestions(SearchQuestions):
    def __init__(self, run: Run[Any]) -> None:
        super().__init__(run)
        self.forward, self.backward = self.frontier, Frontier()

    def note(self, event: int, tile: int, value: int) -> None:
        if event in (CLOSE, CLOSE_BACK, SEED):
            is_forward = tile == self.maze.start if event == SEED else event == CLOSE
            self.frontier = self.forward if is_forward else self.backward  # whose turn it is
            self.frontier.remove(tile)
        if event in PUSHES:
            self.frontier.put(tile, value)

    def ask(self, position: int) -> QuizQuestion | None:
        all_tie = len(self.forward.counts.keys() | self.backward.counts.keys()) < 2
        if all_tie or self.trace.events[position] not in (CLOSE, CLOSE_BACK):
            return None
        ahead, costs = dict(self.forward.ranks), dict(self.backward.ranks)
        costs |= {tile: min(cost, costs.get(tile, cost)) for tile, cost in ahead.items()}
        if len(set(costs.values())) < 2:  # the dearer entries are of places that both heaps hold
            return None

        def clue(tile: int) -> Text:
            return Text("c {c}", c=self.run.shown(costs[tile]))

        def facts(tile: int) -> Text:
            if ahead.get(tile) == costs[tile]:
                return Text("c {c} from the start", c=self.run.shown(costs[tile]))
            return Text("c {c} from an exit", c=self.run.shown(costs[tile]))

        rule = Text("The lowest c of either heap goes first.")
        return self.question(costs, position, position, clue, facts, rule)


class StackQuestions(SearchQuestions):
    """Questions on depth-first search: of the places beside the stack, the deepest go first."""

    prompt = Text("Which place does it push next?")
    stray = Text("not an unvisited neighbour of the stack")

    def __init__(self, run: Run[Any]) -> None:
        super().__init__(run)
        self.is_visited = bytearray(len(self.maze.tiles))
        self.ways_on: int | None = None  # from the top of the stack, if it has just been pushed

    def note(self, event: int, tile: int, value: int) -> None:
        self.ways_on = None
        if event == DESCEND:
            self.is_visited[tile] = True
            self.frontier.remove(tile)
            beside = [each for each in self.maze.neighbours(tile) if not self.is_visited[each]]
            self.ways_on = len(beside)
            for neighbour in beside:
                self.frontier.put(neighbour, -value)

    def ask(self, position: int) -> QuizQuestion | None:
        if self.ways_on in (None, 1) or self.frontier.all_tie:
            return None
        number = self.first_not_among([RETREAT], position)
        if number is None or self.trace.events[number] != DESCEND:
            return None
        ranks = dict(self.frontier.ranks)

        def facts(tile: int) -> Text:
            return Text("beside the stack at depth {depth}", depth=-ranks[tile])

        rule = Text("It goes on from the deepest place that has an unvisited neighbour.")
        return self.question(ranks, position, number, lambda tile: "", facts, rule)
