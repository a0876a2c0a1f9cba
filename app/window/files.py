"""New, open, paste and save. Nothing here loses unsaved work without asking."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QBuffer, QMimeData
from PySide6.QtGui import QGuiApplication, QImage, QImageWriter
from PySide6.QtWidgets import QWidget

from app.bundled_files import example_at
from app.canvas.picture import Picture, Style
from app.files.importing.open_maze import import_maze
from app.pages.editor.document import MazeOrigin, Replacement
from app.pages.watch.page import WatchPage
from app.widgets import theme
from app.widgets.controls import Chooser
from app.widgets.dialogs import (
    ask,
    ask_file_to_save,
    ask_maze_to_open,
    ask_to_save,
    choose,
    path_to_rewrite,
    wait_for,
)
from app.widgets.forms import SizeField, form_layout
from app.widgets.settings import is_set, remember_file
from app.widgets.translation import tr
from app.widgets.worker import as_job
from app.window.recovery import Recovery
from core.catalogue import SOLVERS
from core.counting import as_drawn
from core.errors import FormatError
from core.files import is_same_file, save_job, stamp_of
from core.formats import (
    LessonFileError,
    LoadedMaze,
    ProgramFileError,
    ScenarioFileError,
    write_maze,
    write_solution,
)
from core.formats.shaped_file import Solution
from core.generators.open_field import FIELD_SIZE, open_field
from core.maze import Maze
from core.replay.playhead import BEGINNING, END
from core.shapes import MAX_SIDE
from core.text import Text

if TYPE_CHECKING:
    from core.formats.scenario import Scenario

THUMBNAIL_PIXELS = 240
# How the recovery copy of anything but a maze begins.
_LESSON, _PROGRAM = b"labyrinthe lesson", b"labyrinthe program 1\n"


class Openers(NamedTuple):
    """What to do with a file that turns out to be more, or other, than a maze."""

    lesson: Callable[[Path], object]
    lesson_bytes: Callable[[bytes, str, MazeOrigin | None], object]
    program: Callable[[Path], object]
    program_bytes: Callable[[bytes, MazeOrigin], object]
    scenario: Callable[["Scenario", str], object]
    solution: Callable[[LoadedMaze], object]
    hand_ins: Callable[[list[Path]], object]


class Files:
    def __init__(self, window: QWidget, watch: WatchPage, openers: Openers) -> None:
        self._openers = openers
        self._window, self._watch, self._document = window, watch, watch.runs.document

    def settle_unsaved_work(self) -> None:
        """Ask whether to save each drawing. Raises `Abandoned` if the user cancels."""
        if self._document.is_modified and ask_to_save(self._window, self._document.name):
            self.save()
        hidden = self._document.hidden_drawings
        while hidden and self._settle_hidden(hidden.pop(), are_more=bool(hidden)):
            pass

    def _settle_hidden(self, drawing: Replacement, *, are_more: bool) -> bool:
        """Offer to save a drawing that another maze replaced. Return False for Discard All."""
        from app.files.export.picture_grid import PictureGrid

        maze, origin = drawing.other.unpack(), drawing.other_origin
        picture_grid = PictureGrid([Picture(as_drawn(maze))], Style(theme.current()), "")
        picture = picture_grid.image(picture_grid.scale_for(THUMBNAIL_PIXELS))
        question = tr(
            "You drew on {name}, shown here, and then replaced it with another maze. Save it?",
            name=origin.name,
        )
        answers = [Text("Save…"), Text("Discard"), *[Text("Discard All")] * are_more]
        answer = choose(self._window, question, *answers, picture=picture)
        if answer == 0:
            path = ask_file_to_save(self._window, Text("Save the maze"), origin.stem, "txt")
            self._write_text(path, lambda: write_maze(maze))
            drawing.holds_a_drawing = False
        return answer != 2

    def new(self) -> None:
        size = SizeField(15, 10, highest=MAX_SIDE)
        units = {
            "cells": Text("cells, with thin walls"),
            "tiles": Text("tiles, with block walls"),
            "field": Text("tiles, as a field with obstacles"),
        }
        unit = Chooser(Text("What the size counts"), units)
        unit.choose("tiles" if self._document.block_walls else "cells")
        form = form_layout((Text("Size"), size), (Text("Counted in"), unit))
        ask(self._window, Text("New maze"), form)
        if unit.key == "field":
            self.new_field(size.value)
            return
        in_cells = unit.key == "cells"
        width, height = (2 * side + 1 if in_cells else side for side in size.value)
        maze = Maze.blank(width, height)
        if maze.place_count > 1:
            maze = maze.with_ends((1, height - 2), [(width - 2, 1)])
        self.settle_unsaved_work()
        self._document.set_block_walls(not in_cells)
        self._document.load(maze, MazeOrigin())

    def new_field(self, size: tuple[int, int] = FIELD_SIZE) -> None:
        """Start on open ground, with A*'s whole search in sight."""
        field = open_field(*size)
        self.settle_unsaved_work()
        self._document.load(field, MazeOrigin())
        self._watch.solve(SOLVERS.choose("astar"), at=END)

    def open(self, path: Path | None = None, *, preview: bool = False) -> None:
        """Open a maze, a lesson or a program. What was open stays until it has been read."""
        if path is None:
            path, preview = ask_maze_to_open(self._window)
        path = path.absolute()
        if path.suffix.lower() == ".zip":
            self._openers.hand_ins([path])
            return
        try:
            self._open_maze(path, preview)
        except LessonFileError:
            self._openers.lesson(path)
        except ScenarioFileError:
            self._open_scenario(path)
        except ProgramFileError:
            self._openers.program(path)

    def _open_scenario(self, path: Path) -> None:
        from core.formats.scenario import read_scenario

        scenario = wait_for(self._window, Text("Opening…"), as_job(partial(read_scenario, path)))
        self.settle_unsaved_work()
        self._openers.scenario(scenario, path.name)
        remember_file(path)

    def _open_maze(self, path: Path, preview: bool) -> None:
        stamp, loaded = stamp_of(path), import_maze(self._window, path, preview=preview)
        self.settle_unsaved_work()
        self._document.set_block_walls(is_set("block_walls"))
        if stamp != stamp_of(path):  # it has just been saved over, under this name or another
            stamp, loaded = stamp_of(path), import_maze(self._window, path, preview=preview)
        if example := example_at(path):
            origin = MazeOrigin(
                path, notes=(example.point,), title=tr(example.title), is_supplied=True
            )
            self._document.load(loaded.maze, origin)
            self._watch.solve(SOLVERS.choose(example.solver), at=BEGINNING)
            return
        origin = MazeOrigin(path, loaded.rewritable, loaded.notes, stamp, backdrop=loaded.backdrop)
        # It waits for the disk, so it is kept apart from showing the maze.
        wait_for(self._window, Text("Opening…"), as_job(partial(remember_file, path)))
        self._take(loaded, origin)

    def open_bytes(self, data: bytes, name: str, unsaved: MazeOrigin | None = None) -> None:
        """Open what was pasted, piped or recovered. `unsaved` is the origin of recovered work."""
        try:
            loaded = import_maze(self._window, data, name)
        except LessonFileError:
            self._openers.lesson_bytes(data, name, unsaved)
            return
        self.settle_unsaved_work()
        origin = unsaved or MazeOrigin(notes=loaded.notes, backdrop=loaded.backdrop)
        self._take(loaded, origin, is_unsaved=unsaved is not None)

    def _take(self, loaded: LoadedMaze, origin: MazeOrigin, *, is_unsaved: bool = False) -> None:
        self._document.load(loaded.maze, origin, is_unsaved=is_unsaved)
        if loaded.strokes is not None or isinstance(loaded, Solution):
            self._openers.solution(loaded)

    def offer_recovery(self, recovery: Recovery) -> None:
        """Offer the work that a crash left: one of each kind now, and any others next time."""
        taken: set[bytes] = set()
        for file, origin, content in recovery.leftovers():
            kind = next((each for each in (_LESSON, _PROGRAM) if content.startswith(each)), b"")
            if kind in taken:
                continue
            name = origin.path.name if origin.path else _name_in(content, kind)
            question = tr(
                "Labyrinthe ended before your work on {name} was saved. Recover it?", name=name
            )
            answers = Text("Recover"), Text("Discard")
            if choose(self._window, question, *answers, otherwise=Text("Later")):
                file.unlink(missing_ok=True)
                continue
            if kind == _PROGRAM:
                self._openers.program_bytes(content, origin)
            else:
                self.open_bytes(content, name, unsaved=origin)
            if recovery.flush():
                file.unlink(missing_ok=True)
            taken.add(kind)

    def opener_for(self, data: QMimeData) -> Callable[[], object] | None:
        """Return a function that opens a copy of what was dropped or pasted, if it can be."""
        name = tr("The pasted maze")
        if paths := [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]:
            if len(paths) > 1 or paths[0].is_dir():
                return partial(self._openers.hand_ins, paths)
            return partial(self.open, paths[0])
        # A browser adds the address of its picture; a spreadsheet adds a picture of its rows.
        if data.hasImage() and (data.hasUrls() or "\n" not in data.text().strip()):
            buffer = QBuffer()
            QImageWriter(buffer, b"png").write(QImage(data.imageData()))
            return partial(self.open_bytes, bytes(buffer.data().data()), name)
        if data.hasText():
            return partial(self.open_bytes, data.text().encode(errors="replace"), name)
        return None

    def paste(self) -> None:
        data = QGuiApplication.clipboard().mimeData()
        if not (opener := data and self.opener_for(data)):
            raise FormatError("The clipboard holds no text, picture or file.")
        opener()

    def save(self) -> None:
        origin = self._document.origin
        if path := origin.rewritable and path_to_rewrite(self._window, origin.path, origin.stamp):
            self.write(path)
        else:
            self.save_as()

    def save_as(self) -> None:
        origin, stem = self._document.origin, self._document.stem
        if origin.path and not origin.rewritable:
            stem = tr("{name}-copy", name=stem)
        self.write(ask_file_to_save(self._window, Text("Save the maze"), stem, "txt"))

    def write(self, path: Path) -> None:
        maze, backdrop = self._document.maze, self._document.origin.backdrop
        self._write_text(path, lambda: write_maze(maze))
        origin = MazeOrigin(
            path.absolute(), rewritable=True, stamp=stamp_of(path), backdrop=backdrop
        )
        self._document.mark_saved(maze, origin)

    def _write_text(self, path: Path, text: Callable[[], str]) -> None:
        wait_for(self._window, Text("Saving…"), save_job(path, as_job(lambda: text().encode())))
        remember_file(path)

    def save_solution(self, style: str) -> None:
        maze, outcome = self._document.drawn, self._watch.runs.solution
        assert outcome is not None
        stem = tr("{name}-solution", name=self._document.stem)
        path = ask_file_to_save(self._window, Text("Save the solution"), stem, "txt")
        is_its_own_file = is_same_file(self._document.origin.path, path)
        self._write_text(path, lambda: write_solution(maze, outcome.path_by_moves(maze), style))
        if is_its_own_file:  # Save would now drop the solution
            self._document.origin = replace(self._document.origin, rewritable=False)


def _name_in(content: bytes, kind: bytes) -> str:
    """The name of recovered work that has no file yet."""
    if kind == _PROGRAM:  # its second line is its role, then its name
        return content.decode(errors="replace").split("\n")[1].partition(" ")[2]
    if kind != _LESSON:
        return tr("Untitled maze")
    from app.school.lessons.scene_titles import name_in

    return name_in(content)
