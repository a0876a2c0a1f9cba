"""An algorithm with its pseudocode, its promise and its options, and a choice of those options."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from enum import Enum, StrEnum, auto
from functools import cached_property
from typing import Any, ClassVar, NamedTuple

from core.errors import OptionError
from core.shapes import MoveRule, Need, Unit
from core.steps import WALL_CHANGES, Event, Steps
from core.text import Text

Value = str | int | float


class Promise(StrEnum):
    """What an algorithm guarantees, and what a check holds a program to."""

    PERFECT = "perfect"  # some path in any perfect maze; of a generator, a perfect maze
    OUTER = "outer"  # some path, when the exits are beside the outer wall
    SOME = "some"  # some path whenever there is one; of a generator, a maze that has one
    FEWEST = "fewest"
    CHEAPEST = "cheapest"


_OF_A_SOLVER = {
    Promise.PERFECT: Text("Solves every perfect maze. An island can defeat it."),
    Promise.OUTER: Text("Always finds a reachable exit that is in or beside the outer wall."),
    Promise.SOME: Text("Always finds a path if there is one, though not always the shortest."),
    Promise.FEWEST: Text("Always finds the path with the fewest moves, whatever it costs."),
    Promise.CHEAPEST: Text("Always finds the cheapest path."),
    None: Text("Promises nothing: it may give up although a path exists."),
}


class StateView(Enum):
    """The part of an algorithm's state that is worth drawing beside its steps."""

    NONE = auto()
    HISTORY = auto()
    QUEUE = auto()
    SETS = auto()
    HEAP = auto()
    TABLEAU = auto()  # the course's heap of φ, and *visite*
    DISTANCES = auto()
    DIAL = auto()
    PASSAGES = auto()
    PLAN = auto()


class StartingGrid(Enum):
    """What a generator starts from."""

    UNVISITED_CELLS = auto()
    CLOSED_CELLS = auto()
    OPEN_FIELD = auto()


class Ranking(NamedTuple):
    """Orders a heap: the place with the lowest `priority(c, h[tile])` goes first."""

    priority: Callable[[Any, Any], Any]  # on two numbers, or on two arrays of them
    h: memoryview
    weight: float = 1  # h is a distance times this, rounded down
    straight_length: int = 1  # the maze's: c and h are in the lengths of its moves

    def shown(self, cost: int) -> float:
        """Convert a c, an h or a priority to the cost that the user sees."""
        return cost if self.straight_length == 1 else cost / self.straight_length


@dataclass(frozen=True)
class Line:
    """A line of pseudocode, and the sentence for each event that lights it.

    `core.narration` lists the fields that a sentence may use.
    """

    code: str
    sentences: Mapping[Event, str] = field(default_factory=dict)
    depth: int = 0
    # The option and the value without which this line is not part of the algorithm.
    needs: tuple[str, str] | None = None


@dataclass(frozen=True)
class Option:
    """A word among `choices`, or a number within `limits`, of the same type as its default."""

    name: str
    label: str
    help: str
    default: Value
    choices: tuple[str, ...] = ()
    limits: tuple[float, float] = (0, 1)
    # The option and the value without which this one has no effect.
    needs: tuple[str, str] | None = None
    # Whether the algorithm's guarantee holds only at the default.
    voids_guarantee: bool = False
    # Whether a form may fold it away under More options.
    is_advanced: bool = False
    # The choices that void the guarantee on a maze with diagonal moves.
    void_with_diagonals: tuple[str, ...] = ()

    @property
    def domain(self) -> str:
        return "|".join(self.choices) or "{}..{}".format(*self.limits)

    def matters_with(self, values: Mapping[str, Value]) -> bool:
        return not self.needs or values[self.needs[0]] == self.needs[1]

    def parse(self, given: Value) -> Value:
        word = str(given).strip().lower()
        if word in self.choices:
            return word
        if not self.choices:
            with suppress(ValueError):
                number = int(word) if isinstance(self.default, int) else float(word)
                if self.limits[0] <= number <= self.limits[1]:
                    return number
        raise OptionError(
            "'{given}' is not a value for {name}. Valid values: {valid}.",
            given=given,
            name=self.name,
            valid=self.domain,
        )


