"""A lesson, and what it keeps of each scene."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import NamedTuple

from core.algorithms import Choice
from core.catalogue import GENERATORS, SOLVERS, Shelf
from core.counting import as_drawn
from core.errors import OptionError, SizeError
from core.maze import Maze
from core.replay.playhead import END, Moment
from core.runs import Recipe
from core.scene import Camera, Look, Scene
from core.shapes import Need, Unit
from core.text import Text

VERSION = 1
FIRST_LINE, LAST_LINE = f"labyrinthe lesson {VERSION}", "end"

MAX_SCENES, MAX_PANES, MAX_MEGABYTES = 200, 6, 20
MAX_TITLE, MAX_NOTE = 120, 2000  # in characters
ANY_LANGUAGE = ""


class Words(NamedTuple):
    """A title or a note, in one language or several. It is plain text, never markup."""

    versions: tuple[tuple[str, str], ...] = ((ANY_LANGUAGE, ""),)

    @classmethod
    def of(cls, text: str) -> Words:
        return cls(((ANY_LANGUAGE, text),))

    def spoken(self, language: str) -> str:
        """In that language, or else in the first that it has."""
        return dict(self.versions)[self._nearest(language)]

    def reworded(self, language: str, text: str) -> Words:
        """With `text` for the version that `spoken` gives. The others stay."""
        return Words(tuple((dict(self.versions) | {self._nearest(language): text}).items()))

    def check(self, limit: int) -> None:
        if any(len(text) > limit for _, text in self.versions):
            raise SizeError(
                Text(
                    "A title is limited to {title} characters, and a note to {note}.",
                    title=MAX_TITLE,
                    note=MAX_NOTE,
                )
            )

    def _nearest(self, language: str) -> str:
        return language if language in dict(self.versions) else self.versions[0][0]


class Bench(NamedTuple):
    """A heap of numbers to push to and pop from, in place of a maze."""

    values: tuple[int, ...] = ()
    push: int = 21  # the number that is ready to be pushed


class Activity(StrEnum):
    """What a scene gives the class to do."""

    NONE = "none"
    PREDICT = "predict"
    PLAY = "play"
    DEFEAT_WALL_FOLLOWER = "defeat-wall-follower"
    DOUBLE_GREEDY = "double-greedy"
    WIND_PLEDGE = "wind-pledge"
    MAKE_PERFECT = "make-perfect"

    @property
    def is_challenge(self) -> bool:
        return self not in (Activity.NONE, Activity.PREDICT, Activity.PLAY)


@dataclass(frozen=True)
class Slide:
    """A scene at rest. Its algorithms are only spelled, so that holding one runs no program."""

    source: Maze | Recipe | Bench
    algorithms: tuple[str, ...] = ()
    look: Look = field(default_factory=Look)
    moment: Moment = END
    camera: Camera | None = None
    title: Words = field(default_factory=Words)
    note: Words = field(default_factory=Words)
    activity: Activity = Activity.NONE
    # The same through every change, so that what was drawn on a scene can follow it.
    key: object = field(default_factory=object, compare=False, repr=False)

    def __post_init__(self) -> None:
        self.title.check(MAX_TITLE)
        self.note.check(MAX_NOTE)
        if len(self.algorithms) > MAX_PANES:
            raise SizeError(Text("A scene is limited to {limit} algorithms.", limit=MAX_PANES))
        if lack := self.lack(self.activity):
            raise OptionError(lack)

    def showing(self, scene: Scene) -> Slide:
        """The same words over another scene. The activity stays if it still can."""
        algorithms = tuple(map(str, scene.choices))
        slide = Slide(scene.source, algorithms, scene.look, scene.moment, scene.camera)
        activity = Activity.NONE if slide.lack(self.activity) else self.activity
        return replace(slide, title=self.title, note=self.note, activity=activity, key=self.key)

    @property
    def shelf(self) -> Shelf:
        return GENERATORS if isinstance(self.source, Recipe) else SOLVERS

    @property
    def programs(self) -> list[str]:
        """The algorithms that are not ours."""
        return [each for each in self.algorithms if is_program(each)]

    def scene(self, language: str = "en", *, with_programs: bool = False) -> Scene:
        """The programs that it names are left out, unless the user has agreed to run them."""
        assert not isinstance(self.source, Bench)
        choices: tuple[Choice, ...] = tuple(
            self.shelf.choose(each)
            for each in self.algorithms
            if with_programs or not is_program(each)
        )
        title, note = self.title.spoken(language), self.note.spoken(language)
        return Scene(self.source, choices, self.look, self.moment, self.camera, title, note)

    def lack(self, activity: Activity) -> Text | None:
        """Why this scene cannot have that activity."""
        maze = self.source
        if activity is Activity.NONE:
            return None
        if not isinstance(maze, Maze):
            return Text("This activity needs a finished maze.")
        if activity is Activity.MAKE_PERFECT:
            has_cells = as_drawn(maze).shape.unit is Unit.CELL
            return None if has_cells else Text("This activity needs a maze with thin walls.")
        if maze.start is None or not len(maze.exits):
            return Text("This activity needs a start and an exit.")
        if activity is Activity.PREDICT and len(self.algorithms) != 1:
            return Text("This activity needs one solver, and no more.")
        if activity is Activity.WIND_PLEDGE and Need.STRAIGHT_AHEAD not in maze.shape.offers:
            return SOLVERS["pledge"].lack(maze.shape.offers)
        return None


@dataclass(frozen=True)
class Lesson:
    title: Words = field(default_factory=Words)
    slides: tuple[Slide, ...] = ()

    def __post_init__(self) -> None:
        self.title.check(MAX_TITLE)
        check_scene_count(len(self.slides))

    def spliced(self, first: int, last: int, *slides: Slide) -> Lesson:
        """With these in place of the slides from `first` up to `last`, which is left out."""
        return replace(self, slides=(*self.slides[:first], *slides, *self.slides[last:]))


def check_scene_count(count: int) -> None:
    if count > MAX_SCENES:
        raise SizeError(Text("A lesson is limited to {limit} scenes.", limit=MAX_SCENES))


def check_file_size(size: int) -> None:
    if size > MAX_MEGABYTES * 10**6:
        raise SizeError(Text("A lesson is limited to {limit} MB.", limit=MAX_MEGABYTES))


def is_program(spelling: str) -> bool:
    spelling = spelling.strip().lower()
    return spelling.startswith(("run:", "mms:")) or spelling.endswith(".py")
