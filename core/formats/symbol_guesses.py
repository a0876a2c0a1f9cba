"""The likeliest meaning of symbols that have none. A guess is only ever shown, never relied on."""

from collections.abc import Mapping

from core.formats.character_grid import CharacterGrid
from core.formats.notation import WALLS, frame_of
from core.maze import Tile


def guess_meanings(sheet: CharacterGrid, known: Mapping[str, Tile]) -> dict[str, Tile]:
    unknown = [symbol for symbol in sheet.counts if symbol not in known]
    common = [symbol for symbol in unknown if sheet.counts[symbol] > 1]
    guesses: dict[str, Tile] = {}
    if common and Tile.WALL not in known.values():
        has_floor = Tile.FLOOR in known.values()
        wall = likeliest_wall(sheet, common[:1] if has_floor else common)
        walls = filter(_is_line, unknown) if has_floor and _is_line(wall) else [wall]
        guesses = dict.fromkeys(walls, Tile.WALL)
    missing = [end for end in (Tile.START, Tile.EXIT) if end not in known.values()]
    for symbol in sorted(unknown - guesses.keys(), key=sheet.find):
        if missing and sheet.counts[symbol] == 1:
            guesses[symbol] = missing.pop(0)
        else:
            guesses[symbol] = Tile.WALL if symbol in WALLS else Tile.FLOOR
    return guesses


def likeliest_wall(sheet: CharacterGrid, symbols: list[str]) -> str:
    """The outer wall; with none, obstacles are rarer than the ground round them."""
    frame = frame_of(sheet.rows)
    inside = sheet.translate({frame: 1})[1:-1, 1:-1]
    return frame if frame in symbols and inside.mean() <= 0.7 else symbols[:2][-1]


def _is_line(symbol: str) -> bool:
    return symbol in "+-|_" or "─" <= symbol <= "╿"