@dataclass(frozen=True, eq=False, kw_only=True)
class Algorithm:
    """A generator or a solver: its code, its pseudocode, its options and its guarantee."""

    name: str
    title: str
    summary: str
    guarantee: Promise | None
    # Called with a maze (or a grid and dice), then each option by name.
    steps: Callable[..., Steps[Any]]
    script: tuple[Line, ...]
    diagonal_script: tuple[Line, ...] = ()  # where diagonal moves change the pseudocode
    options: tuple[Option, ...] = ()
    state_view: StateView = StateView.NONE
    # The legend's name for the amber tiles: what it keeps for later, or the area it works on.
    keeps: str = "open set"
    # Solvers on a heap: called like `steps`, gives the order of that heap.
    ranking: Callable[..., Ranking] | None = None
    needs: Need | tuple[Need, ...] | None = None
    # Generators: what they start from, and whether they dig whole tiles or open cells' walls.
    starts_from: StartingGrid = StartingGrid.UNVISITED_CELLS
    unit: Unit = Unit.CELL
    # A user's program: whether it always gets tiles or cells, and what its `SAY` steps say.
    is_program: ClassVar[bool] = False
    reading: Unit | None = None
    phrases: Sequence[str] = ()

    @cached_property
    def events(self) -> frozenset[Event]:
        return frozenset(event for line in self.script for event in line.sentences)

    @property
    def is_any_angle(self) -> bool:
        """Whether its path joins waypoints in straight lines, as that of Theta* does."""
        return Event.IN_SIGHT in self.events

    @property
    def title_text(self) -> Text:
        """The title, ready to show. A program's is its user's text, so it is not translated."""
        return Text("{title}", title=self.title) if self.is_program else Text(self.title)

    @property
    def all_needs(self) -> tuple[Need, ...]:
        return (self.needs,) if isinstance(self.needs, Need) else self.needs or ()

    def lack(self, offers: frozenset[Need]) -> Text | None:
        """Say why it cannot run on a maze that meets only these needs. None if it can."""
        for need in self.all_needs:
            if need not in offers:
                return Text("{name} cannot run here. {why}", name=self.title_text, why=need.value)
        return None


@dataclass(frozen=True)
class Choice:
    """An algorithm with a value for each of its options."""

    algorithm: Algorithm
    values: Mapping[str, Value]

    @property
    def changed_options(self) -> list[Option]:
        return [each for each in self.algorithm.options if self.values[each.name] != each.default]

    @property
    def script(self) -> tuple[Line, ...]:
        """The pseudocode for these options."""
        lines = self.algorithm.script
        return tuple(each for each in lines if each.needs in (None, *self.values.items()))

    @property
    def guarantee(self) -> Promise | None:
        voided = any(option.voids_guarantee for option in self.changed_options)
        return Promise.SOME if voided else self.algorithm.guarantee

    def overestimates(self, rule: MoveRule) -> bool:
        """Whether the chosen estimate is too high for these moves."""
        return rule is not MoveRule.FOUR and any(
            self.values[each.name] in each.void_with_diagonals for each in self.algorithm.options
        )

    def guarantee_under(self, rule: MoveRule) -> Promise | None:
        return Promise.SOME if self.overestimates(rule) else self.guarantee

    def guarantee_in_words(self, rule: MoveRule = MoveRule.FOUR) -> Text:
        if self.algorithm.is_program:
            return Text(
                "Your own program: nothing is taken on its word, and its result is checked."
            )
        if self.algorithm.events & WALL_CHANGES and self.guarantee is Promise.PERFECT:
            return Text("Makes a perfect maze: exactly one path joins any two places.")
        if self.algorithm.events & WALL_CHANGES:
            return Text("The exit can always be reached. The maze may have loops and islands.")
        return _OF_A_SOLVER[self.guarantee_under(rule)]

    def __str__(self) -> str:
        """Write it as on the command line, such as `exploration:pick=last-n,n=5`."""
        changes = ",".join(f"{each.name}={self.values[each.name]}" for each in self.changed_options)
        return f"{self.algorithm.name}:{changes}" if changes else self.algorithm.name
