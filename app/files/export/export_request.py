"""The options of `labyrinthe export`, and the job that draws and saves what they ask for."""

from dataclasses import dataclass
from pathlib import Path

from app.canvas.backdrop import Backdrop
from app.canvas.picture import Picture, RunPicture, Style
from app.files.export import animation, image_files, pages, worksheet
from app.files.export.picture_grid import PictureGrid
from app.widgets.palette import PALETTES, PAPER
from core.catalogue import SOLVERS
from core.files import save_job
from core.formats import LoadedMaze
from core.replay import Playhead
from core.scene import Look, Scene
from core.shapes import Unit
from core.text import Text
from core.work import Job, part


@dataclass(frozen=True)
class ExportRequest:
    algorithms: tuple[str, ...]
    exploration: bool
    path: bool
    block_walls: bool
    theme: str
    pixels: int | None
    seconds: int
    title: str
    answer: bool
    paper: str
    wall_colour: str | None
    wall_thickness: str

    @property
    def shows_runs(self) -> bool:
        return self.exploration or self.path or self.answer

    def check(self) -> None:
        """Refuse a wrong value before any work is done."""
        animation.SECONDS.parse(self.seconds)
        pages.PAPER_SIZE.parse(self.paper)
        pages.check_title(self.title)
        pages.with_walls(worksheet.PUZZLE_STYLE, self.wall_colour, self.wall_thickness)
        for algorithm in self.algorithms:
            SOLVERS.choose(algorithm)

    def save(
        self, loaded: LoadedMaze, name: str, output: Path
    ) -> Job[tuple[list[Playhead], Text | None]]:
        """Write the file. Returns the runs that it shows, and any warning about a puzzle."""
        kind, is_traced = output.suffix.lower()[1:], loaded.backdrop is not None
        choices = tuple(map(SOLVERS.choose, self.algorithms)) if self.shows_runs else ()
        # A program that is given tiles is shown in them, unless cells were asked for.
        in_tiles = any(
            each.algorithm.reading is loaded.maze.shape.unit is Unit.TILE for each in choices
        )
        scene = Scene(loaded.maze, choices, Look(self.block_walls or is_traced or in_tiles))
        assert scene.maze is not None
        theme = "light" if is_traced else self.theme  # a picture keeps its colours
        style = Style(
            PAPER if (kind, theme) == ("pdf", "light") else PALETTES[theme],
            self.exploration,
            self.path,
            openings=kind != "gif",
            backdrop=None if loaded.backdrop is None else Backdrop(loaded.backdrop),
        )
        style = pages.with_walls(style, self.wall_colour, self.wall_thickness)
        runs = [RunPicture(each) for each in scene.start()]
        picture_grid = PictureGrid.captioned(
            runs or [Picture(scene.maze)], style, self.title or name
        )
        if kind in ("svg", "pdf"):
            picture_grid.check_vector_size()
        for number, run in enumerate(runs):
            yield from part(run.playhead.record(), number, len(runs) + 1)
            run.playhead.seek(run.playhead.length)

        warning = None
        if kind == "gif":
            making = animation.gif(
                picture_grid, self.seconds, self.pixels or animation.DEFAULT_PIXELS
            )
        elif kind == "png":
            making = image_files.png(picture_grid, self.pixels or image_files.DEFAULT_PIXELS)
        elif kind == "svg":
            making = image_files.svg(picture_grid)
        elif self.answer:
            puzzles = yield from worksheet.puzzle_of(scene.maze)
            sheet = worksheet.Worksheet(puzzles, self.title, 1, self.paper, style)
            making, warning = sheet.printout.pdf(), sheet.warning
        else:
            making = pages.Printout.of_picture_grid(picture_grid, self.title, self.paper).pdf()
        yield from part(save_job(output, making), len(runs), len(runs) + 1)
        return [run.playhead for run in runs], warning
