"""Read and write maze files. The content decides the format; docs/formats.md lists them."""

from core.formats.reader_types import (
    Answers,
    Cost,
    LessonFileError,
    LoadedMaze,
    ProgramFileError,
    Question,
    ScenarioFileError,
)
from core.formats.sources import read_file, read_stream, read_text
from core.formats.writing import STYLES, draw_path, write_maze, write_solution
