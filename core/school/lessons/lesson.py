"""A lesson, what it keeps of each scene, and how much it may hold."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import NamedTuple

from core.algorithms import Choice, names_a_program
from core.catalogue import GENERATORS, SOLVERS
from core.counting import as_drawn
from core.errors import OptionError, SizeError
from core.maze import Maze
from core.replay.playhead import BEGINNING, END, Moment
from core.runs import Recipe
from core.scene import MAX_PANES, Camera, Look, Scene
from core.school.checking.assignment import Assignment
from core.school.practice import heap_steps, own_walk
from core.shapes import Unit
from core.text import LocalisedText, Text

VERSION = 2  # which adds exercises. A lesson without any is written as version 1.
NAME, LAST_LINE = "labyrinthe lesson", "end"

MAX_SCENES, MAX_MEGABYTES = 200, 20
MAX_TITLE, MAX_NOTE, MAX_COMMAND, MAX_SKELETON = 120, 2000, 500, 20_000  # in characters
LONG_SKELETON = Text("A skeleton is limited to {limit} characters.", limit=MAX_SKELETON)


def check_scene_count(count: int) -> None:
    if count > MAX_SCENES:
        raise SizeError("A lesson is limited to {limit} scenes.", limit=MAX_SCENES)


def check_file_size(size: int) -> None:
    if size > MAX_MEGABYTES * 10**6:
        raise SizeError("A lesson is limited to {limit} MB.", limit=MAX_MEGABYTES)


def check_lengths(title: LocalisedText, note: LocalisedText | None = None) -> None:
    if title.longest > MAX_TITLE or (note and note.longest > MAX_NOTE):
        raise SizeError(
            "A title is limited to {title} characters, and a note to {note}.",
            title=MAX_TITLE,
            note=MAX_NOTE,
        )


class HeapExample(NamedTuple):
    """A heap of numbers to push to and pop from, in place of a maze."""

    values: tuple[int, ...] = ()
    push: int = 21  # the number that is ready to be pushed
    then: str = ""  # "push" or "pop", if the scene opens by doing it

    @property
    def outcome(self) -> heap_steps.HeapChange:
        """The heap after the opening push or pop, if there is one and it is possible."""
        if self.then == "push" and len(self.values) < heap_steps.CAPACITY:
            return heap_steps.push(self.values, self.push)
        if self.then == "pop" and self.values:
            return heap_steps.pop(self.values)
        return heap_steps.at_rest(self.values)


class SceneTask(StrEnum):
    """What a scene gives the class to do. The file calls it `activity`."""

    NONE = "none"
    PREDICT = "predict"
    PLAY = "play"
    EXERCISE = "exercise"
    DEFEAT_WALL_FOLLOWER = "defeat-wall-follower"
    DOUBLE_GREEDY = "double-greedy"
    WIND_PLEDGE = "wind-pledge"
    MAKE_PERFECT = "make-perfect"

    @property
    def is_challenge(self) -> bool:
        return self not in (SceneTask.NONE, SceneTask.PREDICT, SceneTask.PLAY, SceneTask.EXERCISE)


@dataclass(frozen=True)
class LessonScene:
    """A lesson's record of one `Scene`, with its title, note and task.

    Its algorithms are kept as text, so that holding a scene runs no program.
    """

    source: Maze | Recipe | HeapExample
    algorithms: tuple[str, ...] = ()
    look: Look = field(default_factory=Look)
    moment: Moment = END
    camera: Camera | None = None
    title: LocalisedText = field(default_factory=LocalisedText)
    note: LocalisedText = field(default_factory=LocalisedText)
    task: SceneTask = SceneTask.NONE
    exercise: Assignment | None = None  # with that activity, and only with it
    # The same through every change, so that what was drawn on a scene can follow it.
    key: object = field(default_factory=object, compare=False, repr=False)

    def __post_init__(self) -> None:
        assert (self.task is SceneTask.EXERCISE) == (self.exercise is not None)
        check_lengths(self.title, self.note)
        if self.exercise and self.exercise.skeleton.longest > MAX_SKELETON:
            raise SizeError(LONG_SKELETON)
        if len(self.algorithms) > MAX_PANES:
            raise SizeError("A scene is limited to {limit} algorithms.", limit=MAX_PANES)
        # A long or many-line name could hide a part of itself in the question that shows it.
        is_too_long = any(len(each) > MAX_COMMAND for each in self.programs)
        if is_too_long or not all(each.isprintable() for each in self.algorithms):
            raise OptionError(
                "A program must be named on one line, in {limit} characters at most.",
                limit=MAX_COMMAND,
            )
        if lack := self.lack(self.task):
            raise OptionError(lack)

    def showing(self, scene: Scene) -> LessonScene:
        """Return a copy that shows `scene`, with the same words and, if possible, task."""
        source, choices = scene.source, scene.choices
        if isinstance(source, Recipe):
            choices = choices or (source.choice,)
            source = replace(source, choice=placeholder_generator())
        algorithms = tuple(_spelled(each, scene) for each in choices)
        lesson_scene = LessonScene(source, algorithms, scene.look, scene.moment, scene.camera)
        if not lesson_scene.lack(self.task):
            lesson_scene = replace(lesson_scene, task=self.task, exercise=self.exercise)
        return replace(lesson_scene, title=self.title, note=self.note, key=self.key)

    @property
    def programs(self) -> list[str]:
        """The algorithms that are not ours."""
        return [each for each in self.algorithms if names_a_program(each)]

    def scene(self, *, with_programs: bool = False) -> Scene:
        """Build the scene. Programs are left out, unless the user has agreed to run them."""
        assert not isinstance(self.source, HeapExample)
        spellings = [each for each in self.algorithms if with_programs or not names_a_program(each)]
        choices = tuple(map(self._choice, spellings))
        source, moment = self.source, self.moment
        if isinstance(source, Recipe) and choices:
            source, *_ = (replace(source, choice=each) for each in choices)  # each must suit it
        elif isinstance(source, Recipe) and self.algorithms:
            moment = BEGINNING  # no maze is made in the name of a program that was not run
        return Scene(source, choices, self.look, moment, self.camera)

    def redrawn(self, maze: Maze) -> LessonScene:
        """Make a scene of the same solvers, finished, on another maze. Drop any recorded walk."""
        solvers = self.algorithms if isinstance(self.source, Maze) else ()
        solvers = tuple(each for each in solvers if not each.startswith(own_walk.PREFIX))
        return LessonScene(maze, solvers, self.look, END, self.camera)

    def _choice(self, spelling: str) -> Choice:
        if spelling.startswith(own_walk.PREFIX) and isinstance(self.source, Maze):
            drawn = as_drawn(self.source, self.look.block_walls)
            return own_walk.OwnWalk.read(spelling, drawn).choice
        registry = GENERATORS if isinstance(self.source, Recipe) else SOLVERS
        return registry.choose(spelling)

    def lack(self, task: SceneTask) -> Text | None:
        """Say why this scene cannot have that task. None if it can."""
        maze = self.source
        if task is SceneTask.NONE:
            return None
        if not isinstance(maze, Maze):
            return Text("This activity needs a finished maze.")
        if task is SceneTask.MAKE_PERFECT:
            reason = Text("This activity needs cells side by side, with thin walls.")
            return None if _can_be_made_perfect(as_drawn(maze)) else reason
        if maze.start is None or not len(maze.exits):
            return Text("This activity needs a start and an exit.")
        if task is SceneTask.PREDICT and len(self.algorithms) != 1:
            return Text("This activity needs one solver, and no more.")
        if task is SceneTask.WIND_PLEDGE:
            return SOLVERS["pledge"].lack(maze.shape.offers)
        return None


class Original(NamedTuple):
    """A lesson as it was read. Saving changes in its TOML only what differs from this."""

    toml: str = "\n\n"  # all that is between the file's first and last lines
    title: LocalisedText = LocalisedText()
    scenes: tuple[LessonScene, ...] = ()
    mazes: Mapping[str, Maze] = {}


@dataclass(frozen=True)
class Lesson:
    title: LocalisedText = field(default_factory=LocalisedText)
    scenes: tuple[LessonScene, ...] = ()
    original: Original = field(default=Original(), compare=False, repr=False)

    def __post_init__(self) -> None:
        check_lengths(self.title)
        check_scene_count(len(self.scenes))

    def spliced(self, first: int, last: int, *scenes: LessonScene) -> Lesson:
        """Return a copy with these scenes in place of `self.scenes[first:last]`."""
        return replace(self, scenes=(*self.scenes[:first], *scenes, *self.scenes[last:]))


def placeholder_generator() -> Choice:
    """Give a stand-in generator for a recipe. The real ones are in `LessonScene.algorithms`."""
    return GENERATORS.choose("exploration")


def _spelled(choice: Choice, scene: Scene) -> str:
    walk = own_walk.OwnWalk.of(choice)
    return walk.on(scene.maze).spelling if walk and scene.maze else str(choice)


def _can_be_made_perfect(maze: Maze) -> bool:
    """Whether moving thin walls alone can make the maze perfect."""
    all_open = maze.places | maze.shape.walls_between(maze.places)
    return maze.shape.unit is Unit.CELL and maze.shape.regions(all_open)[1] == 1
