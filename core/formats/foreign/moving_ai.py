"""Moving AI `.map` benchmarks: `type`, `height`, `width` and `map`, then one character a tile."""

import re

from core.errors import FormatError
from core.formats.character_grid import CharacterGrid
from core.formats.ends import with_inferred_ends
from core.formats.lines import FileLine, check_widths, dedent, filled, wrong_height
from core.formats.reader_types import LoadedMaze
from core.formats.symbol_meanings import SymbolMeanings
from core.formats.text_guess import TextGuess
from core.maze import Tile
from core.shapes import check_size
from core.text import Text

_SIZE = re.compile(r"\s*(width|height)\s+([0-9]{1,30})\s*", re.IGNORECASE)


def recognises(head: list[FileLine], guess: TextGuess) -> bool:
    return any(_SIZE.fullmatch(line.text) for line in head[: _map_line(head)])


def read(lines: list[FileLine], guess: TextGuess) -> LoadedMaze:
    lines = guess.take(filled(lines))
    at = _map_line(lines)
    matches = (_SIZE.fullmatch(line.text) for line in lines[:at])
    sizes = {match[1].lower(): int(match[2]) for match in matches if match}
    if len(sizes) < 2:
        raise FormatError("The header must give both the width and the height.")
    width, height = sizes["width"], sizes["height"]
    check_size(width, height)
    rows = dedent(lines[at + 1 :])
    if len(rows) != height:
        raise wrong_height(height, len(rows))
    check_widths(rows, width)
    characters = CharacterGrid(rows, width)
    meanings = SymbolMeanings(characters, guess)
    meanings.assume(".GS", Tile.FLOOR)  # ground and swamp: the format has no start and no exit
    meanings.assume("@OTW", Tile.WALL)
    note = Text(
        "Here (0, 0) is the bottom left and moves go four ways by default. In the Moving AI "
        "benchmarks it is the top left and they go eight."
    )
    return with_inferred_ends(meanings.maze_of(characters.decode(meanings.settle())), note)


def _map_line(lines: list[FileLine]) -> int:
    """Return where the header ends, or 0. A title above it may be “Map” too."""
    ends = (at for at, line in enumerate(lines) if at and line.text.strip().lower() == "map")
    return next(ends, 0)
