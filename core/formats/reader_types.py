"""What every reader is told, and what it returns or raises."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from core.errors import FormatError
from core.maze import Maze, Tile
from core.structures.arrays import Codes
from core.text import Text

OPENS_BLANK = Text("This solution file opens as its blank maze. Solve it to see a path.")
ENDS_FROM_LETTERS = Text("“{start}” was read as the start and “{exit}” as the exit.")
ENDS_FROM_GAPS = Text("The two gaps in the outer wall were taken as the start and the exit.")
ENDS_FROM_SPOTS = Text("The two coloured spots were taken as the start and the exit.")


def chose_the_start(note: Text) -> bool:
    """Whether a note says that the reader guessed which end is the start."""
    choices = ENDS_FROM_LETTERS, ENDS_FROM_GAPS, ENDS_FROM_SPOTS
    return any(note.template == each.template for each in choices)


@dataclass(frozen=True)
class LoadedMaze:
    """A maze that was read from a file, with notes on the choices that were made."""

    maze: Maze
    notes: tuple[Text, ...] = ()
    # Whether it is in the native format, and saving over it would drop nothing.
    rewritable: bool = False
    # If a path is drawn: for each tile, a bit mask of the sides that its stroke joins.
    strokes: Codes | None = field(default=None, compare=False, repr=False)
    # The picture that was traced, in RGB with its top row first.
    backdrop: Codes | None = field(default=None, compare=False, repr=False)


@dataclass(frozen=True)
class Cost:
    """The meaning of a symbol that is floor, with this cost to enter."""

    value: int


Meaning = Tile | Cost


def kind_of(meaning: Meaning) -> Tile:
    return Tile.FLOOR if isinstance(meaning, Cost) else meaning


@dataclass(frozen=True)
class Answers:
    """What the user has settled about a file."""

    symbols: Mapping[str, Meaning] = field(default_factory=dict)
    lines: tuple[int, int] | None = None  # the first and the last line of the maze, from 1
    trace: bool = False  # a picture is read at one tile a pixel
    costs: bool | None = None  # whether the numbers of a grid are costs
    grid: tuple[int, int] | None = None  # how many tiles a picture has, across and down
    light_walls: bool = False  # a picture's walls are lighter than its floor
    preview: bool = False  # raise a `Question` even if the file leaves none


class Question(FormatError):
    """Raised when a file is ambiguous. Each subclass carries what its preview needs."""

    def suggestion(self) -> Answers | None:
        """Return answers that have been tried, and that give the maze which the preview shows."""
        raise NotImplementedError


class NotAMazeError(FormatError):
    """Text that is plainly something else, so that no answer would help."""


class LessonFileError(NotAMazeError):
    """A lesson, where a maze was expected."""


class ScenarioFileError(NotAMazeError):
    """A Moving AI scenario, where a maze was expected."""


class ProgramFileError(NotAMazeError):
    """A user's own solver or generator, where a maze was expected."""
