"""Questions on the walkers: where the next move goes."""

from abc import abstractmethod
from collections import Counter
from dataclasses import replace
from itertools import pairwise
from typing import Any

from core.replay.run import Run
from core.school.practice.player import headings_from
from core.school.practice.questions import Facts, QuestionMaker, QuizQuestion
from core.solvers.walker import SIDE_OF_HAND
from core.steps import BOUNCE, FOLLOW, LEAVE, MOVES, STAND, STRAIGHT, TURN_TOWARD, TURNS, Pose
from core.structures.int_tables import NONE
from core.text import Text, signed

_ON_THE_SPOT = TURNS | {LEAVE}


class WalkQuestions(QuestionMaker):
    """Asks as soon as the walker comes to a place, before a turn gives the answer away."""

    prompt, stray = Text("Where does it move next?"), Text("not one move away")

    def __init__(self, run: Run[Any]) -> None:
        super().__init__(run)
        self.tile = self.came_from = NONE
        self.has_just_come = self.came_straight_through = False

    def note(self, event: int, tile: int, value: int) -> None:
        has_come = event in MOVES or event == STAND
        if has_come:
            self.came_from, self.tile = self.tile, tile
            self.came_straight_through = self.has_just_come
        self.has_just_come = has_come

    def ask(self, position: int) -> QuizQuestion | None:
        move = self.first_not_among(_ON_THE_SPOT, position) if self.has_just_come else None
        if move is None or self.trace.events[move] not in MOVES:
            return None
        return self.ask_about(position, move)

    @abstractmethod
    def ask_about(self, position: int, move: int) -> QuizQuestion | None:
        """Make the question at this place, if any. The step numbered `move` leaves the place."""

    @property
    def ways(self) -> dict[int, int]:
        return headings_from(self.maze, self.tile)

    def is_routine(self, position: int, move: int) -> bool:
        """Whether it goes straight on, along a corridor or just as at the place before."""
        pattern = self.maze.openings.pattern
        is_as_before = self.came_straight_through and pattern[self.tile] == pattern[self.came_from]
        return move == position and (len(self.ways) < 3 or is_as_before)

    def directions(self) -> dict[int, Text]:
        name = self.maze.shape.heading_name
        return {tile: name(self.tile, heading) for tile, heading in self.ways.items()}

    def move_question(self, position: int, move: int, facts: Facts, rule: Text) -> QuizQuestion:
        """Ask for the way that the step numbered `move` takes. No other is right."""
        clue = self.directions().__getitem__
        question = self.question(self.ways, position, move, clue, facts, rule)
        return replace(question, right=frozenset({question.taken}))


class FollowerQuestions(WalkQuestions):
    def ask_about(self, position: int, move: int) -> QuizQuestion | None:
        ways, has_a_hand_on = self.ways, self.trace.events[position - 1] == FOLLOW
        if not has_a_hand_on or len(ways) < 3 or self.is_routine(position, move):
            return None
        hand = str(self.run.choice.values["hand"])
        side, behind = SIDE_OF_HAND[hand], ways[self.came_from]
        sides = len(self.maze.shape.ways_of(self.tile))
        order = sorted(ways, key=lambda tile: ((behind - ways[tile]) * side - 1) % sides)
        name = Text("right") if hand == "right" else Text("left")

        def facts(tile: int) -> Text:
            rank, count = order.index(tile) + 1, len(order)
            return Text("way {rank} of {count} from its {hand}", rank=rank, count=count, hand=name)

        rule = Text("To keep its hand on the wall, it takes the first way on that side.")
        return self.move_question(position, move, facts, rule)


class PledgeQuestions(WalkQuestions):
    prompt = Text("Where does it move next, and what is its counter then?")

    def ask_about(self, position: int, move: int) -> QuizQuestion | None:
        if self.is_routine(position, move):
            return None
        poses = map(Pose.of, self.trace.values[position - 1 : move + 1].tolist())
        counters = [each.counter for each in poses]
        turns = [after - before for before, after in pairwise(counters) if after != before]
        if turns:
            if self.trace.events[position] == TURN_TOWARD:
                why = Text("The wall falls away, so it turns towards it.")
            else:
                why = Text("A wall is ahead, so it turns away from its hand.")
            terms = " ".join("+\xa01" if each > 0 else "−\xa01" for each in turns)
            total = f"{signed(counters[0])} {terms} = {signed(counters[-1])}"
            rule = Text("{why} Right turns add 1, left turns take 1: {sum}.", why=why, sum=total)
        elif counters[0]:
            rule = Text("The wall goes on under its hand, and the way ahead is open: no turn.")
        else:
            rule = Text("At 0 it follows no wall: it goes straight on for as long as it can.")
        question = self.move_question(position, move, self.directions().__getitem__, rule)
        return replace(question, counters=(counters[0], counters[-1]))


class ChalkQuestions(WalkQuestions):
    def __init__(self, run: Run[Any]) -> None:
        super().__init__(run)
        self.chalk: Counter[frozenset[int]] = Counter()

    def note(self, event: int, tile: int, value: int) -> None:
        super().note(event, tile, value)
        if event in MOVES:
            self.chalk[frozenset((self.came_from, tile))] += 1

    def ask_about(self, position: int, move: int) -> QuizQuestion | None:
        marks = {tile: self.chalk[frozenset((self.tile, tile))] for tile in self.ways}
        event, right = self.trace[move].event, frozenset({self.trace[move].tile})
        if len(marks) < 3 or not any(marks.values()):
            return None
        if event is STRAIGHT:
            right = frozenset(tile for tile, count in marks.items() if not count)
            rule = Text("Any passage without a mark will do.")
        elif event is BOUNCE:
            rule = Text("A new passage has led to a known place, so it turns back.")
        else:
            rule = Text("With no unmarked passage left, it takes the one that has one mark.")
        facts = {tile: Text("marks: {count}", count=count) for tile, count in marks.items()}
        question = self.move_question(position, move, facts.__getitem__, rule)
        return replace(question, right=right, clue=question.facts)
