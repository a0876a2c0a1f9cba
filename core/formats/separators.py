"""Remove the brackets, quotes and separators that a spreadsheet or a program puts round tiles."""

import re
from collections.abc import Container
from functools import lru_cache

from core.formats.lines import (
    HEAD_LINES,
    INFINITY,
    NUMBER,
    FileLine,
    filled,
    head_of,
    not_one_tile,
    symbol_for,
)

_OPEN, _CLOSE = re.compile(r"[\[{(]"), re.compile(r"[\]})]")
_LIST_OF_LISTS = re.compile(r"""[\[{(]\s*[\[{(] *[-\w"'∞]|(?:^ *[\[{(] *[-\w"'∞].*\n){2}""", re.M)
_STRING = re.compile(r"""(?:\w+ ?= ?)?[\s\[({]*["']([^"']+)["'][\s,;\])}]*""")
_INFINITY = re.compile(
    r"""(?<![^\s,;|"'\[({]) (?: float\(["']inf["']\) | (?:np\.|numpy\.|math\.)?inf(?:inity)? )
        (?![^\s,;|"'\])}])""",
    re.IGNORECASE | re.VERBOSE,
)


def with_infinity_signs(lines: list[FileLine]) -> list[FileLine]:
    """Write each `inf` as one character, so that it is a tile and not a word."""
    return [
        line.rewritten(_INFINITY.sub(INFINITY, line.text))
        if "nf" in line.text or "NF" in line.text
        else line
        for line in lines
    ]


def unwrapped(lines: list[FileLine]) -> list[FileLine]:
    """Return the rows of a list of strings, or of a list of lists however its lines break."""
    head = head_of(lines)
    if sum(bool(_STRING.fullmatch(line.text)) for line in head) > 1:
        rows = [line for line in lines if line.text.strip(" \t,;[]{}()")]
        return [r.rewritten(text[1]) if (text := _STRING.fullmatch(r.text)) else r for r in rows]
    if not _LIST_OF_LISTS.search("".join(line.text[:200] + "\n" for line in head)):
        return lines
    rows = []
    pieces: list[str] = []
    for line in lines:
        for at, piece in enumerate(_CLOSE.split(line.text)):
            if at:
                rows.append(line.rewritten(" ".join(pieces).strip(" \t,")))
                pieces = []
            *before, piece = _OPEN.split(piece)
            if before:
                pieces = [piece]
            elif pieces:
                pieces.append(piece)
            else:
                rows.append(line.rewritten(piece))
    return filled([*rows, lines[-1].rewritten(" ".join(pieces))])


def separator_of(rows: list[FileLine], floors: set[str], given: Container[str]) -> str:
    """Return what stands between the tiles. It is a space only if something else is floor."""
    texts = [row.text.strip()[:200] for row in rows[:HEAD_LINES]]
    has_floor = any(symbol in text for text in texts for symbol in floors)
    if " " not in given and _is_table_of_long_numbers(rows[:HEAD_LINES]):
        return " "
    candidates = ";\t," + "|" * (texts[0].strip("| ")[:1].isdigit())
    for separator in candidates:
        if separator not in given and 2 * sum(separator in text for text in texts) > len(texts):
            return separator
    spaced = [" " in text and all(map(_is_cell, text.split()[:8])) for text in texts]
    is_spaced = (spaced[0] or spaced[-1]) and sum(spaced) >= max(0.9 * len(texts) - 1, 2)
    return " " if has_floor and is_spaced and " " not in given else ""


def _is_cell(word: str) -> bool:
    """Whether a word is one symbol or number. A long run of digits may be a drawn wall."""
    return bool(symbol_for(word) or (NUMBER.fullmatch(word) and not word.isdigit()))


def _is_table_of_long_numbers(rows: list[FileLine]) -> bool:
    """Whether all rows have as many words, and some are numbers such as 1,5 or 99999."""
    table = [row.text.split(maxsplit=200)[:200] for row in rows]
    long = {word for words in table for word in words if not symbol_for(word)}
    is_table = {*map(len, table)} == {len(table[0])} != {1}
    return is_table and bool(long) and all(NUMBER.fullmatch(w) or w.lower() == "nan" for w in long)


def unseparated(row: FileLine, separator: str) -> FileLine:
    text = row.text.strip() if separator == " " else row.text.strip(" ")
    for gap in separator, separator + " ":  # nearly always the same gap, and slicing is enough
        tiles, step = text[:: len(gap) + 1], len(gap) + 1
        gaps = (text[at::step] == each * (len(tiles) - 1) for at, each in enumerate(gap, 1))
        if all(gaps) and separator not in tiles:
            return row.rewritten(tiles)
    cells = text.split(separator.strip(" ") or None)
    if crowded := next((cell for cell in dict.fromkeys(cells) if not _tile(cell)), None):
        raise row.error(row.text.find(crowded.strip()), not_one_tile(crowded.strip()))
    return row.rewritten("".join(map(_tile, cells)))


@lru_cache(maxsize=256)
def _tile(cell: str) -> str:
    return symbol_for(cell.strip(" \t\"'") or " ") or ""


def closed_up(rows: list[FileLine]) -> tuple[list[FileLine], list[FileLine]]:
    """Return the rows without the spaces between tiles, and those that are out of step."""
    strays = {pitch: [row for row in rows if not _is_in_line(row, pitch)] for pitch in (2, 3)}
    pitch = min(strays, key=lambda pitch: len(strays[pitch]))
    return [row.rewritten(row.text[::pitch]) for row in rows], strays[pitch]


def _is_in_line(row: FileLine, pitch: int) -> bool:
    return not any(row.text[offset::pitch].strip() for offset in range(1, pitch))
