"""What crosses between Labyrinthe and the host. It goes as plain tuples, pickled."""

from array import array
from typing import Any, NamedTuple

# The host's exit status when it was ended for its memory.
OUT_OF_MEMORY = 99
NOWHERE = -1

# The depth of the call that a variable belongs to (0 for the file), and its name there.
VariableKey = tuple[int, str]
# The course's heap is reported as one more variable, and the h of each tile as a layer of drawings.
HEAP, ESTIMATE = (-1, "heap"), "h"
# When a variable changed: its turn or, for the heap, the steps done and the turn.
When = int | tuple[int, int]
# A call's function, the line of its caller, and the key of each of its variables.
Scope = tuple[str, int, dict[str, VariableKey]]


class MazeTables(NamedTuple):
    """A maze as tables, so that the host needs no geometry. Most of them go by tile."""

    tiles: bytes
    width: int
    start: int
    exits: list[int]
    firsts: "array[int]"  # the two numbers of each place's name
    seconds: "array[int]"
    numbers: "array[int]"  # the tile of the place (a, b) is `numbers[a * span + b]`
    span: int
    pattern: "bytes | array[int]"  # these four as in `OpenSides`
    by_heading: list[tuple[int, ...]]
    offsets: list[tuple[int, ...]]
    ways: list[tuple[tuple[int, int], ...]]
    terrain: bytes  # what it costs to enter each place
    # With diagonal moves: a pattern for each tile, and the offsets of each pattern.
    diagonals: tuple[bytes, list[tuple[int, ...]]] | None
    shape: bytes  # pickled, unless its distances are along rows and columns
    doors: dict[int, int] | None = None  # for a mouse that steps in tiles: the gap of each end
    text: str = ""  # for a command: the maze in the course's format


class Setup(NamedTuple):
    """What the host is told once, before its first task."""

    source: str  # the file, or the command
    events: dict[str, int]
    pose_base: int  # a walker's pose is `pose_base * counter + heading`
    package_folder: str
    endless_lines: tuple[int, ...]  # top-level statements to skip
    skips_sleep: bool  # `time.sleep` counts against the wall limit, but returns at once


class GridLayout(NamedTuple):
    """How a function on a grid wants its arguments."""

    order: tuple[str, ...] = "grid", "start", "goal"
    wall: int = 1  # floor is the other of 0 and 1
    is_x_first: bool = False  # a place is (column, row), and not (row, column)


class StandIns(NamedTuple):
    """The teacher's own functions, which take the place of some of a student's."""

    solution: str = ""  # Python
    replaced: tuple[str, ...] = ()
    if_missing: tuple[str, ...] = ()  # these only where the student's file lacks them


class TestReport(NamedTuple):
    """What a teacher's test has done so far. Values are written as a student would read them."""

    called: tuple[str, ...] = ()  # the student's functions that it has called itself
    call: str = ""  # the last of those calls
    came: str | None = None
    expected: str | None = None
    heaps: tuple[list[str], list[str]] | None = None  # the same two, if they are heaps
    message: dict[str, str] | None = None  # the teacher's, by language
    remarks: tuple[dict[str, str], ...] = ()
    test_line: int | None = None
    test_code: str = ""  # on that line
    cases: tuple[str, str, list[str]] | None = None  # a function, a promise and cases to try
    has_read_a_value: bool = False  # a class or a variable of the student's
    missing_file: str = ""  # one that it could not open, and that no call was asked to write


class Task(NamedTuple):
    role: str
    function: str  # the one to call, in a file
    layout: tuple[Any, ...]  # a `GridLayout`
    stand_ins: tuple[Any, ...]
    test: tuple[str, str, str] | None  # its file, its name, and the module that it imports
    tables: tuple[Any, ...] | None  # without one, the file is only loaded
    seed: int
    seconds: float
    loading_seconds: float
    steps: int
    output: int
    output_shown: int  # if none is, all is dropped, and none counts
    lines: int  # to follow, with their variables. It is 0 unless the debugger is watching.


class TaskEnding(NamedTuple):
    """How a task ended. `kind` is "path", "none", "walk", "done", or a fault in `faults.py`."""

    kind: str
    line: int | None = None
    detail: str = ""
    tiles: bytes = b""  # a path or a walk, as 32-bit numbers
    seconds: float | None = None  # since its function was called, or its command started
    elsewhere: str = ""  # the file and line to blame, if that is in a file beside it
    report: tuple[Any, ...] = ()  # of a test


class RunUpdate(NamedTuple):
    """What has happened since the last update."""

    steps: bytes  # event, tile and value, as 32-bit numbers
    prints: list[tuple[int, int, bytes]]  # the steps done, the lines done, the text
    sayings: list[str]
    drawings: list[tuple[int, str, int, str]]  # the steps done, the layer, the tile, what it shows
    turns: list[tuple[int, int, int]]  # a line that has run, the steps done, the calls in progress
    changes: list[tuple[When, VariableKey, Any]]
    scopes: list[tuple[int, int, Scope]]  # the turn, the depth, and the call that is now there
    seconds_left: float  # of processor time
    seconds_used: float  # on this task, loading included
    ending: tuple[Any, ...] | None
    skipped: list[tuple[Any, ...]]  # with an ending: top-level statements, as `TaskEnding`s
    is_last: bool  # the host cannot take another task
